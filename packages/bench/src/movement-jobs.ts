// Adding velocity to position for 100,000 entities, in each library's own fastest way.
import { TICK } from './scene.ts'
import { time } from './timing.ts'

const COUNT = 100_000

/** Times a pass, and makes sure that it moved something. */
function timeMoving(pass: () => void, firstX: () => number): number {
  const ms = time(pass)
  if (!(firstX() > 0)) throw new Error('Nothing moved.')
  return ms
}

async function orrery(): Promise<number> {
  const { createWorld, get, movement, Position, spawn } = await import('@orrery/engine')
  const world = createWorld()
  const all = Array.from({ length: COUNT }, (_, i) =>
    spawn(world, { velocity: { x: 1.5 + i, y: 2.5 } }),
  )
  return timeMoving(
    () => movement(world),
    () => get(world, all[0], Position).x,
  )
}

async function bitecs(): Promise<number> {
  const { addComponents, addEntity, createWorld, query } = await import('bitecs')
  const world = createWorld()
  const column = (): Float64Array => new Float64Array(COUNT + 1)
  const position = { x: column(), y: column() }
  const velocity = { x: column().fill(1.5), y: column().fill(2.5) }
  for (let i = 0; i < COUNT; i++) addComponents(world, addEntity(world), position, velocity)
  const pass = (): void => {
    const all = query(world, [position, velocity])
    for (let i = 0; i < all.length; i++) {
      position.x[all[i]] += velocity.x[all[i]] * TICK
      position.y[all[i]] += velocity.y[all[i]] * TICK
    }
  }
  return timeMoving(pass, () => position.x[1])
}

async function miniplex(): Promise<number> {
  const { World } = await import('miniplex')
  const world = new World<Record<'position' | 'velocity', { x: number; y: number }>>()
  for (let i = 0; i < COUNT; i++)
    world.add({ position: { x: -0.5, y: 0.5 }, velocity: { x: 1.5 + i, y: 2.5 } })
  const moving = world.with('position', 'velocity')
  const pass = (): void => {
    for (const { position, velocity } of moving.entities) {
      position.x += velocity.x * TICK
      position.y += velocity.y * TICK
    }
  }
  return timeMoving(pass, () => moving.entities[0].position.x)
}

async function koota(): Promise<number> {
  const { createWorld, trait } = await import('koota')
  const [Position, Velocity] = [trait({ x: -0.5, y: 0.5 }), trait({ x: 1.5, y: 2.5 })]
  const world = createWorld()
  const all = Array.from({ length: COUNT }, () => world.spawn(Position, Velocity))
  const pass = (): void => {
    world.query(Position, Velocity).useStores(([position, velocity], entities) => {
      for (let i = 0; i < entities.length; i++) {
        const id = entities[i].id()
        position.x[id] += velocity.x[id] * TICK
        position.y[id] += velocity.y[id] * TICK
      }
    })
  }
  return timeMoving(pass, () => all[0].get(Position)?.x ?? 0)
}

const LIBRARIES = { orrery, bitecs, miniplex, koota }

export function move(name: keyof typeof LIBRARIES): Promise<number> {
  return LIBRARIES[name]()
}
