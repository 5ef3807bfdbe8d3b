// Work that only Orrery is given.
import {
  createWorld,
  despawn,
  events,
  restore,
  snapshot,
  spawn,
  step,
  Touched,
  type World,
} from '@orrery/engine'
import { tileWorld } from './game-scenes.ts'
import { worldOf } from './peers/orrery.ts'
import { crowd, RADIUS } from './scene.ts'
import { time } from './timing.ts'

function settle(world: World, ticks: number): World {
  for (let tick = 0; tick < ticks; tick++) step(world)
  return world
}

export function bullets(): number {
  const scene = crowd(10_000)
  const world = worldOf(scene)
  for (let i = 0; i < 100; i++) {
    spawn(world, {
      collider: { shape: 'circle', radius: 2, sensor: true },
      position: { x: (i * 137) % scene.side, y: (i * 61) % scene.side },
      velocity: { x: 6000 * Math.cos(i), y: 6000 * Math.sin(i) },
      edges: 'wrap',
    })
  }
  if (events(settle(world, 5), Touched).length < 400)
    throw new Error('The bullets touch too little.')
  return time(() => step(world))
}

export function pile(bounce: number): number {
  const world = createWorld()
  spawn(world, { collider: { shape: 'circle', radius: 60 }, well: { strength: 4e6 } })
  for (let i = 0; i < 300; i++) {
    const [height, angle] = [80 + i / 2, i * 2.4]
    spawn(world, {
      collider: { shape: 'circle', radius: RADIUS },
      body: { bounce },
      position: { x: height * Math.cos(angle), y: height * Math.sin(angle) },
    })
  }
  settle(world, 300)
  return time(() => step(world))
}

/** The crowd with a wall from corner to corner, and a body a million pixels away. */
export function oddities(): number {
  const scene = crowd(10_000)
  const world = worldOf(scene)
  spawn(world, { collider: { shape: 'segment', x2: scene.side, y2: scene.side } })
  spawn(world, {
    collider: { shape: 'circle', radius: RADIUS },
    body: {},
    position: { x: 1e6, y: 1e6 },
  })
  settle(world, 30)
  return time(() => step(world))
}

function memoryInUse(): number {
  globalThis.gc?.()
  globalThis.gc?.()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}

export function bytesPerBody(): number {
  const scene = crowd(100_000)
  const before = memoryInUse()
  const world = settle(worldOf(scene), 30)
  const bytes = memoryInUse() - before
  step(world)
  return bytes / scene.balls.length
}

/** Bytes allocated by a steady step. The young generation is large enough that nothing is collected. */
export function garbagePerStep(count: number): number {
  const world = settle(worldOf(crowd(count)), 1500)
  globalThis.gc?.()
  const before = process.memoryUsage().heapUsed
  settle(world, 50)
  return (process.memoryUsage().heapUsed - before) / 50
}

/** Milliseconds for a snapshot with its restoring, and its size in bytes. */
export function snapshotOrrery(): number[] {
  const world = settle(worldOf(crowd(10_000)), 30)
  return [time(() => restore(world, snapshot(world))), snapshot(world).length]
}

/** Milliseconds for a snapshot of 200 balls in a map, with its restoring. */
export function snapshotTiles(tiles: number): number {
  const world = settle(worldOf(tileWorld(tiles)), 30)
  return time(() => restore(world, snapshot(world)))
}

/** Microseconds for a spawn from a prefab with its removal. */
export function spawnAndRemove(): number {
  const world = settle(worldOf(crowd(100)), 1)
  return time(() => {
    for (let i = 0; i < 1000; i++) despawn(world, spawn(world, 'ball'))
    step(world)
  })
}
