import { fileURLToPath } from 'node:url'
import ts from 'typescript'

const OPTIONS = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  allowImportingTsExtensions: true,
  types: [],
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
}

/** Compiles texts as `sample-0.ts` and so on, beside a file. Returns a way to list each one's errors. */
export function compileBeside(url, sources) {
  const files = sources.map((_, i) => fileURLToPath(new URL(`sample-${i}.ts`, url)))
  const host = ts.createCompilerHost(OPTIONS)
  host.readFile = (name) => sources[files.indexOf(name)] ?? ts.sys.readFile(name)
  host.fileExists = (name) => files.includes(name) || ts.sys.fileExists(name)
  const program = ts.createProgram(files, OPTIONS, host)
  return (index) =>
    program.getSemanticDiagnostics(program.getSourceFile(files[index])).map((error) => ({
      line: sources[index].split('\n')[error.file.getLineAndCharacterOfPosition(error.start).line],
      text: ts.flattenDiagnosticMessageText(error.messageText, '\n'),
    }))
}
