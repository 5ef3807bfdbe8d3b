// Pressing by a held gaze, for a viewer with no button.
import { type Entity, get, is, resource, toTicks, type World } from '@orrery/engine'
import { type App, chosenOptions } from '@orrery/engine/browser'
import { hovered } from '@orrery/engine/mechanics'
import { faceAt } from '../box.ts'
import { Button, Round } from '../systems/round.ts'
import { itemUnderGaze, type MenuItem } from './menu.ts'
import { gazeOf, type Room } from './room.ts'

type Target = MenuItem | Entity | 'floor' | undefined

/** A held gaze presses after this many seconds, and then rests for this share of that. */
const DWELL_SECONDS = 1
const DWELL_REST = 0.6

/** For so many seconds of the player's turn, the head may still be on its way to the tune's last note. */
const FOLLOWING_SECONDS = 0.7
/** For so many, a gaze on the seal is only thinking. */
const THINKING_SECONDS = 3

function isOpening(world: World, seconds: number): boolean {
  const { answered, ticks } = resource(world, Round)
  return answered === 0 && ticks < toTicks(seconds)
}

function isFollowingTune(world: World, target: Target): boolean {
  if (typeof target !== 'number' || !is(world, target, 'liveButton')) return false
  const lastNote = resource(world, Round).pattern.at(-1)
  return get(world, target, Button).index === lastNote && isOpening(world, FOLLOWING_SECONDS)
}

/** What a held gaze would press. */
function targetOf(room: Room, app: App): Target {
  const isOn = chosenOptions(app.shell, app.save.current).dwell
  const item = itemUnderGaze(room)
  if (room.menu) return isOn || item?.alwaysByGaze ? item : undefined
  if (!isOn || app.phase !== 'playing') return undefined
  if (faceAt(gazeOf(room)) === 'floor') return 'floor'
  const { world } = app.session.tape
  const target = resource(world, Round).phase === 'answering' ? hovered(world) : undefined
  const isSeal = target !== undefined && is(world, target, 'seal')
  return isSeal && isOpening(world, THINKING_SECONDS) ? undefined : target
}

/** Returns what to do in every frame. It calls `press` when a gaze has been held for long enough. */
export function createDwell(room: Room, app: App, press: () => void): (elapsed: number) => void {
  let offer: unknown
  let held: Target
  /** What the gaze was on before it could be pressed. The player did not choose it, and must look away first. */
  let unchosen: Target

  return (elapsed) => {
    const { world } = app.session.tape
    const target = targetOf(room, app)
    const offerNow = room.menu ?? resource(world, Round).phase
    if ((offerNow !== offer && target !== 'floor') || isFollowingTune(world, target))
      unchosen = target
    else if (target !== unchosen) unchosen = undefined
    const isHeld = target !== undefined && target === held && target !== unchosen
    room.dwell = isHeld ? room.dwell + elapsed / DWELL_SECONDS : 0
    offer = offerNow
    held = target
    if (room.dwell < 1) return
    room.dwell = -DWELL_REST
    press()
  }
}
