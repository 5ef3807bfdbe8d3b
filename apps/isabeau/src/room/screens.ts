// What the page's own screens become in Cardboard mode, and how they lead into it.
import { type App, button, element, type Screen, type Shell } from '@orrery/engine/browser'
import { ENTER_CARDBOARD, LEAVE_CARDBOARD } from './cardboard.ts'
import { isUpright, room } from './room.ts'

const send = (app: App, type: string) => (): void =>
  void app.page.root.dispatchEvent(new Event(type))

function turnPrompt(app: App): HTMLElement {
  const heading = 'Turn your phone sideways'
  const panel = element(
    'div',
    { className: 'orrery-panel', role: 'dialog', ariaLabel: heading },
    element('h2', '', heading),
    element('p', '', 'Then put it in the viewer. If nothing turns, unlock its rotation.'),
    button('Leave Cardboard', send(app, LEAVE_CARDBOARD)),
  )
  return element('div', 'orrery-screen', panel)
}

function ownTabLink(): HTMLElement {
  return element(
    'a',
    { className: 'orrery-button is-small', href: location.href, target: '_blank', rel: 'noopener' },
    'Open in its own tab',
  )
}

/** In Cardboard mode the screens are in the room, so the page's own stay empty. */
function unlessInViewer(app: App, standard: Screen): HTMLElement {
  if (!room.viewer) return standard(app)
  return isUpright(room) ? turnPrompt(app) : element('div')
}

/** Offers a way out of a frame that keeps the sensors from the game. */
function withWayOut(app: App, standard: Screen): HTMLElement {
  const shown = unlessInViewer(app, standard)
  if (room.isFramedOut) shown.querySelector('.is-main')?.after(ownTabLink())
  return shown
}

function title(app: App, standard: Screen): HTMLElement {
  const shown = withWayOut(app, standard)
  shown.querySelector('.is-main')?.after(button('Cardboard', send(app, ENTER_CARDBOARD)))
  return shown
}

export const screens: Shell['screens'] = { title, pause: withWayOut, results: unlessInViewer }
