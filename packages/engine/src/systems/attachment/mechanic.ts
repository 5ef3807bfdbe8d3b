import type { World } from '../../ecs/world.ts'
import { defineEffect } from '../../game/effect.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { field } from '../../schema/field.ts'
import { Attachment, ChildOf } from './attachment.ts'
import { introduceFamilies } from './carrying.ts'
import { CHILD_FIELDS, type Child, Children, spawnChild, spawnChildren } from './children.ts'
import { follow, setOff } from './following.ts'
import { shareKeep } from './keeping.ts'
import { checkFamilies } from './prefab-check.ts'

const Attach = defineEffect(
  'attach',
  { ...CHILD_FIELDS, to: field.required(field.name('target')) },
  {
    run(world, { to, ...child }, cause) {
      // What the child's prefab says of its attachment holds, unless the rule says otherwise.
      const given = Object.entries(child).filter(
        ([key, value]) => value !== Reflect.get(CHILD_FIELDS, key).default,
      )
      for (const parent of cause.entities(to))
        spawnChild(world, parent, Object.fromEntries(given) as Child)
    },
  },
)

function settle(world: World): void {
  spawnChildren(world)
  follow(world)
  shareKeep(world)
}

/** The part that comes first in its phases: just before collision, and just after it. */
const carrying = defineMechanic({
  before: ['collision'],
  systems: { collide: [spawnChildren, setOff, introduceFamilies], react: [follow] },
})

/** Lets prefabs have `children`, and rules `attach` one. */
export const attaching = defineMechanic({
  name: 'attaching',
  requires: [carrying],
  // Whoever comes through a door is placed, or spawned, as the map's level is entered.
  after: ['entering', 'tileMaps'],
  components: [Attachment, ChildOf, Children],
  effects: [Attach],
  systems: { input: [settle], cleanup: [settle] },
  enterLevel(world) {
    checkFamilies(world)
    settle(world)
  },
})
