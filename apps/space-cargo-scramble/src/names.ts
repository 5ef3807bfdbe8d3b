import type { NamesOf } from '@orrery/engine'
import type { game } from './game.ts'

/** The game's prefabs, tags and statuses, so that a look, sound or shell cannot misspell one. */
export type Names = NamesOf<typeof game>
