// A room's link, as text and as a QR code.
import { ROOM_PREFIX } from '../addresses.ts'
import type { App } from '../app.ts'
import { button, element } from '../screens/dom.ts'
import { qrCode } from './qr-code.ts'
import { textField } from './text-field.ts'

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/

/** The code is in the fragment, which is not sent to the site. `networkOrigin` stands in for one that only this machine knows. */
export function roomLink(code: string, networkOrigin?: string): string {
  const { hostname, origin, pathname, search } = location
  const shared = (LOOPBACK.test(hostname) && networkOrigin) || origin
  return `${shared}${pathname}${search}${ROOM_PREFIX}${code}`
}

async function copy({ page }: App, field: HTMLInputElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(field.value)
  } catch {
    // A page that is not secure, as on a local network, has only the old way.
    field.focus()
    if (!document.execCommand('copy')) return page.toast('The link is selected, for you to copy.')
  }
  page.toast('Link copied. Send it to a friend.')
}

export function invitation(app: App, link: string): HTMLElement {
  const copyLink = (): void => void copy(app, field)
  const properties = { value: link, readOnly: true, ariaLabel: 'Link to this room' }
  const field = textField(app.menus, { ...properties, onfocus: () => field.select() }, copyLink)
  const isLocal = LOOPBACK.test(new URL(link).hostname)
  return element(
    'div',
    'orrery-invitation',
    qrCode(link),
    element('div', 'orrery-row', field, button('Copy link', copyLink, 'is-small')),
    isLocal &&
      element('p', 'orrery-note', 'It opens only on this computer. Serve with --host for others.'),
  )
}
