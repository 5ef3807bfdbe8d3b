// The screens for a link that cannot simply be copied and sent.
import { button, element, formatNumber } from '../screens/dom.ts'
import { panel, row } from '../screens/panel.ts'

/** Shows a link for the player to copy by hand, where the page may not use the clipboard. */
export function linkScreen(props: { readonly link: string; back(): void }): HTMLElement {
  const box = element('textarea', {
    readOnly: true,
    rows: 3,
    value: props.link,
    ariaLabel: 'Link to this run',
    onfocus: () => box.setSelectionRange(0, props.link.length, 'backward'),
    // The menus leave a text field's keys alone.
    onkeydown: ({ code }) => code !== 'Escape' || props.back(),
  })
  // The menus focus a button as soon as the screen is in place. This comes after that.
  queueMicrotask(() => {
    box.focus()
    box.scrollTop = 0
  })
  return panel(
    'link',
    'Copy this link',
    element('p', '', 'It plays this run for whoever opens it.'),
    box,
    row(button('Back', props.back)),
  )
}

interface LongLinkProps {
  /** In characters. */
  readonly length: number
  saveFile(): void
  /** Undefined if no browser would open the link. */
  readonly copyLink: (() => void) | undefined
  back(): void
}

/** Offers a run's file ahead of a link that a chat would cut. */
export function longLinkScreen({ length, saveFile, copyLink, back }: LongLinkProps): HTMLElement {
  const trouble = copyLink ? 'many chats would cut it short' : 'no browser would open it'
  return panel(
    'link',
    'Send it as a file',
    element('p', '', `This run's link has ${formatNumber(length)} characters, and ${trouble}.`),
    element('p', '', 'The file plays from “Open a run” on the title screen.'),
    row(
      button('Save replay', saveFile, 'is-main'),
      copyLink && button('Copy link anyway', copyLink),
      button('Back', back),
    ),
  )
}
