import { Box, Circle, World } from 'planck'
import { type Engine, RADIUS, TICK } from '../scene.ts'

const METRE = 10

export const engine: Engine = ({ side, balls, wall }) => {
  const world = new World({ gravity: { x: 0, y: 0 } })
  const ground = world.createBody()
  const half = side / 2 / METRE
  for (const edge of [-1, 2 * half + 1]) {
    ground.createFixture(new Box(1, half, { x: edge, y: half }))
    ground.createFixture(new Box(half, 1, { x: half, y: edge }))
  }
  if (wall) ground.createFixture(new Box(1 / METRE, half, { x: half, y: half }))
  const bodies = balls.map(({ x, y, vx, vy }) => {
    const body = world.createDynamicBody({
      position: { x: x / METRE, y: y / METRE },
      linearVelocity: { x: vx / METRE, y: vy / METRE },
      fixedRotation: true,
    })
    body.createFixture(new Circle(RADIUS / METRE), { density: 1, restitution: 1, friction: 0 })
    return body
  })
  return {
    step: () => world.step(TICK, 1, 1),
    balls: () =>
      bodies.map((body) => {
        const [place, speed] = [body.getPosition(), body.getLinearVelocity()]
        return { x: place.x * METRE, y: place.y * METRE, vx: speed.x * METRE, vy: speed.y * METRE }
      }),
  }
}
