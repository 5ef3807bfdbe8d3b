// The headless engine: it runs anywhere, and needs no DOM.

// The world
export { type ComponentInput, get, has, set } from './ecs/access.ts'
export { reserve } from './ecs/capacity.ts'
export { borrowColumns, columns, presence, revisionOf, watch } from './ecs/columns.ts'
export { type Columns, type Component, defineComponent } from './ecs/component.ts'
export { copyColumn } from './ecs/copy-column.ts'
export { Origin, Pace, Position, Velocity } from './ecs/core.ts'
// For writing a mechanic. The engine's own use nothing more.
export { checkData, encode, namesOf } from './ecs/data.ts'
export {
  defineEvent,
  defineEventBatch,
  type EventBatch,
  type EventOf,
  type EventOptions,
  type EventType,
  emit,
  emitBatch,
  events,
  type WorldEvent,
} from './ecs/events.ts'
export { entityAt, isAlive, MAX_ENTITIES, slotBits, slotCount, slotOf } from './ecs/handle.ts'
export { isMuchParked, park, parkedSlots } from './ecs/parking.ts'
export { slotsOfPrefab } from './ecs/prefab-index.ts'
export {
  type Cache,
  defineCache,
  defineMemo,
  defineState,
  type State,
  stateOf,
} from './ecs/private-state.ts'
export { Not, Or, type QueryOperator, query, type SlotList } from './ecs/query.ts'
export { defineRelation, dependantsOf, type Relation } from './ecs/relation.ts'
export { defineOptions, defineResource, type Resource, resource } from './ecs/resource.ts'
export { whileAny } from './ecs/run-condition.ts'
export { isStepping } from './ecs/running.ts'
export { hash } from './ecs/snapshot.ts'
export {
  checkBatch,
  Despawned,
  despawn,
  prefabOf,
  prefabValues,
  Spawned,
  type Subject,
  spawnAt,
  subject,
} from './ecs/spawn.ts'
export { teleport } from './ecs/teleport.ts'
export { DT, SHORTEST_INTERVAL, TICKS_PER_SECOND, toTicks } from './ecs/time.ts'
export { refuseUnlisted } from './ecs/unlisted.ts'
export type { Players, System, World } from './ecs/world.ts'
export { type Cause, defineEffect, type Effect } from './game/effect.ts'
export { goToLevel, Keep, LevelBegan, levelCount } from './game/levels.ts'
// Defining and running a game
export {
  defineMechanic,
  type Mechanic,
  type Phase,
  type Written,
  type WrittenRule,
} from './game/mechanic.ts'
export {
  giveTo,
  holdersOf,
  MAX_PLAYERS,
  Owner,
  ownerOf,
  PlayerOut,
  playerCount,
  playersNamed,
  WHO,
} from './game/players.ts'
export { Arena, endRun, levelTime, type Outcome, random, runOf } from './game/run.ts'
export { defineSection, type Section, section } from './game/section.ts'
export { restore, snapshot } from './game/snapshot.ts'
export { rehearse, runTick } from './game/step.ts'
export { find, findAll, is, mayBe, prefabIs, type Tagger, the } from './game/targets.ts'
export { type Awaited, defineTrigger, type TriggerType } from './game/trigger.ts'
// Maths that is the same everywhere
export { type Bounds, growBounds } from './math/bounds.ts'
export { digest } from './math/hash.ts'
export { createPool, drain, type Pool, take } from './math/pool.ts'
export { between, createRandom, pick, type Random } from './math/random.ts'
export { createTable, reserveRows, resize, type Table, withRoom } from './math/table.ts'
export { atan2, cbrt, cos, exp, sin, TAU } from './math/trig.ts'
export { clamp, distance, length, lerp, type Vector, wrap } from './math/vector.ts'
export type { Entity } from './schema/entity.ts'
export {
  DataError,
  type Fault,
  listOf,
  quote,
  recordOf,
  refuseName,
  suggest,
  textsOf,
} from './schema/faults.ts'
export { field } from './schema/field.ts'
export type {
  Column,
  ColumnField,
  Field,
  Inputs,
  Named,
  NameTypes,
  ObjectColumn,
  Values,
} from './schema/field-types.ts'
export type { Name, NamesOf } from './schema/names.ts'
export { IS_PRODUCTION } from './schema/production.ts'
export { collision } from './systems/collision/collision.ts'
export {
  Crushed,
  EdgeBounced,
  Parted,
  type TouchDetails,
  Touched,
} from './systems/collision/contacts/events.ts'
export { isGrounded, type Touch, touches } from './systems/collision/contacts/touches.ts'
export type { QueryFilter } from './systems/collision/queries/meetings.ts'
export {
  queryArea,
  queryPoint,
  type RayHit,
  raycast,
} from './systems/collision/queries/queries.ts'
// Mechanics
export { Collider } from './systems/collision/shapes/collider.ts'
export {
  createWorld,
  type Game,
  loadGame,
  type RunSetup,
  type RunStatus,
  type SpawnData,
  spawn,
  status,
  step,
} from './systems/defaults.ts'
export { defineGame } from './systems/define-game.ts'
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
} from './systems/definition.ts'
export { movement } from './systems/edges/movement.ts'
export { Gravity, gravity, Well } from './systems/gravity/gravity.ts'
export { type Action, Down, defineAction, Left, Right, Up } from './systems/input/actions.ts'
export { awaitAnswer } from './systems/input/awaiting.ts'
export {
  aim,
  axes,
  direction,
  type EachInput,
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
export { effective, effectiveCopy, type SomeColumns } from './systems/statuses/effective.ts'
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
export { burst } from './systems/trails/burst.ts'
export { type BurstOptions, Emitter, MAX_PARTICLES, Trail } from './systems/trails/components.ts'
export { particles } from './systems/trails/particles.ts'
export type { Particles } from './systems/trails/pool.ts'
export { trails } from './systems/trails/trails.ts'
