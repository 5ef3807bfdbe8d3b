// Fetches the images of all of a game's maps, so that no change of level has to wait.
import type { GameMap } from '../../systems/tiles/map.ts'

/** By URL. */
export type MapImages = ReadonlyMap<string, HTMLImageElement>

async function loadImage(url: string, file: string): Promise<HTMLImageElement> {
  const image = new Image()
  // WebGL takes no pixels that came from another origin without its leave.
  image.crossOrigin = 'anonymous'
  image.src = url
  await image.decode().catch(() => {
    throw new Error(
      `The image ${url} of the map ${file} could not be loaded. It is missing, or is no picture.`,
    )
  })
  return image
}

export async function loadImages(
  maps: readonly GameMap[],
  track: <T>(work: Promise<T>) => Promise<T>,
): Promise<MapImages> {
  const users = new Map(maps.flatMap(({ images, file }) => images.map(({ url }) => [url, file])))
  const loading = [...users].map(
    async ([url, file]) => [url, await track(loadImage(url, file))] as const,
  )
  return new Map(await Promise.all(loading))
}
