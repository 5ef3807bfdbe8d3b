// Recording, rewinding and checking runs. It runs anywhere, and needs no DOM.
export { MAX_REPLAY_BYTES } from './envelope.ts'
export { decodeReplay, encodeReplay } from './format.ts'
export { ENGINE_VERSION, MAX_REPLAY_TICKS, type Replay } from './replay.ts'
export { createTape, openReplay, type Tape } from './tape.ts'
export { type Verdict, verifyInSteps, verifyReplay } from './verify.ts'
