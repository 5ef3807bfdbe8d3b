import { findGames } from '../../apps/arcade/site/games.ts'

/** Every game on the site. */
export const GAMES = findGames()
