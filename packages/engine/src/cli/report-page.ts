import escapeHtml from 'escape-html'
import { resource } from '../ecs/resource.ts'
import { Arena } from '../game/run.ts'
import type { Vector } from '../math/vector.ts'
import { type Tracing, traceColliders } from '../systems/collision/queries/tracing.ts'
import { createWorld, type Game } from '../systems/defaults.ts'
import { cellsOf, HEADINGS, type LevelSummary } from './table.ts'

/** How every report begins. */
export const REPORT_START = `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Playtest of `

const STYLE = `
body { max-width: 64rem; margin: 2rem auto; padding: 0 1rem; background: #10132a; color: #e9ecff; font: 16px system-ui, sans-serif }
table { width: 100%; border-collapse: collapse }
th, td { padding: .4rem .6rem; border-bottom: 1px solid #333a6b; text-align: left }
.maps { display: grid; grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr)); gap: 1rem }
figure { margin: 0 }
figure svg { width: 100%; max-height: 28rem }
.failure { padding: 1rem; background: #7a1428 }`

function winChart(levels: readonly LevelSummary[]): string {
  const bars = levels.map((level, i) => {
    const [label, , rate] = cellsOf(level)
    return `<g transform="translate(0 ${i * 26})"><text y="16">${escapeHtml(label)}</text>
<rect x="220" width="700" height="20" fill="#262c58"/><rect x="220" width="${700 * level.winRate}" height="20" fill="#5ad18f"/>
<text x="930" y="16">${rate}</text></g>`
  })
  return `<svg role="img" aria-label="Win rate by level" viewBox="0 0 1000 ${levels.length * 26}" fill="#e9ecff">${bars.join('')}</svg>`
}

function drawCollider({ loops, isSensor }: Tracing): string {
  const corner = ({ x, y }: Vector): string => `${+x.toFixed(1)} ${+y.toFixed(1)}`
  const path = loops.map((loop) => `M${loop.map(corner).join(' ')}Z`).join('')
  return `<path d="${path}" fill="${isSensor ? 'none' : '#4a5494'}" stroke="#8f9be0" vector-effect="non-scaling-stroke"/>`
}

/** A level as it starts, with a dot wherever a run was lost. */
function lossMap(game: Game, summary: LevelSummary): string {
  const world = createWorld(game, { level: summary.level })
  const { width, height } = resource(world, Arena)
  const shapes = traceColliders(world, { left: 0, top: 0, right: width, bottom: height }).map(
    drawCollider,
  )
  const dots = summary.lostAt.map(
    ({ x, y }) => `<circle cx="${x}" cy="${y}" r="${width / 70}" fill="#ff4d6a" opacity=".55"/>`,
  )
  return `<figure><svg viewBox="0 0 ${width} ${height}"><rect width="${width}" height="${height}" fill="#1a1f42"/>${shapes.join('')}${dots.join('')}</svg>
<figcaption>Level ${escapeHtml(cellsOf(summary)[0])}: ${summary.lostAt.length} lost</figcaption></figure>`
}

/** A playtest as one page that needs nothing else. */
export function reportPage(
  game: Game,
  levels: readonly LevelSummary[],
  failure: string | undefined,
): string {
  const row = (cells: readonly string[], tag: string): string =>
    `<tr>${cells.map((cell) => `<${tag}>${escapeHtml(cell)}</${tag}>`).join('')}</tr>`
  const title = `Playtest of ${escapeHtml(game.id)}`
  return `${REPORT_START}${escapeHtml(game.id)}</title><style>${STYLE}</style>
<h1>${title}</h1>${failure ? `<p class="failure">${escapeHtml(failure)}</p>` : ''}
<table>${row(HEADINGS, 'th')}${levels.map((level) => row(cellsOf(level), 'td')).join('')}</table>
<h2>Win rate</h2>${winChart(levels)}
<h2>Where runs were lost</h2><div class="maps">${levels.map((level) => lossMap(game, level)).join('')}</div>
</html>
`
}
