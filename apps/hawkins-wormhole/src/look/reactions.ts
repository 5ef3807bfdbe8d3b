import {
  Despawned,
  EdgeBounced,
  get,
  LevelBegan,
  Position,
  Scored,
  Spawned,
  StatusBegan,
  Touched,
  the,
  type Vector,
  type World,
} from '@orrery/engine'
import { type Feedback, formatNumber, on, type Reaction, RunEnded } from '@orrery/engine/browser'
import { ContactTimeUp, Damaged, Died, Fired, Launched, Repaired } from '@orrery/engine/mechanics'
import type { Names } from '../names.ts'
import { POWER_NAMES } from '../shell/words.ts'
import { isBounce } from '../solids.ts'
import { Thrown } from '../systems/attractor.ts'
import { Parried } from '../systems/crew.ts'
import { BonusPaid, PoweredUp } from '../systems/powers.ts'
import { Smashed } from '../systems/smashing.ts'
import { Gathered, Jumped, Robbed } from '../systems/voyage.ts'

type Blast = 'explosion' | 'wormhole'

const MIDDLE = { x: 640, y: 360 }
const orbAt = (world: World<Names>, above = 0): Vector => {
  const { x, y } = get(world, the(world, 'orb'), Position)
  return { x, y: y - above }
}

function blast(effects: Feedback<Blast>, at: Vector, scale: number): void {
  effects.sprite(at, { sheet: 'explosion', scale, fps: 18 })
  effects.burst(at, {
    color: '#ffd27a',
    endColor: '#ff3a10',
    count: Math.round(60 * scale),
    size: 18,
    speed: 420 * scale,
    life: 0.8,
  })
  effects.shake(8 * scale)
}

function sparkle(effects: Feedback, at: Vector, color: string, count = 24): void {
  effects.burst(at, {
    color: '#ffffff',
    endColor: color,
    style: 'spark',
    count,
    size: 20,
    speed: 340,
    life: 0.7,
  })
  effects.burst(at, { color, count: count / 2, size: 34, speed: 150 })
}

/** The new map bursts out of a shrinking swirl. */
function swirl(effects: Feedback<Blast>): void {
  effects.wash('#c9a8ff', 0.7)
  effects.burst(MIDDLE, {
    color: '#ffffff',
    endColor: '#a65cff',
    style: 'spark',
    count: 420,
    size: 24,
    speed: 1900,
    life: 1.1,
  })
  effects.sprite(MIDDLE, {
    sheet: 'wormhole',
    seconds: 0.9,
    glow: true,
    each(sprite, progress) {
      sprite.scale.set(5 * (1 - progress) ** 2)
      sprite.rotation = progress * 6
    },
  })
}

