// Each player's mark, over their entities. They are HTML, so they stay sharp and upright on any field.

import { get, has } from '../../ecs/access.ts'
import { entityAt } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import type { World } from '../../ecs/world.ts'
import { ownerOf } from '../../game/players.ts'
import { findAll } from '../../game/targets.ts'
import type { Vector } from '../../math/vector.ts'
import type { Entity } from '../../schema/entity.ts'
import { Collider } from '../../systems/collision/shapes/collider.ts'
import { Control } from '../../systems/movement/control.ts'
import { drawnPosition } from '../../view/frame.ts'
import type { App } from '../app.ts'
import { element } from '../screens/dom.ts'
import { dress, markOf } from './marks.ts'

/** How far an entity with no collider is taken to reach, in the arena's pixels. */
const USUAL_REACH = 16

/** The share of the field's height that a marker needs. With less above its entity, it goes below. */
const HEADROOM = 0.06

function markedEntities(app: App, world: World): Entity[] {
  const { markers = {} } = app.shell
  if (!markers || app.session.tape.setup.players === 1 || app.phase === 'title') return []
  if (markers.over !== undefined) return findAll(world, markers.over)
  return Array.from(query(world, [Control]), (slot) => entityAt(world, slot))
}

/** How far above its position on the screen an entity ends. */
function reachOf(app: App, world: World, entity: Entity): number {
  const { above } = app.shell.markers || {}
  if (above !== undefined || !has(world, entity, Collider)) return above ?? USUAL_REACH
  const { shape, radius, width, height } = get(world, entity, Collider)
  if (shape === 'box') return (app.hub.turned ? width : height) / 2
  return shape === 'circle' ? radius : USUAL_REACH
}

/** A place in the arena as shares of the field's width and height. */
function onField({ view, hub }: App, place: Vector, lift: number): Vector | undefined {
  const spot = { ...place, scale: 1 }
  view.stage.camera.project(spot)
  spot[hub.turned ? 'x' : 'y'] -= lift * spot.scale
  const drawn = view.stage.container.parent?.toGlobal(spot)
  return drawn && spot.scale > 0
    ? { x: drawn.x / view.canvas.width, y: drawn.y / view.canvas.height }
    : undefined
}

/** Returns a function to call after each picture, with how far that is between two ticks. */
export function createMarkers(app: App): (between: number) => void {
  const layer = app.page.field.appendChild(element('div', 'orrery-markers'))
  let markers = new Map<string, HTMLElement>()

  const createMarker = (player: number): HTMLElement =>
    layer.appendChild(dress(app, player, element('div', 'orrery-marker', markOf(player))))

  return (between) => {
    const { world } = app.session.tape
    const before = markers
    markers = new Map()
    for (const entity of markedEntities(app, world)) {
      const player = ownerOf(world, entity)
      const place = drawnPosition(
        { world, between, offsets: app.session.driver.online?.offsets },
        entity,
      )
      const reach = reachOf(app, world, entity)
      const above = onField(app, place, reach)
      const isBelow = above !== undefined && above.y < HEADROOM
      const share = isBelow ? onField(app, place, -reach) : above
      if (player === undefined || !share) continue
      const key = `${player} ${entity}`
      const marker = before.get(key) ?? createMarker(player)
      marker.classList.toggle('is-below', isBelow)
      marker.style.setProperty('--x', share.x.toFixed(4))
      marker.style.setProperty('--y', share.y.toFixed(4))
      markers.set(key, marker)
    }
    for (const [key, marker] of before) if (!markers.has(key)) marker.remove()
  }
}
