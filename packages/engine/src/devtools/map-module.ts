// Writes loaded maps as a module that needs no parser, and imports nothing but its images.
import type { GameMap } from '../systems/tiles/map.ts'

/** Each cell as it is, but a negative number for that many more of the one before. */
function packRuns(cells: ArrayLike<number>): number[] {
  const runs: number[] = []
  for (let at = 0, end = 1; at < cells.length; at = end++) {
    while (cells[end] === cells[at]) end++
    runs.push(cells[at])
    if (end - at > 1) runs.push(at + 1 - end)
  }
  return runs
}

const UNPACK = `
for (const map of maps) {
  for (const image of map.images) image.url = urls[image.url]
  for (const layer of map.layers) {
    if (layer.kind !== 'tiles') continue
    const cells = new Uint32Array(layer.columns * layer.rows)
    let at = 0
    for (const run of layer.cells) {
      if (run < 0) cells.fill(cells[at - 1], at, (at -= run))
      else cells[at++] = run
    }
    layer.cells = cells
  }
}
export default maps
`

/** `declareImage` gives a statement that binds a name to where players will find an image. */
export function writeMapModule(
  maps: readonly GameMap[],
  declareImage: (name: string, url: string) => string,
): string {
  const urls = [...new Set(maps.flatMap(({ images }) => images.map(({ url }) => url)))]
  const packed = maps.map((map) => ({
    ...map,
    images: map.images.map((image) => ({ ...image, url: urls.indexOf(image.url) })),
    layers: map.layers.map((layer) =>
      layer.kind === 'tiles' ? { ...layer, cells: packRuns(layer.cells) } : layer,
    ),
  }))
  // Other plugins search a module's text for the likes of `import.meta.env`, which a map may quote.
  const json = JSON.stringify(JSON.stringify(packed)).replace(/(import|process)\./g, '$1\\x2e')
  return [
    ...urls.map((url, index) => declareImage(`image${index}`, url)),
    `const urls = [${urls.map((_, index) => `image${index}`)}]`,
    `const maps = JSON.parse(${json})`,
    UNPACK,
  ].join('\n')
}
