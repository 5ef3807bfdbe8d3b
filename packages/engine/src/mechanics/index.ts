// Mechanics that a game takes in by listing them under `mechanics`. It pays only for those it lists.

export { predictPath } from '../systems/gravity/predict.ts'
export { Chase, chaseSpeed, chasing, Woke } from './chase.ts'
export { ContactTimer, ContactTimeUp, contactLeft, contactTiming } from './contact-timer.ts'
export { CountedDown, countdown, TimeLimit, TimeUp, timeLeft } from './countdown.ts'
export { Cruise, cruising } from './cruise.ts'
export { Cursor, cursorControl } from './cursor.ts'
export { Dash, Dashed, dashCharge, dashing, isDashing } from './dash.ts'
export { lineDrawing, Pen } from './drawing.ts'
export { FacesTravel, facing } from './facing.ts'
export { clearanceAt, type FloorPlan, floorPlan, type Route } from './floor-plan.ts'
export { Hangar, hunting, Launched, Sortie } from './hangar.ts'
export {
  Damaged,
  Died,
  damage,
  Hazard,
  Health,
  healthKeeping,
  healthOf,
  Repaired,
  repair,
} from './health.ts'
export { Jump, Jumped, jumping } from './jump.ts'
export { ChangedLane, Lane, Lanes, laneAt, laneCentre, laneChanging } from './lanes.ts'
export { levelsFromFiles } from './level-files.ts'
export { Patrol, patrolling } from './patrol.ts'
export { hovered, Pickable, Picked, Picker, picking } from './picking.ts'
export { Portal, portals, Teleported } from './portals.ts'
export { routeLeft, routeTo } from './route.ts'
export { RowStarted, Rows, rowSpawning } from './rows.ts'
export { Splits, splitting } from './splitting.ts'
export { nearestWithin, steerToward } from './steer.ts'
export { Tether, tethering } from './tether.ts'
export { Fired, shooting, Weapon } from './weapon.ts'
