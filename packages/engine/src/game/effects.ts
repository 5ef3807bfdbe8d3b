// The effects that every game has.

import { get, has } from '../ecs/access.ts'
import { Position, Velocity } from '../ecs/core.ts'
import { resource } from '../ecs/resource.ts'
import { checkBatch, spawnParts, templateOf } from '../ecs/spawn.ts'
import type { World } from '../ecs/world.ts'
import { between } from '../math/random.ts'
import { cos, sin, TAU } from '../math/trig.ts'
import type { Vector } from '../math/vector.ts'
import type { Entity } from '../schema/entity.ts'
import { field } from '../schema/field.ts'
import { addLives, respawn } from '../systems/lives/lives.ts'
import { Heading } from '../systems/movement/components.ts'
import { addScore } from '../systems/score/score.ts'
import { applyStatus, clearStatus, THE_RUN } from '../systems/statuses/statuses.ts'
import { BURST_FIELDS, burst } from '../systems/trails/burst.ts'
import { type Cause, defineEffect } from './effect.ts'
import { goToLevel, levelCount } from './levels.ts'
import { Arena, endRun, Run, random } from './run.ts'
import { spend } from './spent.ts'

const target = field.required(field.name('target'))
const status = field.required(field.name('status'))

/** The places of the named entities; with no name, the place of the cause, which may have none. */
function placesOf(cause: Cause, name: string): ((Vector & { entity?: Entity }) | undefined)[] {
  return name ? cause.places(name) : [cause.at]
}

function holdersOf(cause: Cause, name: string): Entity[] {
  return name ? cause.entities(name) : [THE_RUN]
}

function headingOf(world: World, entity: Entity | undefined): number {
  return entity && has(world, entity, Heading) ? get(world, entity, Heading).angle : 0
}

const Despawn = defineEffect(
  'despawn',
  { target },
  {
    shorthand: 'target',
    run(world, values, cause) {
      for (const { entity } of cause.places(values.target)) spend(world, entity)
    },
  },
)

const Respawn = defineEffect(
  'respawn',
  { target },
  {
    shorthand: 'target',
    run(world, values, cause) {
      for (const entity of cause.entities(values.target)) respawn(world, entity)
    },
  },
)

const Spawn = defineEffect(
  'spawn',
  {
    prefab: field.required(field.name('prefab')),
    at: field.name('target'),
    count: field.int(1, { min: 1, max: 10_000 }),
    /** Sends a lone one along the heading of `at`, and several evenly all round. */
    speed: field.float(0, { min: 0 }),
  },
  {
    shorthand: 'prefab',
    run(world, { prefab, at, count, speed }, cause) {
      // With nowhere to take a place from, the prefab's own position stands.
      const places = placesOf(cause, at)
      checkBatch(places.length * count, `A rule that spawns "${prefab}"`)
      for (const place of places) {
        const first = count > 1 ? between(random(world), 0, TAU) : headingOf(world, place?.entity)
        for (let i = 0; i < count; i++) {
          const angle = first + (i / count) * TAU
          const parts = new Map(templateOf(world, prefab).parts)
          if (place) parts.set(Position, { x: place.x, y: place.y })
          if (speed) parts.set(Velocity, { x: cos(angle) * speed, y: sin(angle) * speed })
          spawnParts(world, prefab, parts)
        }
      }
    },
  },
)

const AddScore = defineEffect(
  'score',
  { points: field.required(field.float()), combo: field.boolean() },
  {
    shorthand: 'points',
    run: (world, { points, combo }, { at }) => addScore(world, points, { at, combo }),
  },
)

const AddLives = defineEffect(
  'lives',
  { change: field.required(field.int()) },
  {
    shorthand: 'change',
    run: (world, { change }) => addLives(world, change),
  },
)

const End = defineEffect(
  'end',
  { outcome: field.required(field.enum(['won', 'lost'])), reason: field.text() },
  { shorthand: 'outcome', run: (world, { outcome, reason }) => endRun(world, outcome, reason) },
)

const Apply = defineEffect(
  'apply',
  { status, to: field.name('target'), seconds: field.float(0, { above: 0 }) },
  {
    shorthand: 'status',
    run(world, values, cause) {
      for (const holder of holdersOf(cause, values.to))
        applyStatus(world, values.status, holder, values.seconds)
    },
  },
)

const Clear = defineEffect(
  'clear',
  { status, from: field.name('target') },
  {
    shorthand: 'status',
    run(world, values, cause) {
      for (const holder of holdersOf(cause, values.from)) clearStatus(world, values.status, holder)
    },
  },
)

const Burst = defineEffect(
  'burst',
  { ...BURST_FIELDS, at: field.name('target') },
  {
    shorthand: 'color',
    run(world, { at, ...options }, cause) {
      const { width, height } = resource(world, Arena)
      const middle = { x: width / 2, y: height / 2 }
      for (const place of placesOf(cause, at)) burst(world, place ?? middle, options)
    },
  },
)

const ChangeLevel = defineEffect(
  'level',
  { to: field.required(field.enum(['next', 'again'])) },
  {
    shorthand: 'to',
    run(world, { to }) {
      const level = resource(world, Run).level + (to === 'next' ? 1 : 0)
      if (level < levelCount(world)) goToLevel(world, level)
      else endRun(world, 'won')
    },
  },
)

export const BUILT_IN_EFFECTS = [
  Despawn,
  Respawn,
  Spawn,
  AddScore,
  AddLives,
  End,
  Apply,
  Clear,
  Burst,
  ChangeLevel,
] as const
