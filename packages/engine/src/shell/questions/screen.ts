import type { ShownQuestion } from '../app.ts'
import type { QuestionTools } from '../question-support.ts'
import type { Shell } from '../shell.ts'

/** The options after this many have no number key. */
const NUMBER_KEYS = 9

function cards(
  { button, element, icon }: QuestionTools,
  { options, picked, answer }: ShownQuestion,
  icons: Shell['icons'] = {},
): HTMLElement {
  const each = options.map(({ name, label, note, picks }, index) => {
    const words = element(
      'span',
      'orrery-card-words',
      element('strong', '', label),
      note && element('span', '', note),
      picks > 0 && element('small', '', picks === 1 ? 'Picked once' : `Picked ${picks} times`),
    )
    const key = index < NUMBER_KEYS && element('kbd', { ariaHidden: 'true' }, index + 1)
    const card = button(
      [Object.hasOwn(icons, name) && icon(icons[name]), words, key],
      () => answer(index),
      index === picked ? 'orrery-card is-picked' : 'orrery-card',
    )
    if (key) card.ariaKeyShortcuts = String(index + 1)
    return card
  })
  return element('div', 'orrery-cards', each)
}

/** A line to read, or options as cards. */
export function questionScreen(
  tools: QuestionTools,
  question: ShownQuestion | undefined,
  icons: Shell['icons'],
): HTMLElement {
  const { button, element } = tools
  if (!question) return element('div')
  const { text, speaker, options, turn } = question
  const isLine = options.length === 0
  return element(
    'div',
    {
      className: `orrery-panel orrery-question${isLine ? ' is-line' : ''}`,
      role: 'dialog',
      // A screen reader says this as the focus comes in.
      ariaLabel: [turn?.ariaLabel, speaker, text].filter(Boolean).join(': ') || 'Choose',
    },
    turn,
    speaker && element('h2', { dir: 'auto' }, speaker),
    text && element(isLine || speaker ? 'p' : 'h2', { dir: 'auto' }, text),
    isLine ? button('Continue', () => question.answer(), 'is-main') : cards(tools, question, icons),
  )
}
