import { borrowColumns } from '../../ecs/columns.ts'
import { Position } from '../../ecs/core.ts'
import { emit } from '../../ecs/events.ts'
import { entityAt } from '../../ecs/handle.ts'
import { defineCache, stateOf } from '../../ecs/private-state.ts'
import { query, type SlotList } from '../../ecs/query.ts'
import { resource } from '../../ecs/resource.ts'
import { subject } from '../../ecs/spawn.ts'
import { DT } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { Arena } from '../../game/run.ts'
import { clamp } from '../../math/vector.ts'
import { SLOTS_AT_ONCE } from '../collision/batches.ts'
import { staticIndexOf } from '../collision/broad-phase/static-index.ts'
import { EdgeBounced, SIDES } from '../collision/contacts/events.ts'
import { despawnOnceAnswered } from '../collision/contacts/removal.ts'
import { createProbe, type Probe } from '../collision/narrow-phase/probe.ts'
import { measure } from '../collision/narrow-phase/sweep.ts'
import {
  createBorders,
  createProxy,
  loadProxy,
  lookUpSources,
  placeBorders,
  type ShapeProxy,
  type Sources,
  storeProxy,
} from '../collision/solver/proxy.ts'
import { approachOf, bounceOffSolid } from '../collision/solver/restitution.ts'
import { EdgeMode, Edges } from '../movement/components.ts'

const Bounds = defineCache(() => ({
  borders: createBorders(),
  probe: createProbe(createProxy(), createProxy()),
}))

function wrapAround({ position, width, height }: Sources, slot: number): void {
  const shiftX = Math.floor(position.x[slot] / width) * width
  const shiftY = Math.floor(position.y[slot] / height) * height
  // Shifting both ends keeps the tick's path short, so no streak is drawn across the arena.
  position.x[slot] -= shiftX
  position.y[slot] -= shiftY
  position.fromX[slot] -= shiftX
  position.fromY[slot] -= shiftY
}

function leave(world: World, { position }: Sources, slot: number): void {
  const x = position.x[slot]
  const y = position.y[slot]
  // A rule may yet bring it back, as when a ball is respawned after a goal.
  const isUnmoved = (): boolean => position.x[slot] === x && position.y[slot] === y
  despawnOnceAnswered(world, entityAt(world, slot), isUnmoved)
}

/** Puts back the entity in a probe, which is past that side of the border, as if it had turned there. */
function holdInside(world: World, sources: Sources, probe: Probe<ShapeProxy>): void {
  const { a, b, gap, normalX, normalY } = probe
  const { slot, reachX, reachY, offsetX, offsetY } = a
  const speed = approachOf(probe) * DT
  probe.time = speed > 0 ? Math.max(0, 1 + gap / speed) : 1
  if (speed > 0) bounceOffSolid(sources, probe, a, b, true)
  const back = gap + approachOf(probe) * DT * (1 - probe.time)
  storeProxy(a, sources)
  const { x, y } = sources.position
  if (normalX)
    x[slot] = clamp(x[slot] + normalX * back, reachX - offsetX, sources.width - reachX - offsetX)
  else
    y[slot] = clamp(y[slot] + normalY * back, reachY - offsetY, sources.height - reachY - offsetY)
  loadProxy(a, sources, slot)
  if (speed > 0 && a.edges === EdgeMode.Bounce)
    emit(world, EdgeBounced, { ...subject(world, entityAt(world, slot)), side: SIDES[~b.id] })
}

function applyBorder(world: World, sources: Sources, slot: number): void {
  const { borders, probe } = stateOf(world, Bounds)
  const proxy = loadProxy(probe.a, sources, slot)
  placeBorders(borders, sources)
  for (probe.b of borders) {
    probe.time = 1
    measure(probe)
    if (probe.gap >= 0) continue
    const size = 2 * (probe.normalX ? proxy.reachX : proxy.reachY)
    if (proxy.edges !== EdgeMode.Despawn) holdInside(world, sources, probe)
    else if (probe.gap < -size && approachOf(probe) > 0) leave(world, sources, slot)
  }
}

/** Notes those of a batch of slots that may reach past the border. Any collider but a disc may. */
function findNearBorder(world: World, slots: SlotList, from: number, near: number[]): void {
  const { width, height } = resource(world, Arena)
  const { x, y } = borrowColumns(world, Position)
  const { discs } = staticIndexOf(world)
  const end = Math.min(slots.length, from + SLOTS_AT_ONCE)
  for (let i = from; width < Infinity && i < end; i++) {
    const slot = slots[i]
    const r = discs[slot]
    if (!(x[slot] >= r && y[slot] >= r && x[slot] < width - r && y[slot] < height - r))
      near.push(slot)
  }
}

/**
 * Applies the arena's border to whatever is past it. In a full step `collision` has already turned
 * colliders at the very moment that they met it.
 */
export function edges(world: World): void {
  const slots = query(world, [Edges])
  const near: number[] = []
  for (let from = 0; from < slots.length; from += SLOTS_AT_ONCE)
    findNearBorder(world, slots, from, near)
  if (near.length === 0) return
  const sources = lookUpSources(world)
  for (const slot of near) {
    if (sources.edgeMode[slot] === EdgeMode.Wrap) wrapAround(sources, slot)
    else applyBorder(world, sources, slot)
  }
}

export const edgesMechanic = defineMechanic({
  name: 'edges',
  after: ['collision'],
  systems: { collide: [edges] },
})
