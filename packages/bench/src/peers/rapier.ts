import RAPIER from '@dimforge/rapier2d-compat'
import type { Vector } from '@orrery/engine'
import { type GameEngine, type GameScene, RADIUS, solidsOf, steering } from '../scene.ts'

const FAST = { metre: 10, iterations: 1 }
const FIRM = { metre: 50, iterations: 4 }

export async function worldOf(
  scene: GameScene,
): Promise<{ world: RAPIER.World; bodies: RAPIER.RigidBody[]; metre: number }> {
  const { balls, radius = RADIUS, bounce = 1, gravity = 0 } = scene
  const { metre, iterations } = scene.pressed ? FIRM : FAST
  await RAPIER.init()
  const world = new RAPIER.World({ x: 0, y: gravity / metre })
  world.integrationParameters.numSolverIterations = iterations
  const add = (shape: RAPIER.ColliderDesc, body?: RAPIER.RigidBody): unknown =>
    world.createCollider(shape.setRestitution(bounce).setFriction(0), body)
  for (const { x, y, width, height } of solidsOf(scene)) {
    const box = RAPIER.ColliderDesc.cuboid(width / 2 / metre, height / 2 / metre)
    add(box.setTranslation(x / metre, y / metre))
  }
  const bodies = balls.map(({ x, y, vx, vy }) => {
    const body = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic()
        .setTranslation(x / metre, y / metre)
        .setLinvel(vx / metre, vy / metre)
        .lockRotations(),
    )
    add(RAPIER.ColliderDesc.ball(radius / metre), body)
    return body
  })
  return { world, bodies, metre }
}

function steer(bodies: readonly RAPIER.RigidBody[], goal: Vector, metre: number): void {
  for (const body of bodies) {
    const place = body.translation()
    const dx = goal.x - place.x * metre
    const dy = goal.y - place.y * metre
    const scale = steering(dx, dy) / metre
    body.setLinvel({ x: dx * scale, y: dy * scale }, true)
  }
}

export const engine: GameEngine = async (scene) => {
  const { world, bodies, metre } = await worldOf(scene)
  const ray = new RAPIER.Ray({ x: 0, y: 0 }, { x: 0, y: 0 })
  return {
    step() {
      if (scene.goal) steer(bodies, scene.goal, metre)
      world.step()
    },
    cast({ from, to }) {
      ray.origin = { x: from.x / metre, y: from.y / metre }
      ray.dir = { x: (to.x - from.x) / metre, y: (to.y - from.y) / metre }
      return world.castRay(ray, 1, true)?.timeOfImpact ?? 1
    },
    balls: () =>
      bodies.map((body) => {
        const [place, speed] = [body.translation(), body.linvel()]
        return { x: place.x * metre, y: place.y * metre, vx: speed.x * metre, vy: speed.y * metre }
      }),
  }
}
