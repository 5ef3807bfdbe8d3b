import { defineConfig } from '@playwright/test'
import { ensureChromium } from './scripts/chromium.mjs'

export default defineConfig({
  testDir: 'e2e',
  outputDir: '.reports/browser',
  globalSetup: './e2e/harness/serve.ts',
  reporter: [['dot'], ['json', { outputFile: '.reports/browser.json' }]],
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 960, height: 540 },
    actionTimeout: 30_000,
    launchOptions: { executablePath: ensureChromium(), args: ['--disable-gpu'] },
  },
})
