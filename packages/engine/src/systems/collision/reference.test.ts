// The engine against slow, plain geometry that shares no code with it.
import { between, createRandom, createWorld, events, step, Touched } from '@orrery/engine'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  anyAngle,
  arena,
  at,
  box,
  circle,
  mover,
  polar,
  real,
  segment,
  solid,
} from '../../testing/scenes.fixture.ts'

function corners(shape, x, y) {
  if (shape.shape === 'circle') return [[x, y]]
  if (shape.shape === 'segment')
    return [
      [x + shape.x1, y + shape.y1],
      [x + shape.x2, y + shape.y2],
    ]
  const [cos, sin] = polar(1, shape.angle ?? 0)
  return [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ]
    .map(([u, v]) => [(u * shape.width) / 2, (v * shape.height) / 2])
    .map(([u, v]) => [x + u * cos - v * sin, y + u * sin + v * cos])
}

function toEdge([x, y], [x1, y1], [x2, y2]) {
  const along = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2)
  const share = Math.min(1, Math.max(0, along || 0))
  return Math.hypot(x - x1 - (x2 - x1) * share, y - y1 - (y2 - y1) * share)
}

const toOutline = (points, outline) =>
  Math.min(
    ...points.flatMap((point) =>
      outline.map((start, i) => toEdge(point, start, outline[(i + 1) % outline.length])),
    ),
  )

/** The gap between two shapes that have not yet crossed. */
function gap(one, [x1, y1], two, [x2, y2]) {
  const a = corners(one, x1, y1)
  const b = corners(two, x2, y2)
  return Math.min(toOutline(a, b), toOutline(b, a)) - (one.radius ?? 0) - (two.radius ?? 0)
}

const anyShape = fc.oneof(
  real(1, 30).map((radius) => circle(radius)),
  fc
    .tuple(real(1, 60), real(1, 60), fc.oneof(fc.constant(0), anyAngle))
    .map(([w, h, angle]) => box(w, h, { angle })),
  fc
    .tuple(real(-30, 30), real(-30, 30), real(-30, 30), real(-30, 30))
    .map((ends) => segment(...ends)),
)

test('a sweep stops where tiny sub-steps first touch, for every pairing of shapes', () => {
  const SUBSTEP = 0.1
  let hits = 0
  fc.assert(
    fc.property(anyShape, anyShape, anyAngle, real(-0.45, 0.45), (moving, fixed, angle, aim) => {
      const start = polar(-100, angle)
      const place = (distance) => polar(distance, angle + aim).map((value, i) => value + start[i])
      let reference = 0
      while (reference < 200 && gap(moving, place(reference), fixed, [0, 0]) > SUBSTEP)
        reference += SUBSTEP

      const world = createWorld()
      const wall = solid(world, fixed)
      const body = mover(world, moving, start, polar(200 * 60, angle + aim))
      step(world)
      const [touch] = events(world, Touched)
      if (reference >= 200) return void expect(touch).toBeUndefined()
      // Within a sub-step of the surface, the reference cannot tell a hit from a near miss.
      let exact = reference
      const left = () => gap(moving, place(exact), fixed, [0, 0])
      for (let i = 0; i < 2000 && exact < 200 && left() > 1e-9; i++) exact += left()
      if (exact >= 200) return void expect(touch).toBeUndefined()
      fc.pre(left() < 1e-7)

      hits++
      expect(touch).toMatchObject({ a: wall, b: body })
      expect(gap(circle(0), [touch.x, touch.y], fixed, [0, 0])).toBeLessThan(1e-3)
      expect(gap(circle(0), [touch.x, touch.y], moving, place(exact))).toBeLessThan(1e-3)
      const [dx, dy] = polar(200 - exact, angle + aim)
      const into = dx * touch.normalX + dy * touch.normalY
      expect(at(world, body).x).toBeCloseTo(place(exact)[0] + dx - 2 * into * touch.normalX, 2)
      expect(at(world, body).y).toBeCloseTo(place(exact)[1] + dy - 2 * into * touch.normalY, 2)
    }),
    { numRuns: 300 },
  )
  expect(hits).toBeGreaterThan(100)
})

function passWithin(a, b, shiftX, shiftY) {
  const from = [b.x - a.x + shiftX, b.y - a.y + shiftY]
  const to = [from[0] + (b.vx - a.vx) / 60, from[1] + (b.vy - a.vy) / 60]
  return toEdge([0, 0], from, to) <= a.radius + b.radius
}

test('the broad phase finds what checking all pairs finds, whatever the mix of sizes and speeds', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 2, max: 150 }), fc.boolean(), (seed, count, wraps) => {
      const random = createRandom(seed)
      const rare = (usual, extreme) =>
        between(random, 0, between(random, 0, 1) < 0.08 ? extreme : usual)
      const world = arena(900, 700)
      const all = Array.from({ length: count }, () => {
        const [vx, vy] = polar(rare(400, 40_000), between(random, 0, 7))
        const [x, y, radius] = [
          between(random, 0, 900),
          between(random, 0, 700),
          0.5 + rare(15, 300),
        ]
        const more = { velocity: { x: vx, y: vy }, edges: wraps ? 'wrap' : null }
        return {
          x,
          y,
          vx,
          vy,
          radius,
          entity: solid(world, circle(radius, { sensor: true }), x, y, more),
        }
      })
      const laps = wraps ? [-3, -2, -1, 0, 1, 2, 3] : [0]
      const expected = all.flatMap((a, i) =>
        all
          .slice(i + 1)
          .filter((b) => laps.some((u) => laps.some((v) => passWithin(a, b, u * 900, v * 700))))
          .map((b) => `${a.entity} ${b.entity}`),
      )
      step(world)
      expect(
        events(world, Touched)
          .map(({ a, b }) => `${a} ${b}`)
          .sort(),
      ).toEqual(expected.sort())
    }),
    { numRuns: 60 },
  )
})
