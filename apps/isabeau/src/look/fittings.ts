// What the live surface tells the player, there being no page to read in a viewer.
import { findAll, get, Position, resource, status } from '@orrery/engine'
import type { Frame, Stage } from '@orrery/engine/browser'
import { Container, Sprite, Text } from 'pixi.js'
import { faceAt, onFace, socketOf } from '../box.ts'
import type { Names } from '../names.ts'
import { room } from '../room/room.ts'
import { Button, Round } from '../systems/round.ts'

const PROMPTS: Readonly<Record<string, string>> = {
  waiting: 'Watch',
  showing: 'Watch',
  answering: 'Your turn',
  matched: 'Right!',
  fallen: 'Wrong',
}

function label(x: number, y: number, fontSize: number): Text {
  const style = {
    fontFamily: 'Cinzel, serif',
    fontSize,
    fill: 0xffe9b8,
    stroke: { color: 0x1c1208, width: 7 },
  }
  return new Text({ style, x, y, anchor: 0.5, resolution: 1.5 })
}

/** Candles for the lives, the score, what to do, and a bead for each step of the pattern. */
export function fittings(stage: Stage<'plaque' | 'life' | 'glow'>): (frame: Frame<Names>) => void {
  const group = stage.container.addChild(new Container({ zIndex: 4 }))
  const ledge = group.addChild(
    new Sprite({
      texture: stage.textures('plaque')[0],
      anchor: 0.5,
      y: 316,
      width: 600,
      height: 96,
    }),
  )
  const flames = stage.textures('life')
  const candles = [0, 1, 2].map((i) =>
    group.addChild(new Sprite({ anchor: 0.5, x: (i - 1) * 56, y: 312, scale: 1.5 })),
  )
  const [score, prompt] = [label(200, 316, 40), label(0, 88, 27)].map((each) =>
    group.addChild(each),
  )
  const beads = Array.from({ length: 13 }, () =>
    group.addChild(
      new Sprite({ texture: stage.textures('glow')[0], anchor: 0.5, blendMode: 'add' }),
    ),
  )

  return ({ world }) => {
    const { face, phase, pattern, answered } = resource(world, Round)
    const { lives, score: points } = status(world)
    group.position.copyFrom(onFace(face))
    // Outside a viewer the HUD says these.
    for (const each of [ledge, score, ...candles]) each.visible = room.viewer !== undefined
    score.text = String(points)
    prompt.text = PROMPTS[phase] ?? ''
    candles.forEach((candle, i) => {
      candle.texture = flames[i < lives ? 0 : 1]
    })
    beads.forEach((bead, i) => {
      const angle = (i - (pattern.length - 1) / 2) * 0.21
      const isDone = i < answered || phase === 'matched'
      bead.visible = i < pattern.length && phase !== 'breaking'
      bead.position.set(88 * Math.sin(angle), -88 * Math.cos(angle))
      bead.scale.set(isDone ? 0.17 : 0.08)
      bead.tint = isDone ? 0xffc95e : 0xc0d0ff
    })
  }
}

/** Every button's socket stays where it is, whether the button is in it or not. */
export function sockets(stage: Stage<'socket'>): (frame: Frame<Names>) => void {
  const group = stage.container.addChild(new Container({ zIndex: -5 }))
  return ({ world }) => {
    if (group.children.length > 0) return
    for (const button of findAll(world, 'button')) {
      const { index, count } = get(world, button, Button)
      group.addChild(
        new Sprite({
          texture: stage.textures('socket')[0],
          anchor: 0.5,
          ...socketOf(faceAt(get(world, button, Position)), index, count),
        }),
      )
    }
  }
}
