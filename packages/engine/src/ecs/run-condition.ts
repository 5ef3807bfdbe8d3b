import { assertDeclared, usedColumnSet } from './columns.ts'
import type { Component } from './component.ts'
import type { System } from './world.ts'

/** A system that runs another only while some entity has a component. It costs a tick next to nothing until then. */
export function whileAny(component: Component, system: System): System {
  return (world) => {
    const stored = usedColumnSet(world, component)
    if (!stored) assertDeclared(world, component)
    else if (stored.count > 0) system(world)
  }
}
