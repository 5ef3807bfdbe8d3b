import { defineAction, defineGame } from '@orrery/engine'
import { picking } from '@orrery/engine/mechanics'
import { ARENA, BUTTON_RADIUS, type FaceName, onFace, placeInShape, socketOf } from './box.ts'
import { rounds } from './systems/round.ts'

/** A surface with a seal, and how many buttons it has: two to six. */
export interface Surface {
  readonly face: Exclude<FaceName, 'floor'>
  readonly buttons: 2 | 3 | 4 | 5 | 6
}

/** In level order. */
export const SURFACES: readonly Surface[] = [
  { face: 'ceiling', buttons: 2 },
  { face: 'north', buttons: 3 },
  { face: 'east', buttons: 4 },
  { face: 'south', buttons: 5 },
  { face: 'west', buttons: 6 },
]

/** How long each step of a pattern is shown, by level. */
const STEP_SECONDS = [0.9, 0.78, 0.66, 0.54, 0.42]

/** One surface's seal and buttons. Only the level's own buttons are out of their sockets. */
function furnish({ face, buttons }: Surface, order: number, level: number) {
  const placed = Array.from({ length: buttons }, (_, index) => {
    const button = { index, count: buttons }
    return order === level
      ? ({ prefab: 'liveButton', button, ...placeInShape(face, index, buttons) } as const)
      : ({ prefab: 'darkButton', button, ...socketOf(face, index, buttons) } as const)
  })
  const seal = order === level ? 'liveSeal' : order < level ? 'brokenSeal' : 'seal'
  return [{ prefab: seal, ...onFace(face) } as const, ...placed]
}

/** Its type is inferred, so that the look, sound and shell know its names. */
export function createGame(surfaces: readonly Surface[]) {
  return defineGame({
    id: 'isabeau',
    arena: ARENA,
    actions: [
      defineAction('trigger', { label: 'Press', keys: ['Space'], buttons: [0, 7] }),
      defineAction('again', { label: 'Show again', keys: ['KeyR'], buttons: [2] }),
    ],
    mechanics: [picking, rounds],
    picker: { action: 'trigger' },
    statuses: { lit: {} },

    prefabs: {
      button: {
        collider: { shape: 'circle', radius: BUTTON_RADIUS, sensor: true, touches: [] },
        pickable: {},
      },
      liveButton: { extends: 'button' },
      darkButton: { extends: 'button', collider: { radius: 42 } },
      seal: {},
      brokenSeal: { extends: 'seal' },
      liveSeal: {
        extends: 'seal',
        collider: { shape: 'circle', radius: 62, sensor: true, touches: [] },
        pickable: {},
      },
    },

    levels: surfaces.map(({ face, buttons }, level) => ({
      name: face === 'ceiling' ? 'The ceiling' : `The ${face} wall`,
      lives: { count: 3, safeTime: 0 },
      round: { face, buttons, stepSeconds: STEP_SECONDS[level], stepPoints: 10 * (level + 1) },
      place: surfaces.flatMap((surface, order) => furnish(surface, order, level)),
    })),

    rules: [
      { on: { event: 'pick', of: 'liveButton' }, do: [{ answer: {} }] },
      { on: { event: 'pick', of: 'liveSeal' }, do: [{ showAgain: {} }] },
      { on: { press: 'again' }, do: [{ showAgain: {} }] },
      { on: { event: 'miss' }, do: [{ lives: -1 }] },
      { on: { event: 'sealOpen' }, do: [{ level: 'next' }] },
    ],
  })
}

export const game = createGame(SURFACES)
