// With no GPU, filling in pixels is much of a test's cost. A test that looks at none can do without.
// Layout, hit testing and all of PixiJS's own work go on as ever.

/** Runs in the page. */
function paintNothing() {
  const drawing = ['drawArrays', 'drawArraysInstanced', 'drawElements', 'drawElementsInstanced']
  for (const name of [...drawing, 'clear', 'texImage2D', 'texSubImage2D', 'generateMipmap'])
    WebGL2RenderingContext.prototype[name] = () => {}
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D])
    prototype.drawImage = () => {}
  window.veil = new CSSStyleSheet()
  veil.replaceSync('body { opacity: 0 }')
  document.adoptedStyleSheets.push(veil)
}

/** A blank screenshot could pass for a right one, so a page that is not painted gives none. */
export async function stopPainting(context) {
  const refuse = () => Promise.reject(new Error('A screenshot needs test.use({ painted: true }).'))
  context.on('page', (page) => Object.assign(page, { screenshot: refuse }))
  await context.addInitScript(paintNothing)
}

export const isPainted = (page) => page.evaluate(() => !window.veil)

/** Shows the page's HTML for as long as something takes. */
export async function unveiled(page, look) {
  const show = (disabled) =>
    Promise.all(
      page
        .frames()
        .map((frame) =>
          frame.evaluate((change) => void Object.assign(window.veil ?? {}, change), { disabled }),
        ),
    )
  await show(true)
  const seen = await look()
  await show(false)
  return seen
}
