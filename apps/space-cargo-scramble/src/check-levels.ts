import {
  createWorld,
  DataError,
  type Fault,
  findAll,
  type Game,
  get,
  Position,
  queryPoint,
  resource,
} from '@orrery/engine'
import { TimeLimit } from '@orrery/engine/mechanics'
import { CRATES } from './systems/cargo.ts'

/** Refuses a level that the engine finds sound, but that could not be won. */
export function checkLevels(game: Game, files: readonly string[]): void {
  const faults: Fault[] = files.flatMap((file, level) => {
    const world = createWorld(game, { level, players: 2 })
    const all = (...names: string[]): ReturnType<typeof findAll> =>
      names.flatMap((name) => findAll(world, name))
    const buried = all('ship', 'podSite', 'crate', 'marker').some(
      (each) => queryPoint(world, get(world, each, Position), { layers: ['wall'] }).length > 0,
    )
    const checks: [boolean, string, string][] = [
      [all('ship').length - all('tug').length === 1, 'place', 'expected one ship'],
      [all('tug').length === 1, 'place', 'expected at most one tug'],
      [all('podSite').length === 1, 'place', 'expected one podSite'],
      [all('crate', 'marker').length === CRATES, 'place', `expected ${CRATES} crates or markers`],
      [!buried, 'place', 'a ship, the pod or a crate is inside a wall'],
      [resource(world, TimeLimit).seconds > 0, 'timeLimit', 'expected a number of seconds'],
    ]
    return checks
      .filter(([holds]) => !holds)
      .map(([, path, message]) => ({ path: `${file}: ${path}`, message }))
  })
  if (faults.length > 0) throw new DataError('The list of levels', faults)
}
