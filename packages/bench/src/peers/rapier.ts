import RAPIER from '@dimforge/rapier2d-compat'
import { type Engine, RADIUS, type Scene } from '../scene.ts'

const METRE = 10

export async function worldOf({
  side,
  balls,
  wall,
}: Scene): Promise<{ world: RAPIER.World; bodies: RAPIER.RigidBody[] }> {
  await RAPIER.init()
  const world = new RAPIER.World({ x: 0, y: 0 })
  world.integrationParameters.numSolverIterations = 1
  const add = (shape: RAPIER.ColliderDesc, body?: RAPIER.RigidBody): unknown =>
    world.createCollider(shape.setRestitution(1).setFriction(0), body)
  const half = side / 2 / METRE
  for (const edge of [-1, 2 * half + 1]) {
    add(RAPIER.ColliderDesc.cuboid(1, half).setTranslation(edge, half))
    add(RAPIER.ColliderDesc.cuboid(half, 1).setTranslation(half, edge))
  }
  if (wall) add(RAPIER.ColliderDesc.cuboid(1 / METRE, half).setTranslation(half, half))
  const bodies = balls.map(({ x, y, vx, vy }) => {
    const body = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic()
        .setTranslation(x / METRE, y / METRE)
        .setLinvel(vx / METRE, vy / METRE)
        .lockRotations(),
    )
    add(RAPIER.ColliderDesc.ball(RADIUS / METRE), body)
    return body
  })
  return { world, bodies }
}

export const engine: Engine = async (scene) => {
  const { world, bodies } = await worldOf(scene)
  return {
    step: () => world.step(),
    balls: () =>
      bodies.map((body) => {
        const [place, speed] = [body.translation(), body.linvel()]
        return { x: place.x * METRE, y: place.y * METRE, vx: speed.x * METRE, vy: speed.y * METRE }
      }),
  }
}
