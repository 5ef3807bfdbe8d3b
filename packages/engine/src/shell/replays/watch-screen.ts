import { TICKS_PER_SECOND } from '../../ecs/time.ts'
import { button, element, setText } from '../screens/dom.ts'
import { panel, row, type ScoreProps, scoreFigure, stars } from '../screens/panel.ts'
import type { Ending } from '../shell.ts'
import { clockTime } from './replay-words.ts'

const RACE = 'Race this run'
const SPEEDS = [1, 2, 4, 8, 0.5]

export type ReplayEnding = Omit<Ending, 'score'> & { readonly score: ScoreProps | undefined }

/** What the screen of a replay shows, and what it may do. Times are in ticks. */
export interface WatchProps {
  readonly length: number
  readonly playLabel: string
  tick(): number
  /** 0 while it is paused. */
  speed(): number
  caption(): string
  hasEnded(): boolean
  ending(): ReplayEnding
  setSpeed(speed: number): void
  seek(tick: number): void
  play(): void
  /** Undefined in a game without ghosts. */
  readonly race: (() => void) | undefined
  close(): void
}

/** An element, and what brings it up to date in every frame. */
interface LiveScreen {
  readonly screen: HTMLElement
  update(): void
}

function createBar(props: WatchProps): LiveScreen {
  let speed = props.speed() || 1
  const setSpeed = (wanted: number): void => {
    speed = wanted || speed
    props.setSpeed(wanted)
    update()
  }
  const toggle = button('', () => setSpeed(props.speed() ? 0 : speed), 'is-small is-main')
  const nextSpeed = (): number => SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]
  const faster = button('', () => setSpeed(nextSpeed()), 'is-small orrery-speed')
  const slider = element('input', {
    type: 'range',
    min: '0',
    max: String(Math.ceil(props.length / TICKS_PER_SECOND)),
    ariaLabel: 'Seconds into the replay',
    oninput: () => props.seek(slider.valueAsNumber * TICKS_PER_SECOND),
  })
  const time = element('span')
  const caption = element('p', { className: 'orrery-note', role: 'status' })
  const screen = element(
    'div',
    { className: 'orrery-watch', role: 'group', ariaLabel: 'Replay' },
    toggle,
    faster,
    element('div', 'orrery-scrubber', time, slider),
    caption,
    props.race && button(RACE, props.race, 'is-small orrery-race'),
    button('Close', props.close, 'is-small orrery-close'),
  )

  function update(): void {
    const tick = props.tick()
    setText(toggle, props.speed() ? 'Pause' : 'Resume')
    setText(faster, `Speed ${speed}×`)
    setText(time, `${clockTime(tick)} / ${clockTime(props.length)}`)
    setText(caption, props.caption())
    slider.value = tick < props.length ? String(Math.round(tick / TICKS_PER_SECOND)) : slider.max
  }

  return { screen, update }
}

function endingPanel({ ending, playLabel, play, race, seek }: WatchProps): HTMLElement {
  const { heading, text, score, stars: earned } = ending()
  return panel(
    'replay-ending',
    heading,
    text && element('p', '', text),
    Boolean(score || earned) &&
      element('p', 'orrery-score', score && scoreFigure(score), earned ? stars(earned) : ''),
    row(
      race && button(RACE, race, 'is-main'),
      button(playLabel, play, race ? '' : 'is-main'),
      button('Watch again', () => seek(0)),
    ),
  )
}

/** The bar under a replay, and over it the ending once that is reached. */
export function watchScreen(props: WatchProps): LiveScreen {
  const bar = createBar(props)
  const screen = element('div', '', bar.screen)
  let ending: HTMLElement | undefined

  function toggleEnding(): void {
    // The focus moves with the ending, but not from the slider, which may be in mid-drag.
    const movesFocus = screen.querySelector('button:focus')
    ending?.remove()
    ending = ending ? undefined : screen.insertBefore(endingPanel(props), bar.screen)
    if (movesFocus) screen.querySelector<HTMLElement>('.is-main')?.focus({ preventScroll: true })
  }

  function update(): void {
    bar.update()
    if (props.hasEnded() !== Boolean(ending)) toggleEnding()
  }

  update()
  return { screen, update }
}
