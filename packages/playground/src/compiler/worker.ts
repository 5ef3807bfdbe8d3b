// TypeScript, off the page's thread.
import { expose } from 'comlink'
import { compile } from './compile.ts'
import { completeAt, describeAt, detailsOf, findTypeErrors } from './language.ts'
import { locate } from './locate.ts'

const compiler = { compile, locate, findTypeErrors, completeAt, detailsOf, describeAt }

export type Compiler = typeof compiler

expose(compiler)
