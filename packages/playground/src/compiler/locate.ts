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

/** The innermost call of a stack that is in the project's own code. */
function findCaller(edition: Edition, stack: string): [ts.SourceFile, number] | undefined {
  for (const { file, line, column } of framesOf(stack, edition.number)) {
    if (!Object.hasOwn(edition.files, file)) continue
    const map = new TraceMap(edition.sourceMaps[file])
    const source = ts.createSourceFile(file, edition.files[file], ts.ScriptTarget.Latest, true)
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

/** The literal behind an expression: inside `as const`, or in the file's constant of that name. */
function literalOf(node: ts.Node): ts.Node {
  const bare = (each: ts.Node): ts.Node =>
    ts.isAsExpression(each) || ts.isSatisfiesExpression(each) ? bare(each.expression) : each
  const constant = node
    .getSourceFile()
    .statements.filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => [...declarationList.declarations])
    .find(({ name }) => name.getText() === bare(node).getText())
  return bare(constant?.initializer ?? node)
}

/** The nodes on a path such as `levels[0].place`, for as far as the data is written out. */
function follow(node: ts.Node, [key, ...rest]: readonly string[]): ts.Node[] {
  const literal = literalOf(node)
  if (ts.isArrayLiteralExpression(literal)) {
    const upToIt = literal.elements.slice(0, Number(key) + 1)
    // After a spread, an index says nothing about the source.
    const item = upToIt.some(ts.isSpreadElement) ? undefined : upToIt[Number(key)]
    return item ? [item, ...follow(item, rest)] : []
  }
  const property = ts.isObjectLiteralExpression(literal)
    ? literal.properties.find(({ name }) => name && 'text' in name && name.text === key)
    : undefined
  if (!property?.name) return []
  const value = ts.isPropertyAssignment(property) ? property.initializer : property.name
  return [property, ...follow(value, rest)]
}

/** Where a path leads in the arguments of the call that refused them. */
function findData(caller: ts.Node, path: string): ts.Node | undefined {
  const keys = path.match(/[^.[\]]+/g) ?? []
  const args = ts.findAncestor(caller, ts.isCallExpression)?.arguments ?? []
  const trails = [...args].map((each) => follow(each, keys))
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

/** One problem for an error, or one for each fault in data that the engine refused. */
export function locate(edition: Edition, { message, stack, faults }: Thrown): Problem[] {
  const found = findCaller(edition, stack)
  const caller = found && nodeAt(...found)
  if (faults.length === 0)
    return [{ message: withOwnNames(message), place: caller && placeOf(caller) }]
  return faults.map((fault) => ({
    message: fault.path ? `${fault.path}: ${fault.message}` : fault.message,
    place: caller && placeOf(findData(caller, fault.path) ?? caller),
  }))
}
