// Finds the line to blame for what a program threw.
import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping'
import ts from 'typescript'
import type { Files } from '../project.ts'
import { framesOf, type Thrown } from '../sandbox/messages.ts'
import type { Place, Problem } from './problem.ts'

/** What ran, and under which number. */
export interface Edition {
  readonly number: number
  readonly files: Files
  readonly sourceMaps: Files
}

const parse = (files: Files, file: string): ts.SourceFile =>
  ts.createSourceFile(file, files[file], ts.ScriptTarget.Latest, true)

/** The innermost call of a stack that is in the project's own code. */
function findCaller(edition: Edition, stack: string): [ts.SourceFile, number] | undefined {
  for (const { file, line, column } of framesOf(stack)) {
    if (!Object.hasOwn(edition.files, file)) continue
    const map = new TraceMap(edition.sourceMaps[file])
    const source = parse(edition.files, file)
    const found = [undefined, LEAST_UPPER_BOUND]
      .map((bias) => originalPositionFor(map, { line, column, bias: bias as -1 | undefined }))
      .find((each) => each.line !== null)
    if (found?.line) return [source, source.getLineStarts()[found.line - 1] + found.column]
  }
  return undefined
}

function nodeAt(parent: ts.Node, position: number): ts.Node {
  const child = parent.forEachChild((each) => (position < each.end ? each : undefined))
  return child && child.pos <= position ? nodeAt(child, position) : parent
}

const withoutCasts = (node: ts.Node): ts.Node =>
  ts.isAsExpression(node) || ts.isSatisfiesExpression(node) ? withoutCasts(node.expression) : node

function constantIn(source: ts.SourceFile, name: string): ts.Expression | undefined {
  return source.statements
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => [...declarationList.declarations])
    .find((each) => each.name.getText() === name)?.initializer
}

/** The literal behind an expression: inside `as const`, or in the constant of that name, in its own file or else another. */
function literalOf(files: Files, node: ts.Node): ts.Node {
  const bare = withoutCasts(node)
  if (!ts.isIdentifier(bare)) return bare
  const sources = [node.getSourceFile(), ...Object.keys(files).map((file) => parse(files, file))]
  return withoutCasts(sources.map((each) => constantIn(each, bare.text)).find(Boolean) ?? bare)
}

const dataOf = (property: ts.ObjectLiteralElementLike): ts.Node =>
  ts.isPropertyAssignment(property) ? property.initializer : (property.name ?? property)

/** The nodes on a path such as `levels[0].place`, for as far as the data is written out. */
function follow(files: Files, node: ts.Node, [key, ...rest]: readonly string[]): ts.Node[] {
  if (key === undefined) return []
  const literal = literalOf(files, node)
  if (ts.isArrayLiteralExpression(literal)) {
    const upToIt = literal.elements.slice(0, Number(key) + 1)
    // After a spread, an index says nothing about the source.
    const item = upToIt.some(ts.isSpreadElement) ? undefined : upToIt[Number(key)]
    return item ? [item, ...follow(files, item, rest)] : []
  }
  const property = ts.isObjectLiteralExpression(literal)
    ? literal.properties.find(({ name }) => name && 'text' in name && name.text === key)
    : undefined
  return property ? [property, ...follow(files, dataOf(property), rest)] : []
}

/** Where a path leads in the arguments of the call that refused them, or in one of their options, as a look is. */
function findData(files: Files, caller: ts.Node, path: string): ts.Node | undefined {
  const keys = path.match(/[^.[\]]+/g) ?? []
  const args = [...(ts.findAncestor(caller, ts.isCallExpression)?.arguments ?? [])]
  const options = args
    .filter(ts.isObjectLiteralExpression)
    .flatMap((each) => each.properties.map(dataOf))
  const trails = [...args, ...options].map((each) => follow(files, each, keys))
  return trails.sort((a, b) => b.length - a.length)[0]?.at(-1)
}

/** A node's first line. */
function placeOf(node: ts.Node): Place {
  const source = node.getSourceFile()
  const from = node.getStart()
  return { file: source.fileName, from, to: Math.min(node.end, source.getLineEndOfPosition(from)) }
}

/** Compiled code calls an import as `(0, engine_1.spawn)`, and a browser quotes that. */
const withOwnNames = (message: string): string =>
  message.replace(/\(0 ?, \w+_\d+\.([\w$]+)\)/g, '$1')

/** One problem for an error, or one for each fault in data that the engine refused. None for older code's. */
export function locate(edition: Edition, { message, stack, faults }: Thrown): Problem[] {
  if (framesOf(stack).some((frame) => frame.edition !== edition.number)) return []
  const found = findCaller(edition, stack)
  const caller = found && nodeAt(...found)
  if (faults.length === 0)
    return [{ message: withOwnNames(message), place: caller && placeOf(caller) }]
  return faults.map((fault) => ({
    message: fault.path ? `${fault.path}: ${fault.message}` : fault.message,
    place: caller && placeOf(findData(edition.files, caller, fault.path) ?? caller),
  }))
}
