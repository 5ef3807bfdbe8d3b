// Head tracking, from `deviceorientation`. iPhones have no WebXR.
import type { App } from '@orrery/engine/browser'
import { poseOfDevice } from './pose.ts'
import { type Room, recentre } from './room.ts'

/** Sensors that have said nothing for this many seconds after being asked count as absent. */
const PATIENCE = 1.5

const FRAMED_OUT = 'This frame blocks the sensors. The menu opens the game outside it.'

type Asking = typeof DeviceOrientationEvent & { requestPermission?(): Promise<string> }

/**
 * How far the picture is turned from the sensors' own upright. An iPad counts `screen.orientation`
 * from landscape, but its sensors and the older `window.orientation` from portrait.
 */
function screenAngle(): number {
  return window.orientation ?? screen.orientation.angle
}

/**
 * Returns a function that turns tracking on. It must be called from a tap. `showPage` is called when
 * the page's own screens have a remedy to offer.
 */
export function createSensors(room: Room, app: App, showPage: () => void): () => Promise<void> {
  let asked = false

  function fallBack(why: string): void {
    room.sensorTrouble = `${why} Drag to look round.`
    room.isFramedOut = window.top !== window && isSecureContext && app.device === 'touch'
    app.page.toast(room.isFramedOut ? FRAMED_OUT : room.sensorTrouble)
    if (room.isFramedOut) showPage()
    // A page cannot be read through lenses, so the wall says it too.
    if (room.menu) room.menu = { ...room.menu, text: room.sensorTrouble }
  }

  function onReading({ alpha, beta, gamma }: DeviceOrientationEvent): void {
    if (alpha === null || beta === null || gamma === null) return
    const isFirst = !room.sensed
    room.sensed = poseOfDevice({ alpha, beta, gamma, screenAngle: screenAngle() })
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
