import { TICKS_PER_SECOND } from '../../world/time.ts'
import type { App } from '../app.ts'
import { button, element, setText } from '../dom.ts'
import { seek, stopWatching } from '../flow.ts'

const SPEEDS = [1, 2, 4, 8, 0.5]

function clock(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND)
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

/** The bar under a replay. */
export function watchScreen(app: App): HTMLElement {
  const { session } = app
  const { tape } = session
  let speed = session.speed || 1

  const toggle = button(
    'Pause',
    () => Object.assign(session, { speed: session.speed ? 0 : speed }),
    'is-small is-main',
  )
  const nextSpeed = (): void => {
    speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]
    session.speed = speed
  }
  const faster = button('', nextSpeed, 'is-small')
  const seconds = String(Math.ceil(tape.length / TICKS_PER_SECOND))
  const slider = element('input', {
    type: 'range',
    min: '0',
    max: seconds,
    value: '0',
    ariaLabel: 'Seconds into the replay',
  })
  slider.oninput = () => seek(app, slider.valueAsNumber * TICKS_PER_SECOND)
  const time = element('span')
  const bar = element(
    'div',
    { className: 'orrery-watch', role: 'group', ariaLabel: 'Replay' },
    element('p', 'orrery-note', session.watched?.verdict.summary),
    element(
      'div',
      '',
      toggle,
      faster,
      slider,
      time,
      button('Close', () => stopWatching(app), 'is-small'),
    ),
  )

  const update = (): void => {
    setText(toggle, session.speed ? 'Pause' : 'Resume')
    setText(faster, `Speed ${speed}×`)
    setText(time, `${clock(tape.tick)} / ${clock(tape.length)}`)
    slider.valueAsNumber = Math.round(tape.tick / TICKS_PER_SECOND)
  }
  const whileShown = (): unknown => (bar.isConnected ? update() : app.everyFrame.delete(whileShown))
  app.everyFrame.add(whileShown)
  update()
  return bar
}
