import { resource, status, type Values, type World } from '@orrery/engine'
import { Tally } from './systems/tally.ts'

const tally = (world: World): Values<typeof Tally.fields> => resource(world, Tally)
const won = (world: World): boolean => status(world).outcome === 'won'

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
    description: 'Chomp five monsters on one snail.',
    earned: (world) => tally(world).slowChomps >= 5,
  },
  {
    id: 'high-score',
    name: 'Marsh monarch',
    description: 'Score 20,000 in a round.',
    earned: (world) => status(world).score >= 20_000,
  },
] as const satisfies readonly Feat[]
