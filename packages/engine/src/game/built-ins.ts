// The engine's own mechanics, declared just as a game declares its own.

import { Origin, Pace, Position, Velocity } from '../ecs/core.ts'
import { Despawned, Spawned } from '../ecs/spawn.ts'
import type { System } from '../ecs/world.ts'
import { collision } from '../systems/collision/collision.ts'
import { EdgeBounced, Parted, Touched } from '../systems/collision/contacts/events.ts'
import { finishRemovals } from '../systems/collision/contacts/removal.ts'
import { Collider } from '../systems/collision/shapes/collider.ts'
import { edges } from '../systems/edges/edges.ts'
import { Gravity, gravity, Well } from '../systems/gravity/gravity.ts'
import { DIRECTIONS } from '../systems/input/actions.ts'
import { InputState } from '../systems/input/input.ts'
import { LifeGained, LifeLost, Lives, lives, Respawned } from '../systems/lives/lives.ts'
import { advance } from '../systems/movement/advance.ts'
import { Acceleration, Body, Edges, Heading } from '../systems/movement/components.ts'
import { Control, control } from '../systems/movement/control.ts'
import { Score, Scored, score } from '../systems/score/score.ts'
import { ActiveSpawners, spawners } from '../systems/spawning/spawners.ts'
import { ActiveStatuses, StatusBegan, StatusEnded, statuses } from '../systems/statuses/statuses.ts'
import { Expired, Lifetime, lifetimes } from '../systems/timers/lifetime.ts'
import { Emitter, Trail } from '../systems/trails/components.ts'
import { trails } from '../systems/trails/trails.ts'
import { BUILT_IN_EFFECTS } from './effects.ts'
import { Keep, LevelBegan } from './levels.ts'
import { RuleMarks, rules } from './rules.ts'
import { Arena, Run } from './run.ts'

/** The phases of a tick, in order. */
export const PHASES = [
  'input',
  'control',
  'forces',
  'move',
  'collide',
  'react',
  'rules',
  'cleanup',
] as const

/** A part of a tick, in which a game may run systems of its own. */
export type Phase = (typeof PHASES)[number]

const systems: Readonly<Record<Phase, readonly System[]>> = {
  input: [],
  control: [control],
  forces: [gravity],
  move: [advance],
  collide: [collision, edges],
  react: [trails, statuses, lifetimes, spawners],
  rules: [rules, finishRemovals],
  cleanup: [score, lives],
}

export const BUILT_IN = {
  components: [
    Position,
    Velocity,
    Pace,
    Origin,
    Keep,
    Acceleration,
    Heading,
    Body,
    Edges,
    Control,
    Collider,
    Well,
    Trail,
    Emitter,
    Lifetime,
  ],
  resources: [Arena, Gravity, Lives, Score],
  actions: DIRECTIONS,
  events: [
    Spawned,
    Despawned,
    Expired,
    Touched,
    Parted,
    EdgeBounced,
    LifeLost,
    LifeGained,
    Respawned,
    Scored,
    StatusBegan,
    StatusEnded,
    LevelBegan,
  ],
  effects: BUILT_IN_EFFECTS,
  systems,
} as const

/** State that only the engine sets. A definition cannot give it starting values. */
export const BOOKKEEPING = [Run, InputState, ActiveStatuses, ActiveSpawners, RuleMarks] as const
