// Draws looks frame by frame inside the page and reads the canvas, which is far quicker than screenshots.
import { PNG } from 'pngjs'
import { openFixture } from './fixture.ts'

const INKS = {
  r: [255, 0, 0, 255],
  g: [0, 255, 0, 255],
  b: [0, 0, 255, 255],
  w: [255, 255, 255, 255],
  _: [0, 0, 0, 0],
}

/** `art/2/rg-b_.png` is those rows of letters, each a square of 2 px. So is `.svg`. */
function serveArt(route) {
  const [, size, letters, kind] = route
    .request()
    .url()
    .match(/art\/(\d+)\/(.+)\.(\w+)$/)
  const rows = letters.split('-')
  const [width, height] = [rows[0].length * size, rows.length * size]
  if (kind === 'svg') {
    const square = (ink, x, y) =>
      `<rect x="${x * size}" y="${y * size}" width="${size}" height="${size}" fill="rgba(${INKS[ink]})"/>`
    const squares = rows.flatMap((row, y) => [...row].map((ink, x) => square(ink, x, y)))
    const body = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${squares.join('')}</svg>`
    return route.fulfill({ contentType: 'image/svg+xml', body })
  }
  const image = new PNG({ width, height })
  for (let i = 0; i < width * height; i++)
    image.data.set(INKS[rows[Math.floor(i / width / size)][Math.floor((i % width) / size)]], 4 * i)
  return route.fulfill({ contentType: 'image/png', body: PNG.sync.write(image) })
}

/** Gives the page `film(look, definition, shoot)`, which mounts a game, calls `shoot` and destroys it. */
function installFilm() {
  function read(canvas) {
    const { width, height } = canvas
    const context = new OffscreenCanvas(width, height).getContext('2d', {
      willReadFrequently: true,
    })
    context.drawImage(canvas, 0, 0)
    const { data } = context.getImageData(0, 0, width, height)
    const at = (x, y) => data.subarray(4 * (Math.floor(y) * width + Math.floor(x))).subarray(0, 3)
    const ink = (x, y) => '_rgybmcw'[at(x, y).reduce((sum, c, i) => sum + ((c > 127) << i), 0)]
    const row = (y) => Array.from({ length: width }, (_, x) => ink(x, y)).join('')
    return { width, height, data, at, ink, row }
  }

  window.film = async (look, definition, shoot) => {
    const game = await mount({ look: { background: '#000000', ...look } }, definition)
    const { view } = game.app
    const { world } = game
    view.fit(320, 180)
    view.reset()
    const next = (ticks = 1) => {
      for (let i = 0; i < ticks; i++) orrery.step(world)
      view.draw({ world, between: 1, elapsed: ticks / 60, reducedMotion: false })
      return read(view.canvas)
    }
    try {
      return shoot(next, world, view.stage)
    } finally {
      game.destroy()
    }
  }
}

export async function openStudio(page) {
  await openFixture(page)
  await page.route('**/art/*/*', serveArt)
  await page.evaluate(installFilm)
}

export const withoutWebGL = (page) =>
  page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.includes('webgl') ? null : getContext.call(this, kind, ...rest)
    }
  })
