// What the editor asks about types.
import ts from 'typescript'
import type { Files } from '../project.ts'
import { type Problem, problemOf } from './problem.ts'
import { ask } from './service.ts'

/** A place in a project. */
export interface Cursor {
  readonly files: Files
  readonly file: string
  readonly position: number
}

/** What a name is, and its doc comment. */
export interface Description {
  readonly signature: string
  readonly documentation: string
}

export interface Details extends Description {
  /** The edits that import the name, if it needs any. */
  readonly changes: { from: number; to: number; insert: string }[]
}

const PREFERENCES: ts.UserPreferences = {
  includeCompletionsForModuleExports: true,
  includeCompletionsWithInsertText: false,
  quotePreference: 'single',
}

const FORMAT: ts.FormatCodeSettings = {
  ...ts.getDefaultFormatCodeSettings('\n'),
  indentSize: 2,
  semicolons: ts.SemicolonPreference.Remove,
}

export function findTypeErrors(files: Files): Promise<Problem[]> {
  return ask(files, (service) =>
    Object.keys(files).flatMap((file) =>
      service.getSemanticDiagnostics(`/${file}`).map((each) => problemOf(file, each)),
    ),
  )
}

/** PixiJS has over a thousand names to import, which would bury the engine's. */
const isOffered = ({ source, kind }: ts.CompletionEntry): boolean =>
  kind !== ts.ScriptElementKind.warning && !source?.includes('pixi.js')

export function completeAt({ files, file, position }: Cursor): Promise<ts.CompletionEntry[]> {
  return ask(files, (service) => {
    const found = service.getCompletionsAtPosition(`/${file}`, position, PREFERENCES)
    return found?.entries.filter(isOffered) ?? []
  })
}

function describe(found: Pick<ts.QuickInfo, 'displayParts' | 'documentation'>): Description {
  return {
    signature: ts.displayPartsToString(found.displayParts),
    documentation: ts.displayPartsToString(found.documentation),
  }
}

export function detailsOf(
  { files, file, position }: Cursor,
  { name, source, data }: ts.CompletionEntry,
): Promise<Details | undefined> {
  return ask(files, (service) => {
    const found = service.getCompletionEntryDetails(
      `/${file}`,
      position,
      name,
      FORMAT,
      source,
      PREFERENCES,
      data,
    )
    const edits = found?.codeActions?.[0]?.changes.flatMap((each) => each.textChanges) ?? []
    const changes = edits.map(({ span, newText }) => ({
      from: span.start,
      to: span.start + span.length,
      insert: newText,
    }))
    return found && { ...describe(found), changes }
  })
}

export function describeAt({ files, file, position }: Cursor): Promise<Description | undefined> {
  return ask(files, (service) => {
    const found = service.getQuickInfoAtPosition(`/${file}`, position)
    return found && describe(found)
  })
}
