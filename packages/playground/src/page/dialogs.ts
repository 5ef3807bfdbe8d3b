// The gallery, and the link to a draft.
import { GALLERY } from '../gallery.ts'
import type { Project } from '../project.ts'
import { element, part } from './dom.ts'
import { listDrafts } from './drafts.ts'
import { packProject } from './links.ts'

const PICTURES = import.meta.glob<string>('../../pictures/*.webp', {
  import: 'default',
  eager: true,
})

function entry(address: string, ...content: (Node | string)[]): HTMLElement {
  const onclick = (): void => part<HTMLDialogElement>('gallery').close()
  return element('li', {}, element('a', { href: `#${address}`, onclick }, ...content))
}

export function showGallery(): void {
  const examples = Object.entries(GALLERY).map(([name, { title, blurb }]) => {
    const src = PICTURES[`../../pictures/${name}.webp`]
    const picture = element('img', { src, alt: '', width: 480, height: 270 })
    return entry(
      `example=${name}`,
      picture,
      element('strong', {}, title),
      element('span', {}, blurb),
    )
  })
  const drafts = listDrafts().map(({ address, title }) =>
    entry(address, address.startsWith('code=') ? `${title}, from a link` : title),
  )
  part('examples').replaceChildren(...examples)
  part('drafts').replaceChildren(...drafts)
  part('drafts-heading').hidden = drafts.length === 0
  part<HTMLDialogElement>('gallery').showModal()
}

export async function showLink(project: Project): Promise<void> {
  const field = part<HTMLInputElement>('link')
  field.value = new URL(`#code=${await packProject(project)}`, location.href).href
  part<HTMLDialogElement>('sharing').showModal()
  field.select()
  const contents = 'It holds your code as it is now, and needs no account or server.'
  part('shared').textContent = `Copy this link. ${contents}`
  // A page that is not secure has no clipboard, and the user may have refused it.
  navigator.clipboard?.writeText(field.value).then(
    () => part('shared').replaceChildren(`Link copied. ${contents}`),
    () => {},
  )
}
