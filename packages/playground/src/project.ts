/** Texts by their paths. */
export type Files = Record<string, string>

/** An example's other files. They can be used, but not edited. */
export interface Assets {
  /** Each file as a `data:` URL. */
  readonly urls: Files
  /** What importing a map or a JSON file gives. */
  readonly json: Files
}

export interface Example {
  readonly files: Files
  readonly assets: Assets
}

/** What is being edited. A draft and a link each hold one. */
export interface Project {
  readonly title: string
  /** The example whose assets it uses. */
  readonly example?: string | undefined
  readonly files: Files
}

/** The version of the stored form, which is a project's JSON with this as its `version`. */
const VERSION = 1

/** Tests need Node, so they count among the assets. */
export const isCodeFile = (name: string): boolean => /^[\w-]{1,40}\.ts$/.test(name)

export function writeProject({ title, example, files }: Project): string {
  return JSON.stringify({ version: VERSION, title, example, files })
}

function areFiles(files: unknown): files is Files {
  const isCode = ([name, text]: [string, unknown]): boolean =>
    isCodeFile(name) && typeof text === 'string'
  return Object.entries(files ?? {}).every(isCode) && 'main.ts' in Object(files)
}

/** Throws, with the reason, for a text that `writeProject` did not write. */
export function readProject(text: string): Project {
  const { version, title, example, files } = Object(JSON.parse(text))
  if (version > VERSION) throw new Error('It was made by a newer playground.')
  const isNamed = typeof title === 'string' && ['string', 'undefined'].includes(typeof example)
  if (version !== VERSION || !isNamed || !areFiles(files)) throw new Error('It is not a project.')
  return { title, example, files }
}
