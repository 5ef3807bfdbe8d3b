// Bundlers write files in the order in which they are first imported, and gzip looks only 32 KB back.
// So the root entry imports some first, to put like beside like. The list was found by trying orders
// on the README's first game. Any order gives a bundle that works.
import { basename } from 'node:path'
import type { Options } from 'tsup'
import { separateFiles } from './separate-files.ts'

const FIRST = [
  'systems.statuses.holders',
  'ecs.world',
  'systems.statuses.statuses',
  'math.random',
  'math.vector',
  'game.spent',
  'game.compile',
  'game.cause',
  'systems.score.score',
  'systems.lives.lives',
  'systems.collision.shapes.outline',
  'systems.trails.simulation',
  'schema.faults',
  'systems.collision.contacts.events',
  'systems.statuses.effective',
  'math.pool',
  'ecs.capacity',
  'systems.trails.mechanic',
  'systems.spawning.mechanic',
  'systems.collision.solver.supports',
  'systems.input.input',
  'systems.movement.advance',
  'systems.timers.lifetime',
  'systems.gravity.gravity',
  'systems.timers.mechanic',
  'systems.collision.solver.constraints',
  'systems.movement.mechanic',
  'systems.edges.edges',
  'systems.collision.solver.time-of-impact',
  'systems.collision.solver.resolve',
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
