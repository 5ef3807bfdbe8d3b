// What the view knows of bars, labels and damage numbers. Each brings its own check and its own
// drawing, so a game downloads only those that it names.
import type { WorldEvent } from '../ecs/events.ts'
import type { Blueprint, World } from '../ecs/world.ts'
import type { NameTypes } from '../schema/field-types.ts'
import type { Issue } from '../schema/schema.ts'
import type { FeedbackSetting } from './feedback.ts'
import type { Frame } from './frame.ts'
import type { Lens } from './pixels.ts'

/** What overlays need of the view. All those of one view are given the same object. */
export interface OverlaySetting extends FeedbackSetting {
  readonly lens: Lens
}

/** An overlay in one view. */
export interface RunningOverlay<V extends NameTypes = NameTypes> {
  draw(frame: Frame<V>): void
  /** Is shown each tick's events. */
  react?(world: World<V>, events: readonly WorldEvent[]): void
  /** Forgets the last run. */
  reset?(): void
}

/** Something shown over entities: what `bar`, `label` or `damageNumbers` returns. */
export interface Overlay<V extends NameTypes = NameTypes> {
  readonly kind: 'overlay'
  check(blueprint: Blueprint): readonly Issue[]
  create(setting: OverlaySetting): RunningOverlay<V>
}
