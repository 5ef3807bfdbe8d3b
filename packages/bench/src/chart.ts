import { ENGINES } from './plan.ts'
import { NAMES, type Results, short } from './report.ts'

/** A bar chart of the step of the crowd of 10,000, as SVG. */
export function chart(of: Results): string {
  const bars = ENGINES.map((engine) => ({ engine, time: of(`crowd 10000 ${engine}`) })).sort(
    (a, b) => a.time - b.time,
  )
  const scale = 440 / bars[bars.length - 1].time
  const rows = bars.map(({ engine, time }, i) => {
    const y = 52 + i * 30
    const fill = engine === 'orrery' ? '#d98a00' : '#7783b8'
    return `  <text x="120" y="${y + 15}" text-anchor="end">${NAMES[engine]}</text>
  <rect x="130" y="${y}" width="${(time * scale).toFixed(1)}" height="20" fill="${fill}"/>
  <text x="${Math.round(138 + time * scale)}" y="${y + 15}">${short(time)} ms</text>`
  })
  const height = 65 + bars.length * 30
  const title = 'One step of 10,000 colliding balls (shorter is better)'
  return `<svg xmlns="http://www.w3.org/2000/svg" width="660" height="${height}" font-family="sans-serif" font-size="14" fill="#1c2140">
  <title>${title}</title>
  <rect width="660" height="${height}" rx="8" fill="#f5f6fb"/>
  <text x="20" y="30" font-weight="bold">${title}</text>
${rows.join('\n')}
</svg>
`
}
