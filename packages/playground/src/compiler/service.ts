// TypeScript's language service, over the engine's types and the project's files.
import ts from 'typescript'
import typesUrl from '../../generated/types.json?url'
import type { Files } from '../project.ts'

/** It brings in every entry, so that a name can be offered before it is imported. */
const SURROUNDINGS = `
/// <reference path="/node_modules/@orrery/engine/map-files.d.ts" />
/// <reference path="/node_modules/@orrery/engine/dist/index.d.ts" />
/// <reference path="/node_modules/@orrery/engine/dist/browser.d.ts" />
/// <reference path="/node_modules/@orrery/engine/dist/maps.d.ts" />
/// <reference path="/node_modules/@orrery/engine/dist/mechanics.d.ts" />
/// <reference path="/node_modules/@orrery/engine/dist/testing.d.ts" />
declare module '*.json' { const value: any; export default value }
${['svg', 'png', 'wav', 'mp3'].map((type) => `declare module '*.${type}' { const url: string; export default url }`).join('\n')}
interface ImportMeta { readonly env: { readonly DEV: boolean; readonly PROD: boolean } }
`

/** The starter's, so that a downloaded project compiles as it did here. */
const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  lib: ['lib.es2022.d.ts', 'lib.dom.d.ts', 'lib.dom.iterable.d.ts'],
  types: [],
  strict: true,
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  noEmit: true,
}

let project: Files = {}
let starting: Promise<ts.LanguageService> | undefined

async function start(): Promise<ts.LanguageService> {
  const types: Files = await (await fetch(typesUrl)).json()
  types['/surroundings.d.ts'] = SURROUNDINGS
  const readFile = (path: string): string | undefined => types[path] ?? project[path.slice(1)]
  return ts.createLanguageService({
    getCompilationSettings: () => OPTIONS,
    getCurrentDirectory: () => '/',
    getDefaultLibFileName: () => '/lib.es2022.d.ts',
    getScriptFileNames: () =>
      ['surroundings.d.ts', ...Object.keys(project)].map((name) => `/${name}`),
    // A file's text serves as its version.
    getScriptVersion: (path) => project[path.slice(1)] ?? '',
    getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(readFile(path) ?? ''),
    fileExists: (path) => readFile(path) !== undefined,
    readFile,
  })
}

/** Puts a question to the service about these files. The types are fetched for the first. */
export async function ask<Answer>(
  files: Files,
  question: (service: ts.LanguageService) => Answer,
): Promise<Answer> {
  starting ??= start()
  const service = await starting.catch((error) => {
    starting = undefined
    throw error
  })
  project = files
  return question(service)
}
