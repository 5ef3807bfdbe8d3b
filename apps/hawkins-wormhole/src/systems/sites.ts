import { is, queryArea, type Vector, type World } from '@orrery/engine'

const SITES: readonly Vector[] = [150, 400, 640, 880, 1130].flatMap((x) =>
  [140, 360, 580].map((y) => ({ x, y })),
)

/** The place with the least cost, among those clear of planets and radiation. */
export function clearSite(world: World, cost: (site: Vector) => number): Vector {
  const isClear = (site: Vector): boolean =>
    !queryArea(world, site, { shape: 'circle', radius: 80 }).some(
      (each) => is(world, each, 'planet') || is(world, each, 'radiation'),
    )
  const bestFirst = [...SITES].sort((a, b) => cost(a) - cost(b))
  return bestFirst.find(isClear) ?? bestFirst[0]
}
