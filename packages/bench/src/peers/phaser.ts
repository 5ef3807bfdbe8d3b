import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import type Phaser from 'phaser'
import { type Engine, RADIUS, TICK } from '../scene.ts'

// Phaser's entry needs a browser. Its Arcade physics alone does not.
const require = createRequire(import.meta.url)
const arcade = join(dirname(require.resolve('phaser/package.json')), 'src/physics/arcade')
const World: typeof Phaser.Physics.Arcade.World = require(join(arcade, 'World.js'))
const Body: new (world: Phaser.Physics.Arcade.World) => Phaser.Physics.Arcade.Body = require(
  join(arcade, 'Body.js'),
)

export const engine: Engine = ({ side, balls, wall }) => {
  const scene = { sys: { scale: { width: side, height: side } } } as Phaser.Scene
  const world = new World(scene, {})
  const add = (x: number, y: number, width: number, height: number): Phaser.Physics.Arcade.Body => {
    const body = new Body(world)
    body.setSize(width, height, false).position.set(x - width / 2, y - height / 2)
    body.updateCenter()
    world.add(body)
    return body
  }
  const bodies = balls.map(({ x, y, vx, vy }) =>
    add(x, y, 2 * RADIUS, 2 * RADIUS)
      .setCircle(RADIUS)
      .setVelocity(vx, vy)
      .setBounce(1, 1)
      .setCollideWorldBounds(true)
      .setMaxVelocity(1e6),
  )
  if (wall) add(side / 2, side / 2, 2, side).setImmovable(true)
  return {
    step() {
      // This is what a group that collides with itself does, without the game objects.
      world.step(TICK)
      for (const body of bodies) {
        const near = world.tree.search({
          minX: body.left,
          minY: body.top,
          maxX: body.right,
          maxY: body.bottom,
        })
        for (const other of near) if (other !== body) world.separate(body, other)
      }
    },
    balls: () =>
      bodies.map(({ center, velocity }) => ({
        x: center.x,
        y: center.y,
        vx: velocity.x,
        vy: velocity.y,
      })),
  }
}
