import { defineConfig } from '@playwright/test'
import { ensureTestBrowser } from './scripts/chromium.mjs'

// Each worker reads this file again, and inherits the choice.
process.env.CHROMIUM = ensureTestBrowser()

export default defineConfig({
  testDir: 'e2e',
  // The engine's own would send an example's imports to its source, while the tests use its build.
  tsconfig: './tsconfig.base.json',
  outputDir: '.reports/browser',
  globalSetup: './e2e/harness/serve.ts',
  reporter: [['dot'], ['json', { outputFile: '.reports/browser.json' }]],
  fullyParallel: true,
  forbidOnly: true,
  // A test often waits for the browser's next frame, so two would leave two cores partly idle.
  workers: 3,
  timeout: 240_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 960, height: 540 },
    actionTimeout: 30_000,
    launchOptions: { executablePath: process.env.CHROMIUM, args: ['--disable-gpu'] },
  },
})
