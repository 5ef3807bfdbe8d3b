import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { onlinePlugin } from '@orrery/engine/vite'
import { defineConfig, type Plugin } from 'vite'
import { findGames, type Listing } from './site/games.ts'
import { card, dailyLinks, sourcePage } from './site/pages.ts'

const DIST = fileURLToPath(new URL('dist', import.meta.url))
const PACKAGES = fileURLToPath(new URL('../../packages', import.meta.url))

/** The packages that are parts of the site. Each is served under its folder's name. */
const PARTS = ['manual', 'playground']

/** Copies a built game into the site, and tells its page the way back. */
function install(game: Listing): void {
  const target = join(DIST, game.id)
  const page = join(target, 'index.html')
  cpSync(join(game.folder, 'dist'), target, { recursive: true })
  cpSync(join(game.folder, 'art', game.poster), join(target, game.poster))
  const home = '<link rel="home" href="../" title="All games" />'
  writeFileSync(page, readFileSync(page, 'utf8').replace('</head>', `${home}</head>`))
  writeFileSync(join(target, 'source.html'), sourcePage(game))
}

const site: Plugin = {
  name: 'arcade',
  transformIndexHtml: (html) =>
    html
      .replace('<!-- daily -->', () => dailyLinks(findGames()))
      .replace('<!-- games -->', () => findGames().map(card).join('')),
  writeBundle() {
    findGames().forEach(install)
    for (const part of PARTS) {
      const built = join(PACKAGES, part, 'dist')
      if (existsSync(built)) cpSync(built, join(DIST, part), { recursive: true })
      else this.warn(`The site has no ${part}/, since packages/${part} is not built.`)
    }
  },
}

export default defineConfig({
  base: './',
  appType: 'mpa',
  build: { assetsInlineLimit: 0 },
  plugins: [site, onlinePlugin()],
})
