import { resource } from '../ecs/resource.ts'
import { spawnAt } from '../ecs/spawn.ts'
import type { World } from '../ecs/world.ts'
import { Arena, runOf } from '../game/run.ts'
import { between, createRandom, pick } from '../math/random.ts'
import { createWorld, type Game, type RunSetup, step } from '../systems/defaults.ts'
import { inputOf } from './drive.ts'
import { createMonkey } from './monkey.ts'

/** How long a used world has been played. */
export const PAST_TICKS = 120

/** Enough to outgrow the first size of every buffer, and to leave something in the early slots. */
const CROWD = 150
const CROWDED_TICKS = 5

function addCrowd(world: World, seed: number): void {
  const random = createRandom(seed)
  const { width, height } = resource(world, Arena)
  const prefabs = world.blueprint.names.prefab
  for (let i = 0; i < CROWD && prefabs.length > 0; i++) {
    const position = { x: between(random, 0, width), y: between(random, 0, height) }
    spawnAt(world, pick(random, prefabs), position)
  }
}

/** A world with a past that no run has, to restore into. Nothing of that past may show afterwards. */
export function createUsedWorld(game: Game, setup: RunSetup): World {
  const seed = ~(setup.seed ?? 0)
  const world = createWorld(game, { ...setup, seed, particles: false })
  const monkeys = runOf(world).players.map((each) => createMonkey(seed, each))
  try {
    for (let left = PAST_TICKS; left > 0; left--) {
      if (left === CROWDED_TICKS) addCrowd(world, seed)
      step(world, inputOf(world, monkeys))
    }
  } catch {
    // A game need not cope with a crowd that it never makes. A past that ends early is still a past.
  }
  return world
}
