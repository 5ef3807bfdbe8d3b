// What is measured. Each job runs in a process of its own.

/** A function in one of the job files, with its arguments and any flags for Node. */
export interface Job {
  readonly module: string
  readonly name: string
  readonly args: readonly unknown[]
  readonly flags: readonly string[]
  /** For a result that does not vary, or takes long to get. */
  readonly once?: boolean
}

export const PEERS = ['box2d', 'rapier', 'phaser', 'matter', 'planck', 'excalibur'] as const
export const ENGINES = ['orrery', ...PEERS] as const
export const GAME_PEERS = ['box2d', 'rapier'] as const
export const TILE_PEERS = ['box2d', 'phaser'] as const
export const TILE_COUNTS = [10_000, 1_000_000] as const
export const SHOT_SPEEDS = [600, 3000, 20_000] as const
export const LIBRARIES = ['orrery', 'bitecs', 'miniplex', 'koota'] as const

export const SCALED_SCENES = {
  hazard: 'bodies with a status each, in a hazard',
  timers: 'bodies with contact timers',
  weapons: 'weapons, and as many targets out of range',
  nearest: 'calls of `nearestWithin`, among as many matches',
} as const

/** The jobs of game-jobs.ts, by the first word of their keys. */
const GAME_JOBS = { boxes: 'stepBoxes', rays: 'castRays', horde: 'stepHorde', pile: 'stepPile' }
const FAR_BEHIND: readonly string[] = ['matter', 'planck', 'excalibur']

function job(module: string, name: string, ...args: unknown[]): Job {
  // These are WebAssembly, which is fastest without V8's baseline compiler.
  const isWasm = args[0] === 'box2d' || args[0] === 'rapier' || name === 'snapshotRapier'
  const flags = isWasm ? ['--no-liftoff'] : []
  return { module: `${module}-jobs`, name, args, flags }
}

const entries: [string, Job][] = [
  ...[1000, 10_000].flatMap((count) =>
    ENGINES.map((engine): [string, Job] => [
      `crowd ${count} ${engine}`,
      { ...job('physics', 'stepCrowd', engine, count), once: FAR_BEHIND.includes(engine) },
    ]),
  ),
  ...Object.entries(GAME_JOBS).flatMap(([scene, name]) =>
    ['orrery', ...GAME_PEERS].map((engine): [string, Job] => [
      `${scene} ${engine}`,
      job('game', name, engine),
    ]),
  ),
  ...TILE_COUNTS.flatMap((tiles): [string, Job][] => [
    [`tiles ${tiles} orrery`, job('game', 'stepBoxes', 'orrery', tiles)],
    [`tile snapshot ${tiles}`, job('own', 'snapshotTiles', tiles)],
    [`tile frame ${tiles}`, job('browser', 'frame', 'tiles', tiles)],
  ]),
  ...TILE_PEERS.map((peer): [string, Job] => [
    `tiles ${TILE_COUNTS[1]} ${peer}`,
    job('game', 'stepBoxes', peer, TILE_COUNTS[1]),
  ]),
  ['crowd 100000 orrery', job('physics', 'stepCrowd', 'orrery', 100_000)],
  ...[2000, 20_000].map((count): [string, Job] => [
    `fight ${count}`,
    job('survivors', 'stepFight', count),
  ]),
  ['bullets', job('own', 'bullets')],
  ['planet', job('own', 'pile', 0)],
  ['bouncy planet', job('own', 'pile', 0.5)],
  ['oddities', job('own', 'oddities')],
  ['bytes', { ...job('own', 'bytesPerBody'), once: true }],
  ...[1000, 10_000].map((count): [string, Job] => [
    `garbage ${count}`,
    {
      ...job('own', 'garbagePerStep', count),
      flags: ['--min-semi-space-size=128', '--max-semi-space-size=128'],
      once: true,
    },
  ]),
  ...Object.keys(SCALED_SCENES).flatMap((name) =>
    [100, 1000].map((count): [string, Job] => [
      `${name} ${count}`,
      job('scaling', 'stepScene', name, count),
    ]),
  ),
  ['idle rules', job('scaling', 'idleRules', 50)],
  ['match', job('net', 'hawkinsMatch')],
  ['spawn', job('own', 'spawnAndRemove')],
  ['snapshot orrery', job('own', 'snapshotOrrery')],
  ['snapshot rapier', job('physics', 'snapshotRapier')],
  ...LIBRARIES.map((library): [string, Job] => [
    `move ${library}`,
    job('movement', 'move', library),
  ]),
  ...ENGINES.map((engine): [string, Job] => [
    `shots ${engine}`,
    { ...job('physics', 'shoot', engine, SHOT_SPEEDS), once: true },
  ]),
  ...['orrery', 'pixi', 'hawkins'].map((who): [string, Job] => [
    `frame ${who}`,
    job('browser', 'frame', who),
  ]),
]

export const JOBS: ReadonlyMap<string, Job> = new Map(entries)
