// Random rooms full of everything at once, judged only by what must always hold.
import {
  applyStatus,
  between,
  Collider,
  Crushed,
  columns,
  createRandom,
  createWorld,
  defineGame,
  despawn,
  events,
  get,
  hash,
  isAlive,
  Position,
  pick,
  queryArea,
  raycast,
  restore,
  set,
  slotOf,
  snapshot,
  step,
  Velocity,
} from '@orrery/engine'
import fc from 'fast-check'
import { test } from 'vitest'
import {
  at,
  box,
  circle,
  mover,
  polygon,
  segment,
  solid,
  speedOf,
} from '../../testing/scenes.fixture.ts'

const SIDE = 320
const RUNS = Number(process.env.MAYHEM_RUNS ?? 25)

const gameWith = (pull) =>
  defineGame({
    id: 'mayhem',
    arena: { width: SIDE, height: SIDE },
    gravity: { y: pull },
    statuses: {
      big: { duration: 0.5, multiply: { collider: { radius: 1.5, width: 1.5, height: 1.5 } } },
    },
  })

const GAMES = [0, 900, 3000].map(gameWith)

const WALLS = {
  segments(world) {
    for (const d of [0, SIDE]) {
      solid(world, segment(d, 0, d, SIDE))
      solid(world, segment(0, d, SIDE, d))
    }
  },
  tiles(world) {
    for (let d = -8; d <= SIDE + 8; d += 16) {
      for (const rim of [-8, SIDE + 8]) {
        solid(world, box(16, 16), d, rim)
        solid(world, box(16, 16), rim, d)
      }
    }
  },
  polygon(world) {
    const [low, high] = [-2, SIDE + 2]
    solid(
      world,
      polygon([
        [0, 0],
        [0, SIDE],
        [SIDE, SIDE],
        [SIDE, 0],
        [high, 0],
        [high, high],
        [low, high],
        [low, 0],
      ]),
    )
    solid(world, box(SIDE + 4, 2), SIDE / 2, -1)
  },
  border() {},
}

/** A closed room with ledges, bodies of all sorts, and solids that go to and fro. */
function furnish(seed) {
  const random = createRandom(seed)
  const any = (min, max) => between(random, min, max)
  const game = pick(random, GAMES)
  const world = createWorld(game, { seed })
  const walls = pick(random, Object.keys(WALLS))
  WALLS[walls](world)
  const ledges = [0, 1, 2].map(() =>
    solid(
      world,
      box(any(20, 90), 8, { oneWay: any(0, 1) < 0.4, angle: pick(random, [0, 0, any(-1, 1)]) }),
      any(60, 260),
      any(60, 260),
    ),
  )
  const rams = Array.from({ length: pick(random, [0, 0, 1, 2]) }, () => {
    const speed = pick(random, [40, 300, 3000])
    const velocity = pick(random, [{ x: speed }, { y: -speed }, { x: speed, y: speed / 3 }])
    return solid(
      world,
      box(any(8, 80), any(8, 80), { oneWay: any(0, 1) < 0.3 }),
      any(0, SIDE),
      any(0, SIDE),
      { velocity },
    )
  })
  const lively = any(0, 1) < 0.5
  const bodies = Array.from({ length: pick(random, [3, 12, 40]) }, () => {
    const form = pick(random, [circle(any(4, 12)), box(any(8, 24), any(8, 24))])
    const body = {
      mass: pick(random, [1, 1, 1, 0.01, 100]),
      bounce: lively ? pick(random, [0, 0.5, 1]) : 0,
      friction: lively ? 0 : 0.6,
      drag: lively ? 0 : 3,
    }
    const edges = walls === 'border' ? { edges: pick(random, ['stop', 'bounce']) } : {}
    return mover(
      world,
      form,
      [any(15, 305), any(15, 305)],
      [any(-900, 900), any(-900, 900)],
      body,
      edges,
    )
  })
  return { game, world, walls, lively, ledges, rams, bodies }
}

