import { borrowColumns, presence } from '../../ecs/columns.ts'
import { defineCache, stateOf } from '../../ecs/private-state.ts'
import { query } from '../../ecs/query.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { Collider } from '../collision/shapes/collider.ts'
import { isDynamic } from '../collision/solver/proxy.ts'
import { proxyOf, type Solver, SolverCache } from '../collision/solver/solver.ts'
import { Body } from '../movement/components.ts'
import { effectiveCopy } from '../statuses/effective.ts'
import { Character, Ladder, Landed } from './character.ts'
import { checkCharacters } from './check.ts'
import { createFeeler } from './feeler.ts'
import { findFooting } from './footing.ts'
import { climbLadders } from './ladders.ts'
import { type Characters, planStride, type Stride } from './stride.ts'
import { turnWalker, Walker, walk } from './walker.ts'

/** Has collision plan each character's stride before its sweep, and find its footing afterwards. */
const Guide = defineCache<NonNullable<Solver['guide']>>((world) => {
  const feeler = createFeeler(stateOf(world, SolverCache))
  let characters: Characters
  let strides: Stride[] = []
  return {
    before(solver) {
      characters = {
        state: borrowColumns(world, Character),
        settings: effectiveCopy(world, Character),
        feeler,
      }
      strides = Array.from(query(world, [Character, Body, Collider]), (slot) =>
        proxyOf(solver, slot),
      )
        .filter((body) => isDynamic(body) && body.blocks !== 0)
        .map((body) => planStride(characters, body))
    },
    after() {
      const walks = presence(world, Walker)
      for (const stride of strides) {
        findFooting(characters, stride)
        if (walks[stride.body.slot]) turnWalker(world, characters, stride)
      }
    },
  }
})

/** The system: hands the characters to collision. They never sleep, so that they feel a platform set off. */
function guideCharacters(world: World): void {
  stateOf(world, SolverCache).guide = stateOf(world, Guide)
  const { calm } = borrowColumns(world, Body)
  for (const slot of query(world, [Character])) calm[slot] = 0
}

/** Lets prefabs be a `character`, a `walker` or a `ladder`. */
export const walking = defineMechanic({
  name: 'walking',
  components: [Character, Walker, Ladder],
  events: [Landed],
  systems: { control: [walk, climbLadders], move: [guideCharacters] },
  check: checkCharacters,
})
