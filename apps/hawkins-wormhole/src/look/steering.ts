// What the players steer with: the cord, the drawn lines, the cursors and the dotted way ahead.
import {
  Collider,
  distance,
  findAll,
  get,
  hasStatus,
  Lifetime,
  Position,
  playerCount,
  resource,
  runOf,
  status,
  the,
  type Vector,
} from '@orrery/engine'
import { drawnPosition, type Frame, type Stage } from '@orrery/engine/browser'
import { Cursor, predictPath } from '@orrery/engine/mechanics'
import { Sprite, type Texture } from 'pixi.js'
import type { Names } from '../names.ts'
import { playerWith } from '../systems/crew.ts'

/** Hands out sprites of one picture, a frame at a time. */
function pool(
  { container }: Stage,
  texture: Texture,
  zIndex: number,
): { next(): Sprite; rewind(): void } {
  const sprites: Sprite[] = []
  let used = 0
  return {
    next() {
      sprites[used] ??= container.addChild(
        new Sprite({ texture, anchor: 0.5, blendMode: 'add', zIndex }),
      )
      return Object.assign(sprites[used++], { visible: true })
    },
    rewind() {
      for (const sprite of sprites) sprite.visible = false
      used = 0
    },
  }
}

const GOLD = 0xffd98a
const MINT = 0x4dffc8
const BLUE = 0x7fd8ff

export function steering(
  stage: Stage<'beam' | 'dot' | 'cursor' | 'star'>,
): (frame: Frame<Names>) => void {
  const beams = pool(stage, stage.textures('beam')[0], 1)
  const dots = pool(stage, stage.textures('dot')[0], 1)
  const cursors = (['cursor', 'star'] as const).map((sheet) =>
    stage.container.addChild(
      new Sprite({ texture: stage.textures(sheet)[0], anchor: 0.5, zIndex: 20 }),
    ),
  )

  function beam(from: Vector, to: Vector, height: number, tint: number, alpha: number): void {
    const rotation = Math.atan2(to.y - from.y, to.x - from.x)
    Object.assign(beams.next(), {
      x: (from.x + to.x) / 2,
      y: (from.y + to.y) / 2,
      width: distance(from, to),
      height,
      rotation,
      tint,
      alpha,
    })
  }

  function dot({ x, y }: Vector, size: number, tint: number, alpha: number): void {
    Object.assign(dots.next(), { x, y, width: size, height: size, tint, alpha })
  }

  /** A coil that thins as it is stretched. */
  function drawCord(frame: Frame<Names>, from: Vector, to: Vector): void {
    const span = distance(from, to)
    const swing = Math.max(2.5, 11 - span / 30) * Math.min(1, span / 40)
    const tint = hasStatus(frame.world, 'charged') ? BLUE : GOLD
    const at = (share: number): Vector => {
      const aside =
        (swing * Math.sin(share * Math.PI * 14) * Math.sin(share * Math.PI)) / (span || 1)
      return {
        x: from.x + (to.x - from.x) * share - (to.y - from.y) * aside,
        y: from.y + (to.y - from.y) * share + (to.x - from.x) * aside,
      }
    }
    for (let i = 0; i < 56; i++) beam(at(i / 56), at((i + 1) / 56), 11, tint, 0.9)
  }

  function drawLines({ world }: Frame<Names>): void {
    for (const line of findAll(world, 'line')) {
      const from = get(world, line, Position)
      const { x2, y2 } = get(world, line, Collider)
      beam(
        from,
        { x: from.x + x2, y: from.y + y2 },
        26,
        MINT,
        Math.min(1, 0.15 + get(world, line, Lifetime).seconds),
      )
    }
  }

  function drawWayAhead({ world }: Frame<Names>): void {
    predictPath(world, the(world, 'orb'), 0.7).forEach((point, i, all) => {
      if (i > 6 && i % 4 === 0) dot(point, 11, 0xffffff, 1 - (0.8 * i) / all.length)
    })
  }

  /** Two players must each find their own, so theirs are larger, and shown before they move. */
  function placeCursor({ world }: Frame<Names>, sprite: Sprite, player: number): void {
    const { x, y, moved, down } = resource(world, Cursor, player)
    const areTwo = playerCount(world) > 1
    Object.assign(sprite, { x, y, visible: moved || areTwo })
    sprite.scale.set((down ? 0.7 : 1) * (areTwo ? 1.4 : 1))
  }

  return (frame) => {
    const { world } = frame
    beams.rewind()
    dots.rewind()
    for (const sprite of cursors) sprite.visible = false
    if (status(world).outcome !== 'playing') return
    for (const player of runOf(world).players) placeCursor(frame, cursors[player], player)
    drawLines(frame)
    const leader = playerWith(world, 'cord')
    const end = leader === undefined ? undefined : resource(world, Cursor, leader)
    if (!end) drawWayAhead(frame)
    else if (end.moved) drawCord(frame, drawnPosition(frame, the(world, 'orb')), end)
  }
}
