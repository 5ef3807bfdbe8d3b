import { posix } from 'node:path'

/** A whole game, as the playground opens it from `samples/<name>.json`. */
export interface Sample {
  readonly name: string
  /** The page's block that holds `game.ts`. */
  readonly code: string
  readonly files: Record<string, string>
}

const FILE_NAME = /^\/\/ (\S+\.ts)\n/

/** What the playground has to import: the engine, PixiJS, and the sample's other code. */
const AT_HAND = /^(@orrery\/engine(?!\/vite).*|pixi\.js|\.\/[\w-]+(\.ts)?)$/

function runsInPlayground(code: string): boolean {
  const imports = [...code.matchAll(/\bfrom '(.+)'$/gm)]
  return imports.every(([, from]) => AT_HAND.test(from)) && !code.includes('loadMaps(')
}

const isWholeGame = (code: string): boolean =>
  /^export const game = defineGame\(/m.test(code) && /\bplace:|\bmap\b/.test(code)

/** The first game on a page that has something in its level, with the page's other named files. */
export function findSample(file: string, markdown: string): Sample | undefined {
  const blocks = [...markdown.matchAll(/^```ts\n(.*?)^```/gms)]
    .map(([, block]) => block)
    .filter(runsInPlayground)
  const code = blocks.find(isWholeGame)
  if (!code) return undefined
  const files: Record<string, string> = { 'game.ts': code.replace(FILE_NAME, '') }
  for (const block of blocks) {
    const name = block.match(FILE_NAME)?.[1]
    if (name) files[name] ??= block.replace(FILE_NAME, '')
  }
  return { name: file === 'README.md' ? 'first-game' : posix.basename(file, '.md'), code, files }
}
