import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { build } from 'vite'
import { expect, test } from 'vitest'

test('the headless entry, with its dependencies, is under 40 KB gzipped and has no PixiJS', async () => {
  const rolldownOptions = {
    input: 'packages/engine/dist/index.js',
    preserveEntrySignatures: 'strict',
  }
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, rolldownOptions },
  })
  const size = gzipSync(output.map(({ code }) => code).join('')).length
  console.log(`The headless entry: ${(size / 1000).toFixed(1)} KB gzipped`)
  expect(output[0].exports).toContain('defineGame')
  expect(output.flatMap(({ moduleIds }) => moduleIds).filter((id) => id.includes('pixi'))).toEqual(
    [],
  )
  expect(size).toBeLessThan(40_000)
})

test.each(['breakout', 'asteroids', 'platformer'])('the %s example is under 100 lines', (name) => {
  const code = ['game', 'main'].map((file) =>
    readFileSync(`packages/engine/examples/${name}/${file}.ts`, 'utf8'),
  )
  expect(code.join('').split('\n').length - 1).toBeLessThan(100)
})
