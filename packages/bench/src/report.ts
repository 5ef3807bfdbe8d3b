import {
  GAME_PEERS,
  LIBRARIES,
  PEERS,
  SCALED_SCENES,
  SHOT_SPEEDS,
  TILE_COUNTS,
  TILE_PEERS,
} from './plan.ts'

/** The median of a job's rounds. A job may give several numbers. */
export type Results = (job: string, index?: number) => number

export const NAMES: Readonly<Record<string, string>> = {
  orrery: 'Orrery',
  box2d: 'Box2D 3',
  rapier: 'Rapier',
  phaser: 'Phaser Arcade',
  matter: 'matter-js',
  planck: 'planck',
  excalibur: 'Excalibur',
  bitecs: 'bitECS by hand',
  miniplex: 'miniplex',
  koota: 'koota',
}

export const short = (value: number): string => String(Number(value.toPrecision(value < 1 ? 2 : 3)))
const ms = (value: number): string => `${short(value)} ms`
const megabytes = (bytes: number): string => `${short(bytes / 1e6)} MB`

/** Work, our figure, what it is set against, the target, and whether that is met. */
export type Row = [string, string, string, string, boolean?]

/** The peers' times for a scene, fastest first, and how many times as fast as the first we are. */
function race(
  of: Results,
  scene: string,
  peers: readonly string[],
): { lead: number; ours: string; others: string } {
  const time = (engine: string): number => of(`${scene} ${engine}`)
  const ranked = [...peers].sort((a, b) => time(a) - time(b))
  const lead = time(ranked[0]) / time('orrery')
  return {
    lead,
    ours: `${ms(time('orrery'))}, ${short(lead)}x the fastest peer`,
    others: ranked.map((peer) => `${NAMES[peer]} ${short(time(peer))}`).join(', '),
  }
}

function crowdRow(of: Results, count: number, target: number, aim: number): Row {
  const { lead, ours, others } = race(of, `crowd ${count}`, PEERS)
  const work = `Step, crowd of ${count.toLocaleString('en')}`
  return [work, ours, others, `${target}x (aim: ${aim}x)`, lead >= target]
}

function aheadRow(of: Results, work: string, scene: string): Row {
  const { lead, ours, others } = race(of, scene, GAME_PEERS)
  return [work, ours, others, 'ahead of both (aim: 2x)', lead > 1]
}

function squashRow(of: Results): Row {
  const squash = (engine: string): string => `${(of(`horde ${engine}`, 1) * 100).toFixed(1)}%`
  return [
    'How much that horde is squashed',
    squash('orrery'),
    GAME_PEERS.map((peer) => `${NAMES[peer]} ${squash(peer)}`).join(', '),
    'under 10%',
    of('horde orrery', 1) < 0.1,
  ]
}

function pileRow(of: Results): Row {
  const ours = of('pile orrery')
  const [overRapier, behindBox2d] = [of('pile rapier') / ours, ours / of('pile box2d')]
  return [
    'Step, a pile of 1,000 balls, 15 s after it was dropped',
    `${ms(ours)}, ${short(overRapier)}x Rapier, in ${short(behindBox2d)}x Box2D 3's time`,
    race(of, 'pile', GAME_PEERS).others,
    '5x Rapier, and within 20x of Box2D 3',
    overRapier >= 5 && behindBox2d <= 20,
  ]
}

function tileRows(of: Results): Row[] {
  const [few, many] = TILE_COUNTS
  const { lead, ours, others } = race(of, `tiles ${many}`, TILE_PEERS)
  const growth = (work: string, job: (tiles: number) => string): Row => {
    const ratio = of(job(many)) / of(job(few))
    return [
      work,
      ms(of(job(many))),
      `${ratio.toFixed(2)}x that with 10,000 tiles`,
      'within 1.3x',
      ratio <= 1.3,
    ]
  }
  return [
    ['Step, 200 elastic balls in a map of a million tiles', ours, others, '2x', lead >= 2],
    growth('The same step', (tiles) => `tiles ${tiles} orrery`),
    growth('A snapshot and restore of it', (tiles) => `tile snapshot ${tiles}`),
    growth('A frame of it', (tiles) => `tile frame ${tiles}`),
  ]
}

const QUARTER_FRAME = 1000 / 60 / 4

function matchRows(of: Results): Row[] {
  const [worst, longest, speed, bytes] = [0, 1, 2, 3].map((index) => of('match', index))
  return [
    [
      'A match of Hawkins Wormhole, at 150 ms with 5% lost',
      `${(speed * 100).toFixed(1)}% of full speed`,
      '',
      'at least 99%',
      speed >= 0.99,
    ],
    ['What it sends to each peer', `${short(bytes / 1000)} KB/s`, '', 'under 5 KB/s', bytes < 5000],
    [
      'Its worst update',
      `${ms(worst)}; the longest rollback is ${longest} ticks`,
      '',
      'under 4.17 ms',
      worst < QUARTER_FRAME,
    ],
  ]
}

function ownRow(of: Results, work: string, job: string, limit?: number): Row {
  const ratio = of(job) / of('crowd 10000 orrery')
  const row: Row = [
    work,
    ms(of(job)),
    `${ratio.toFixed(1)}x our crowd of 10,000`,
    limit ? `within ${limit}x` : '',
  ]
  if (limit) row[4] = ratio <= limit
  return row
}

