import {
  between,
  createRandom,
  distance,
  type Entity,
  findAll,
  get,
  length,
  levelTime,
  ownerOf,
  Position,
  type Vector,
  Velocity,
  type World,
} from '@orrery/engine'
import { dashCharge } from '@orrery/engine/mechanics'
import {
  type Bot,
  createEyes,
  extrapolate,
  keysToward,
  type Sighting,
} from '@orrery/engine/testing'
import { HALFWAY, PATH_X } from './field.ts'
import { isPair } from './systems/pincers.ts'

/** How a bot likes to play. */
export interface Style {
  /** It goes no further right than this, except for treats. */
  readonly reach?: number
  /** It leaves its post for a treat while the nearest monster is at least this far from the path. */
  readonly treatsBeyond?: number
}

/** Whichever monster will be at the path first, by the look of it. A darter can be there any moment. */
function mostUrgent(monsters: Sighting[]): Sighting | undefined {
  const nearness = ({ x, prefab }: Sighting): number => x - (prefab === 'darter' ? 70 : 0)
  return monsters.filter(({ x }) => x > PATH_X - 30).sort((a, b) => nearness(a) - nearness(b))[0]
}

/** A partner who has stood still for this many seconds is not counted on. */
const PATIENCE = 2

/** Says where the other croc was seen, for as long as it seems to be playing. */
function watchPartner(): (world: World, own: Entity) => Sighting | undefined {
  const see = createEyes()
  let movedAt = 0
  return (world, own) => {
    const partner = see(world, 'croc').find(({ entity }) => entity !== own)
    if (partner && length(partner.velocity.x, partner.velocity.y) > 0) movedAt = levelTime(world)
    return levelTime(world) - movedAt < PATIENCE ? partner : undefined
  }
}

/** With a partner, the first player guards the upper side and the second the lower. */
const POSTS = [HALFWAY - 90, HALFWAY + 90]

export function createBot(seed: number, player = 0, style: Style = {}): Bot {
  const { reach = between(createRandom(seed), 480, 760), treatsBeyond = 640 } = style
  const see = createEyes()
  const seePartner = watchPartner()

  return (world) => {
    const croc = findAll(world, 'croc').find((each) => ownerOf(world, each) === player)
    if (croc === undefined) return {}
    const partner = isPair(world) ? seePartner(world, croc) : undefined
    const isMine = ({ y }: Vector): boolean => !partner || y < HALFWAY === (player === 0)
    const here = get(world, croc, Position)
    const velocity = get(world, croc, Velocity)
    const monster = mostUrgent(see(world, 'monster').map(extrapolate).filter(isMine))
    const [treat] = [...see(world, 'snail'), ...see(world, 'candy')].filter(isMine)
    const hasTime = !monster || monster.x > treatsBeyond
    let goal: Vector = { x: Math.min(reach, 600), y: partner ? POSTS[player] : HALFWAY }
    if (treat && hasTime) goal = treat
    else if (monster) {
      // It heads for where the monster will be by the time that it has come level with it.
      const lead = Math.abs(monster.y - here.y) / 300
      goal = { x: Math.min(reach, monster.x - 200 * lead), y: monster.y + monster.velocity.y * 0.1 }
    }
    // Letting go a little early allows for the time that Croc takes to stop.
    const way = { x: goal.x - here.x - velocity.x * 0.08, y: goal.y - here.y - velocity.y * 0.08 }
    const held = keysToward(way, 14)
    const lunges =
      held.length > 0 &&
      distance(here, goal) > 170 &&
      Math.min(Math.abs(way.x), Math.abs(way.y)) < 14 &&
      dashCharge(world, croc) === 1
    return { held, pressed: lunges ? ['lunge'] : [] }
  }
}
