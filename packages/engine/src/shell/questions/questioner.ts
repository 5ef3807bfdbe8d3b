// Keeps the screen in step with the world: a question shows for as long as the run waits for it.
// Nothing but the world remembers it, so no pause, seek or reload can lose one.
import type { App, Questioner, Session } from '../app.ts'
import type { QuestionTools } from '../question-support.ts'
import { createAnswerGuard } from './guard.ts'
import { questionScreen } from './screen.ts'
import { QUESTION_STYLES } from './styles.ts'

/** For how many seconds a replay or a bot shows its pick. */
const SHOWING_TIME = 1.5

/** One stop of one run. */
interface Wait {
  readonly session: Session
  readonly tick: number
  /** The seconds until the run may go on. */
  left: number
  answer?: number
  /** Whether a person at this screen is to answer. */
  readonly isOwn: boolean
  /** The screen, if it is only to be watched. */
  shown?: HTMLElement
}

function isRunOnShow({ phase, party, session: { driver, tape, speed } }: App): boolean {
  if (driver.isWaiting || (tape.setup.players > 1 && !party)) return false
  // A question that is only predicted may yet be rolled back.
  if (driver.online?.isAhead) return false
  // A tool that has stopped time needs the focus, and the field uncovered.
  return phase === 'watching' || (phase === 'playing' && speed > 0)
}

function answerByNumber(app: App): void {
  const onKey = (event: KeyboardEvent): void => {
    const index = Number(event.code.match(/^(?:Digit|Numpad)([1-9])$/)?.[1]) - 1
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return
    if ((event.target as Element).matches('input, textarea')) return
    if (app.question?.options[index]) app.question.answer(index)
  }
  app.page.root.addEventListener('keydown', onKey, { signal: app.signal })
}

/** A click that was meant for the field must not take the focus from the options. */
function keepFocus(app: App): void {
  const onDown = (event: MouseEvent): void => {
    const isOnControl = (event.target as Element).closest('button, a, input, textarea')
    if (app.question && app.session.driver.isLive && !isOnControl) event.preventDefault()
  }
  app.page.root.addEventListener('mousedown', onDown, { signal: app.signal })
}

export function createQuestioner(app: App, tools: QuestionTools): Questioner {
  const { shell, page, menus } = app
  const guard = createAnswerGuard(page.root, app.signal)
  let wait: Wait | undefined

  const standard = (): HTMLElement => questionScreen(tools, app.question, shell.icons)
  const build = (): HTMLElement => shell.screens?.question?.(app, standard) ?? standard()
  const isCurrent = (): boolean =>
    wait?.session === app.session && wait.tick === app.session.tape.tick

  function forget(): void {
    wait?.shown?.remove()
    wait = app.question = undefined
  }

  function close(): void {
    // Any other screen has already taken the place of a player's question.
    if (wait?.isOwn) menus.show()
    forget()
  }

  function begin(): void {
    const { session } = app
    const { driver, tape } = session
    const asked = tools.question(tape.world)
    if (!asked) return
    const isOwn = tools.localPlayersOf(driver).includes(asked.player)
    const own: Wait = { session, tick: tape.tick, isOwn, left: isOwn ? Infinity : 0 }
    const picked = isOwn ? undefined : driver.nextAnswer()
    const answer = (index = 0): void => {
      if (own.left < Infinity || !guard.admits()) return
      Object.assign(own, { answer: index, left: 0 })
      for (const hub of app.hubs) hub.dropPresses()
    }
    wait = own
    // With no pick to show, a replay goes on to its end.
    if (!driver.isLive && picked === undefined) return
    app.question = { ...asked, picked, answer, turn: app.party?.turnOf(asked.player) }
    if (isOwn) menus.open(build, forget)
    else {
      // The answer of a player at another screen comes with a later tick.
      own.left = picked === undefined ? 0 : SHOWING_TIME
      own.shown = page.room.appendChild(Object.assign(build(), { inert: true }))
      page.announce([asked.text, asked.options[picked ?? -1]?.label].filter(Boolean).join(': '))
    }
  }

  page.addStyles(QUESTION_STYLES)
  // Fetched now, so that a card never shows without its picture.
  for (const src of Object.values(shell.icons ?? {})) tools.icon(src)
  answerByNumber(app)
  keepFocus(app)

  return {
    get isHolding() {
      if (!tools.awaitsAnswer(app.session.tape.world)) return false
      return !wait || !isCurrent() || wait.left > 0
    },
    get answer() {
      return isCurrent() ? wait?.answer : undefined
    },
    update(elapsed) {
      guard.update(elapsed)
      if (wait && isCurrent() && isRunOnShow(app)) {
        wait.left -= elapsed * app.session.speed
        return
      }
      const followsAnswer = wait?.answer !== undefined
      close()
      if (isRunOnShow(app)) begin()
      if (wait?.isOwn) guard.raise(followsAnswer, app.question?.options.length === 0)
    },
  }
}
