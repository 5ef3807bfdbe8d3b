import { get, Position, status, the } from '@orrery/engine'
import type { Frame, Layer } from '@orrery/engine/browser'
import type { Container } from 'pixi.js'
import type { Names } from '../names.ts'

type Nebula = 'nebulaA' | 'nebulaB' | 'nebulaC'

/** For each map, the colour of each of the three nebulae. Black leaves one out. */
// biome-ignore format: one map a line reads as a table
const SKIES: readonly Readonly<Record<Nebula, number>>[] = [
  [0x4a2fa8, 0x0d6a80, 0], [0x8a3a1c, 0, 0x5226a0], [0, 0x7a5220, 0x24305e], [0x0e4a8a, 0, 0x1a6a66],
  [0, 0x1c5230, 0x3a2a66], [0x6a1470, 0x1f5a24, 0], [0x18267a, 0, 0x7a1a96], [0, 0x86642a, 0x6a2438],
  [0x0f6a6a, 0x8a2a62, 0], [0x3a5a8a, 0, 0x2a6a8a], [0, 0x5a2a8a, 0x7a5a1a], [0x96200e, 0x6a3a08, 0],
].map(([nebulaA, nebulaB, nebulaC]) => ({ nebulaA, nebulaB, nebulaC }))

/** Shifts a layer against the orb's movement, the more the nearer it is. */
function sway(layer: Container, { world, reducedMotion }: Frame<Names>, depth: number): void {
  if (reducedMotion) return
  const { x, y } = get(world, the(world, 'orb'), Position)
  layer.pivot.set(x * depth, y * depth)
}

export function nebula(sheet: Nebula, depth: number): Layer<Nebula, Names> {
  return {
    sheet,
    scale: 2,
    glow: true,
    x: -40,
    y: -30,
    each(layer, frame) {
      const tint = SKIES[status(frame.world).level][sheet]
      layer.visible = tint !== 0
      layer.tint = tint
      sway(layer, frame, depth)
    },
  }
}

export function stars<Name extends string>(sheet: Name, drift: number): Layer<Name> {
  return { sheet, repeat: 'both', drift: { x: -drift, y: drift / 3 }, alpha: 0.8 }
}
