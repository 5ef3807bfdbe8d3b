import { expect, test } from 'vitest'
import { defineOptions } from '../ecs/resource.ts'
import { field } from '../schema/field.ts'
import { defineGame } from '../systems/define-game.ts'
import { defineShell } from './define-shell.ts'

const game = defineGame({
  id: 'modes',
  arena: { width: 9, height: 9 },
  resources: [defineOptions({ mode: field.enum(['easy', 'hard']) })],
})
const choice = (option, value) => ({
  option,
  label: '',
  screen: 'title',
  values: [{ value, label: '' }],
})

test("a choice that the game's options do not have is refused by its path", () => {
  const define = () => defineShell(game, { choices: [choice('mod', 1), choice('mode', 'harder')] })
  expect(define).toThrow(/choices\[0\]\.option: .*Did you mean "mode"/)
  expect(define).toThrow(/choices\[1\]\.values\[0\]\.value: .*got "harder"/)
})

test('a preference needs no option', () => {
  const shell = { choices: [choice('mode', 'hard'), { ...choice('own', 1), affectsRun: false }] }
  expect(defineShell(game, shell)).toBe(shell)
})

const badge = { id: 'gem', name: 'Gem', description: '', earned: () => true }

test.each([
  [{ tagLine: 'Hi' }, /tagLine: unknown field.*"tagline"/],
  [{ theme: { acent: 'red' } }, /theme\.acent.*"accent"/],
  [{ art: { win: 'cup.png' } }, /art\.win.*"won"/],
  [{ hud: [{ label: 'Fuel' }] }, /hud\[0\]: it would show nothing/],
  [{ hud: [{ label: 'Fuel', text: 3 }] }, /hud\[0\]\.text: expected a function/],
  [{ hud: [{ label: '', text: () => 1, unlessShared: 'scor' }] }, /unlessShared.*"score"/],
  [{ badges: [badge, badge] }, /two badges have the id "gem"/],
  [{ choices: [{ ...choice('mode', 'easy'), values: [] }] }, /values: expected at least one/],
  [{ screens: { result: () => {} } }, /screens\.result.*"results"/],
])('%j is refused', (shell, message) => {
  expect(() => defineShell(game, shell)).toThrow(message)
})
