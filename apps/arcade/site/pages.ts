import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import escapeHtml from 'escape-html'
import type { Listing } from './games.ts'

export function card({ id, title, description, controls, poster }: Listing): string {
  return `
    <article class="card" data-game="${id}">
      <a class="screen" href="${id}/" tabindex="-1" aria-hidden="true">
        <img src="${id}/${poster}" alt="" width="960" height="540">
      </a>
      <div class="words">
        <h2>${escapeHtml(title)}</h2>
        <p>${escapeHtml(description)}</p>
        <p class="controls">${escapeHtml(controls)}. Also touch and gamepad.</p>
        <p class="links">
          <a class="play" href="${id}/" aria-label="Play ${escapeHtml(title)}">Play</a>
          <span class="best"></span>
          <a href="${id}/source.html" aria-label="Source of ${escapeHtml(title)}">Source</a>
        </p>
      </div>
    </article>`
}

/** The list of today's runs. Each link starts its game's. */
export function dailyLinks(games: readonly Listing[]): string {
  const links = games
    .filter(({ daily }) => daily)
    .map(
      ({ id, title }) => `
      <li><a href="${id}/#daily" data-daily="${id}">${escapeHtml(title)} <span></span></a></li>`,
    )
  return links.join('')
}

/** One page with all of a game's code, its definition first. */
export function sourcePage({ folder, title }: Listing): string {
  const names = readdirSync(join(folder, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((name) => /(?<!\.test|\.fixture)\.ts$/.test(name))
    .sort((a, b) => Number(b === 'game.ts') - Number(a === 'game.ts'))
  const links = names.map((name) => `<a href="#${name}">${name}</a>`)
  const files = names.map((name) => {
    const code = escapeHtml(readFileSync(join(folder, 'src', name), 'utf8'))
    return `<h2 id="${name}">src/${name}</h2><pre tabindex="0">${code}</pre>`
  })
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Source of ${escapeHtml(title)}</title>
<link rel="stylesheet" href="../source.css">
<link rel="icon" href="../icon.svg">
<main>
<a href="../">All games</a>
<h1>${escapeHtml(title)}</h1>
<nav>${links.join(' ')}</nav>
${files.join('\n')}
</main>
</html>`
}
