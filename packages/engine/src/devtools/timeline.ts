import { events } from '../ecs/events.ts'
import type { App } from '../shell/app.ts'
import { playTape, seek } from '../shell/flow.ts'
import { present } from '../shell/loop.ts'
import { awaitsAnswer } from '../shell/question-support.ts'
import { button, element, setText } from '../shell/screens/dom.ts'
import type { InspectorState } from './state.ts'

const SPEEDS = [1, 0.5, 0.25, 0.1]

/** Stops the run with the field uncovered, whatever screen was over it. */
export function stopTime(app: App): void {
  const { phase, session } = app
  if (phase !== 'playing' && phase !== 'watching' && phase !== 'title') playTape(app, session.tape)
  app.session.speed = 0
  app.stale = true
}

function goTo(app: App, tick: number): void {
  stopTime(app)
  seek(app, tick)
}

function stepOnce(app: App): void {
  stopTime(app)
  const { tape, driver } = app.session
  if (!tape.advance()) {
    if (awaitsAnswer(tape.world)) {
      app.page.toast('The run waits for an answer. Play on to give it.')
      return
    }
    // A bot in a seat plays its tick too.
    if (driver.isSeated) driver.advance()
    else if (driver.isLive) tape.record()
  }
  present(app, events(tape.world))
}

/** The bar along the bottom. */
export function createTimeline(
  app: App,
  state: InspectorState,
): { element: HTMLElement; update(): void } {
  function run(): void {
    // Playing on from a replay makes the run the player's own.
    if (app.phase !== 'playing') playTape(app, app.session.tape)
    app.session.speed = state.speed
    app.page.root.focus()
  }

  function slowDown(): void {
    state.speed = SPEEDS[(SPEEDS.indexOf(state.speed) + 1) % SPEEDS.length]
    if (app.session.speed > 0) app.session.speed = state.speed
    app.page.root.focus()
  }

  const isRunning = (): boolean =>
    app.session.speed > 0 && (app.phase === 'playing' || app.phase === 'watching')
  const toggle = button('', () => (isRunning() ? stopTime(app) : run()))
  const slower = button('', slowDown)
  const slider = element('input', { type: 'range', min: '0', ariaLabel: 'Timeline' })
  slider.oninput = () => goTo(app, slider.valueAsNumber)
  const position = element('output')
  const back = button('Back', () => goTo(app, app.session.tape.tick - 1))

  function update(): void {
    const { tick, length, edited } = app.session.tape
    // A new run starts at full speed, whatever was picked here.
    if (app.session.speed > 0) state.speed = app.session.speed
    setText(toggle, isRunning() ? 'Stop' : 'Play on')
    setText(slower, `${state.speed}×`)
    setText(position, `tick ${tick} of ${length}${edited ? ', edited' : ''}`)
    slider.max = String(length)
    slider.valueAsNumber = tick
  }

  update()
  return {
    element: element(
      'div',
      'orrery-timeline',
      toggle,
      back,
      button('Step', () => stepOnce(app)),
      slower,
      slider,
      position,
    ),
    update,
  }
}
