// A definition, checked and ready to run.
import { type Resource, resource } from '../ecs/resource.ts'
import type { Blueprint, World } from '../ecs/world.ts'
import type { Row } from '../schema/shape.ts'
import type { Declarations } from './declarations.ts'
import type { PlacedEntity } from './prefabs.ts'
import type { RuleBook } from './rule-book.ts'
import { Run } from './run.ts'
import type { Section } from './section.ts'
import type { Tagger } from './targets.ts'

/** The fields that a definition gives for each resource. */
export type StartingRows = Map<Resource, Row>

/** A level, ready to start. */
export interface LevelPlan {
  readonly name: string
  readonly place: readonly PlacedEntity[]
  readonly sections: ReadonlyMap<Section, unknown>
  /** The game's rules, then the level's own. */
  readonly rules: RuleBook
  readonly startingValues: StartingRows
}

/** All that the worlds of one game share. */
export interface Plan extends Blueprint {
  readonly version: number
  readonly declared: Declarations
  readonly levels: readonly LevelPlan[]
  readonly sections: ReadonlyMap<Section, unknown>
  readonly startingValues: StartingRows
  readonly taggers: readonly Tagger[]
}

export function planOf(world: World): Plan {
  return world.blueprint as Plan
}

export function currentLevel(world: World): LevelPlan {
  return planOf(world).levels[resource(world, Run).level]
}
