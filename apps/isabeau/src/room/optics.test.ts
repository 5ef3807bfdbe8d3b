import { describe, expect, test } from 'vitest'
import { AXES, FACE_NAMES, faceAt, fold, onFace, unfold } from '../box.ts'
import { correct, eyesFor, magnification, project, rayThrough, VIEWERS } from './optics.ts'
import { bearingOf, FACING_NORTH, poseOfDevice, turned } from './pose.ts'

const near = (values) =>
  Array.isArray(values)
    ? values.map((each) => expect.closeTo(each, 6))
    : { x: expect.closeTo(values.x, 4), y: expect.closeTo(values.y, 4) }
const QUARTER = Math.PI / 2
const LOOKS = {
  north: [0, 0],
  east: [QUARTER, 0],
  south: [Math.PI, 0],
  west: [-QUARTER, 0],
  ceiling: [0, QUARTER],
  floor: [0, -QUARTER],
}
const [mono] = eyesFor(860, 430)
const stereo = eyesFor(854, 400, VIEWERS[2015])

describe.each(FACE_NAMES)('the %s', (face) => {
  const [yaw, pitch] = LOOKS[face]

  test('is straight ahead when faced, the right way up', () => {
    const pose = turned(FACING_NORTH, yaw, pitch)
    expect(unfold(pose.forward)).toEqual(near(onFace(face)))
    // A point 200 px right and 100 px down is at tangents of 0.5 and 0.25, and the focal length is 250.
    expect(project(pose, mono, fold(onFace(face, 200, 100)))).toMatchObject(
      near({ x: 430 + 125, y: 215 + 62.5 }),
    )
  })

  test.each([
    [0, 0],
    [0.3, 0.2],
    [-0.5, -0.4],
  ])(
    'the gaze meets the point drawn under the reticle, in mono and in each eye, turned by (%f, %f)',
    (across, up) => {
      const pose = turned(FACING_NORTH, yaw + across, pitch + up)
      const gaze = unfold(pose.forward)
      expect(faceAt(gaze)).toBe(face)
      expect(project(pose, mono, fold(gaze))).toMatchObject(near(mono.centre))
      for (const eye of [mono, ...stereo]) {
        const { ray, from } = rayThrough(pose, eye, project(pose, eye, fold(gaze)))
        expect(unfold(ray, from)).toEqual(near(gaze))
      }
    },
  )
})

test('30 degrees right of north is 400 tan 30 from the middle of that wall', () => {
  expect(unfold(turned(FACING_NORTH, Math.PI / 6, 0).forward)).toEqual(
    near({ x: 400 + 230.9401, y: 400 }),
  )
})

test('looking up through the zenith moves the gaze evenly, with no flip', () => {
  const heights = [-0.02, 0, 0.02].map(
    (past) => unfold(turned(FACING_NORTH, 0, QUARTER + past).forward).y - onFace('ceiling').y,
  )
  expect(heights).toEqual([8, 0, -8].map((y) => expect.closeTo(y, 2)))
  expect(turned(FACING_NORTH, 0, QUARTER + 0.02).right).toEqual(near([1, 0, 0]))
})

test('the eyes differ by the parallax of 64 mm at 1.5 m, and by none far away', () => {
  const offsets = (point) => stereo.map((eye) => project(FACING_NORTH, eye, point).x - eye.centre.x)
  // 39 mm at 6.1 px a mm is a focal length of 237.9 px, and 32 / 1500 of that is 5.075.
  expect(offsets([0, 0, 1])).toEqual([expect.closeTo(5.075, 2), expect.closeTo(-5.075, 2)])
  expect(offsets([0, 0, 1e9])).toEqual(near([0, 0]))
  expect(stereo[1].centre.x - stereo[0].centre.x).toBeCloseTo(64 * 6.1)
})

test.each([360, 390, 430])(
  'on a screen %i px high the eyes are level with lenses 35 mm above the tray',
  (height) => {
    // The bezel takes 3 mm, which leaves 32 at 6.1 px a mm.
    for (const viewer of Object.values(VIEWERS))
      for (const { centre } of eyesFor(844, height, viewer))
        expect(height - centre.y).toBeCloseTo(195.2)
  },
)

test('the correction undoes the lens formula', () => {
  // 0.5 (1 + 0.34 / 4 + 0.55 / 16) and 0.5 (1 + 0.441 / 4 + 0.156 / 16).
  expect([correct(VIEWERS[2015], 0.5596875), correct(VIEWERS[2014], 0.56)]).toEqual(
    near([0.5, 0.5]),
  )
  for (const seen of [0, 0.1, 1, 3])
    expect(
      correct(VIEWERS[2015], seen) * magnification(VIEWERS[2015], correct(VIEWERS[2015], seen)),
    ).toBeCloseTo(seen, 9)
})

test.each([
  ['upright', { alpha: 0, beta: 90, gamma: 0, screenAngle: 0 }],
  ['on its left side', { alpha: 90, beta: 0, gamma: -90, screenAngle: 90 }],
  ['on its right side', { alpha: 270, beta: 0, gamma: 90, screenAngle: 270 }],
])('a phone held %s faces north, and east after a turn to the right', (_, reading) => {
  expect(poseOfDevice(reading)).toEqual({
    right: near([1, 0, 0]),
    up: near([0, 1, 0]),
    forward: near(AXES.north[0]),
  })
  const after = poseOfDevice({ ...reading, alpha: reading.alpha - 90 })
  expect([after.forward, bearingOf(after)]).toEqual([near(AXES.east[0]), expect.closeTo(QUARTER)])
})
