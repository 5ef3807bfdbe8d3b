import ts from 'typescript'
import type { Files } from '../project.ts'
import type { Module } from '../sandbox/messages.ts'
import { type Problem, problemOf } from './problem.ts'
import { guardLoops, routeAssets } from './transforms.ts'

/** A project as JavaScript. It can run if it has no problems. */
export interface Compiled {
  readonly modules: Record<string, Module>
  readonly sourceMaps: Files
  readonly problems: Problem[]
}

// Unlike ES modules, these can be linked with no address to load them from.
const compilerOptions: ts.CompilerOptions = {
  module: ts.ModuleKind.CommonJS,
  target: ts.ScriptTarget.ES2022,
  // So every file starts with "use strict", on a line to which nothing is mapped.
  moduleDetection: ts.ModuleDetectionKind.Force,
  esModuleInterop: true,
  sourceMap: true,
}

/** Takes the types out. Only a fault of syntax is a problem here: a wrong type does not stop a run. */
export function compile(files: Files): Compiled {
  const compiled: Compiled = { modules: {}, sourceMaps: {}, problems: [] }
  for (const [fileName, text] of Object.entries(files)) {
    const { outputText, sourceMapText, diagnostics } = ts.transpileModule(text, {
      fileName,
      compilerOptions,
      reportDiagnostics: true,
      transformers: { before: [guardLoops, routeAssets] },
    })
    const { importedFiles } = ts.preProcessFile(outputText, true, true)
    compiled.modules[fileName] = {
      code: outputText.replace(/\/\/# sourceMappingURL=.*$/, ''),
      imports: importedFiles.map((each) => each.fileName),
    }
    compiled.sourceMaps[fileName] = sourceMapText ?? ''
    // The faults that follow the first are mostly its echoes.
    if (diagnostics?.[0]) compiled.problems.push(problemOf(fileName, diagnostics[0]))
  }
  return compiled
}