export const reactions: Reaction<Blast, 'delighted' | 'hurt' | 'fire', Names>[] = [
  on(Scored, ({ x, y, points }, effects) => {
    if (x === undefined || y === undefined) return
    const style = {
      color: points < 0 ? '#ff6b6b' : '#ffe9a0',
      size: points >= 5000 ? 38 : points < 1000 ? 18 : 26,
    }
    effects.text({ x, y }, `${points > 0 ? '+' : ''}${formatNumber(points)}`, style)
  }),
  on(Gathered, (atom, effects, world) => {
    sparkle(effects, atom, '#ff5a3c')
    effects.squash(the(world, 'orb'))
    effects.animate(the(world, 'orb'), 'delighted')
  }),
  on(Smashed, (enemy, effects) =>
    blast(
      effects,
      enemy,
      enemy.prefab.endsWith('hard') ? 0.4 : enemy.prefab === 'alien' ? 0.7 : 1.1,
    ),
  ),
  on(Despawned, (thing, effects) => {
    if (thing.prefab === 'wormRing') sparkle(effects, thing, '#b947f5', 16)
    if (['chargedEnemy', 'attractor', 'twin', 'wormhole'].includes(thing.prefab))
      sparkle(effects, thing, '#a65cff', 14)
  }),
  on(Damaged, (hit, effects) => {
    if (hit.gradual)
      return effects.burst(hit, { color: '#d2ff45', style: 'spark', count: 1, size: 16 })
    effects.flash(hit.entity)
    if (hit.prefab !== 'orb') return
    effects.animate(hit.entity, 'hurt')
    effects.shake(4 + hit.amount / 2.5)
    effects.wash('#ff2a1f', 0.1 + hit.amount / 100)
    effects.burst(hit, {
      color: '#ffc54d',
      endColor: '#552211',
      style: 'dot',
      count: 10 + hit.amount,
      size: 7,
      speed: 380,
    })
  }),
  on(Died, (thing, effects) => {
    if (thing.prefab === 'container' || thing.prefab === 'convoy') blast(effects, thing, 0.9)
  }),
  on(Touched, (touch, effects, world) => {
    if (!isBounce(touch)) return
    effects.squash(the(world, 'orb'))
    effects.burst(touch, {
      color: '#fff3bd',
      style: 'spark',
      count: 9,
      size: 14,
      speed: 260,
      life: 0.35,
    })
  }),
  on(
    EdgeBounced,
    (bounce, effects) => bounce.prefab === 'orb' && sparkle(effects, bounce, '#ff3020', 16),
  ),
  on(Parried, (spot, effects) => sparkle(effects, spot, '#4dffc8', 18)),
  on(ContactTimeUp, (line, effects) => sparkle(effects, line, '#ffc54d', 12)),
  on(Repaired, (orb, effects) => {
    sparkle(effects, orb, '#3df59a', 36)
    effects.text(orb, 'Repaired', { color: '#3df59a' })
  }),
  on(StatusBegan, ({ status }, effects, world) => {
    if (status === 'charged') sparkle(effects, orbAt(world), '#35b8ff', 50)
    if (status === 'trapped') effects.text(orbAt(world, 30), 'Trapped!', { color: '#d6a8ff' })
  }),
  on(PoweredUp, ({ power }, effects, world) => {
    sparkle(effects, orbAt(world), '#a65cff', 50)
    effects.text(orbAt(world, 50), POWER_NAMES[power], { color: '#e2c4ff', size: 40, seconds: 1.5 })
  }),
  on(BonusPaid, ({ points }, effects) =>
    effects.text({ x: 220, y: 650 }, `Bonus +${formatNumber(points)}`, {
      color: '#ffe9a0',
      size: 34,
      seconds: 1.8,
    }),
  ),
  on(Robbed, (bite, effects) =>
    effects.text({ x: bite.x, y: bite.y - 44 }, `It ate ${bite.atoms}!`, {
      color: '#e79bff',
      seconds: 1.4,
    }),
  ),
  on(Thrown, (orb, effects) => sparkle(effects, orb, '#ff8a2f', 40)),
  on(Launched, (alien, effects) => sparkle(effects, alien, '#7be636', 10)),
  on(Fired, (alien, effects) => effects.animate(alien.entity, 'fire')),
  on(Spawned, (thing, effects) => {
    if (['atom', 'charge', 'wrench', 'attractor'].includes(thing.prefab))
      effects.squash(thing.entity)
    if (thing.prefab === 'wormhole') sparkle(effects, thing, '#a65cff', 120)
  }),
  on(LevelBegan, (_, effects) => swirl(effects)),
  on(Jumped, ({ tourDone }, effects) => {
    if (!tourDone) return
    effects.text({ x: 640, y: 520 }, 'A grand tour! Now faster…', {
      color: '#ffe9a0',
      size: 58,
      seconds: 4,
    })
    for (const x of [200, 480, 800, 1080]) sparkle(effects, { x, y: 260 }, '#ffc54d', 120)
  }),
  on(RunEnded, (_, effects, world) => blast(effects, orbAt(world), 2.6)),
]
