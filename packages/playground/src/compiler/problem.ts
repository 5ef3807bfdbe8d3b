import ts from 'typescript'

/** A stretch of one file, in characters from its start. */
export interface Place {
  readonly file: string
  readonly from: number
  readonly to: number
}

/** Something wrong with the code. */
export interface Problem {
  readonly message: string
  readonly place?: Place | undefined
}

export function problemOf(file: string, diagnostic: ts.Diagnostic): Problem {
  const { start = 0, length = 0, messageText } = diagnostic
  return {
    message: ts.flattenDiagnosticMessageText(messageText, '\n'),
    place: { file, from: start, to: start + length },
  }
}
