import {
  atan2,
  axes,
  borrowColumns,
  cos,
  defineComponent,
  defineMechanic,
  effective,
  entityAt,
  field,
  length,
  ownerOf,
  query,
  sin,
  TAU,
  toTicks,
  Velocity,
  type World,
  wrap,
} from '@orrery/engine'

/** How much faster the ship is on a diagonal, or just after a turn. Never both. */
export const BOOST = 1.1
const BOOST_SECONDS = 0.35
const STILL = -1

/** Flies in eight directions at a steady speed. */
const Pilot = defineComponent(
  'pilot',
  { speed: field.float() },
  { hidden: { eighth: field.int(STILL), boostTicks: field.int() } },
)

/** Each eighth of a turn as a unit vector, after one for standing still. */
const WAYS = Array.from({ length: 9 }, (_, i) => ({
  x: cos(((i - 1) / 8) * TAU),
  y: sin(((i - 1) / 8) * TAU),
}))

/** The direction asked for, in eighths of a turn. A stick is snapped to the nearest. */
function wantedEighth(world: World, player: number | undefined): number {
  const { x, y } = axes(world, player)
  return length(x, y) < 0.2 ? STILL : wrap(Math.round((atan2(y, x) / TAU) * 8), 8)
}

function fly(world: World): void {
  const { eighth, boostTicks } = borrowColumns(world, Pilot)
  const velocity = borrowColumns(world, Velocity)
  for (const slot of query(world, [Pilot])) {
    const wanted = wantedEighth(world, ownerOf(world, entityAt(world, slot)))
    const turned = wanted !== eighth[slot] && wanted !== STILL && eighth[slot] !== STILL
    boostTicks[slot] = turned ? toTicks(BOOST_SECONDS) : Math.max(0, boostTicks[slot] - 1)
    eighth[slot] = wanted
    const boosted = wanted % 2 === 1 || boostTicks[slot] > 0
    const speed = wanted === STILL ? 0 : effective(world, Pilot).speed[slot] * (boosted ? BOOST : 1)
    velocity.x[slot] = WAYS[wanted + 1].x * speed
    velocity.y[slot] = WAYS[wanted + 1].y * speed
  }
}

export const piloting = defineMechanic({ components: [Pilot], systems: { control: [fly] } })
