import { whileAny } from '../../ecs/run-condition.ts'
import type { World } from '../../ecs/world.ts'
import { defineEffect } from '../../game/effect.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { field } from '../../schema/field.ts'
import { ATTACHMENT_FIELDS, Attachment, ChildOf } from './attachment.ts'
import { introduceFamilies } from './carrying.ts'
import { CHILD_FIELDS, Children, spawnChild, spawnChildren } from './children.ts'
import { follow, setOff } from './following.ts'
import { shareKeep } from './keeping.ts'
import { checkFamilies } from './prefab-check.ts'

/** Each is undefined unless the rule gives it, so that what the child's prefab says of the rest holds. */
const OVERRIDES = Object.fromEntries(
  Object.entries(ATTACHMENT_FIELDS).map(([key, each]) => [key, { ...each, default: undefined }]),
) as unknown as typeof ATTACHMENT_FIELDS

const Attach = defineEffect(
  'attach',
  { ...CHILD_FIELDS, ...OVERRIDES, to: field.required(field.name('target')) },
  {
    run(world, { to, ...child }, cause) {
      for (const parent of cause.entities(to)) spawnChild(world, parent, child)
    },
  },
)

const spawnAwaitedChildren = whileAny(Children, spawnChildren)

const placeChildren = whileAny(Attachment, (world) => {
  follow(world)
  shareKeep(world)
})

function settle(world: World): void {
  spawnAwaitedChildren(world)
  placeChildren(world)
}

/** The part that comes first in its phases: just before collision, and just after it. */
const carrying = defineMechanic({
  before: ['collision'],
  systems: {
    collide: [spawnAwaitedChildren, whileAny(ChildOf, setOff), introduceFamilies],
    react: [whileAny(ChildOf, follow)],
  },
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
  enterLevel: settle,
  check: checkFamilies,
})
