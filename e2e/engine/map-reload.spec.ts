// A map that is saved in its editor while the game runs.
import {
  layer,
  png,
  tileset,
  tmx,
  writeFiles,
} from '../../packages/engine/src/maps/files.fixture.ts'
import { projectFolder, replacing, test } from '../harness/develop.ts'
import { expect, statusOf, wait } from '../harness/test.ts'

test.use({ painted: false })

const cave = (source, gids) => tmx(`<tileset firstgid="1" source="${source}"/>${layer(gids)}`)
const rock = (kind) => tileset(`<tile id="0" type="${kind}"/>`)

test('saving a map, its tileset or its image keeps the run, even through a fault', async ({
  page,
  develop,
  problems,
}, info) => {
  const save = (files) => writeFiles(`${projectFolder(info)}/src`, files)
  await develop({
    prepare(edit) {
      save({
        'cave.tmx': cave('rock.tsx', '1,0,0,0'),
        'rock.tsx': rock('wall'),
        'rock.png': png(16, 16),
      })
      edit(
        'src/game.ts',
        'export const',
        "import maps from './cave.tmx'\nwindow.map = maps[0]\nexport const",
      )
    },
  })
  await wait(page, 0.3)
  const { tick } = await statusOf(page)

  await replacing(page, () => save({ 'cave.tmx': cave('rock.tsx', '1,1,0,0') }))
  expect(await page.evaluate(() => [...map.layers[0].cells])).toEqual([16, 16, 0, 0])
  await replacing(page, () => save({ 'rock.tsx': rock('ice') }))
  expect(await page.evaluate(() => map.tiles[1].class)).toBe('ice')
  const before = await page.evaluate(() => map.images[0].url)
  await replacing(page, () => save({ 'rock.png': png(32, 16) }))
  const image = await page.evaluate(async () => {
    const { url } = map.images[0]
    return { url, width: (await createImageBitmap(await (await fetch(url)).blob())).width }
  })
  // A texture is kept by its address.
  expect(image).toEqual({ url: expect.not.stringMatching(`${before}$`), width: 32 })
  expect(problems).toEqual([])

  save({ 'cave.tmx': cave('moss.tsx', '1,1,0,0') })
  await expect(page.locator('.orrery-fault')).toContainText(/cave\.tmx.*"moss\.tsx".*no such file/s)
  await replacing(page, () => save({ 'moss.tsx': rock('moss') }))
  expect(await page.evaluate(() => map.tiles[1].class)).toBe('moss')
  await expect(page.locator('.orrery-fault, vite-error-overlay')).toHaveCount(0)
  expect((await statusOf(page)).tick).toBe(tick)
  expect(problems.splice(0).join()).toContain('status of 500')
})
