import { Container } from 'pixi.js'
import type { Lens } from './pixels.ts'

/** The containers whose children are placed in the arena's pixels. */
export interface ArenaSpace {
  add(z?: number): Container
  /** Moves them all to where the camera now shows the arena. */
  update(): void
}

/** In front of layers, and behind particles and sprites. */
const DEFAULT_Z = -2

export function createArenaSpace(parent: Container, camera: Lens): ArenaSpace {
  let groups: Container[] = []

  function update(): void {
    groups = groups.filter(({ destroyed }) => !destroyed)
    for (const group of groups) {
      const origin = { x: 0, y: 0, scale: 1 }
      camera.project(origin)
      group.position.set(origin.x, origin.y)
      group.scale.set(origin.scale)
    }
  }

  function add(z = DEFAULT_Z): Container {
    const group = parent.addChild(new Container({ zIndex: z }))
    groups.push(group)
    return group
  }

  return { add, update }
}
