// Work that Orrery, Box2D 3 and Rapier are given. Each job checks that the work is really done.
import { BIN, horde, pile, stillWorld, tileWorld } from './game-scenes.ts'
import { contains, distance, shareToBox, shareToCircle, squash } from './geometry.ts'
import {
  type Ball,
  type GameEngine,
  type GameScene,
  type GameSimulation,
  RADIUS,
  TICK,
} from './scene.ts'
import { time } from './timing.ts'

async function play(name: string, scene: GameScene, seconds: number): Promise<GameSimulation> {
  const engine: GameEngine = (await import(`./peers/${name}.ts`)).engine
  const simulation = await engine(scene)
  for (let tick = 0; tick < Math.round(seconds / TICK); tick++) simulation.step()
  return simulation
}

const speed = ({ vx, vy }: Ball): number => Math.hypot(vx, vy)

/** With a number of tiles, the boxes are a map. */
export async function stepBoxes(name: string, tiles?: number): Promise<number> {
  const scene = tiles ? tileWorld(tiles) : stillWorld()
  const simulation = await play(name, scene, 2)
  const balls = simulation.balls()
  const bounced = balls.filter((ball, i) => {
    const start = scene.balls[i]
    return (
      Math.hypot(ball.vx - start.vx, ball.vy - start.vy) > 1 && speed(ball) > speed(start) * 0.9
    )
  })
  if (bounced.length < balls.length * 0.7)
    throw new Error(`In ${name} only ${bounced.length} of ${balls.length} balls bounced.`)
  if (balls.some((ball) => scene.boxes.some((box) => contains(box, ball))))
    throw new Error(`In ${name} a ball is inside a box.`)
  return time(simulation.step)
}

/** Milliseconds for all the rays, each of which must end within 0.1 px of where geometry says. */
export async function castRays(name: string): Promise<number> {
  const { rays, ...scene } = stillWorld()
  // At rest, the balls are in the same places in every engine. The step builds each one's index.
  const balls = scene.balls.map((ball) => ({ ...ball, vx: 0, vy: 0 }))
  const { cast } = await play(name, { ...scene, balls }, TICK)
  for (const ray of rays) {
    const length = distance(ray.from, ray.to)
    const near = scene.boxes.filter((box) => distance(box, ray.from) < length + box.width)
    const share = Math.min(
      ...near.map((box) => shareToBox(ray, box)),
      ...balls.map((ball) => shareToCircle(ray, ball, RADIUS)),
    )
    if (!(Math.abs(cast(ray) - share) * length < 0.1))
      throw new Error(`In ${name} a ray ends at ${cast(ray)} of its length, not at ${share}.`)
  }
  return time(() => {
    for (const ray of rays) cast(ray)
  })
}

/** Milliseconds for a step with its steering, and how much the horde is squashed after 10 s. */
export async function stepHorde(name: string): Promise<number[]> {
  const scene = horde()
  const simulation = await play(name, scene, 10)
  const balls = simulation.balls()
  const spread = balls.reduce((sum, ball) => sum + distance(ball, scene.goal), 0) / balls.length
  // It starts at 344 px, and would be 250 px in the closest packing.
  if (!(spread < 265))
    throw new Error(`In ${name} the horde is ${spread} px from its goal, on average.`)
  return [time(simulation.step), squash(balls, scene.radius)]
}

/** Milliseconds for a step, and how much the pile is squashed. */
export async function stepPile(name: string): Promise<number[]> {
  const scene = pile()
  const simulation = await play(name, scene, 15)
  const balls = simulation.balls()
  // Packed loosely, the balls would fill the box to here. They start far higher.
  const top =
    BIN.floor - (balls.length * Math.PI * scene.radius ** 2) / 0.7 / (BIN.right - BIN.left)
  const strays = balls.filter(
    ({ x, y }) => !(x > BIN.left && x < BIN.right && y > top && y < BIN.floor),
  )
  if (strays.length > 0)
    throw new Error(`In ${name} ${strays.length} of ${balls.length} balls are not in the pile.`)
  return [time(simulation.step), squash(balls, scene.radius)]
}
