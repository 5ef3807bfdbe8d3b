// In Cardboard mode a page cannot be read, so menus are plaques on a wall.
import { status, type Vector } from '@orrery/engine'
import {
  type App,
  chosenOptions,
  creditLines,
  type Handle,
  type Stage,
} from '@orrery/engine/browser'
import { Container, Sprite, Text, Texture } from 'pixi.js'
import { AXES, dot, FACE_NAMES, type FaceName, onFace } from '../box.ts'
import { gazeOf, poseOf, type Room, recentre } from './room.ts'

export interface MenuItem {
  readonly label: string
  /** Whether a held gaze picks it even while pressing by gaze is off. */
  readonly alwaysByGaze?: boolean
  choose(): void
}

export interface RoomMenu {
  readonly face: FaceName
  readonly heading: string
  readonly text: string
  readonly items: readonly MenuItem[]
}

const PLAQUE = { width: 290, height: 84 }

/** The plaques stand two by two, clear of the middle, so that a resting gaze picks none. A fifth is centred. */
function placeOfItem({ face }: RoomMenu, index: number): Vector {
  const side = index === 4 ? 0 : index % 2 ? 1 : -1
  return onFace(face, side * 155, 90 + Math.floor(index / 2) * 100)
}

export function itemUnderGaze(room: Room): MenuItem | undefined {
  const { menu } = room
  const { x, y } = gazeOf(room)
  return menu?.items.find((_, index) => {
    const place = placeOfItem(menu, index)
    return Math.abs(x - place.x) < PLAQUE.width / 2 && Math.abs(y - place.y) < PLAQUE.height / 2
  })
}

/** The wall that the player is most nearly facing, even while looking up or down. */
function wallAhead(room: Room): FaceName {
  const { right } = poseOf(room)
  return FACE_NAMES.slice(0, 4).reduce((best, face) =>
    dot(AXES[face][1], right) > dot(AXES[best][1], right) ? face : best,
  )
}

const RECENTRE_SECONDS = 3

const HOW_TO_CHOOSE = {
  byTap:
    'Look at a plaque, and tap.\nNo button? Stare at “Gaze”.\nIn play, tap the floor to pause.',
  byGaze:
    'Stare at a thing to press it.\nNo ring? Look away and back.\nStare at the floor to pause.',
}

function pressesByGaze({ shell, save }: App): boolean {
  return chosenOptions(shell, save.current).dwell === true
}

/** Switches pressing by gaze. A viewer with no button has no other way to reach it. */
function gazeSwitch(app: App, onSwitch: () => void): MenuItem {
  const isOn = pressesByGaze(app)
  return {
    label: `Gaze: ${isOn ? 'on' : 'off'}`,
    alwaysByGaze: true,
    choose() {
      app.save.update(({ options }) => Object.assign(options, { dwell: !isOn }))
      onSwitch()
    },
  }
}

/** The menu for what the game is doing now, if it has one. */
export function menuFor(
  room: Room,
  app: App,
  handle: Handle,
  leave: () => void,
): RoomMenu | undefined {
  const { outcome, score } = status(handle.world)
  const show = (heading: string, text: string, ...items: MenuItem[]): RoomMenu => ({
    face: wallAhead(room),
    heading,
    text,
    items,
  })
  const open = (label: string, build: () => RoomMenu | undefined): MenuItem => ({
    label,
    choose: () => Object.assign(room, { menu: build() }),
  })
  const main = (): RoomMenu | undefined => menuFor(room, app, handle, leave)
  const credits = open('Credits', () =>
    show('Credits', creditLines(app).join('\n'), open('Back', main)),
  )
  const centre = open('Re-centre', () => {
    const waiting = show('Re-centre', 'Turn to a comfortable place.\nThis wall will come to you.')
    let left = RECENTRE_SECONDS
    const count = (elapsed: number): void => {
      left -= elapsed
      if (left > 0) return
      app.everyFrame.delete(count)
      if (room.menu !== waiting) return
      recentre(room, (FACE_NAMES.indexOf(waiting.face) * Math.PI) / 2)
      room.menu = main()
    }
    app.everyFrame.add(count)
    return waiting
  })
  const gaze = gazeSwitch(app, () => Object.assign(room, { menu: main() }))
  const exit = { label: 'Leave', choose: leave }
  if (app.phase === 'title') {
    const text =
      (!room.sensed && room.sensorTrouble) || HOW_TO_CHOOSE[pressesByGaze(app) ? 'byGaze' : 'byTap']
    const level = Math.min(app.save.current.reached, app.game.levels.length - 1)
    const fromStart = { label: 'Play', choose: () => handle.start() }
    const where = (): RoomMenu =>
      show(
        'Play',
        `You have reached: ${app.game.levels[level]}.`,
        { label: 'Continue', choose: () => handle.start({ level }) },
        { ...fromStart, label: 'Start over' },
        open('Back', main),
      )
    return show(
      'Isabeau',
      text,
      level > 0 ? open('Play', where) : fromStart,
      centre,
      credits,
      exit,
      gaze,
    )
  }
  if (app.phase === 'paused')
    return show(
      'Paused',
      '',
      { label: 'Resume', choose: handle.resume },
      centre,
      { label: 'Give up', choose: handle.quit },
      exit,
      gaze,
    )
  if (app.phase !== 'results') return undefined
  const heading = outcome === 'won' ? 'The box is open' : 'The seal holds'
  const again = { label: outcome === 'won' ? 'Play again' : 'Try again', choose: handle.restart }
  return show(
    heading,
    `Score ${score}`,
    again,
    { label: 'Title', choose: handle.quit },
    credits,
    exit,
  )
}

function write(text: string, { x, y }: Vector, fontSize: number, fill: number): Text {
  const style = {
    fontFamily: 'Cinzel, serif',
    fontSize,
    fill,
    align: 'center',
    wordWrap: true,
    wordWrapWidth: 650,
    stroke: { color: 0x1c1208, width: 6 },
  } as const
  return new Text({ text, style, x, y, anchor: 0.5, resolution: 1.5 })
}

/** Draws the room's menu on its wall. */
export function menuScenery(room: Room, stage: Stage<'plaque'>): () => void {
  const board = stage.container.addChild(new Container({ zIndex: 2000 }))
  let drawn: RoomMenu | undefined
  let plaques: Sprite[] = []

  function build(menu: RoomMenu): void {
    board.addChild(
      new Sprite({
        texture: Texture.WHITE,
        tint: 0x120b05,
        alpha: 0.93,
        ...onFace(menu.face, -345, -280),
        width: 690,
        height: menu.items.length > 4 ? 630 : 560,
      }),
    )
    board.addChild(
      write(menu.heading, onFace(menu.face, 0, -205), 68, 0xffc95e),
      write(menu.text, onFace(menu.face, 0, -65), 33, 0xfbe7c6),
    )
    plaques = menu.items.map(({ label }, index) => {
      const plaque = board.addChild(
        new Sprite({
          texture: stage.textures('plaque')[0],
          anchor: 0.5,
          ...placeOfItem(menu, index),
          ...PLAQUE,
        }),
      )
      board.addChild(write(label, placeOfItem(menu, index), 36, 0xfbe7c6))
      return plaque
    })
  }

  return () => {
    if (room.menu !== drawn) {
      for (const child of board.removeChildren()) child.destroy()
      plaques = []
      drawn = room.menu
      if (drawn) build(drawn)
    }
    const chosen = itemUnderGaze(room)
    plaques.forEach((plaque, index) => {
      plaque.tint = drawn?.items[index] === chosen ? 0xffffff : 0x8a8a8a
    })
  }
}
