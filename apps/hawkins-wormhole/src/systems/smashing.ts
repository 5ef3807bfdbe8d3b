import {
  addScore,
  defineComponent,
  defineEffect,
  defineEvent,
  defineMechanic,
  despawn,
  emit,
  field,
  get,
  has,
  isAlive,
  type Subject,
  subject,
} from '@orrery/engine'
import { damage, healthOf, rootOf, Splits } from '@orrery/engine/mechanics'

/** What ramming it pays. */
const Bounty = defineComponent('bounty', { points: field.float() }, { shorthand: 'points' })

export const Smashed = defineEvent('smash')<Subject>()

const Smash = defineEffect(
  'smash',
  { target: field.name('target'), share: field.float(1) },
  {
    shorthand: 'target',
    run(world, { target, share }, cause) {
      for (const hit of cause.entities(target)) {
        // A worm is one enemy, whichever ring is hit.
        const enemy = rootOf(world, hit)
        if (!isAlive(world, enemy) || healthOf(world, enemy) === 0) continue
        addScore(world, get(world, enemy, Bounty).points * share, { at: subject(world, hit) })
        emit(world, Smashed, subject(world, enemy))
        damage(world, enemy, Infinity)
        if (!has(world, enemy, Splits)) despawn(world, enemy)
      }
    },
  },
)

export const smashing = defineMechanic({
  components: [Bounty],
  events: [Smashed],
  effects: [Smash],
})
