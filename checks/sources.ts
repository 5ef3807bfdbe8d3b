// Reads source files, for the checks on what imports what.
import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import ts from 'typescript'

export const ENGINE = join('packages', 'engine', 'src')

export const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /(?<!\.test|\.fixture)\.ts$/.test(name))
    .map((name) => join(folder, name))

export const parse = (file) =>
  ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true)

/** What a file imports, or exports from elsewhere. A relative one has the file that is its `target`. */
export function importsIn(file) {
  return parse(file)
    .statements.filter(({ moduleSpecifier }) => moduleSpecifier)
    .map((statement) => {
      const from = statement.moduleSpecifier.text
      const clause = statement.importClause ?? statement
      const items = (clause.namedBindings ?? clause.exportClause)?.elements
      return {
        from,
        target: from.startsWith('.') ? join(dirname(file), from) : undefined,
        names: items?.map((item) => (item.propertyName ?? item.name).text) ?? ['*'],
        hasValues: !clause.isTypeOnly && !items?.every((item) => item.isTypeOnly),
      }
    })
}

/** Every node of a file's syntax. */
export function nodesIn(file) {
  const nodes = []
  const visit = (node) => void (nodes.push(node) && ts.forEachChild(node, visit))
  visit(parse(file))
  return nodes
}
