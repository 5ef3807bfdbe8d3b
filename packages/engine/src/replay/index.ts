// Recording, rewinding and checking runs. It runs anywhere, and needs no DOM.
export { decodeReplay, encodeReplay, MAX_REPLAY_BYTES } from './format.ts'
export { MAX_REPLAY_TICKS, type Replay } from './replay.ts'
export { createTape, openReplay, type Tape } from './tape.ts'
export { type Verdict, verifyReplay } from './verify.ts'
