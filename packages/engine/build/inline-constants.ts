// A bundler turns a file's constants into variables, which V8 must then load and check at every use.
// In a hot loop that costs more than the arithmetic, so the build writes their values in instead.
import { resolve } from 'node:path'
import ts from 'typescript'
import type { Source } from './private-names.ts'

/** Replaces a stretch of a file's text. */
export interface Edit {
  readonly start: number
  readonly end: number
  readonly text: string
}

const CONSTANT = /^[A-Z][A-Z\d_]+$/

/** An expression's text with its constants written in, if it is nothing but arithmetic on numbers. */
function arithmeticOf(node: ts.Node, sources: readonly Source[]): string | undefined {
  if (ts.isNumericLiteral(node)) return node.text
  if (ts.isIdentifier(node)) return valueOfName(node.text, node.getSourceFile(), sources)
  if (ts.isParenthesizedExpression(node)) return arithmeticOf(node.expression, sources)
  if (!ts.isBinaryExpression(node)) return undefined
  const [left, right] = [node.left, node.right].map((each) => arithmeticOf(each, sources))
  return left && right && `(${left} ${node.operatorToken.getText()} ${right})`
}

/** The same for a constant that a file declares or imports. */
function valueOfName(
  name: string,
  file: ts.SourceFile,
  sources: readonly Source[],
): string | undefined {
  for (const statement of file.statements) {
    if (ts.isVariableStatement(statement)) {
      const { declarations, flags } = statement.declarationList
      const value = declarations.find((each) => each.name.getText() === name)?.initializer
      if (value && flags & ts.NodeFlags.Const) return arithmeticOf(value, sources)
    }
    if (!ts.isImportDeclaration(statement)) continue
    const bindings = statement.importClause?.namedBindings
    if (!bindings || !ts.isNamedImports(bindings)) continue
    if (!bindings.elements.some((each) => each.getText() === name)) continue
    const path = resolve(file.fileName, '..', (statement.moduleSpecifier as ts.StringLiteral).text)
    const origin = sources.find((each) => each.path === path)
    return origin && valueOfName(name, origin.file, sources)
  }
  return undefined
}

/** Whether a word is read as a value, and neither declares a name nor is a key or a type. */
function isRead(node: ts.Identifier): boolean {
  const { parent } = node
  const isName = 'name' in parent && parent.name === node
  const isRenamed = 'propertyName' in parent && parent.propertyName === node
  return !isName && !isRenamed && !ts.isTypeQueryNode(parent)
}

/** Whether a word declares a variable anywhere but at the top of its file. */
function isLocal(node: ts.Identifier): boolean {
  const { parent } = node
  if (isRead(node)) return false
  if (ts.isVariableDeclaration(parent)) return !ts.isSourceFile(parent.parent.parent.parent)
  return ts.isParameter(parent) || ts.isBindingElement(parent)
}

/** The edits that put a value in the place of each numeric constant that a file reads. */
export function inlineConstants({ file, nodes }: Source, sources: readonly Source[]): Edit[] {
  const words = nodes.filter(ts.isIdentifier).filter(({ text }) => CONSTANT.test(text))
  const shadowed = words.filter(isLocal).map(({ text }) => text)
  return words
    .filter((node) => isRead(node) && !shadowed.includes(node.text))
    .flatMap((node) => {
      const value = valueOfName(node.text, file, sources)
      const text = `/* ${node.text} */ (${value})`
      return value ? [{ start: node.getStart(), end: node.end, text }] : []
    })
}

/** The members that are 0 because they come first in their enums, as `Enum.Member`. */
export function firstMembers(sources: readonly Source[]): string[] {
  return sources
    .flatMap(({ file }) => file.statements.filter(ts.isEnumDeclaration))
    .filter(({ members }) => !members[0].initializer)
    .map(({ name, members }) => `${name.text}.${members[0].name.getText()}`)
}

/** The edits that take such an offset out of an index. A minifier keeps `+ 0`, in case of a text. */
export function dropZeroOffsets({ nodes }: Source, zeros: readonly string[]): Edit[] {
  return nodes
    .filter(ts.isBinaryExpression)
    .filter(({ parent }) => ts.isElementAccessExpression(parent))
    .filter(({ operatorToken }) => operatorToken.kind === ts.SyntaxKind.PlusToken)
    .filter(({ right }) => zeros.includes(right.getText()))
    .map(({ left, end }) => ({ start: left.end, end, text: '' }))
}

export function applyEdits({ file }: Source, edits: readonly Edit[]): string {
  return [...edits]
    .sort((a, b) => b.start - a.start)
    .reduce((all, { start, end, text }) => all.slice(0, start) + text + all.slice(end), file.text)
}
