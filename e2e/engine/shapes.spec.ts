import { openStudio, withoutWebGL } from '../harness/studio.ts'
import { expect, test } from '../harness/test.ts'

/** Draws shapes side by side, and reads each as nine points, 10 px apart, right of and below its entity. */
function drawShapes() {
  const corners = [0, 0, 10, 0, 10, 20, 30, 20, 30, 30, 0, 30]
  const points = Array.from({ length: 6 }, (_, i) => ({
    x: corners[2 * i],
    y: corners[2 * i + 1] - 40,
  }))
  const ell = { shape: 'polygon', points, offsetY: 40 }
  const box = { shape: 'box', width: 10, height: 20, offsetX: 25, offsetY: 10 }
  const cases = {
    polygon: [ell, '#00ff00'],
    mirrored: [{ ...ell, points: points.map(({ x, y }) => ({ x: 30 - x, y })) }, '#00ff00'],
    stretched: [ell, { sheet: 'green', fit: 'stretch' }],
    tiled: [ell, { sheet: 'nine', fit: 'tile' }],
    box: [box, '#00ff00'],
    fitted: [box, { sheet: 'green', fit: 'stretch' }],
    circle: [{ shape: 'circle', radius: 4, offsetX: 5, offsetY: 25 }, '#00ff00'],
    segment: [{ shape: 'segment', x2: 20, offsetX: 10, offsetY: 15 }, '#00ff00'],
    map: [ell, '#00ff00', { tiles: {} }],
  }
  const names = Object.keys(cases)
  const each = (make) => Object.fromEntries(names.map((name, i) => [name, make(cases[name], i)]))
  const definition = {
    arena: { width: 320, height: 180 },
    components: [orrery.defineComponent('tiles', {})],
    prefabs: each(([collider, , more]) => ({ collider, ...more })),
    levels: [{ place: names.map((prefab, i) => ({ prefab, x: 35 * i, y: 50 })) }],
  }
  const sheets = { green: 'art/4/g.png', nine: 'art/4/rrr-rgr-rrr.png' }
  return film({ sheets, sprites: each(([, look]) => look) }, definition, (next) => {
    const { ink } = next(0)
    const middles = [5, 15, 25]
    return each((_, i) =>
      middles.map((y) => middles.map((x) => ink(35 * i + x, 50 + y)).join('')).join('-'),
    )
  })
}

for (const renderer of ['WebGL', 'a plain canvas']) {
  test(`polygons and offset colliders are drawn where they are, on ${renderer}`, async ({
    page,
  }) => {
    if (renderer !== 'WebGL') await withoutWebGL(page)
    await openStudio(page)
    expect(await page.evaluate(drawShapes)).toEqual({
      polygon: 'g__-g__-ggg',
      mirrored: '__g-__g-ggg',
      stretched: 'ggg-ggg-ggg',
      tiled: 'g__-g__-ggg',
      box: '__g-__g-___',
      fitted: '__g-__g-___',
      circle: '___-___-g__',
      segment: '___-_gg-___',
      map: '___-___-___',
    })
  })
}
