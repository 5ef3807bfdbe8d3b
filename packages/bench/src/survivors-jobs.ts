// A fight as a survivors game has it: a horde pressed round the hero, under fire, among pickups.
import { createWorld, events, findAll, loadGame, step, type World } from '@orrery/engine'
import { chasing, Damaged, magnetism, shooting, striking } from '@orrery/engine/mechanics'
import { time } from './timing.ts'

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5))
const SHOT_SPEED = 400
const SHOTS_A_VOLLEY = 10
const SETTLING_TICKS = 300

/** Places that fill a disc evenly, each with so much area, round a clearing for the hero. */
function disc(prefab: string, count: number, area: number): object[] {
  return Array.from({ length: count }, (_, i) => {
    const distance = Math.sqrt(((i + 4) * area) / Math.PI)
    return {
      prefab,
      x: distance * Math.cos(i * GOLDEN_ANGLE),
      y: distance * Math.sin(i * GOLDEN_ANGLE),
    }
  })
}

/** Nobody dies and every shot pierces, so that the numbers hold. A shot lasts as long as it takes to cross the horde. */
export function fightOf(chasers: number): World {
  const lifetime = Math.sqrt(chasers / 2000)
  const every = (lifetime * SHOTS_A_VOLLEY) / (chasers / 10)
  const sensor = { shape: 'circle', sensor: true, radius: 4 }
  return createWorld(
    loadGame({
      id: 'bench',
      arena: { width: 1000, height: 1000 },
      mechanics: [chasing, magnetism, shooting, striking],
      layers: ['foe', 'shot'],
      prefabs: {
        hero: {
          collider: { shape: 'circle', radius: 11 },
          body: { mass: 6 },
          control: { speed: 150 },
          health: 1e12,
          weapon: {
            shot: 'shot',
            target: 'foe',
            every,
            speed: SHOT_SPEED,
            count: SHOTS_A_VOLLEY,
            spread: 7,
          },
        },
        foe: {
          collider: { shape: 'circle', radius: 8, layer: 'foe', touches: ['default', 'shot'] },
          body: {},
          health: 1e12,
          hazard: { perSecond: 10, hurts: 'hero' },
          chase: { target: 'hero', speed: 80 },
        },
        shot: {
          collider: { ...sensor, layer: 'shot', touches: ['foe'] },
          projectile: { hits: 'foe', pierce: 1e6 },
          lifetime,
        },
        pickup: {
          collider: { ...sensor, layer: 'shot', touches: ['default'] },
          magnetic: { to: 'hero', range: 40 },
        },
      },
      levels: [
        {
          place: [
            { prefab: 'hero' },
            ...disc('foe', chasers, 400),
            ...disc('pickup', chasers / 4, 2000),
          ],
        },
      ],
    }),
  )
}

export function stepFight(chasers: number): number {
  const world = fightOf(chasers)
  for (let tick = 0; tick < SETTLING_TICKS * Math.sqrt(chasers / 2000); tick++) step(world)
  const isHeroHurt = events(world, Damaged).some(({ prefab }) => prefab === 'hero')
  if (!isHeroHurt || findAll(world, 'shot').length < 0.095 * chasers)
    throw new Error('The fight is not at its height.')
  return time(() => step(world))
}
