// The inspector and hot reload. The Vite plugin adds them in development, and never to a build.
export { type HotContext, inspectGames } from './hot-reload.ts'
export { type Inspector, inspect } from './inspector.ts'
export type { InspectorState } from './state.ts'
export { takeOver } from './take-over.ts'
