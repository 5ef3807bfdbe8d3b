/** One of the elements in `index.html`. */
export function part<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties)
  made.append(...children)
  return made
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error)

/** Says something at the top of the page, until it is closed. */
export function notify(text: string): void {
  const notice = part('notice')
  notice.firstElementChild?.replaceChildren(text)
  notice.lastElementChild?.addEventListener('click', () => notice.toggleAttribute('hidden', true))
  notice.hidden = false
}
