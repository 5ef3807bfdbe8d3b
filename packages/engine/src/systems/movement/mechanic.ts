import { defineMechanic } from '../../game/mechanic.ts'
import { advance } from './advance.ts'
import { Acceleration, Body, Edges, Heading } from './components.ts'
import { Control, control } from './control.ts'

export const movementMechanic = defineMechanic({
  name: 'movement',
  components: [Acceleration, Heading, Body, Edges, Control],
  systems: { control: [control], move: [advance] },
})
