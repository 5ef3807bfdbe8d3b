// Mechanics that a game takes in by listing them under `mechanics`. It pays only for those it lists.

export { levelsFromFiles } from './game/level-files.ts'
export { Attachment, ChildOf, rootOf } from './systems/attachment/attachment.ts'
export { attach, Children } from './systems/attachment/children.ts'
export { attaching } from './systems/attachment/mechanic.ts'
export {
  type Activity,
  activityOf,
  Character,
  Ladder,
  Landed,
} from './systems/characters/character.ts'
export { Dash, Dashed, dashCharge, dashing, isDashing } from './systems/characters/dash.ts'
export { Jump, Jumped, jumping } from './systems/characters/jump.ts'
export { Walker } from './systems/characters/walker.ts'
export { walking } from './systems/characters/walking.ts'
export type { ChoiceData } from './systems/choices/choices.ts'
export { asking, Sign } from './systems/choices/mechanic.ts'
export {
  Answered,
  Asked,
  ask,
  type OfferedOption,
  type Question,
  question,
  timesPicked,
} from './systems/choices/questions.ts'
export { nearestWithin } from './systems/collision/queries/nearest.ts'
export { Hangar, hunting, Launched, Sortie } from './systems/combat/hangar.ts'
export { Hazard } from './systems/combat/hazard.ts'
export {
  Damaged,
  Died,
  damage,
  Health,
  healthOf,
  Repaired,
  repair,
} from './systems/combat/health.ts'
export { healthKeeping } from './systems/combat/health-keeping.ts'
export { Projectile, striking } from './systems/combat/projectile.ts'
export { Splits, splitting } from './systems/combat/splitting.ts'
export { Fired, shooting, Weapon } from './systems/combat/weapon.ts'
export {
  ChangedLane,
  Lane,
  Lanes,
  laneAt,
  laneCentre,
  laneChanging,
} from './systems/lanes/lanes.ts'
export { RowStarted, Rows, rowSpawning } from './systems/lanes/rows.ts'
export { distanceToGoal, flowFieldTo } from './systems/navigation/flow-field.ts'
export {
  clearanceAt,
  type Flood,
  type FlowField,
  type NavGrid,
} from './systems/navigation/nav-grid.ts'
export { navGrid } from './systems/navigation/survey.ts'
export { Cursor, cursorControl } from './systems/pointing/cursor.ts'
export { lineDrawing, Pen } from './systems/pointing/drawing.ts'
export { hovered, Pickable, Picked, Picker, picking } from './systems/pointing/picking.ts'
export { Tether, tethering } from './systems/pointing/tether.ts'
export { Portal, portals, Teleported } from './systems/portals/portals.ts'
export { predictPath } from './systems/prediction/predict.ts'
export { judging } from './systems/score/judging.ts'
export { Entered, Entrance, entering } from './systems/spawning/entrance.ts'
export { Chase, chaseSpeed, chasing, Woke } from './systems/steering/chase.ts'
export { Cruise, cruising } from './systems/steering/cruise.ts'
export { FacesTravel, facing } from './systems/steering/facing.ts'
export { Knock, knock, knocking } from './systems/steering/knock.ts'
export { Magnetic, magnetism } from './systems/steering/magnetism.ts'
export { Patrol, patrolling } from './systems/steering/patrol.ts'
export { steerToward } from './systems/steering/steer.ts'
export { TileCleared } from './systems/tiles/clearing.ts'
export { Resizable, Tiles } from './systems/tiles/components.ts'
export { Door } from './systems/tiles/doors.ts'
export { type PlacedTile, setTile, tileAt } from './systems/tiles/editing.ts'
export { tileMaps } from './systems/tiles/mechanic.ts'
export { objectOf } from './systems/tiles/objects.ts'
export { FellOut, Roams } from './systems/tiles/roaming.ts'
export { mapOf } from './systems/tiles/terrain.ts'
export {
  ContactTimer,
  ContactTimeUp,
  contactLeft,
  contactTiming,
} from './systems/timers/contact-timer.ts'
export { CountedDown, countdown, TimeLimit, TimeUp, timeLeft } from './systems/timers/countdown.ts'
export { Upgraded, upgrade, upgradeCount, upgrading } from './systems/upgrades/upgrades.ts'
