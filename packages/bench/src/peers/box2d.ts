// Its vectors and results are handles into WebAssembly's memory: each is reused or deleted.
import type { Vector } from '@orrery/engine'
import factory from 'box2d3-wasm'
import {
  type Ball,
  type GameEngine,
  type GameScene,
  RADIUS,
  solidsOf,
  steering,
  TICK,
} from '../scene.ts'

const FAST = { metre: 10, subSteps: 1 }
const FIRM = { metre: 50, subSteps: 4 }

const b2 = await factory({ pthreadCount: 0 })
type WorldId = ReturnType<typeof b2.b2CreateWorld>
type BodyId = ReturnType<typeof b2.b2CreateBody>
type ShapeDef = ReturnType<typeof b2.b2DefaultShapeDef>

const vector = new b2.b2Vec2(0, 0)
const translation = new b2.b2Vec2(0, 0)

function createWorld({ gravity = 0, bounce = 1 }: GameScene, metre: number): WorldId {
  const definition = b2.b2DefaultWorldDef()
  definition.gravity.Set(0, gravity / metre)
  definition.enableContinuous = false
  // Only what lies under gravity comes to rest here. Elsewhere, looking for sleepers is wasted.
  definition.enableSleep = gravity > 0
  if (bounce > 0) definition.restitutionThreshold = 0
  // The default would slow the fastest shots.
  definition.maximumLinearSpeed = 10_000
  return b2.b2CreateWorld(definition)
}

function shapeOf({ bounce = 1 }: GameScene): ShapeDef {
  const shape = b2.b2DefaultShapeDef()
  shape.material.friction = 0
  shape.material.restitution = bounce
  return shape
}

function addSolids(world: WorldId, scene: GameScene, metre: number): void {
  const ground = b2.b2CreateBody(world, b2.b2DefaultBodyDef())
  const shape = shapeOf(scene)
  shape.updateBodyMass = false
  for (const { x, y, width, height } of solidsOf(scene)) {
    vector.Set(x / metre, y / metre)
    const box = b2.b2MakeOffsetBox(width / 2 / metre, height / 2 / metre, vector, b2.b2Rot_identity)
    b2.b2CreatePolygonShape(ground, shape, box)
    box.delete()
  }
  b2.b2World_RebuildStaticTree(world)
}

function addBalls(world: WorldId, scene: GameScene, metre: number): BodyId[] {
  const shape = shapeOf(scene)
  const circle = new b2.b2Circle()
  circle.center.Set(0, 0)
  circle.radius = (scene.radius ?? RADIUS) / metre
  const definition = b2.b2DefaultBodyDef()
  definition.type = b2.b2BodyType.b2_dynamicBody
  definition.motionLocks.angularZ = true
  return scene.balls.map(({ x, y, vx, vy }) => {
    definition.position.Set(x / metre, y / metre)
    definition.linearVelocity.Set(vx / metre, vy / metre)
    const body = b2.b2CreateBody(world, definition)
    b2.b2CreateCircleShape(body, shape, circle)
    return body
  })
}

function steer(bodies: readonly BodyId[], goal: Vector, metre: number): void {
  for (const body of bodies) {
    const place = b2.b2Body_GetPosition(body)
    const dx = goal.x - place.x * metre
    const dy = goal.y - place.y * metre
    place.delete()
    const scale = steering(dx, dy) / metre
    vector.x = dx * scale
    vector.y = dy * scale
    b2.b2Body_SetLinearVelocity(body, vector)
  }
}

function read(body: BodyId, metre: number): Ball {
  const [place, speed] = [b2.b2Body_GetPosition(body), b2.b2Body_GetLinearVelocity(body)]
  const ball = { x: place.x * metre, y: place.y * metre, vx: speed.x * metre, vy: speed.y * metre }
  place.delete()
  speed.delete()
  return ball
}

export const engine: GameEngine = (scene) => {
  const { metre, subSteps } = scene.pressed ? FIRM : FAST
  const world = createWorld(scene, metre)
  addSolids(world, scene, metre)
  const bodies = addBalls(world, scene, metre)
  const filter = b2.b2DefaultQueryFilter()
  return {
    step() {
      if (scene.goal) steer(bodies, scene.goal, metre)
      b2.b2World_Step(world, TICK, subSteps)
    },
    cast({ from, to }) {
      vector.x = from.x / metre
      vector.y = from.y / metre
      translation.x = (to.x - from.x) / metre
      translation.y = (to.y - from.y) / metre
      const result = b2.b2World_CastRayClosest(world, vector, translation, filter)
      const share = result.hit ? result.fraction : 1
      result.delete()
      return share
    },
    balls: () => bodies.map((body) => read(body, metre)),
  }
}
