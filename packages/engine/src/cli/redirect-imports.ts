interface StringPath {
  readonly node: { value: string }
  readonly key: unknown
  readonly parent: { type: string; callee?: { type: string } }
}

/** Whether a string names the module of an import or an export. */
const namesModule = ({ key, parent }: StringPath): boolean =>
  key === 'source' || parent.callee?.type === 'Import'

/** A Babel plugin that changes which modules a file imports. Undefined leaves an import as it is. */
export function redirectImports(redirect: (specifier: string) => string | undefined): object {
  const StringLiteral = (path: StringPath): void => {
    if (namesModule(path)) path.node.value = redirect(path.node.value) ?? path.node.value
  }
  const Program = (program: { traverse(visitor: object): void }): void =>
    program.traverse({ StringLiteral })
  return { visitor: { Program } }
}
