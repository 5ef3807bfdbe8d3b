// Bundles what runs in the sandbox. Each is one plain script, which the page hands over as text.
import { basename } from 'node:path'
import { build } from 'esbuild'
import { pathOf, type Written } from './folders.ts'

export async function bundleRuntimes(): Promise<Written> {
  const { outputFiles } = await build({
    entryPoints: ['game', 'playtest'].map((name) => pathOf(`src/sandbox/${name}-runtime.ts`)),
    outdir: 'generated',
    write: false,
    bundle: true,
    minify: true,
    // The inspector lists systems by their functions' names.
    keepNames: true,
    format: 'iife',
    target: 'es2022',
    // The engine's files import each other for their order alone.
    logOverride: { 'ignored-bare-import': 'silent' },
    // With no `env.PROD` the engine makes every check, and gives every remedy.
    define: { 'import.meta': '{ "url": "" }' },
  })
  return Object.fromEntries(outputFiles.map(({ path, contents }) => [basename(path), contents]))
}
