// The playtest's panel, and the worker that fills it.
import type { RunReport, Summary } from '@orrery/engine/testing'
import runtimeUrl from '../../generated/playtest-runtime.js?url'
import type { PlaytestNews, PlaytestOrder, Program, Thrown } from '../sandbox/messages.ts'
import { drawCharts } from './chart.ts'
import { part } from './dom.ts'
import { fetchOwn } from './fetching.ts'
import { createSandbox, type Sandbox } from './sandbox.ts'

const SEEDS = 100

/** Who plays, and for how long at most. Random input seldom ends a long game, so it is stopped sooner. */
const BOT = { player: 'bot.ts', seconds: 180 }
const RANDOM = { player: 'random input', seconds: 60 }

/** Runs can come much faster than a chart is worth drawing. */
const REDRAW_MS = 200

let sandbox: Sandbox<PlaytestOrder> | undefined
/** Counts the playtests that were stopped, since one may be stopped while its runtime is on the way. */
let stops = 0

function sumUp({ winRate, otherWinRates, medianSeconds, medianScore, losses }: Summary): string {
  const rates = [winRate, ...otherWinRates].map((rate) => `${Math.round(rate * 100)}%`)
  const causes = Object.entries(losses).map(([reason, count]) => `${reason} ${count}`)
  const lostTo = causes.length > 0 ? ` Lost to: ${causes.join(', ')}.` : ''
  return `Won ${rates.join(' / ')}. Median length ${medianSeconds.toFixed(1)} s, median score ${medianScore}.${lostTo}`
}

function stop(): void {
  sandbox?.remove()
  sandbox = undefined
  stops++
}

/** For when the code has changed. What was found stays on show, to compare with. */
export function stopPlaytest(): void {
  stop()
  part('report-heading').textContent = 'Playtest, of older code'
}

export function closePlaytest(): void {
  stop()
  part('report').hidden = true
}

/** Returns what shows each piece of news from the worker. */
function openReport(
  player: string,
  onThrown: (thrown: Thrown) => void,
): (news: PlaytestNews) => void {
  const runs: RunReport[] = []
  let summary = ''
  let drawnAt = 0

  function draw(verdict = '', hasFailed = false): void {
    drawnAt = performance.now()
    part('progress').textContent = `${runs.length} of ${SEEDS} seeds, by ${player}`
    part('verdict').textContent = verdict
    part('verdict').classList.toggle('is-failure', hasFailed)
    part('charts').replaceChildren(...drawCharts(runs, SEEDS))
  }

  draw()
  part('report-heading').textContent = 'Playtest'
  part('report').hidden = false
  return (news) => {
    if (news.kind === 'played' && runs.length < SEEDS) {
      runs.push(news.run)
      summary = sumUp(news.summary)
      if (performance.now() - drawnAt > REDRAW_MS) draw()
    } else if (news.kind === 'finished') {
      draw(`${summary} Every invariant held.`)
      stop()
    } else if (news.kind === 'failed') {
      draw(news.message, true)
    } else if (news.kind === 'threw') {
      draw(part('verdict').textContent || `The playtest stopped. ${news.thrown.message}`, true)
      onThrown(news.thrown)
      stop()
    }
  }
}

export async function startPlaytest(
  program: Program,
  onThrown: (thrown: Thrown) => void,
): Promise<void> {
  stop()
  const stopsBefore = stops
  const runtime = await (await fetchOwn(runtimeUrl, 'The playtest')).text()
  if (stops !== stopsBefore) return
  const { player, seconds } = 'bot.ts' in program.modules ? BOT : RANDOM
  const onNews = openReport(`${player}, for up to ${seconds} s`, onThrown)
  sandbox = createSandbox({ parent: part('report'), runtime, inWorker: true, onNews })
  sandbox.send({ program, seeds: SEEDS, seconds })
}
