import type { World } from '../ecs/world.ts'
import { createWorld, status } from '../systems/defaults.ts'
import type { App } from './app.ts'
import { raceItems } from './contests.ts'
import { localPlayersOf } from './driver.ts'
import { formatScore } from './score-words.ts'
import { element, formatNumber, icon, setText } from './screens/dom.ts'
import type { HudItem, Shell } from './shell.ts'
import { overflows, shrinkToFit } from './shrink.ts'

/** A screen reader is told of changes no more often than this, in seconds. */
const ANNOUNCE_GAP = 1.5

type Corner = NonNullable<HudItem['corner']>

/** The score, for a game's own list of HUD items. */
export const scoreItem: HudItem = {
  label: 'Score',
  corner: 'top-right',
  perPlayer: true,
  unlessShared: 'score',
  text: (world, player) => formatNumber(status(world, player).score),
  announce: true,
}

/** Where an ending may give the record, nothing says that the run's own score is in the same unit. */
function defaultScoreItems({ record, ending }: Shell): HudItem[] {
  if (!record) return [scoreItem]
  const text: HudItem['text'] = (world, player) => formatScore(record, status(world, player).score)
  return ending ? [] : [{ ...scoreItem, label: record.label ?? scoreItem.label, text }]
}

const livesItem: HudItem = {
  label: 'Lives',
  perPlayer: true,
  unlessShared: 'lives',
  text: (world, player) => status(world, player).lives,
  announce: true,
}

/** One item on the screen. */
export interface Gauge {
  readonly item: HudItem
  readonly element: HTMLElement
  /** Shows the reading, and returns it in words. */
  update(world: World, player: number): string | undefined
}

function showPips(
  holder: HTMLElement,
  item: HudItem,
  [lit, total]: readonly [number, number],
): string {
  if (holder.childElementCount !== total) {
    holder.replaceChildren(
      ...Array.from({ length: total }, () => icon(item.icon) ?? element('span', '', '●')),
    )
  }
  Array.from(holder.children).forEach((pip, i) => {
    pip.classList.toggle('is-spent', i >= lit)
  })
  return `${lit} of ${total}`
}

export function createGauge(item: HudItem): Gauge {
  const reading = element('span', {
    className: item.meter ? 'orrery-meter' : 'orrery-reading',
    ariaHidden: 'true',
  })
  const name = item.pips
    ? undefined
    : (icon(item.icon) ?? element('span', 'orrery-label', item.label))
  const gauge = element('div', { className: 'orrery-gauge', role: 'img' }, name, reading)

  function show(world: World, player: number): string | undefined {
    const [text, pips, meter] = [
      item.text?.(world, player),
      item.pips?.(world, player),
      item.meter?.(world, player),
    ]
    if (pips) return showPips(reading, item, pips)
    if (meter !== undefined) reading.style.setProperty('--full', meter.toFixed(2))
    if (text !== undefined) setText(reading, String(text))
    return meter === undefined ? text?.toString() : `${Math.round(meter * 10) * 10}%`
  }

  return {
    item,
    element: gauge,
    update(world, player) {
      const shown = show(world, player)
      const words = shown && `${item.label} ${shown}`
      if (gauge.hidden !== !words) gauge.hidden = !words
      if (words && gauge.ariaLabel !== words) gauge.ariaLabel = words
      gauge.classList.toggle('is-urgent', item.urgent?.(world, player) ?? false)
      return words
    },
  }
}

function createBar(className: string, corners: readonly Corner[], gauges: Gauge[]): HTMLElement {
  const inCorner = (corner: Corner): HTMLElement[] =>
    gauges.filter(({ item }) => (item.corner ?? 'top-left') === corner).map((each) => each.element)
  return element(
    'div',
    className,
    corners.map((corner) => element('div', `orrery-corner orrery-${corner}`, inCorner(corner))),
  )
}

/** Returns a function that keeps boxes fitted, given the text that they now show. */
function keepFitted({ page, signal }: App, boxes: HTMLElement[]): (text: string) => void {
  const fit = (): void => boxes.forEach(shrinkToFit)
  const observer = new ResizeObserver(fit)
  observer.observe(page.room)
  signal.addEventListener('abort', () => observer.disconnect())
  document.fonts.addEventListener('loadingdone', fit, { signal })
  let shown = ''
  return (text) => {
    // Type that followed every change of a digit would flutter.
    if (text !== shown && (text.length !== shown.length || boxes.some(overflows))) fit()
    shown = text
  }
}

/** Puts the HUD and the banner round the field, and returns what to do in every frame. */
export function createHud(
  app: App,
  onPause: () => void,
): (elapsed: number, between: number) => void {
  const { shell, page, game } = app
  const hasLives = status(createWorld(game)).lives > 1
  const items = shell.hud ?? [...(hasLives ? [livesItem] : []), ...defaultScoreItems(shell)]
  const gauges = [...items, ...raceItems(app)].map(createGauge)
  const bars = [createBar('orrery-hud', ['top-left', 'top', 'top-right'], gauges)]
  if (gauges.some(({ item }) => item.corner?.startsWith('bottom')))
    bars.push(createBar('orrery-hud orrery-hud-low', ['bottom-left', 'bottom-right'], gauges))
  const pause = element('button', {
    type: 'button',
    className: 'orrery-pause',
    ariaLabel: 'Pause',
    onclick: onPause,
  })
  const banner = element('div', { className: 'orrery-banner', role: 'status' })
  page.toasts.before(...bars, pause, banner)
  const fit = keepFitted(app, [...bars, banner, page.toasts])
  let announced = ''
  let quietFor = 0

  return (elapsed, between) => {
    const { tape, driver } = app.session
    const { world } = tape
    const shown = app.party?.arrangeHud(gauges) ?? gauges
    const readings = shown.map((gauge) => gauge.update(world, localPlayersOf(driver)[0] ?? 0))
    app.party?.drawMarkers(between)
    const hint = (app.phase === 'playing' && driver.isLive && shell.banner?.(world, app)) || ''
    setText(banner, hint)
    fit([app.phase, hint, ...readings].join())
    const words = readings.filter((each, i) => each && shown[i].item.announce).join('. ')
    quietFor += elapsed
    if (app.phase !== 'playing' || quietFor < ANNOUNCE_GAP || words === announced) return
    announced = words
    quietFor = 0
    page.announce(announced)
  }
}
