import type { Power } from '../systems/powers.ts'

export const POWER_NAMES: Readonly<Record<Power, string>> = {
  defense: 'Defense',
  acceleration: 'Acceleration',
  pulsation: 'Pulsation',
  cascade: 'Cascade',
  bonus: 'Bonus',
  freeze: 'Freeze Frame',
  multiply: 'Multiply ×2',
  mirage: 'Mirage',
  maximize: 'Maximize',
  magnet: 'Magnet',
}

const POWER_EFFECTS: Readonly<Record<Power, string>> = {
  defense: 'nothing hurts you, and you smash rocks and worms.',
  acceleration: 'you are charged at once. Ram the rocks!',
  pulsation: 'rays pulse out all round, and break rocks and worms.',
  cascade: 'a stream shoots ahead, and breaks rocks and worms.',
  bonus: 'points pile up, and pay when an enemy hurts you uncharged.',
  freeze: 'aliens, rocks and worms halt. They can still hurt.',
  multiply: 'every point that you win counts double.',
  mirage: 'a red twin lures rocks and worms away from you.',
  maximize: 'you are huge and charged. Mind the edges!',
  magnet: 'the apples fly to you.',
}

/** What a power does, short enough for the banner. */
export function explainPower(power: Power): string {
  return `${POWER_NAMES[power]}: ${POWER_EFFECTS[power]}`
}

/** Each player is called by the shape of their cursor. */
export const PLAYER_NAMES = ['Ring', 'Star']

export const ABOUT_ATTRACTORS = 'An attractor pulls you in and holds you, then hurls you away.'
export const ABOUT_CONTAINERS = 'Containers bounce you. Three hits break one, and cost 5,000.'
