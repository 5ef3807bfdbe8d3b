import { toTicks } from '../ecs/time.ts'
import type { Match } from '../net/match-types.ts'
import { verifyReplay } from '../replay/verify.ts'
import type { Game, RunSetup } from '../systems/defaults.ts'
import type { CreateBot } from './drive.ts'
import { createMonkey } from './monkey.ts'
import { type Conditions, createNetwork } from './network.ts'

/** A match to check, and who plays it. By default it has as many players as the game takes. */
export interface RollbackCheck extends Omit<RunSetup, 'particles'> {
  /** By default, input is random. */
  readonly createBot?: CreateBot
  /** How long to play, if the run does not end sooner. The default is 20. */
  readonly seconds?: number
  /** By default a round trip of 150 ms, 30 ms of jitter, 10% lost and 5% repeated. */
  readonly conditions?: Conditions
}

const BAD_LINK: Conditions = { roundTrip: 0.15, jitter: 0.03, loss: 0.1, repeats: 0.05 }

const CAUSE = 'A system keeps state outside the world, or reads a clock or Math.random.'

/**
 * Plays a match over a bad network, and returns its peers. Throws unless they stay in sync and confirm
 * a run that plays the same without rollback.
 */
export function checkRollback(game: Game, check: RollbackCheck = {}): Match[] {
  const { seed = 1, players = game.players.max, level, options } = check
  const { createBot = createMonkey, seconds = 20, conditions = BAD_LINK } = check
  if (players < 2) throw new Error('A match needs two players. For a game of one, use checkPurity.')
  const network = createNetwork(seed, conditions)
  const matches: Match[] = []
  for (let player = 0; player < players; player++)
    matches.push(network.join(game, { seed, players, player, level, options, particles: false }))
  const bots = matches.map((_, player) => createBot(seed, player))
  for (
    let left = toTicks(seconds);
    left > 0 && matches.some(({ state }) => state !== 'ended');
    left--
  ) {
    matches.forEach((match, player) => {
      match.update(match.state === 'ended' ? undefined : bots[player](match.world))
      if (!match.problem) return
      const cause = match.state === 'dropped' ? '' : ` ${CAUSE}`
      throw new Error(
        `Seed ${seed}, player ${player}, tick ${match.confirmedTick}: ${match.problem}${cause}`,
      )
    })
    network.advance()
  }
  if (matches[0].confirmedTick === 0)
    throw new Error('The match confirmed no tick, so nothing was checked.')
  const { ok, summary } = verifyReplay(game, matches[0].toReplay())
  if (!ok)
    throw new Error(`Seed ${seed}: without rollback, the run goes another way. ${summary} ${CAUSE}`)
  return matches
}
