// Turns what has become of each player into what becomes of the run.
import { withholdEvents } from '../ecs/event-log.ts'
import { emit } from '../ecs/events.ts'
import { entityAt } from '../ecs/handle.ts'
import { query } from '../ecs/query.ts'
import { resource } from '../ecs/resource.ts'
import { despawn } from '../ecs/spawn.ts'
import type { World } from '../ecs/world.ts'
import { Owner, ownerOf, PlayerOut } from './players.ts'
import { Run } from './run.ts'

function clearAway(world: World, players: readonly (number | undefined)[]): void {
  const before = world.log.backlog.length
  for (const slot of query(world, [Owner])) {
    const entity = entityAt(world, slot)
    if (players.includes(ownerOf(world, entity))) despawn(world, entity)
  }
  // Clearing them away is no part of play, so no rule takes it for a loss.
  withholdEvents(world, before)
}

/**
 * Rivals play until one wins or only one is left, and those who share first place draw. A team plays
 * until nobody is left. It waits for the end of the tick, so that no player's number favours them.
 */
export function settleStandings(world: World): void {
  const run = resource(world, Run)
  const { players, verdicts } = run
  if (run.outcome !== 'playing' || players.every((each) => verdicts[each].outcome === 'playing'))
    return
  const { together } = world.blueprint.players
  const [won, lost, left] = ['won', 'lost', 'playing'].map((outcome) =>
    players.filter((each) => verdicts[each].outcome === outcome),
  )
  if (won.length === 0 && left.length > (together ? 0 : 1)) {
    run.players = left
    clearAway(world, lost)
    for (const player of lost) emit(world, PlayerOut, { player })
    return
  }
  const best = won.length > 0 ? won : left.length > 0 ? left : lost
  const outcome = together ? 'lost' : best.length > 1 ? 'draw' : 'won'
  const { reason } = verdicts[won[0] ?? lost[0]]
  for (const each of players)
    verdicts[each] = { outcome: best.includes(each) ? outcome : 'lost', reason }
  Object.assign(run, { outcome, reason })
}
