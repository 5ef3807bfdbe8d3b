// A playtest as pictures: a bar for each seed.
import { DT } from '@orrery/engine'
import type { RunReport } from '@orrery/engine/testing'
import { element } from './dom.ts'

const OUTCOMES = { won: 'Won', lost: 'Lost', draw: 'Drawn', playing: 'Unfinished' }

interface Measure {
  readonly name: string
  readonly unit: string
  of(run: RunReport): number
}

const MEASURES: readonly Measure[] = [
  { name: 'Length', unit: ' s', of: ({ tick }) => Math.round(tick * DT * 10) / 10 },
  { name: 'Score', unit: '', of: ({ score }) => score },
]

function barChart(runs: readonly RunReport[], seeds: number, measure: Measure): HTMLElement {
  const values = runs.map(measure.of)
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)]
  const share = (value: number): string => `${(100 * value) / (high - low || 1)}%`
  const bars = runs.map((run, i) => {
    const ending = [OUTCOMES[run.outcome], run.reason].filter(Boolean).join(', ')
    const title = `Seed ${run.seed}: ${values[i]}${measure.unit}. ${ending}`
    const bar = element('i', { className: `is-${run.outcome}`, title })
    bar.style.height = share(Math.abs(values[i]))
    bar.style.bottom = share(Math.min(0, values[i]) - low)
    return bar
  })
  const caption = `${measure.name} by seed, from ${low} to ${high}${measure.unit}`
  const plot = element('div', { className: 'plot', role: 'img', ariaLabel: caption }, ...bars)
  plot.style.gridTemplateColumns = `repeat(${seeds}, 1fr)`
  return element('figure', {}, element('figcaption', {}, caption), plot)
}

function legend(runs: readonly RunReport[]): HTMLElement {
  const keys = Object.entries(OUTCOMES).flatMap(([outcome, word]) => {
    const { length } = runs.filter((run) => run.outcome === outcome)
    const swatch = element('i', { className: `is-${outcome}` })
    return length > 0 ? element('li', {}, swatch, `${word}: ${length}`) : []
  })
  return element('ul', { className: 'legend' }, ...keys)
}

export function drawCharts(runs: readonly RunReport[], seeds: number): HTMLElement[] {
  return [...MEASURES.map((measure) => barChart(runs, seeds, measure)), legend(runs)]
}
