// Rollback matches. It runs anywhere, and needs no DOM, clock or socket.
export { MAX_PACKET_BYTES } from './limits.ts'
export { createMatch } from './match.ts'
export type { Match, MatchState, PeerStatus } from './match-types.ts'
export type { MatchHooks } from './presenter.ts'
export type { MatchSetup } from './setup.ts'