/** One tick, and before it whatever a game might do. It follows from the seed and the tick alone. */
function advance(world, { ledges, rams, bodies }, seed, tick) {
  const random = createRandom(seed, tick)
  const any = (min, max) => between(random, min, max)
  for (const ram of rams) {
    const { x, y } = at(world, ram)
    const velocity = get(world, ram, Velocity)
    const turn = (place, speed) =>
      place < 0 ? Math.abs(speed) : place > SIDE ? -Math.abs(speed) : speed
    set(world, ram, Velocity, { x: turn(x, velocity.x), y: turn(y, velocity.y) })
  }
  const [body, ledge] = [pick(random, bodies), pick(random, ledges)]
  const chance = any(0, 400)
  if (chance < 1) applyStatus(world, 'big', body)
  else if (chance < 2) columns(world, Velocity).y[slotOf(world, body)] = any(-5000, 5000)
  else if (chance < 3 && isAlive(world, ledge)) despawn(world, ledge)
  else if (chance < 4 && isAlive(world, ledge)) set(world, ledge, Position, { y: any(60, 260) })
  else if (chance < 5 && isAlive(world, ledge)) set(world, ledge, Collider, { width: any(20, 90) })
  step(world)
}

test('nothing leaves a closed room, or is flung, whatever pushes, grows or appears', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const scene = furnish(seed)
      // Each bounce off a moving solid may add speed, and a heavy body may pass it all to a light one.
      const fastest = scene.lively ? Infinity : 20_000
      for (let tick = 0; tick < 400; tick++) {
        advance(scene.world, scene, seed, tick)
        for (const body of scene.bodies) {
          const { x, y } = at(scene.world, body)
          const isWell =
            Math.min(x, y) > 0 && Math.max(x, y) < SIDE && speedOf(scene.world, body) < fastest
          if (!isWell)
            throw new Error(`In tick ${tick}, in ${scene.walls}, ${body} is at ${x}, ${y}.`)
        }
      }
    }),
    { numRuns: RUNS, endOnFailure: true },
  )
})

test('a body that was clear of a solid is never found inside it, unless it was crushed or changed', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { world, bodies, ledges, rams } = furnish(seed)
      const solids = [...ledges, ...rams].filter((each) => !get(world, each, Collider).oneWay)
      const isInside = (body) => {
        const { shape, radius, width, height } = get(world, body, Collider)
        const shrunk = shape === 'circle' ? circle(radius - 0.01) : box(width - 0.02, height - 0.02)
        return queryArea(world, at(world, body), shrunk).some((each) => solids.includes(each))
      }
      let clear = []
      for (let tick = 0; tick < 120; tick++) {
        step(world)
        const crushed = events(world, Crushed).map(({ entity }) => entity)
        const found = clear.filter((body) => isInside(body) && !crushed.includes(body))
        if (found.length > 0) throw new Error(`In tick ${tick}, ${found} went into a solid.`)
        // One that is still being crushed is not reported again.
        clear = (tick === 0 ? bodies : clear).filter(
          (body) => !isInside(body) && !crushed.includes(body),
        )
      }
    }),
    { numRuns: RUNS, endOnFailure: true },
  )
})

test('a restore into a used world agrees, asleep or awake, queried or not', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 300 }), (seed, from) => {
      const scene = furnish(seed)
      const used = furnish(seed).world
      for (let tick = 0; tick < 90; tick++) advance(used, scene, seed + 1, tick)
      for (let tick = 0; tick < from + 150; tick++) {
        if (tick === from || tick === from + 77) restore(used, snapshot(scene.world))
        advance(scene.world, scene, seed, tick)
        if (tick < from) continue
        if (tick % 7 === 0) raycast(used, { x: 0, y: 0 }, { x: SIDE, y: SIDE })
        advance(used, scene, seed, tick)
        if (hash(used) !== hash(scene.world)) throw new Error(`They differ after tick ${tick}.`)
      }
    }),
    { numRuns: RUNS, endOnFailure: true },
  )
})
