// Tiled leaves out of a map whatever has its class's default value, and keeps those in the project.
import * as z from 'zod/mini'
import { quote } from '../../schema/faults.ts'
import { once, type Reference, refer, type Source } from '../source/files.ts'
import { listFolder, parseAddress } from '../source/host.ts'
import { fail, fileNameOf, listOf, type Place, parse, within } from '../source/refusal.ts'
import { readDocument } from './xml.ts'

const classFormat = z.object({
  name: z.string(),
  useAs: z._default(z.array(z.string()), ['property']),
  members: listOf(z.looseObject({ name: z.string() })),
})

const projectFormat = z.object({
  folders: listOf(z.string()),
  propertyTypes: listOf(classFormat),
  /** Before 1.9, the classes of objects were in a file of their own. */
  objectTypesFile: z._default(z.string(), ''),
})

/** A custom class. Its members are properties, with their defaults as their values. */
export type CustomClass = z.output<typeof classFormat> & { readonly place: Place }

export interface Project {
  readonly classes: readonly CustomClass[]
  /** Why a class that it lacks is a fault, unless the caller chose to do without. */
  readonly lack?: string
}

const NOT_FOUND: Project = {
  classes: [],
  lack: 'no .tiled-project was found. Keep that beside the map or above it, or give it to loadMaps as "project"',
}

function readProjectFile(
  source: Source,
  reference: Reference,
): Promise<z.output<typeof projectFormat>> {
  return once(source, `project ${reference.url}`, async () => {
    const { file, data } = await readDocument(source, reference)
    return parse(file, projectFormat, data)
  })
}

async function loadProject(source: Source, url: string): Promise<Project> {
  const { objectTypesFile } = await readProjectFile(source, { url })
  const older = objectTypesFile ? [refer({ url }, 'file of object types', objectTypesFile)] : []
  const classes: CustomClass[] = []
  for (const file of [{ url }, ...older]) {
    for (const each of (await readProjectFile(source, file)).propertyTypes)
      classes.push({ ...each, place: within({ url: file.url }, 'class', each.name) })
  }
  return { classes, lack: `${fileNameOf(url)} has no such class` }
}

/** The projects in a folder that have a map among their own folders. */
async function projectsIn(source: Source, folder: string, map: Place): Promise<string[]> {
  const names = await once(source, `folder ${folder}`, () => listFolder(folder).catch(() => []))
  const urlOf = (path: string): string =>
    parseAddress(path.split('/').map(encodeURIComponent).join('/'), folder).href
  const holdsMap = (path: string): boolean =>
    decodeURIComponent(map.url).startsWith(decodeURIComponent(urlOf(`${path}/`)))
  const found: string[] = []
  for (const name of names?.filter((each) => each.endsWith('.tiled-project')).sort() ?? []) {
    const { folders } = await readProjectFile(source, { url: urlOf(name) })
    if (folders.length === 0 || folders.some(holdsMap)) found.push(urlOf(name))
  }
  return found
}

/** The project that the caller gave, or else the nearest one, beside a map or above it. */
export async function findProject(source: Source, map: Place): Promise<Project> {
  if (source.project === false) return { classes: [] }
  if (source.project) return loadProject(source, source.project)
  for (let folder = parseAddress('.', map.url).href; ; ) {
    const found = await projectsIn(source, folder, map)
    if (found.length > 1) {
      const names = found.map((url) => quote(fileNameOf(url))).join(' and ')
      fail(map, `It is in more than one project: ${names}. Keep only one in that folder.`)
    }
    if (found.length === 1) return loadProject(source, found[0])
    const above = parseAddress('..', folder).href
    if (above === folder) return NOT_FOUND
    folder = above
  }
}

/** The class of a name, if the project has one that is for any of some uses, such as `object`. */
export function classOf(
  { classes }: Project,
  name: string,
  ...uses: string[]
): CustomClass | undefined {
  return classes.find((each) => each.name === name && uses.some((use) => each.useAs.includes(use)))
}
