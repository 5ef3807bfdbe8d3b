// Mechanics that a game takes in by listing them under `mechanics`. It pays only for those it lists.

export { CountedDown, countdown, TimeLimit, TimeUp, timeLeft } from './countdown.ts'
export { Dash, Dashed, dashCharge, dashing, isDashing } from './dash.ts'
export { Jump, Jumped, jumping } from './jump.ts'
