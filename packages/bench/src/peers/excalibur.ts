import { type Engine, RADIUS, TICK } from '../scene.ts'

// Excalibur looks for a window as it loads. Its physics then runs without one.
Object.assign(globalThis, { window: globalThis, self: globalThis })
const ex = await import('excalibur')

export const engine: Engine = ({ side, balls, wall }) => {
  const scene = new ex.Scene()
  scene.physics.config = {
    ...scene.physics.config,
    solver: ex.SolverStrategy.Realistic,
    realistic: { ...scene.physics.config.realistic, positionIterations: 1, velocityIterations: 1 },
    sparseHashGrid: { size: 32 },
  }
  const block = (x: number, y: number, width: number, height: number): void => {
    const actor = new ex.Actor({ x, y, width, height, collisionType: ex.CollisionType.Fixed })
    actor.body.bounciness = 1
    scene.add(actor)
  }
  for (const edge of [-10, side + 10]) {
    block(edge, side / 2, 20, side)
    block(side / 2, edge, side, 20)
  }
  if (wall) block(side / 2, side / 2, 2, side)
  const actors = balls.map(({ x, y, vx, vy }) => {
    const actor = new ex.Actor({
      x,
      y,
      radius: RADIUS,
      vel: ex.vec(vx, vy),
      collisionType: ex.CollisionType.Active,
    })
    actor.body.bounciness = 1
    actor.body.friction = 0
    scene.add(actor)
    return actor
  })
  const systems = [scene.world.get(ex.MotionSystem), scene.world.get(ex.CollisionSystem)]
  return {
    step() {
      for (const system of systems) system?.onUpdate(1000 * TICK)
    },
    balls: () => actors.map(({ pos, vel }) => ({ x: pos.x, y: pos.y, vx: vel.x, vy: vel.y })),
  }
}
