// The twelve maps. Each lists only what sets it apart; `map` adds what they all have.

const planet = (x: number, y: number, radius: number, face: number) =>
  ({ prefab: 'planet', x, y, collider: { radius }, face }) as const

const base = (x: number, y: number, radius: number, face: number) =>
  ({ ...planet(x, y, radius, face), prefab: 'base' }) as const

const cloud = (x: number, y: number, radius = 90) =>
  ({ prefab: 'radiation', x, y, collider: { radius } }) as const

/** Spawners that start off the field send their things straight across it. */
const LEFT = -60
const RIGHT = 1340
const ABOVE = -60

const INSIDE = { x: [110, 1170], y: [110, 610] } as const

const EVERYWHERE = [
  { prefab: 'atom', start: 0, every: 0.2, total: 4, ...INSIDE },
  { prefab: 'atom', every: [1.9, 2.9], max: 5, ...INSIDE },
  { prefab: 'charge', start: [9, 13], every: [16, 24], ...INSIDE },
  { prefab: 'wrench', start: [20, 30], every: [24, 36], max: 1, ...INSIDE },
  // A map grows more hostile the longer one stays.
  { prefab: 'asteroid', start: 45, every: [7, 11], max: 2 },
  { prefab: 'asteroid', start: 90, every: [4, 7], max: 3 },
  { prefab: 'asteroid', start: 135, every: [1, 3], max: 8 },
] as const

function map<const Place extends readonly unknown[], const Spawners extends readonly unknown[]>(
  name: string,
  place: Place,
  spawners: Spawners,
) {
  return {
    name,
    place: [{ prefab: 'orb', x: 640, y: 360 }, ...place],
    spawners: [...EVERYWHERE, ...spawners],
  } as const
}

const rocks = (seconds: number) =>
  ({ prefab: 'asteroid', every: [seconds * 0.7, seconds * 1.3], max: 4 }) as const
const attractor = (seconds: number, max: number) =>
  ({
    prefab: 'attractor',
    start: 3,
    every: [seconds * 0.7, seconds * 1.3],
    max,
    x: [220, 1060],
    y: [170, 550],
  }) as const

export const maps = [
  map(
    "Newton's Orchard",
    [base(1040, 200, 62, 1), planet(220, 540, 44, 2)],
    [{ ...rocks(9), start: 12 }],
  ),
  map('The Twins', [planet(380, 360, 88, 0), base(900, 360, 88, 7)], [rocks(9)]),
  map(
    'The Belt',
    [base(1100, 120, 46, 2)],
    [
      { prefab: 'asteroid', every: [2.2, 3.4], max: 4, x: LEFT, y: [470, 650] },
      { prefab: 'driftingShard', every: [1.5, 2.5], max: 9, x: RIGHT, y: [420, 680] },
    ],
  ),
  map(
    'Convoy Lane',
    [base(160, 360, 52, 6)],
    [
      { prefab: 'convoy', start: 0, every: [13, 16], x: LEFT, y: [150, 220] },
      { prefab: 'convoy', start: 4, every: [13, 16], x: RIGHT, y: [500, 570] },
      rocks(11),
    ],
  ),
  map(
    'Curie Maze',
    [
      cloud(340, 130),
      cloud(340, 300),
      cloud(640, 90, 75),
      cloud(640, 630, 75),
      cloud(940, 420),
      cloud(940, 590),
      base(1140, 140, 44, 4),
    ],
    [rocks(12)],
  ),
  map(
    'The Hive',
    [base(250, 190, 56, 7), base(1030, 190, 56, 3), base(640, 610, 56, 2)],
    [rocks(14)],
  ),
  map(
    'Maelstrom',
    [planet(200, 160, 38, 4), base(1080, 560, 48, 1), planet(1040, 150, 34, 6)],
    [attractor(7, 2), rocks(11)],
  ),
  map('The Giant', [planet(960, 360, 150, 5), base(240, 170, 40, 2)], [rocks(8)]),
  map(
    'Marbles',
    [
      planet(200, 160, 36, 1),
      planet(480, 130, 30, 6),
      planet(860, 150, 40, 3),
      planet(1110, 380, 34, 4),
      planet(820, 590, 32, 0),
      planet(440, 580, 38, 7),
      base(160, 450, 42, 2),
    ],
    [rocks(11)],
  ),
  map(
    'Hailstorm',
    [base(170, 570, 54, 4)],
    [
      { prefab: 'driftingShard', every: [0.9, 1.5], max: 12, x: [60, 1220], y: ABOVE },
      { prefab: 'asteroid', every: [7, 10], max: 2, x: [200, 1080], y: ABOVE },
    ],
  ),
  map(
    'The Junction',
    [cloud(150, 130, 80), base(1120, 590, 48, 0)],
    [{ prefab: 'convoy', start: 0, every: [7, 10], max: 3 }, attractor(22, 1), rocks(12)],
  ),
  map(
    'The Furnace',
    [base(260, 360, 84, 3), cloud(1060, 150, 110), cloud(1060, 570, 110)],
    [attractor(18, 1), rocks(6)],
  ),
] as const
