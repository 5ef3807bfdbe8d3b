// Why a player is not in a room.

const OF_TRANSPORTS = ['no-server', 'blocked', 'download', 'timeout', 'absent', 'no-route'] as const

/** Why a host turns a guest away. */
export const REFUSALS = ['full', 'begun', 'rules'] as const

export type Refusal = (typeof REFUSALS)[number]

export type Failure = (typeof OF_TRANSPORTS)[number] | Refusal | 'host-left'

export function failureError(failure: Failure): Error {
  return new Error(`Could not connect: ${failure}.`, { cause: failure })
}

/** What a transport's error says went wrong, if it says. */
export function failureOf(error: unknown, otherwise: Failure): Failure {
  return OF_TRANSPORTS.find((each) => error instanceof Error && error.cause === each) ?? otherwise
}
