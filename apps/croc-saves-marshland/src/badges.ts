import { playerCount, resource, status, type Values, type World } from '@orrery/engine'
import { Belly, Tally } from './systems/tally.ts'

const tally = (world: World): Values<typeof Tally.fields> => resource(world, Tally)
const won = (world: World): boolean => status(world).outcome === 'won'

const chomps = (world: World, player: number): number => resource(world, Belly, player).chomps

interface Feat {
  id: string
  name: string
  description: string
  earned(world: World): boolean
}

export const badges = [
  { id: 'first-win', name: 'Home sweet home', description: 'Win a round.', earned: won },
  {
    id: 'sweet-tooth',
    name: 'Sweet tooth',
    description: 'Win without missing a candy.',
    earned: (world) => won(world) && tally(world).candiesMissed === 0,
  },
  {
    id: 'hold-the-line',
    name: 'Hold the line',
    description: 'Win with no monster past the middle.',
    earned: (world) => won(world) && !tally(world).anyPastMiddle,
  },
  {
    id: 'frenzy',
    name: 'Feeding frenzy',
    description: 'Chomp twelve in a quick run.',
    earned: (world) => tally(world).longestRun >= 12,
  },
  {
    id: 'close-call',
    name: 'Close call',
    description: 'Lunge at a monster that has nearly reached a marshmallow.',
    earned: (world) => tally(world).anyCloseCall,
  },
  {
    id: 'snail',
    name: 'Slow food',
    description: 'Chomp five monsters on one snail, or ten with two crocs.',
    earned: (world) => tally(world).slowChomps >= 5 * playerCount(world),
  },
  {
    id: 'high-score',
    name: 'Marsh monarch',
    description: 'Score 20,000 in a round, or 40,000 with two crocs.',
    earned: (world) => status(world).score >= 20_000 * playerCount(world),
  },
  {
    id: 'fair-shares',
    name: 'Fair shares',
    description: 'Win with two crocs, within five chomps of each other.',
    earned: (world) =>
      won(world) && playerCount(world) > 1 && Math.abs(chomps(world, 0) - chomps(world, 1)) <= 5,
  },
] as const satisfies readonly Feat[]
