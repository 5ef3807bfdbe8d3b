// What an address leads to: `example=<folder>`, the manual's `sample=<name>`, or a link's `code=<project>`.
import { GALLERY } from '../gallery.ts'
import type { Assets, Example, Project } from '../project.ts'
import { readDraft } from './drafts.ts'
import { fetchOwn } from './fetching.ts'
import { unpackProject } from './links.ts'

/** A project, ready to edit. */
export interface Opened {
  readonly address: string
  readonly project: Project
  readonly assets: Assets
  /** Whether it is a draft, and not yet or no longer as the address gives it. */
  readonly isEdited: boolean
  /** Someone else may have written it. */
  readonly isFromLink: boolean
}

export const FIRST_ADDRESS = 'example=slingshot'

const EXAMPLE_URLS = import.meta.glob<string>('../../generated/examples/*.json', {
  query: '?url',
  import: 'default',
  eager: true,
})

const PLAIN_MAIN = `import { play } from '@orrery/engine/browser'
import { game } from './game'

await play(game, { parent: document.body })
`

async function fetchExample(name: string): Promise<Example> {
  const url = EXAMPLE_URLS[`../../generated/examples/${name}.json`]
  if (!url) throw new Error(`There is no example "${name.slice(0, 40)}".`)
  return (await fetchOwn(url, 'The example')).json()
}

async function fetchSample(name: string): Promise<Project> {
  const url = `../manual/samples/${encodeURIComponent(name)}.json`
  const { title, files } = await (await fetchOwn(url, "The manual's sample")).json()
  return { title, files: { ...files, 'main.ts': files['main.ts'] ?? PLAIN_MAIN } }
}

/** A project, and the example that it is made from if that has been fetched on the way. */
async function fetchProject(address: string): Promise<[Project, Example?]> {
  const [kind, name = ''] = address.split('=')
  if (kind === 'code') return [await unpackProject(name)]
  if (kind === 'sample') return [await fetchSample(name)]
  if (kind !== 'example') throw new Error('It names no example, sample or code.')
  const example = await fetchExample(name)
  return [{ title: GALLERY[name].title, example: name, files: example.files }, example]
}

export async function openAddress(address: string): Promise<Opened> {
  const draft = readDraft(address)
  const [project, fetched] = draft ? [draft] : await fetchProject(address)
  const { example } = project
  const assets = example
    ? (fetched ?? (await fetchExample(example))).assets
    : { urls: {}, json: {} }
  return {
    address,
    project,
    assets,
    isEdited: Boolean(draft),
    isFromLink: address.startsWith('code='),
  }
}