function scalingRows(of: Results): Row[] {
  const rules = of('idle rules') / of('crowd 1000 orrery')
  const scenes = Object.entries(SCALED_SCENES).map(([name, what]): Row => {
    const ratio = of(`${name} 1000`) / of(`${name} 100`)
    return [
      `Step, 1,000 ${what}`,
      ms(of(`${name} 1000`)),
      `${ratio.toFixed(1)}x that of 100`,
      'within 15x',
      ratio <= 15,
    ]
  })
  const work = 'Step, crowd of 1,000 with fifty touch rules that never match'
  return [
    ...scenes,
    [work, ms(of('idle rules')), `${rules.toFixed(1)}x that with none`, 'within 5x', rules <= 5],
  ]
}

export function rowsOf(of: Results): Row[] {
  const shots = (engine: string): string =>
    SHOT_SPEEDS.map((_, i) => of(`shots ${engine}`, i)).join(' / ')
  const snapshots = of('snapshot rapier') / of('snapshot orrery')
  const fights = of('fight 20000') / of('fight 2000')
  const frames = of('frame orrery') / of('frame pixi')
  return [
    crowdRow(of, 1000, 3.5, 5),
    crowdRow(of, 10_000, 5, 7),
    ownRow(of, 'The same, with 100 sensor bullets at 6,000 px/s', 'bullets', 3),
    ownRow(
      of,
      'The same, with a corner-to-corner wall and a body a million pixels away',
      'oddities',
    ),
    aheadRow(of, 'Step, 200 elastic balls among 20,000 static boxes', 'boxes'),
    aheadRow(of, '200 rays of up to 200 px in that world', 'rays'),
    aheadRow(of, 'Step, a horde of 2,000 steered at one point', 'horde'),
    squashRow(of),
    pileRow(of),
    ...tileRows(of),
    ownRow(of, 'Step, a fight of 2,000 chasers, 200 shots and 500 pickups', 'fight 2000', 3),
    [
      'The same, with ten times as many',
      ms(of('fight 20000')),
      `${fights.toFixed(1)}x that`,
      'within 15x',
      fights <= 15,
    ],
    ownRow(of, 'Step, 300 balls piled on a planet', 'planet', 3),
    ownRow(of, 'The same, with bounce 0.5', 'bouncy planet', 3),
    ownRow(of, 'Step, crowd of 100,000', 'crowd 100000 orrery', 30),
    [
      'Memory, crowd of 100,000',
      `${short(of('bytes'))} bytes a body`,
      '',
      'under 1 KB',
      of('bytes') < 1000,
    ],
    [
      'Garbage of a step, crowds of 1,000 and 10,000',
      `${short(of('garbage 1000') / 1000)} and ${short(of('garbage 10000') / 1000)} KB`,
      '',
      '',
    ],
    [
      '`movement`, 100,000 entities',
      ms(of('move orrery')),
      LIBRARIES.slice(1)
        .map((each) => `${NAMES[each]} ${short(of(`move ${each}`))}`)
        .join(', '),
      'ahead of miniplex and koota',
      of('move orrery') < Math.min(of('move miniplex'), of('move koota')),
    ],
    [
      'Snapshot and restore, crowd of 10,000',
      `${ms(of('snapshot orrery'))}, ${megabytes(of('snapshot orrery', 1))}, ${snapshots.toFixed(1)}x Rapier`,
      `Rapier ${short(of('snapshot rapier'))}, ${megabytes(of('snapshot rapier', 1))}`,
      '5x, in a quarter of the bytes',
      snapshots >= 5 && of('snapshot orrery', 1) * 4 <= of('snapshot rapier', 1),
    ],
    [
      'Of 200 shots, those that pass through at 600 / 3,000 / 20,000 px/s',
      shots('orrery'),
      PEERS.map((peer) => `${NAMES[peer]} ${shots(peer)}`).join(', '),
      'none',
      shots('orrery') === '0 / 0 / 0',
    ],
    ...scalingRows(of),
    ['A spawn with its removal', `${short(of('spawn'))} µs`, '', ''],
    [
      'Frame, 5,000 sprites and 20,000 particles',
      `${ms(of('frame orrery'))}, ${frames.toFixed(2)}x PixiJS`,
      `PixiJS by hand ${short(of('frame pixi'))}`,
      'within 1.5x',
      frames <= 1.5,
    ],
    [
      'Frame, Hawkins Wormhole at its busiest',
      ms(of('frame hawkins')),
      '',
      'under 4.17 ms',
      of('frame hawkins') < QUARTER_FRAME,
    ],
    ...matchRows(of),
  ]
}

export function table(rows: readonly Row[]): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`
  const lines = rows.map(([work, ours, others, target, met]) =>
    line([
      work,
      ours,
      others,
      met === undefined ? target : `${target}: ${met ? 'met' : '**missed**'}`,
    ]),
  )
  return [
    line(['Work', 'Orrery', 'Against (times in ms)', 'Target']),
    '|---|---|---|---|',
    ...lines,
  ].join('\n')
}
