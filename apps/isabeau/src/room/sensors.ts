// Head tracking, from `deviceorientation`. iPhones have no WebXR.
import type { App } from '@orrery/engine/browser'
import { poseOfDevice } from './pose.ts'
import { type Room, recentre } from './room.ts'

/** Sensors that have said nothing for this many seconds after being asked count as absent. */
const PATIENCE = 1.5

type Asking = typeof DeviceOrientationEvent & { requestPermission?(): Promise<string> }

/** Returns a function that turns tracking on. It must be called from a tap. */
export function createSensors(room: Room, app: App): () => Promise<void> {
  let asked = false

  function fallBack(why: string): void {
    room.sensorTrouble = `${why} Drag to look round.`
    app.page.toast(room.sensorTrouble)
    // A page cannot be read through lenses, so the wall says it too.
    if (room.menu) room.menu = { ...room.menu, text: room.sensorTrouble }
  }

  function onReading({ alpha, beta, gamma }: DeviceOrientationEvent): void {
    if (alpha === null || beta === null || gamma === null) return
    const isFirst = !room.sensed
    room.sensed = poseOfDevice({ alpha, beta, gamma, screenAngle: screen.orientation.angle })
    if (isFirst) recentre(room)
  }

  function awaitFirstReading(): void {
    let waited = 0
    const check = (elapsed: number): void => {
      waited += elapsed
      if (!room.sensed && waited < PATIENCE) return
      app.everyFrame.delete(check)
      if (!room.sensed) fallBack('This device does not report how it is turned.')
    }
    app.everyFrame.add(check)
  }

  return async () => {
    if (asked) return
    asked = true
    if (!isSecureContext) return fallBack('Motion sensors need a page served over HTTPS.')
    const sensor = window.DeviceOrientationEvent as Asking | undefined
    const answer = await sensor?.requestPermission?.().catch(() => 'denied')
    if (answer === 'denied') return fallBack('The motion sensors were refused.')
    window.addEventListener('deviceorientation', onReading, { signal: app.signal })
    awaitFirstReading()
  }
}
