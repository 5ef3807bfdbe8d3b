import { afterEach, expect, test, vi } from 'vitest'

afterEach(() => {
  vi.doUnmock('../schema/production.ts')
  vi.resetModules()
})

test('a build for players checks the keys of the halves', async () => {
  vi.doMock('../schema/production.ts', () => ({ IS_PRODUCTION: true }))
  vi.resetModules()
  const { findControlFaults } = await import('./check.ts')
  const game = { compiled: { names: { action: ['fire', 'up'], target: [] } } }
  const halves = { left: { fier: ['KeyQ'], up: ['w'] }, right: { fire: ['KeyQ'] } }
  expect(findControlFaults(game, { halves }).map(({ path }) => path)).toEqual([
    'controls.halves.left.fier',
    'controls.halves.left.up[0]',
    'controls.halves.right.fire[0]',
  ])
})
