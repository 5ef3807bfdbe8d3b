// 5,000 moving sprites and 20,000 moving, fading particles: by Orrery, and by hand in PixiJS.
import { burst, defineGame, particles } from '@orrery/engine'
import { play } from '@orrery/engine/browser'
import {
  autoDetectRenderer,
  Container,
  Particle,
  ParticleContainer,
  Sprite,
  Texture,
} from 'pixi.js'
import dot from './dot.svg?no-inline'
import { captureFrames, timeFrames } from './frames.ts'
import { hawkins } from './hawkins.ts'
import { tiles } from './tiles.ts'

const [WIDTH, HEIGHT, SPRITES, PARTICLES, LIFE] = [960, 540, 5000, 20_000, 60]

const things = (count: number): { x: number; y: number; vx: number; vy: number }[] =>
  Array.from({ length: count }, (_, i) => ({
    x: 100 + ((i * 37) % 760),
    y: 100 + ((i * 61) % 340),
    vx: 30 * Math.cos(i),
    vy: 30 * Math.sin(i),
  }))

async function orrery(): Promise<number> {
  const place = things(SPRITES).map(({ x, y, vx, vy }) => ({
    prefab: 'dot' as const,
    x,
    y,
    velocity: { x: vx, y: vy },
  }))
  const game = defineGame({
    id: 'frame',
    arena: { width: WIDTH, height: HEIGHT },
    prefabs: { dot: {} },
    levels: [{ place }],
  })
  const draw = captureFrames()
  const handle = await play(game, {
    parent: document.body,
    look: { sheets: { dot }, sprites: { dot: { sheet: 'dot' } } },
  })
  handle.start()
  for (const at of things(PARTICLES / 100))
    burst(handle.world, at, { count: 100, life: LIFE, size: 3 })
  const ms = await timeFrames(draw, handle.app.view.canvas)
  if (handle.status().tick < 150 || particles(handle.world).count !== PARTICLES)
    throw new Error('The scene did not run.')
  return ms
}

async function pixi(): Promise<number> {
  const renderer = await autoDetectRenderer({ width: WIDTH, height: HEIGHT, preference: 'webgl' })
  const image = Object.assign(new Image(), { src: dot })
  await image.decode()
  const texture = Texture.from(image)
  const stage = new Container()
  const dynamicProperties = { position: true, vertex: true, color: true }
  const sparks = stage.addChild(new ParticleContainer({ dynamicProperties, blendMode: 'add' }))
  const sprites = things(SPRITES).map((each) => ({
    ...each,
    sprite: stage.addChild(new Sprite({ texture, anchor: 0.5, x: each.x, y: each.y })),
  }))
  const motes = things(PARTICLES).map((each) => ({
    ...each,
    particle: new Particle({ texture, x: each.x, y: each.y }),
  }))
  for (const { particle } of motes) sparks.addParticle(particle)
  document.body.append(renderer.canvas)
  return timeFrames((now) => {
    const left = 1 - now / 1000 / LIFE
    for (const { sprite, vx, vy } of sprites)
      sprite.position.set(sprite.x + vx / 60, sprite.y + vy / 60)
    for (const { particle, vx, vy } of motes) {
      particle.x += vx / 60
      particle.y += vy / 60
      particle.scaleX = particle.scaleY = left * 0.8
      particle.alpha = left
    }
    renderer.render(stage)
  }, renderer.canvas)
}

Object.assign(window, { jobs: { orrery, pixi, hawkins, tiles } })
