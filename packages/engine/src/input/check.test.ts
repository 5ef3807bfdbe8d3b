import { afterEach, expect, test, vi } from 'vitest'

afterEach(() => {
  vi.unstubAllEnvs()
  vi.resetModules()
})

test('a build for players checks the keys of the halves', async () => {
  vi.stubEnv('PROD', true)
  vi.resetModules()
  const { IS_PRODUCTION } = await import('../schema/production.ts')
  const { findControlFaults } = await import('./check.ts')
  const game = { compiled: { names: { action: ['fire', 'up'], target: [] } } }
  const halves = { left: { fier: ['KeyQ'], up: ['w'] }, right: { fire: ['KeyQ'] } }
  expect(IS_PRODUCTION).toBe(true)
  expect(findControlFaults(game, { halves }).map(({ path }) => path)).toEqual([
    'controls.halves.left.fier',
    'controls.halves.left.up[0]',
    'controls.halves.right.fire[0]',
  ])
})
