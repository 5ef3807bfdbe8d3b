// Finds the property names that only the simulation's own code can see. A name is judged by its
// spelling, wherever it occurs, so one doubtful use anywhere is enough to leave it as it is.
import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve, sep } from 'node:path'
import ts from 'typescript'

/** A source file, and every node of its syntax. */
export interface Source {
  readonly path: string
  readonly file: ts.SourceFile
  readonly nodes: readonly ts.Node[]
}

function nodesUnder(root: ts.Node, skips?: (node: ts.Node) => boolean): ts.Node[] {
  const nodes: ts.Node[] = []
  const visit = (node: ts.Node): void => {
    if (skips?.(node)) return
    nodes.push(node)
    ts.forEachChild(node, visit)
  }
  visit(root)
  return nodes
}

export function parse(path: string, text: string): Source {
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true)
  return { path, file, nodes: nodesUnder(file) }
}

const isWord = (node: ts.Node): node is ts.Identifier | ts.StringLiteralLike =>
  ts.isIdentifier(node) || ts.isStringLiteralLike(node)

const wordsOf = (nodes: readonly ts.Node[]): string[] =>
  nodes.filter(isWord).map(({ text }) => text)

/** Whether a word names a property, and not a variable or a type. */
function isKey(node: ts.Node): boolean {
  const { parent } = node
  if (ts.isBindingElement(parent)) return ts.isObjectBindingPattern(parent.parent)
  const hasKey =
    ts.isPropertyAccessExpression(parent) ||
    ts.isObjectLiteralElement(parent) ||
    ts.isTypeElement(parent)
  return hasKey && parent.name === node
}

const isTableArgument = ({ parent }: ts.Node): boolean =>
  ts.isCallExpression(parent) && parent.expression.getText() === 'createTable'

/** The texts that name a table's columns, in lists that nothing but `createTable` is given. */
export function columnNames({ nodes }: Source): ts.StringLiteral[] {
  const isOnlyForTables = ({ parent }: ts.Node): boolean => {
    const { parent: constant } = parent
    if (!ts.isAsExpression(parent) || !ts.isVariableDeclaration(constant)) return false
    if (ts.getCombinedModifierFlags(constant) & ts.ModifierFlags.Export) return false
    const uses = nodes
      .filter((each) => ts.isIdentifier(each) && each.text === constant.name.getText())
      .filter((each) => each !== constant.name && !ts.isTypeQueryNode(each.parent))
    return uses.length > 0 && uses.every(isTableArgument)
  }
  return nodes
    .filter(ts.isArrayLiteralExpression)
    .filter((list) => isTableArgument(list) || isOnlyForTables(list))
    .flatMap(({ elements }) => elements.filter(ts.isStringLiteral))
}

/** The statements that a name in a file stands for, through any imports and re-exports. */
function declarationsOf(name: string, file: ts.SourceFile, sources: readonly Source[]): ts.Node[] {
  return file.statements.flatMap((statement) => {
    if (ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement)) {
      const [from] = wordsOf([statement.moduleSpecifier ?? statement])
      const path = resolve(file.fileName, '..', from ?? '')
      const target = sources.find((each) => each.path === path)
      const namespace = nodesUnder(statement).find(ts.isNamespaceExport)
      if (target && namespace?.name.text === name) return [target.file]
      return nodesUnder(statement)
        .filter((each) => ts.isImportSpecifier(each) || ts.isExportSpecifier(each))
        .filter((each) => each.name.text === name)
        .flatMap(({ propertyName }) =>
          target ? declarationsOf(propertyName?.text ?? name, target.file, sources) : [],
        )
    }
    const declared = ts.isVariableStatement(statement)
      ? statement.declarationList.declarations.flatMap((each) => nodesUnder(each.name))
      : [(statement as ts.DeclarationStatement).name ?? statement]
    return wordsOf(declared).includes(name) ? [statement] : []
  })
}

/** The body of a function that states its type shows nothing to its callers. */
const isHiddenBody = (node: ts.Node): boolean =>
  node.parent && ts.isFunctionLike(node.parent) && node.parent.type !== undefined
    ? 'body' in node.parent && node.parent.body === node
    : false

/** Nor do a declaration's methods, nor what the published types leave out: a mechanic's state, and `@internal` members. */
const isHiddenPart = (node: ts.Node): boolean =>
  (ts.isBlock(node) && ts.isMethodDeclaration(node.parent)) ||
  (ts.isPropertyAssignment(node) && node.name.getText() === 'state') ||
  ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal')

