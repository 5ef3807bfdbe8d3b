import { fileURLToPath } from 'node:url'
import {
  Application,
  Converter,
  type DeclarationReflection,
  type ProjectReflection,
  Reflection,
  ReflectionKind,
} from 'typedoc'
import { load, MarkdownPageEvent } from 'typedoc-plugin-markdown'
import { describeDeclaration } from './declarations.ts'
import type { Page } from './pages.ts'

/** The entries that are not imported by the name of their source. */
const SUBPATHS: Record<string, string> = { index: '', 'devtools/vite': '/vite' }

function prepare(project: ProjectReflection): void {
  for (const entry of project.children ?? [])
    entry.name = `@orrery/engine${SUBPATHS[entry.name] ?? `/${entry.name}`}`
  const variables = project.getReflectionsByKind(ReflectionKind.Variable) as DeclarationReflection[]
  for (const variable of variables) describeDeclaration(variable, variables)
  // Type parameters carry a game's names for the compiler. In full they bury what a reader needs.
  for (const parameter of project.getReflectionsByKind(ReflectionKind.TypeParameter))
    Object.assign(parameter, { type: undefined, default: undefined })
}

/** TypeDoc's own check of functions would also want a comment on each callback in each type. */
function checkFunctions({ logger }: Application, project: ProjectReflection): void {
  const functions = project.getReflectionsByKind(ReflectionKind.Function) as DeclarationReflection[]
  for (const each of functions) {
    if (!each.hasComment() && !each.signatures?.some((signature) => signature.hasComment()))
      logger.warn(`The function ${each.getFriendlyFullName()} has no doc comment.`)
  }
}

function toPage(url: string, model: Reflection, contents: string): Page {
  const path: string[] = []
  for (let at = model; at.parent; at = at.parent) path.unshift(at.name)
  const [entry, ...names] = path
  const isType = model.kindOf(ReflectionKind.Interface | ReflectionKind.TypeAlias)
  const source = `import ${isType ? 'type ' : ''}{ ${names[0]} } from '${entry}'`
  const heading = names.length > 0 ? `# ${names.join('.')}\n\n~~~ts\n${source}\n~~~` : `# ${entry}`
  const body = contents.replace(/^#+ Type Parameters\n\n(\|.*\n)+/gm, '')
  return { file: `docs/api/${url}`, entry, markdown: `${heading}\n\n${body}` }
}

/** The API reference as Markdown, a page a name. Throws if TypeDoc has any warning. */
export async function readApi(): Promise<Page[]> {
  const options = fileURLToPath(new URL('../typedoc.json', import.meta.url))
  const app = await Application.bootstrapWithPlugins({ options, plugin: [load] })
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => prepare(project))
  const pages: Page[] = []
  app.renderer.on(MarkdownPageEvent.END, ({ url, model, contents = '' }) => {
    if (model instanceof Reflection && model.parent) pages.push(toPage(url, model, contents))
  })
  const project = await app.convert()
  if (project) {
    app.validate(project)
    checkFunctions(app, project)
    await app.generateOutputs(project)
  }
  if (!project || app.logger.hasWarnings() || app.logger.hasErrors())
    throw new Error('The API reference has the faults that are listed above.')
  return pages
}
