// Changes to the code on its way to the sandbox, where `modules.ts` supplies what they call.
import ts from 'typescript'

const { factory } = ts

/** A call that a stack trace blames on `origin`. */
function call(name: string, args: readonly ts.Expression[], origin: ts.Node): ts.CallExpression {
  const made = factory.createCallExpression(factory.createIdentifier(name), undefined, args)
  return ts.setSourceMapRange(made, origin)
}

const isLoop = (node: ts.Node): boolean => ts.isIterationStatement(node, true)

const hasYield = (node: ts.Node): boolean =>
  ts.isYieldExpression(node) || Boolean(node.forEachChild(hasYield))

/** Makes a loop that never ends throw. Code runs as it is typed, so half-written loops do too. */
export function guardLoops(context: ts.TransformationContext): ts.Transformer<ts.SourceFile> {
  function countLaps(loop: ts.IterationStatement | ts.LabeledStatement): ts.Statement {
    function visitPart(part: ts.Node): ts.Node {
      if (part !== loop.statement) return visit(part)
      if (ts.isLabeledStatement(loop)) return countLaps(part as ts.IterationStatement)
      const lap = factory.createExpressionStatement(call('$lap', [], loop))
      return factory.createBlock([lap, visit(part) as ts.Statement])
    }
    return ts.visitEachChild(loop, visitPart, context)
  }

  function visit(node: ts.Node): ts.Node {
    // A loop that yields may be meant to be endless.
    if (!isLoop(node) || hasYield(node)) return ts.visitEachChild(node, visit, context)
    const lap = factory.createVariableDeclaration(
      '$lap',
      undefined,
      undefined,
      call('$guard', [], node),
    )
    const declaration = factory.createVariableDeclarationList([lap], ts.NodeFlags.Const)
    return factory.createBlock([
      factory.createVariableStatement(undefined, declaration),
      countLaps(node as ts.IterationStatement),
    ])
  }

  return (file) => ts.visitEachChild(file, visit, context)
}

const isImportMeta = (node: ts.Node): boolean =>
  ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword

const isOwnUrl = (node: ts.Node | undefined): boolean =>
  node !== undefined && ts.isPropertyAccessExpression(node) && isImportMeta(node.expression)

/** Turns `new URL(path, import.meta.url)` into a look among the assets, as a bundler would. */
export function routeAssets(context: ts.TransformationContext): ts.Transformer<ts.SourceFile> {
  function visit(node: ts.Node): ts.Node {
    if (isImportMeta(node)) return factory.createIdentifier('$meta')
    if (!ts.isNewExpression(node) || !node.arguments || !isOwnUrl(node.arguments[1]))
      return ts.visitEachChild(node, visit, context)
    return call('$asset', [visit(node.arguments[0]) as ts.Expression], node)
  }
  return (file) => ts.visitEachChild(file, visit, context)
}
