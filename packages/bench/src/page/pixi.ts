// The scene by hand in PixiJS. It has a page to itself, since Orrery swaps PixiJS's generated code for
// code that needs no eval.
import {
  autoDetectRenderer,
  Container,
  Particle,
  ParticleContainer,
  Sprite,
  Texture,
} from 'pixi.js'
import dot from './dot.svg?no-inline'
import { timeFrames } from './frames.ts'
import { HEIGHT, LIFE, PARTICLES, SPRITES, things, WIDTH } from './swarm.ts'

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

Object.assign(window, { jobs: { pixi } })
