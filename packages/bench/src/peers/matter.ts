import Matter from 'matter-js'
import { type Engine, RADIUS, TICK } from '../scene.ts'

const { Bodies, Body, Composite } = Matter

export const engine: Engine = ({ side, balls, wall }) => {
  const matter = Matter.Engine.create({
    gravity: { x: 0, y: 0 },
    positionIterations: 1,
    velocityIterations: 1,
    constraintIterations: 0,
  })
  const block = (x: number, y: number, width: number, height: number): unknown =>
    Composite.add(matter.world, Bodies.rectangle(x, y, width, height, { isStatic: true }))
  for (const edge of [-10, side + 10]) {
    block(edge, side / 2, 20, side)
    block(side / 2, edge, side, 20)
  }
  if (wall) block(side / 2, side / 2, 2, side)
  const bodies = balls.map(({ x, y, vx, vy }) => {
    const options = { restitution: 1, friction: 0, frictionAir: 0, inertia: Infinity }
    const body = Bodies.circle(x, y, RADIUS, options)
    Body.setVelocity(body, { x: vx * TICK, y: vy * TICK })
    return body
  })
  Composite.add(matter.world, bodies)
  return {
    step: () => void Matter.Engine.update(matter, 1000 * TICK),
    balls: () =>
      bodies.map(({ position, velocity }) => ({
        ...position,
        vx: velocity.x / TICK,
        vy: velocity.y / TICK,
      })),
  }
}
