// The headless engine: it runs anywhere, and needs no DOM.

// The world
export { type ComponentInput, get, has, set } from './ecs/access.ts'
export { reserve } from './ecs/capacity.ts'
export { columns } from './ecs/columns.ts'
export { type Columns, type Component, defineComponent } from './ecs/component.ts'
export { Origin, Pace, Position, Velocity } from './ecs/core.ts'
export {
  defineEvent,
  type EventOf,
  type EventType,
  emit,
  events,
  type WorldEvent,
} from './ecs/events.ts'
export { entityAt, isAlive, MAX_ENTITIES, slotOf } from './ecs/handle.ts'
export { Not, Or, type QueryOperator, query, type SlotList } from './ecs/query.ts'
export { defineOptions, defineResource, type Resource, resource } from './ecs/resource.ts'
export { hash, restore, snapshot } from './ecs/snapshot.ts'
export { Despawned, despawn, prefabOf, Spawned, type Subject, subject } from './ecs/spawn.ts'
export { DT, TICKS_PER_SECOND, toTicks } from './ecs/time.ts'
export type { System, World } from './ecs/world.ts'
// Defining and running a game
export type { Phase } from './game/built-ins.ts'
export { defineGame, type Game, loadGame } from './game/define-game.ts'
export type {
  AnyVocabulary,
  Components,
  Condition,
  EffectCall,
  Level,
  Placement,
  Prefab,
  Rule,
  Spawner,
  Status,
  Trigger,
  Vocabulary,
} from './game/definition.ts'
export { type Cause, defineEffect, type Effect } from './game/effect.ts'
export { goToLevel, Keep, LevelBegan, levelCount } from './game/levels.ts'
export { defineMechanic, type Mechanic } from './game/mechanic.ts'
export { Arena, endRun, levelTime, random } from './game/run.ts'
export {
  createWorld,
  type RunSetup,
  type RunStatus,
  type SpawnData,
  spawn,
  status,
  step,
} from './game/step.ts'
// Maths that is the same everywhere
export { between, createRandom, pick, type Random } from './math/random.ts'
export { atan2, cos, exp, sin, TAU } from './math/trig.ts'
export { clamp, distance, length, lerp, type Vector, wrap } from './math/vector.ts'
export type { Entity } from './schema/entity.ts'
export { DataError, type Fault } from './schema/faults.ts'
export { field } from './schema/field.ts'
export type { ColumnField, Field, Named, Values } from './schema/field-types.ts'
export { collision } from './systems/collision/collision.ts'
export {
  EdgeBounced,
  Parted,
  type TouchDetails,
  Touched,
} from './systems/collision/contacts/events.ts'
export { isGrounded, type Touch, touches } from './systems/collision/contacts/touches.ts'
export {
  type QueryFilter,
  queryArea,
  queryPoint,
  type RayHit,
  raycast,
} from './systems/collision/queries/queries.ts'
// Mechanics
export { Collider } from './systems/collision/shapes/collider.ts'
export { movement } from './systems/edges/movement.ts'
export { Gravity, gravity, Well } from './systems/gravity/gravity.ts'
export { type Action, Down, defineAction, Left, Right, Up } from './systems/input/actions.ts'
export {
  axes,
  direction,
  type Input,
  isHeld,
  type Pointer,
  pointer,
  setInput,
  wasPressed,
} from './systems/input/input.ts'
export {
  addLives,
  isSafe,
  LifeGained,
  LifeLost,
  Lives,
  lives,
  Respawned,
  respawn,
} from './systems/lives/lives.ts'
export { Acceleration, Body, Edges, Heading } from './systems/movement/components.ts'
export { Control } from './systems/movement/control.ts'
export {
  type Award,
  addScore,
  Score,
  Scored,
  score,
  scoreMultiplier,
} from './systems/score/score.ts'
export { spawners } from './systems/spawning/spawners.ts'
export { effective } from './systems/statuses/effective.ts'
export { find, findAll, is, the } from './systems/statuses/matching.ts'
export {
  applyStatus,
  clearStatus,
  hasStatus,
  StatusBegan,
  StatusEnded,
  statuses,
  statusTime,
} from './systems/statuses/statuses.ts'
export { Expired, Lifetime, lifetimes } from './systems/timers/lifetime.ts'
export { type BurstOptions, burst } from './systems/trails/burst.ts'
export { Emitter, Trail } from './systems/trails/components.ts'
export { MAX_PARTICLES, type Particles, particles } from './systems/trails/particles.ts'
export { trails } from './systems/trails/trails.ts'