/** The words of whatever is exported, stored by name or emitted, and of all that those refer to. */
function visibleWords(sources: readonly Source[], entries: readonly Source[]): string[] {
  const declaresData = (statement: ts.Statement): boolean =>
    !ts.isImportDeclaration(statement) &&
    wordsOf(nodesUnder(statement)).some((word) => /^(field|defineEvent)$/.test(word))
  const data = sources.flatMap(({ file }) => file.statements).filter(declaresData)
  const reached = new Set<ts.Node>([...entries.map(({ file }) => file), ...data])
  const words: string[] = []
  // The set grows as it is read.
  for (const root of reached) {
    const isData = data.includes(root as ts.Statement)
    const nodes = nodesUnder(root, (node) => isHiddenPart(node) || (!isData && isHiddenBody(node)))
    words.push(...wordsOf(nodes))
    const references = nodes
      .filter(ts.isIdentifier)
      .filter((each) => !isKey(each) || ts.isShorthandPropertyAssignment(each.parent))
    for (const name of new Set(wordsOf(references))) {
      for (const each of declarationsOf(name, root.getSourceFile(), sources)) reached.add(each)
    }
  }
  return words
}

/** The words of JavaScript's own objects, and of the packages that some files import. */
function foreignWords(sources: readonly Source[]): string[] {
  const { resolve: locate } = createRequire(import.meta.url)
  const library = dirname(locate('typescript'))
  const standard = readdirSync(library).filter((name) => /^lib\.es.+\.d\.ts$/.test(name))
  const packages = sources
    .flatMap(({ file }) => file.statements.filter(ts.isImportDeclaration))
    .flatMap(({ moduleSpecifier }) => wordsOf([moduleSpecifier]))
    .filter((name) => !name.startsWith('.'))
  return [...standard.map((name) => join(library, name)), ...packages.map((name) => locate(name))]
    .map((path) => readFileSync(path, 'utf8').replace(/\/\*[\s\S]*?\*\//g, ''))
    .flatMap((code) => code.match(/\w+/g) ?? [])
}

/** Every use of a word as a property's name. */
export function keysIn(sources: readonly Source[]): string[] {
  return wordsOf(sources.flatMap(({ nodes }) => nodes.filter(isWord).filter(isKey)))
}

/** A file, and all that it imports, however indirectly. */
export function reachedFrom(path: string, sources: readonly Source[]): Source[] {
  const reached = new Set(sources.filter((each) => each.path === path))
  // The set grows as it is read.
  for (const { path: importer, file } of reached) {
    const imports = file.statements.filter(ts.isImportDeclaration)
    const paths = wordsOf(imports.map((each) => each.moduleSpecifier)).map((each) =>
      resolve(importer, '..', each),
    )
    for (const each of sources) if (paths.includes(each.path)) reached.add(each)
  }
  return [...reached]
}

const isSimulation = ({ path }: Source): boolean =>
  ['schema', 'ecs', 'game', 'systems'].some((folder) =>
    path.includes(`${sep}src${sep}${folder}${sep}`),
  )

/** The search errs on the safe side, and cannot tell that these are private. A test holds them to the published types. */
const KNOWN_PRIVATE = `affected answersTo arrays asking batch began blueprint borders
  byPrefabs catalog chapters closing columnSets contacts declared defaults entry factor
  factors found heap holders inDefinition isOn isOptional isWrongType lapsX lapsY listed
  live longer narrow numbers order owner parked partsSchema polled pool present proxy
  queries reachX reachY relations revision running seen slot slots sources startingValues
  stored taggers used waiting watchers written`.split(/\s+/)

/** The names that the simulation declares in types and tables, and that nothing else could mean. */
export function privateNames(sources: readonly Source[], entries: readonly Source[]): string[] {
  const mechanics = sources.filter(isSimulation)
  const columns = new Set<ts.Node>(mechanics.flatMap(columnNames))
  const members = mechanics
    .flatMap(({ nodes }) => nodes.filter(ts.isTypeElement))
    .flatMap(({ name }) => name ?? [])
  const texts = sources
    .flatMap(({ nodes }) => nodes.filter(ts.isStringLiteralLike))
    .filter((each) => !columns.has(each) && !ts.isLiteralTypeNode(each.parent))
  const taken = new Set([
    ...wordsOf(texts),
    ...keysIn(sources.filter((each) => !isSimulation(each))),
    ...visibleWords(sources, entries),
    ...foreignWords(mechanics),
  ])
  return [...new Set(wordsOf([...members, ...columns]))]
    .filter((name) => KNOWN_PRIVATE.includes(name) || !taken.has(name))
    .sort()
}
