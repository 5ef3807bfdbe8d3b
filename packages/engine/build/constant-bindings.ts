// V8 compiles a module's own constants into the code that uses them. An import, an export or a `var`
// it must load and check at every use, and a tick has thousands. So Node's build makes each a constant.
import type { Options } from 'tsup'
import ts from 'typescript'
import { applyEdits, type Edit } from './inline-constants.ts'
import { parse, type Source } from './private-names.ts'

const replace = (node: ts.Node, text: string): Edit => ({
  start: node.getStart(),
  end: node.end,
  text,
})

/** Whether a node may be part of a pattern that takes a value apart. */
const isInPattern = ({ parent }: ts.Node): boolean =>
  ts.isArrayLiteralExpression(parent) ||
  ts.isObjectLiteralExpression(parent) ||
  ts.isObjectLiteralElement(parent) ||
  ts.isSpreadElement(parent)

/** Whether a word is assigned to, alone or in a pattern. */
function isTarget(node: ts.Node): boolean {
  const { parent } = node
  if (isInPattern(node)) return isTarget(parent)
  if (ts.isForOfStatement(parent) || ts.isForInStatement(parent)) return parent.initializer === node
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent))
    return [ts.SyntaxKind.PlusPlusToken, ts.SyntaxKind.MinusMinusToken].includes(parent.operator)
  if (!ts.isBinaryExpression(parent) || parent.left !== node) return false
  const { kind } = parent.operatorToken
  return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment
}

/** esbuild writes every declaration as a `var`. An enum must stay one, since it reads itself. */
function declareConstants({ file }: Source, assigned: ReadonlySet<string>): Edit[] {
  const isConstant = ({ name, initializer }: ts.VariableDeclaration): boolean =>
    initializer !== undefined &&
    !assigned.has(name.getText()) &&
    !initializer.getText().endsWith(`(${name.getText()} || {})`)
  return file.statements
    .filter(ts.isVariableStatement)
    .filter(({ declarationList }) => declarationList.declarations.every(isConstant))
    .map((statement) => replace(statement.getFirstToken() ?? statement, 'const'))
}

/** Copies what the engine's other files give. Each edit stays on its line, which keeps the source maps right. */
function copyImports({ file }: Source): Edit[] {
  return file.statements.filter(ts.isImportDeclaration).flatMap((statement) => {
    const { importClause, moduleSpecifier, end } = statement
    const bindings = importClause?.namedBindings
    if (!bindings || !ts.isNamedImports(bindings) || !/^["']\./.test(moduleSpecifier.getText()))
      return []
    return bindings.elements.flatMap((each) => {
      const { name, propertyName = name } = each
      return [
        replace(each, `${propertyName.text} as imported$${name.text}`),
        { start: end, end, text: ` const ${name.text} = imported$${name.text};` },
      ]
    })
  })
}

/** Exports copies, so that the originals are the file's own. */
function copyExports({ nodes }: Source, assigned: ReadonlySet<string>): Edit[] {
  return nodes.filter(ts.isExportSpecifier).flatMap((each) => {
    const { name, propertyName = name } = each
    if (assigned.has(propertyName.text))
      throw new Error(
        `${propertyName.text} is exported and also assigned to. A copy would go stale.`,
      )
    const start = each.parent.parent.getStart()
    return [
      { start, end: start, text: `const exported$${name.text} = ${propertyName.text}; ` },
      replace(each, `exported$${name.text} as ${name.text}`),
    ]
  })
}

/** The same module, in which every name at the top that never changes is a constant of its own. */
export function withConstantBindings(code: string): string {
  const source = parse('chunk.js', code)
  const words = source.nodes.filter(ts.isIdentifier)
  const assigned = new Set(words.filter(isTarget).map(({ text }) => text))
  return applyEdits(source, [
    ...declareConstants(source, assigned),
    ...copyImports(source),
    ...copyExports(source, assigned),
  ])
}

export const constantBindings: NonNullable<Options['plugins']>[number] = {
  name: 'constant-bindings',
  renderChunk: (code, { path }) =>
    path.endsWith('.js') ? { code: withConstantBindings(code) } : undefined,
}
