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
