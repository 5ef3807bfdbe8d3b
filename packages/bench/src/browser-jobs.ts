import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { chromium } from 'playwright-core'
import { build, preview } from 'vite'

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

/** The JavaScript time of a frame in Chromium, for one of the page's jobs. */
export async function frame(job: string, size = 0): Promise<number> {
  const file = job === 'pixi' ? 'pixi.html' : 'index.html'
  // Isolating the page gives it a clock that is fine enough.
  const headers = {
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Embedder-Policy': 'require-corp',
  }
  const config = {
    root: here('../src/page'),
    logLevel: 'silent',
    resolve: { dedupe: ['pixi.js'] as string[] },
    build: {
      outDir: here('../dist/page'),
      emptyOutDir: true,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { input: here(`../src/page/${file}`) },
    },
    preview: { headers, host: '127.0.0.1' },
  } as const
  await build(config)
  const server = await preview(config)
  const find = "console.log((await import('./scripts/chromium.mjs')).ensureChromium())"
  const executablePath = execFileSync(process.execPath, ['--input-type=module', '-e', find], {
    cwd: here('../../..'),
    encoding: 'utf8',
  }).trim()
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] })
  try {
    const page = await browser.newPage({ viewport: { width: 960, height: 540 } })
    await page.goto(`${server.resolvedUrls?.local[0]}${file}`)
    return await page.evaluate<number>(`jobs.${job}(${size})`)
  } finally {
    await browser.close()
    await server.close()
  }
}
