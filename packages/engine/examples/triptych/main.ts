// Three runs of one game, in a PixiJS application of its own. One pointer moves all three baskets.
import { createWorld, DT, LifeLost, status, step, type Vector, type World } from '@orrery/engine'
import { defineLook, type Embedded, embed, on } from '@orrery/engine/browser'
import { Application, Container, Text } from 'pixi.js'
import { game } from './game'

const look = defineLook(game, {
  background: '#1c2b3a',
  sprites: { basket: '#f2c14e', plum: '#b57bff', hailstone: '#e8f4ff' },
  reactions: [on(LifeLost, (_, effects) => effects.shake(10))],
})

/** The width and height that the three panels and their captions take. */
const SIZE = [820, 500]

interface Panel {
  readonly picture: Embedded
  readonly caption: Text
  world: World
}

const newRun = (): World => createWorld(game, { seed: Math.floor(Math.random() * 1e9) })

async function hangPanel({ renderer }: Application, wall: Container, side: number): Promise<Panel> {
  const picture = await embed(game, { renderer, look })
  const style = { fill: '#e8f4ff', fontFamily: 'system-ui', fontSize: 20 }
  const caption = new Text({ anchor: 0.5, y: 222, style })
  const frame = new Container({ x: side * 264, skew: { x: 0, y: side * 0.1 } })
  picture.sprite.anchor.set(0.5)
  wall.addChild(frame).addChild(picture.sprite, caption)
  return { picture, caption, world: newRun() }
}

async function main(): Promise<void> {
  const app = new Application()
  const resolution = devicePixelRatio
  await app.init({ resizeTo: window, resolution, autoDensity: true, antialias: true })
  app.canvas.style.cssText += 'position: fixed; inset: 0'
  document.body.append(app.canvas)
  const wall = app.stage.addChild(new Container())
  const panels = await Promise.all([-1, 0, 1].map((side) => hangPanel(app, wall, side)))
  let pointer: Vector | undefined
  let owed = 0

  for (const panel of panels) {
    const { sprite, toArena } = panel.picture
    sprite.eventMode = 'static'
    sprite.on('pointermove', ({ global }) => {
      pointer = toArena(global)
    })
    sprite.on('pointertap', () => {
      if (status(panel.world).outcome === 'lost') panel.world = newRun()
    })
  }

  app.ticker.add(({ deltaMS }) => {
    const { width, height } = app.screen
    wall.position.set(width / 2, height / 2)
    wall.scale.set(Math.min(width / SIZE[0], height / SIZE[1]))
    for (owed += deltaMS / 1000; owed >= DT; owed -= DT) {
      for (const { world, picture } of panels) {
        step(world, { pointer })
        picture.react(world)
      }
    }
    for (const { world, picture, caption } of panels) {
      const { score, lives, outcome } = status(world)
      picture.draw(world, deltaMS / 1000, owed / DT)
      caption.text = `Plums ${score} · ${outcome === 'lost' ? 'Tap to retry' : `Lives ${lives}`}`
    }
  })
}

// PixiJS fetches its renderer in `init`, and in a build that would wait for ever on an await up here.
main()
