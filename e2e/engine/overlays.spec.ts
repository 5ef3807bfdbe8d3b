import { openStudio, withoutWebGL } from '../harness/studio.ts'
import { expect, test } from '../harness/test.ts'

/** Gives the page a small game with health, and ways to read what is drawn over it. */
function installScene() {
  const { defineComponent, field, healthKeeping } = orrery
  window.Fuel = defineComponent('fuel', { left: field.float(), kind: field.text() })
  window.scene = (place, arena = { width: 320, height: 180 }) => ({
    arena,
    mechanics: [healthKeeping],
    components: [Fuel],
    statuses: { dizzy: {} },
    prefabs: {
      foe: { collider: { shape: 'circle', radius: 10 }, health: 100 },
      lava: { collider: { shape: 'box', width: 320, height: 180, sensor: true }, hazard: 30 },
    },
    levels: [{ place }],
  })
  /** The left, top, width and height of all that is drawn in an ink. */
  window.boundsOf = ({ height, row }, ink) => {
    const rows = Array.from({ length: height }, (_, y) => row(y))
    const inked = rows.filter((each) => each.includes(ink))
    if (inked.length === 0) return undefined
    const left = Math.min(...inked.map((each) => each.indexOf(ink)))
    const right = Math.max(...inked.map((each) => each.lastIndexOf(ink)))
    const top = rows.findIndex((each) => each.includes(ink))
    return [left, top, right + 1 - left, rows.findLastIndex((each) => each.includes(ink)) + 1 - top]
  }
  window.green = { color: '#00ff00', emptyColor: '#0000ff' }
  window.painted = []
  const { fillText } = CanvasRenderingContext2D.prototype
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    painted.push(text)
    fillText.call(this, text, ...rest)
  }
}

async function openScene(page) {
  await openStudio(page)
  await page.evaluate(installScene)
}

function filmBars(settings) {
  const { bar, damage, label, the } = orrery
  const overlays = [bar('foe', green), label('foe', 'MMMM', { color: '#ff0000', size: 16 })]
  const look = { ...settings, sprites: { foe: '#303030' }, overlays }
  const place = [{ prefab: 'foe', x: 100, y: 90, velocity: { x: 1200 } }]
  return film(look, scene(place), (next, world) => {
    const { view } = handle.app
    if (settings.turnToFit) view.fit(180, 320)
    const full = boundsOf(next(), 'g')
    damage(world, the(world, 'foe'), 25)
    const draw = view.draw
    view.draw = (frame) => draw({ ...frame, between: 0.5 })
    const shot = next()
    const [filled, empty, words] = [...'gbr'].map((ink) => boundsOf(shot, ink))
    return { full, filled, empty, words }
  })
}

for (const renderer of ['WebGL', 'a plain canvas']) {
  test(`a bar and a label stand over a moving entity, on ${renderer}`, async ({ page }) => {
    if (renderer !== 'WebGL') await withoutWebGL(page)
    await openScene(page)
    // Halfway through its second tick it is at 130, 90. On a turned field that is 90, 130.
    for (const [settings, x, y] of [
      [{}, 130, 90],
      [{ pixelArt: 1, turnToFit: true }, 90, 130],
    ]) {
      const { words, ...bar } = await page.evaluate(filmBars, settings)
      expect(bar).toEqual({
        full: undefined,
        filled: [x - 10, y - 16, 15, 2],
        empty: [x + 5, y - 16, 5, 2],
      })
      const [left, top, width, height] = words
      expect(Math.abs(left + width / 2 - x)).toBeLessThan(2)
      expect(width).toBeGreaterThan(2 * height)
      expect(top + height).toBeLessThan(y - 16)
    }
  })
}

