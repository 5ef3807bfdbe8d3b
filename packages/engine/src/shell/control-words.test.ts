import { defineAction, defineGame } from '@orrery/engine'
import { expect, test } from 'vitest'
import { controlLines } from './control-words.ts'

/** What the help says on a device, but for pausing. */
function helpOf(device, controls, actions = []) {
  const game = defineGame({ id: 'help', arena: { width: 9, height: 9 }, actions })
  const app = { game, device, controls, hub: {}, save: { current: { keys: {} } } }
  return Object.fromEntries(controlLines(app).slice(0, -1))
}

test('each action that names no gamepad button has one of its own', () => {
  const [undo, redo] = ['undo', 'redo'].map((name) => defineAction(name))
  const [jump, talk] = ['jump', 'talk'].map((name) => defineAction(name, { buttons: [0] }))
  const up = defineAction('up', { keys: ['KeyI'] })
  expect(helpOf('gamepad', {}, [up, undo, redo])).toMatchObject({ Undo: 'A', Redo: 'B' })
  expect(helpOf('gamepad', {}, [undo, jump, talk])).toMatchObject({
    Undo: 'B',
    Jump: 'A',
    Talk: 'A',
  })
})

test('a direction with a button is listed on every device', () => {
  const controls = { move: 'sides', buttons: ['down'] }
  expect(helpOf('keyboard', controls)).toEqual({ Move: '← → or A D', Down: '↓ or S' })
  expect(helpOf('gamepad', controls).Down).toBe('D-pad down')
  expect(helpOf('touch', controls).Down).toBe('tap its button')
})

test.each([
  ['none', 'swipe'],
  ['stick', 'drag the stick or swipe'],
  ['sides', '◀ ▶ or swipe'],
])('swipes are mentioned with the control %s', (move, Move) => {
  expect(helpOf('touch', { move, swipes: true })).toEqual({ Move })
})
