// How a run stands for those at this screen, however many play.
import type { World } from '../ecs/world.ts'
import { playerCount } from '../game/players.ts'
import { type RunStatus, status } from '../systems/defaults.ts'
import type { App } from './app.ts'
import { type Driver, localPlayersOf, settledWorld } from './driver.ts'
import type { Lineup } from './replays/replay-words.ts'
import type { Shell } from './shell.ts'

/** How the run stands for each player. */
export function standings(world: World): RunStatus[] {
  return Array.from({ length: playerCount(world) }, (_, player) => status(world, player))
}

/** Whether several play, each for themselves. */
export function areRivals(world: World): boolean {
  return playerCount(world) > 1 && !world.blueprint.players.together
}

export function seatName({ players }: Shell, player: number): string {
  return players?.[player]?.name ?? `Player ${player + 1}`
}

/** What a player calls themselves online, or else their seat's name. */
export function nameOf({ shell, session }: App, player: number): string {
  return session.driver.online?.names[player] || seatName(shell, player)
}

/** For the caption of a replay. */
export function lineupOf(app: App): Lineup {
  const {
    game: { players },
    shell,
  } = app
  return {
    together: players.together,
    record: shell.record,
    nameOf: (player) => seatName(shell, player),
  }
}

/** The best outcome among the people at this screen, or among all the players if it only watches. */
export function outcomeHere(driver: Driver): RunStatus['outcome'] {
  const world = settledWorld(driver)
  const { outcome } = status(world)
  if (outcome === 'playing' || !areRivals(world)) return outcome
  const local = localPlayersOf(driver)
  const here = standings(world).filter((_, each) => local.length === 0 || local.includes(each))
  return (
    (['won', 'draw'] as const).find((best) => here.some((each) => each.outcome === best)) ?? 'lost'
  )
}

/** One score for the whole run: a team's total, or the highest of the rivals'. */
export function runScore(world: World): number {
  const { together, share } = world.blueprint.players
  const isTotal = together && !share.includes('score')
  return standings(world)
    .map(({ score }) => score)
    .reduce((a, b) => (isTotal ? a + b : Math.max(a, b)))
}
