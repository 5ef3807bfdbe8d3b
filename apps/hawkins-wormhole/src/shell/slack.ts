import { Arena, clamp, get, Position, resource, the, type Vector, type World } from '@orrery/engine'
import type { App, Plugin } from '@orrery/engine/browser'
import { playerWith } from '../systems/crew.ts'

/** Room for the largest orb to brake in. */
const MARGIN = 120

/** Where the orb is, or the nearest place to it that is clear of the edges. */
function restingPlace(world: World): Vector {
  const { width, height } = resource(world, Arena)
  const { x, y } = get(world, the(world, 'orb'), Position)
  return { x: clamp(x, MARGIN, width - MARGIN), y: clamp(y, MARGIN, height - MARGIN) }
}

/** Whose the mouse is, or -1. Online, the one person at this screen may be either player. */
function playerWithMouse({ session: { driver }, seats }: App): number {
  if (!driver.isSeated) return driver.localPlayers?.[0] ?? 0
  return seats.findIndex(
    (seat) => seat?.kind === 'mouse' || (seat?.kind === 'keys' && seat.hasMouse),
  )
}

/** A mouse that leaves the field, as for Pause, drops the cord rather than lead it into the edge. */
export const slackenCord: Plugin = (app, handle) => {
  const { page, view, hub, signal } = app

  function onMove({ pointerType, buttons, target }: PointerEvent): void {
    const hasLeft = pointerType !== 'touch' && buttons === 0 && !page.field.contains(target as Node)
    if (!hasLeft || app.phase !== 'playing') return
    if (playerWithMouse(app) !== playerWith(handle.world, 'cord')) return
    const spot = { ...restingPlace(handle.world), scale: 1 }
    view.stage.camera.project(spot)
    hub.point({ x: spot.x, y: spot.y, down: false })
  }

  page.root.addEventListener('pointermove', onMove, { signal })
}
