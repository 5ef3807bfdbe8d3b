// Work that every physics engine is given.
import { type Ball, crowd, type Engine } from './scene.ts'
import { time } from './timing.ts'

async function load(name: string): Promise<Engine> {
  return (await import(`./peers/${name}.ts`)).engine
}

/** Times a step of the crowd, having made sure that its balls really collide. */
export async function stepCrowd(name: string, count: number): Promise<number> {
  const scene = crowd(count)
  const simulation = await (await load(name))(scene)
  for (let tick = 0; tick < 30; tick++) simulation.step()
  // A border changes a ball's direction only. A changed speed means that it met another ball.
  const speed = (ball: Ball): number => Math.hypot(ball.vx, ball.vy)
  const hit = simulation
    .balls()
    .filter((ball, i) => Math.abs(speed(ball) - speed(scene.balls[i])) > 1)
  if (hit.length < count * 0.4)
    throw new Error(`In ${name} only ${hit.length} of ${count} balls collided.`)
  return time(simulation.step)
}

const SHOTS = 100

/** How many of 200 shots pass through: half fired at a 2 px wall, and half at each other. */
async function countThrough(engine: Engine, speed: number): Promise<number> {
  const side = 20_000
  const lane = (i: number, sign: number): Ball => ({
    x: side / 2 - sign * (30 + (i / SHOTS) * (speed / 60)),
    y: 5000 + i * 40,
    vx: sign * speed,
    vy: 0,
  })
  const left = Array.from({ length: SHOTS }, (_, i) => lane(i, 1))
  const right = Array.from({ length: SHOTS }, (_, i) => lane(i, -1))
  const atWall = await engine({ side, balls: left, wall: true })
  const atEachOther = await engine({ side, balls: [...left, ...right] })
  for (let tick = 0; tick < 20; tick++) {
    atWall.step()
    atEachOther.step()
  }
  const pairs = atEachOther.balls()
  return (
    atWall.balls().filter((ball) => ball.x > side / 2).length +
    left.filter((_, i) => pairs[i].x > pairs[i + SHOTS].x).length
  )
}

export async function shoot(name: string, speeds: number[]): Promise<number[]> {
  const counts: number[] = []
  for (const speed of speeds) counts.push(await countThrough(await load(name), speed))
  return counts
}

/** Milliseconds for a snapshot with its restoring, and its size in bytes. */
export async function snapshotRapier(): Promise<number[]> {
  const { default: RAPIER } = await import('@dimforge/rapier2d-compat')
  const { world } = await (await import('./peers/rapier.ts')).worldOf(crowd(10_000))
  for (let tick = 0; tick < 30; tick++) world.step()
  const ms = time(() => RAPIER.World.restoreSnapshot(world.takeSnapshot()).free())
  return [ms, world.takeSnapshot().length]
}
