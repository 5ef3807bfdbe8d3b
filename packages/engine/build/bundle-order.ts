// Bundlers write files in the order in which they are first imported, and gzip looks only 32 KB
// back. So the root entry starts with the code that checks and reads data, ahead of the arithmetic.
import { basename } from 'node:path'
import type { Options } from 'tsup'
import { separateFiles } from './separate-files.ts'

const FIRST = [
  'systems.statuses.holders',
  'game.standings',
  'systems.statuses.statuses',
  'game.mechanic',
  'game.compile',
  'systems.score.score',
  'systems.trails.simulation',
  'ecs.declaration',
  'systems.lives.lives',
  'game.cause',
  'systems.collision.shapes.outline',
  'ecs.query',
  'systems.statuses.effective',
  'game.step',
  'ecs.capacity',
  'systems.trails.mechanic',
  'systems.spawning.mechanic',
  'systems.gravity.gravity',
  'systems.input.input',
  'ecs.core',
  'schema.column-fields',
  'systems.collision.contacts.events',
  'systems.movement.mechanic',
  'systems.timers.mechanic',
  'systems.collision.solver.supports',
  'systems.collision.solver.trajectory',
  'systems.collision.solver.resolve',
  'systems.collision.contacts.contacts',
  'math.trig',
]

/** Puts an import of each at the top of the root entry. They bring no code into a bundle. */
export const bundleOrder: NonNullable<Options['plugins']>[number] = {
  name: 'bundle-order',
  renderChunk(code, { path }) {
    if (basename(path) !== 'index.js') return undefined
    const missing = FIRST.find((name) => !(name in separateFiles))
    if (missing) throw new Error(`build/bundle-order.ts lists ${missing}, which is no source file.`)
    return { code: FIRST.map((name) => `import "./${name}.js";\n`).join('') + code }
  },
}
