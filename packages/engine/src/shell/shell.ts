// The screens round a game, as data.
import { defineEvent } from '../ecs/events.ts'
import type { World } from '../ecs/world.ts'
import type { Outcome } from '../game/run.ts'
import type { NameTypes } from '../schema/field-types.ts'
import type { App } from './app.ts'
import type { Progress } from './saves/progress.ts'

/** Fonts and colours, as CSS values. */
export interface Theme {
  readonly font?: string
  /** For the title, headings, the HUD and floating text. */
  readonly displayFont?: string
  readonly background?: string
  readonly panel?: string
  readonly text?: string
  readonly accent?: string
  readonly onAccent?: string
  readonly outline?: string
  readonly radius?: string
}

/** A picture's URL, or a sheet of two by two frames that loops at this many frames a second. */
export type Artwork = string | { readonly src: string; readonly fps: number }

/** One reading in the HUD. Give one of `text`, `pips` and `meter`; undefined hides it. */
export interface HudItem<V extends NameTypes = NameTypes> {
  /** Its name, which a screen reader hears, and which is shown if there is no icon. */
  readonly label: string
  readonly icon?: string
  readonly corner?: 'top-left' | 'top' | 'top-right' | 'bottom-left' | 'bottom-right'
  /** Whether each player has one. Any other item is given the first player at this screen. */
  readonly perPlayer?: boolean
  /** The resource that it reads. Players who `share` that have one item between them. */
  readonly unlessShared?: string
  readonly text?: (world: World<V>, player: number) => string | number | undefined
  /** So many icons lit, out of so many. */
  readonly pips?: (world: World<V>, player: number) => readonly [number, number] | undefined
  /** A bar, from 0 to 1. */
  readonly meter?: (world: World<V>, player: number) => number | undefined
  readonly urgent?: (world: World<V>, player: number) => boolean
  /** Whether a screen reader is told when it changes. */
  readonly announce?: boolean
}

/** Something to achieve. */
export interface Badge<V extends NameTypes = NameTypes> {
  /** Names it in the save, so it must never change. */
  readonly id: string
  readonly name: string
  readonly description: string
  readonly icon?: string
  /** Asked after every tick. */
  readonly earned: (world: World<V>) => boolean
}

/** One value of an option. */
export interface ChoiceValue<Value = string | boolean | number> {
  readonly value: Value
  readonly label: string
  /** Says why it cannot be picked yet, if so. */
  readonly locked?: (progress: Progress) => string | undefined
  /** False keeps runs that use it from setting records. */
  readonly ranked?: boolean
}

/** Lets the player set one of the run's options. The first value is the default. */
export interface Choice<Option extends string = string, Value = ChoiceValue['value']> {
  readonly option: Option
  readonly label: string
  readonly screen: 'title' | 'settings'
  /** False for a mere preference, which is saved but is not one of the run's options. */
  readonly affectsRun?: boolean
  readonly values: readonly ChoiceValue<Value>[]
}

/** What the result screen says. */
export interface Ending {
  readonly heading: string
  readonly text?: string
  /** What is shown and kept as the best, if not the run's own score. */
  readonly score?: number
  /** One to three, kept as the level's best. */
  readonly stars?: number
  /** Takes the place of the shell's picture for this outcome. */
  readonly art?: Artwork
}

/** What the score on the result screen measures, and which is the best. */
export interface RecordRule {
  /** By default the highest, of any run. The lowest is kept only from runs that are won. */
  readonly best?: 'highest' | 'lowest'
  /** Such as `Time`. */
  readonly label?: string
  readonly format?: (score: number) => string
}

/** What tells a player from the others, besides the numbered shape that each has. */
export interface PlayerLook {
  readonly name: string
  /** A CSS colour, light enough to bear a dark numeral. */
  readonly color?: string
  readonly icon?: string
}

/** Builds a screen. */
export type Screen = (app: App) => HTMLElement

export type ScreenName =
  'title' | 'help' | 'pause' | 'settings' | 'results' | 'badges' | 'credits' | 'levels'

/** Everything that is HTML. All of it is optional. */
export interface Shell<V extends NameTypes = NameTypes> {
  readonly title?: string
  readonly tagline?: string
  /** What the title screen's main button says. */
  readonly playLabel?: 'Play' | 'Start'
  readonly theme?: Theme
  readonly art?: { readonly [When in 'title' | Outcome]?: Artwork }
  /** By default they are Player 1, Player 2 and so on. */
  readonly players?: readonly PlayerLook[]
  /**
   * Among several, a player's mark floats over each entity of theirs that has `control`, or that is of
   * the prefab or tag `over`. `above` is its height over the position, in the arena's pixels.
   */
  readonly markers?: false | { readonly over?: string; readonly above?: number }
  /** The rules, a line each. */
  readonly help?: readonly { readonly icon?: string; readonly text: string }[]
  /** By default the score, and lives if the game has more than one. */
  readonly hud?: readonly HudItem<V>[]
  /** A prompt or a hint, in a line beside the field. */
  readonly banner?: (world: World<V>, app: App) => string | undefined
  /** Also asked for the score of a run that is left, as if that were lost with the reason `'quit'`. */
  readonly ending?: (world: World<V>) => Ending
  /** For a score that is not points, such as a time or a count of moves. */
  readonly record?: RecordRule
  /** Seconds that the picture holds before the result screen. The default is 1.2. */
  readonly endDelay?: number
  readonly badges?: readonly Badge<V>[]
  readonly choices?: readonly Choice[]
  /** Pictures for the options of the game's questions, by the options' names. */
  readonly icons?: Readonly<Record<string, string>>
  /**
   * Offers a level select. `separate` levels are each a run, and Play goes on from the furthest.
   * `checkpoints` follow one another in a run, and Play starts from the first.
   */
  readonly levels?: 'separate' | 'checkpoints'
  /** Offers a daily run: one seed for everyone on a UTC date, with a best of its own. */
  readonly daily?: boolean
  /** Lines to add to the engine's own credits, such as the fonts. */
  readonly credits?: readonly string[]
  /** Screens to use in place of the engine's. Each is given the engine's to fall back on. */
  readonly screens?: {
    readonly [Name in ScreenName | 'question']?: (app: App, standard: Screen) => HTMLElement
  }
}

/** For cues: a button of a menu was pressed. It comes from the shell, not the world. */
export const MenuPressed = defineEvent('menu')()
/** For cues: a badge was earned. */
export const BadgeEarned = defineEvent('badge')<{ id: string }>()
/** For cues and reactions: the run ended. Among rivals, `outcome` is the best of those at this screen. */
export const RunEnded = defineEvent('end')<{ outcome: Outcome; reason: string }>()