test('a bar shows any field, goes with a status, and follows a camera that zooms', async ({
  page,
}) => {
  await openScene(page)
  const found = await page.evaluate(() => {
    const { applyStatus, bar, despawn, followCamera, set, the } = orrery
    const look = {
      camera: () => followCamera({ target: 'foe', width: 320, height: 180, zoom: 2 }),
      sprites: { foe: [] },
      overlays: [
        bar('dizzy', { ...green, value: [Fuel, 'left'], max: () => 8, always: true, above: -20 }),
      ],
    }
    const place = [{ prefab: 'foe', x: 500, y: 500, fuel: { left: 8 } }]
    return film(look, scene(place, { width: 999, height: 999 }), (next, world) => {
      const foe = the(world, 'foe')
      return [
        () => {},
        () => applyStatus(world, 'dizzy', foe),
        () => set(world, foe, Fuel, { left: 2 }),
        () => set(world, foe, Fuel, { left: 0.001 }),
        () => set(world, foe, Fuel, null),
        () => despawn(world, foe),
      ].map((change) => {
        change()
        return boundsOf(next(), 'g')?.join() ?? 'none'
      })
    })
  })
  expect(found).toEqual(['none', '140,129,40,2', '140,129,10,2', '140,129,1,2', 'none', 'none'])
})

test('a label shows a field as text, and a number that changes paints nothing new', async ({
  page,
}) => {
  await openScene(page)
  const found = await page.evaluate(() => {
    const { label, set, the } = orrery
    const overlays = [
      label('foe', [Fuel, 'kind']),
      label('foe', [Fuel, 'left']),
      label('foe', (world) => `<b>مرحبا</b>\nTick ${orrery.status(world).tick}`),
    ]
    const place = [{ prefab: 'foe', x: 160, y: 120, fuel: { kind: 'gas', left: 0.1 + 0.2 } }]
    return film({ overlays }, scene(place), (next, world) => {
      const shots = new Set()
      for (let i = 0; i < 10; i++) next()
      const early = [...new Set(painted.splice(0))]
      for (let i = 0; i < 10; i++) {
        set(world, the(world, 'foe'), Fuel, { left: 123.25 * i })
        shots.add(next().data.join())
      }
      return { early, late: painted, shots: shots.size }
    })
  })
  expect(found.early.sort()).toEqual(
    [...'.0123456789', 'gas', 'Tick ', '\u2068<b>مرحبا</b>\u2069'].sort(),
  )
  expect(found).toMatchObject({ late: [], shots: 10 })
})

/** Stands foes in lava for a second. Reads the numbers from the sprites that show them. */
function filmHurts({ count, hidden }) {
  const { damageNumbers, despawn, events, step, the } = orrery
  const foes = Array.from({ length: count }, (_, i) => ({
    prefab: 'foe',
    x: i < hidden ? 310 : 20 + (i % 100),
    y: 90,
    collider: { layer: 'foe', blocks: [], touches: ['default'] },
  }))
  const look = {
    camera: () => ({ width: 160, height: 180, project() {}, unproject: (point) => point }),
    sprites: { lava: [], foe: [] },
    overlays: [damageNumbers('foe', { most: 7 })],
  }
  const definition = scene([{ prefab: 'lava', x: 160, y: 90 }, ...foes])
  const digits = new WeakMap()
  const { fillText } = CanvasRenderingContext2D.prototype
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    digits.set(this.canvas, text)
    fillText.call(this, text, ...rest)
  }
  return film(look, { ...definition, layers: ['foe'] }, (next, world, { container }) => {
    const play = (ticks) => {
      for (let i = 0; i < ticks; i++) {
        step(world)
        handle.app.view.react(world, events(world))
      }
      handle.app.view.draw({ world, between: 1, elapsed: ticks / 60, reducedMotion: false })
      next(0)
      const { children } = container.children.find(({ zIndex }) => zIndex === 1000)
      const shown = children.filter(({ visible }) => visible)
      return shown.map(({ texture }) => digits.get(texture.source.resource)).join('')
    }
    const seen = [play(10), play(10), play(10)]
    despawn(world, the(world, 'lava'))
    seen.push(play(60))
    return seen
  })
}

test('a steady hurt is one number that grows, and a crowd shows no more than its share', async ({
  page,
}) => {
  await openScene(page)
  expect(await page.evaluate(filmHurts, { count: 1, hidden: 0 })).toEqual(['5', '10', '15', ''])
  expect(await page.evaluate(filmHurts, { count: 100, hidden: 20 })).toEqual(
    ['5', '10', '15', ''].map((number) => number.repeat(7)),
  )
})
