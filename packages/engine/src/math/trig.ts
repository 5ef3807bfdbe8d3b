// The standard lets each JavaScript engine round sin, cos, atan2 and exp its own way. These use
// only arithmetic that IEEE 754 fixes to the bit, so a run is the same everywhere.

/** A full turn, in radians. */
export const TAU: number = 2 * Math.PI

// Pi / 2 in two parts. The first ends in zero bits, so multiples of it are exact.
const QUARTER_HIGH = 1.5707963267341256
const QUARTER_LOW = 6.077100506506192e-11

/** The Taylor series of sin(x) / x (`offset` 1) or cos(x) (`offset` 0), for |x| up to pi / 4. */
function series(x: number, offset: number): number {
  let sum = 1
  for (let n = 16 + offset; n > 1; n -= 2) sum = 1 - (sum * x * x) / (n * (n - 1))
  return sum
}

function sineShifted(angle: number, extraQuarters: number): number {
  const quarters = Math.round(angle / (Math.PI / 2))
  const rest = angle - quarters * QUARTER_HIGH - quarters * QUARTER_LOW
  const quadrant = (quarters + extraQuarters) & 3
  const value = quadrant & 1 ? series(rest, 0) : rest * series(rest, 1)
  return quadrant & 2 ? -value : value
}

/** The sine of an angle in radians, the same in every JavaScript engine. */
export function sin(angle: number): number {
  return sineShifted(angle, 0)
}

/** The cosine of an angle in radians, the same in every JavaScript engine. */
export function cos(angle: number): number {
  return sineShifted(angle, 1)
}

/** The arctangent of a slope from 0 to 1. */
function atan(slope: number): number {
  // Halving the angle twice makes the series short.
  const half = slope / (1 + Math.sqrt(1 + slope * slope))
  const x = half / (1 + Math.sqrt(1 + half * half))
  let sum = 0
  for (let n = 23; n > 0; n -= 2) sum = 1 / n - sum * x * x
  return 4 * x * sum
}

/** The direction of (x, y), from -pi to pi, the same in every JavaScript engine. */
export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0
  const across = Math.abs(x)
  const down = Math.abs(y)
  const acute = down <= across ? atan(down / across) : Math.PI / 2 - atan(across / down)
  const angle = x < 0 ? Math.PI - acute : acute
  return y < 0 ? -angle : angle
}

/** e to the power x, the same in every JavaScript engine. */
export function exp(x: number): number {
  if (x > 710) return Infinity
  if (x < -746) return 0
  let small = x
  let halvings = 0
  for (; Math.abs(small) > 0.25; halvings++) small /= 2
  let value = 1
  for (let n = 12; n > 0; n--) value = 1 + (value * small) / n
  for (; halvings > 0; halvings--) value *= value
  return value
}

/** The cube root of a number that is not negative, the same in every JavaScript engine. */
export function cbrt(x: number): number {
  if (x === 0) return 0
  // x^(5/16) is near enough for Newton's method.
  const fourth = Math.sqrt(Math.sqrt(x))
  let root = fourth * Math.sqrt(Math.sqrt(fourth))
  for (let i = 0; i < 8; i++) root = (2 * root + x / (root * root)) / 3
  return root
}
