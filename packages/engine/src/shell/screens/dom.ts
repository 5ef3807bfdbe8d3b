/** What an element may hold. Text always goes in as text, never as markup. */
export type Child = Node | string | number | false | undefined | readonly Child[]

type Properties<Tag extends keyof HTMLElementTagNameMap> = Partial<
  Omit<HTMLElementTagNameMap[Tag], 'style' | 'innerHTML'>
>

function flatten(children: readonly Child[]): (Node | string)[] {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flatten(child)
    if (child === false || child === undefined) return []
    return child instanceof Node ? child : String(child)
  })
}

/** Makes an element. A string in place of its properties is its class. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Properties<Tag> | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag)
  Object.assign(made, typeof properties === 'string' ? { className: properties } : properties)
  made.append(...flatten(children))
  return made
}

/** A button that looks and works like those of the standard screens. */
export function button(label: Child, onclick: () => void, className = ''): HTMLButtonElement {
  return element(
    'button',
    { type: 'button', className: `orrery-button ${className}`, onclick },
    label,
  )
}

/** A picture that only decorates. */
export function icon(
  src: string | undefined,
  className = 'orrery-icon',
): HTMLImageElement | undefined {
  return src === undefined
    ? undefined
    : element('img', { src, alt: '', className, draggable: false })
}

/** Changes an element's text only if it differs, since every change costs a layout. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text
}

// The HUD asks in every frame, and `toLocaleString` would make a new one each time.
const NUMBERS = new Intl.NumberFormat('en')

/** A number as the HUD shows it, with its thousands grouped. */
export function formatNumber(value: number): string {
  // Adding zero turns -0, which would keep its sign, into 0.
  return NUMBERS.format(value + 0)
}
