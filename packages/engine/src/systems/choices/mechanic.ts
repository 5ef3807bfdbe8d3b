import { get, has } from '../../ecs/access.ts'
import { defineComponent } from '../../ecs/component.ts'
import { defineEffect } from '../../game/effect.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { ownerOf, playersNamed, WHO } from '../../game/players.ts'
import { runOf } from '../../game/run.ts'
import { defineTrigger } from '../../game/trigger.ts'
import { field } from '../../schema/field.ts'
import { Choices } from './choices.ts'
import {
  Answered,
  Asked,
  ask,
  askerTagger,
  Questions,
  question,
  takeAnswer,
  Wording,
} from './questions.ts'

/** That an entity has a line at all can change a run, though its words cannot. */
const Readable = defineComponent('readable', {})

/** A line that an entity carries, for a rule to `read` out. */
export const Sign = defineComponent(
  'sign',
  { text: field.required(field.text()), speaker: field.text() },
  { shorthand: 'text', cosmetic: true, requires: [Readable] },
)

const Ask = defineEffect(
  'ask',
  { choice: field.required(field.name('choice')), from: field.name('target'), player: WHO },
  {
    shorthand: 'choice',
    run(world, { choice, from, player }, cause) {
      const named = playersNamed(
        world,
        player,
        cause,
        player === 'all' ? runOf(world).players : undefined,
      )
      for (const entity of from ? cause.entities(from) : [undefined]) {
        for (const each of named)
          ask(world, choice, entity, each ?? (entity && ownerOf(world, entity)))
      }
    },
  },
)

const Say = defineEffect('say', Sign.fields, {
  shorthand: 'text',
  run: (world, line, { player }) => ask(world, line, undefined, player),
})

const Read = defineEffect(
  'read',
  { target: field.required(field.name('target')) },
  {
    shorthand: 'target',
    run(world, { target }, cause) {
      for (const entity of cause.entities(target)) {
        if (has(world, entity, Sign)) ask(world, get(world, entity, Sign), entity, cause.player)
      }
    },
  },
)

const Answer = defineTrigger('answer', field.name('answer'), {
  awaits: (option) => ({ event: Answered.name, about: [option] }),
})

/** Lets a game have `choices` and prefabs be a `sign`. Rules can `ask`, `say` and `read`, and wait for an `answer`. */
export const asking = defineMechanic({
  name: 'asking',
  components: [Sign, Readable],
  events: [Asked, Answered],
  effects: [Ask, Say, Read],
  triggers: [Answer],
  sections: [Choices],
  tagger: askerTagger,
  state: [Questions, Wording],
  systems: { input: [takeAnswer] },
  provides: { question },
})
