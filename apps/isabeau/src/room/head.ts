// The input device: turns the head by whatever the player has, and gives the run its gaze as the pointer.
import { axes, pointer, status, type Vector } from '@orrery/engine'
import type { App, Handle } from '@orrery/engine/browser'
import { hovered } from '@orrery/engine/mechanics'
import { fold } from '../box.ts'
import { createCardboard, ENTER_CARDBOARD } from './cardboard.ts'
import { listenToHands } from './hands.ts'
import { gazeOf, type Room, recentre, turnBy } from './room.ts'
import { createSensors } from './sensors.ts'
import { wouldMissTune } from './sight.ts'

/** Radians a second by keys or a stick. Over a button it slows, so that it is easy to stop there. */
const TURN_SPEED = 1.7
const OVER_BUTTON = 0.55

/** In a replay or a demo, the head follows the recorded gaze. */
function followPointer(room: Room, app: App, elapsed: number): void {
  const recorded = pointer(app.session.tape.world)
  if (!recorded.active) return
  const [x, y, z] = fold(recorded)
  // On the ceiling it keeps its bearing and leans back, as a neck would.
  const behind = y === 1 && x * Math.sin(room.yaw) + z * Math.cos(room.yaw) < 0
  const isOverhead = Math.hypot(x, z) < 0.3
  const yaw = isOverhead ? room.yaw : Math.atan2(x, z) + (behind ? Math.PI : 0)
  const pitch = Math.atan2(y, Math.hypot(x, z) * (behind ? -1 : 1))
  const share = Math.min(1, elapsed * 12)
  room.sensed = undefined
  turnBy(
    room,
    Math.atan2(Math.sin(yaw - room.yaw), Math.cos(yaw - room.yaw)) * share,
    (pitch - room.pitch) * share,
  )
}

function turnByKeys(room: Room, app: App, elapsed: number): void {
  const { world } = app.session.tape
  const { x, y } = axes(world)
  const turn = TURN_SPEED * elapsed * (hovered(world) === undefined ? 1 : OVER_BUTTON)
  turnBy(room, x * turn, -y * turn)
}

export function plugInHead(room: Room, app: App, handle: Handle): void {
  const { page, hub, signal } = app
  const cardboard = createCardboard(room, app, handle)
  const askForSensors = createSensors(room, app, () =>
    room.viewer ? cardboard.leave() : app.menus.refresh(),
  )
  let { session } = app

  function tap(client: Vector): void {
    if (room.viewer) cardboard.trigger()
    else if (app.phase === 'playing') {
      for (const down of [true, false])
        hub.point({ ...app.view.toPicture(client.x, client.y), down })
    }
  }

  app.everyFrame.add((elapsed) => {
    const { outcome } = status(handle.world)
    // A phone that is being held must not jump round at a new run.
    if (app.session !== session && !room.sensed) recentre(room)
    session = app.session
    room.sinceEnd = outcome === 'playing' ? 0 : room.sinceEnd + elapsed
    if (outcome === 'won' && !room.sensed && !room.viewer)
      turnBy(room, 0, (0.6 - room.pitch) * Math.min(1, elapsed))
    else if (!session.driver.isLive) followPointer(room, app, elapsed)
    else if (app.phase === 'playing') turnByKeys(room, app, elapsed)
    if (app.phase !== 'playing') return
    // A tune waits for a pointer on its surface, so the run gets none until every button is in view.
    hub.point(wouldMissTune(room, handle.world) ? undefined : { ...gazeOf(room), down: false })
  })
  listenToHands(room, app, tap)
  page.overlay.addEventListener('click', () => app.device === 'touch' && askForSensors(), {
    signal,
  })
  page.root.addEventListener(
    ENTER_CARDBOARD,
    () => {
      void askForSensors()
      cardboard.enter()
    },
    { signal },
  )
}
