import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import type Phaser from 'phaser'
import { cellsOf, type GameScene, RADIUS, type Simulation, TICK } from '../scene.ts'

// Phaser's entry needs a browser. Its Arcade physics alone does not.
const require = createRequire(import.meta.url)
const arcade = join(dirname(require.resolve('phaser/package.json')), 'src/physics/arcade')
const World: typeof Phaser.Physics.Arcade.World = require(join(arcade, 'World.js'))
const Body: new (world: Phaser.Physics.Arcade.World) => Phaser.Physics.Arcade.Body = require(
  join(arcade, 'Body.js'),
)

const tilemaps = (path: string): ((...args: unknown[]) => never) =>
  require(join(arcade, '../../tilemaps', path))

// A tile takes three small mixins from an index of all of them, and some of the rest need a browser.
const mixins = join(arcade, '../../gameobjects/components')
const needed = ['AlphaSingle', 'Flip', 'Visible'].map((name) => [name, require(join(mixins, name))])
require.cache[join(mixins, 'index.js')] = {
  loaded: true,
  exports: Object.fromEntries(needed),
} as NodeJS.Module

/** A tile map layer as Arcade sees it, without the game object that draws it. */
function createLayer(scene: GameScene): Phaser.Tilemaps.TilemapLayer {
  const { tileSize } = scene
  const { layers }: { layers: Phaser.Tilemaps.LayerData[] } = tilemaps('parsers/Parse2DArray.js')(
    'map',
    cellsOf(scene),
    tileSize,
    tileSize,
    false,
  )
  const [layer] = layers
  const camera = { scrollX: 0, scrollY: 0 }
  const toWorld = tilemaps('components/TileToWorldXY.js')
  const tilemapLayer = {
    ...{ x: 0, y: 0, scaleX: 1, scaleY: 1, scrollFactorX: 1, scrollFactorY: 1 },
    ...{ collisionCategory: 1, collisionMask: 1, layer, scene: { cameras: { main: camera } } },
    tilemap: { _convert: { WorldToTileXY: tilemaps('components/WorldToTileXY.js') } },
    tileToWorldXY: (x: number, y: number) => toWorld(x, y, undefined, camera, layer),
  } as unknown as Phaser.Tilemaps.TilemapLayer
  tilemaps('components/SetCollision.js')([1], true, true, layer, true)
  layer.tilemapLayer = tilemapLayer
  return tilemapLayer
}

export const engine = (given: GameScene): Simulation => {
  const { side, balls, wall } = given
  const layer = given.tileSize && createLayer(given)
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
        if (layer) world.collideSpriteVsTilemapLayer(body as never, layer)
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
