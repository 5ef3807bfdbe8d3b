import { defineMechanic, loadGame } from '@orrery/engine'
import { mapFromText } from '@orrery/engine/maps'
import {
  attaching,
  healthKeeping,
  jumping,
  shooting,
  tileMaps,
  upgrading,
} from '@orrery/engine/mechanics'
import { expect, test } from 'vitest'

const load = (data) => () => loadGame({ id: 'a', arena: { width: 99, height: 99 }, ...data })

test("a mechanic's check is given every rule with its path", () => {
  const check = (_world, { rules }) =>
    rules.map(({ path, rule }) => ({ path, message: `at ${rule.on.time}` }))
  const rule = (time) => ({ on: { time }, do: [] })
  expect(
    load({
      mechanics: [defineMechanic({ check })],
      rules: [rule(1)],
      levels: [{}, { rules: [rule(2)] }],
    }),
  ).toThrow('rules[0]: at 1\n  levels[1].rules[0]: at 2')
})

test('a status that would multiply nothing is refused, unless it is of other use', () => {
  const apply = (status, how = 'boost', more = []) =>
    load({
      prefabs: { car: {} },
      statuses: { boost: { multiply: { pace: 2 }, ...status } },
      rules: [{ on: { time: 1 }, do: [{ apply: how }] }, ...more],
    })
  expect(apply({})).toThrow('rules[0].do[0].apply: held by the run, "boost" would multiply nothing')
  expect(apply({}, { status: 'boost', seconds: 1 })).toThrow('multiply nothing')
  expect(apply({}, { status: 'boost', to: 'car' })).not.toThrow()
  expect(apply({ affects: 'car' })).not.toThrow()
  expect(apply({ multiplyScore: 2 })).not.toThrow()
  expect(apply({}, 'boost', [{ on: { time: 2 }, if: 'boost', do: [] }])).not.toThrow()
})

test.each(['despawn', 'expire'])('a rule on %s cannot wait for a status', (event) => {
  const waitFor = (of) =>
    load({
      prefabs: { coin: { tags: ['loot'] } },
      statuses: { gold: {} },
      rules: [{ on: { event, of }, do: [] }],
    })
  expect(waitFor('gold')).toThrow('rules[0].on.of: an entity that is gone holds no status')
  expect(waitFor('loot')).not.toThrow()
})

test('a character has no friction, and does not fall upward', () => {
  const hero = (body, more) =>
    load({ mechanics: [jumping], prefabs: { hero: { body, walker: 9 } }, ...more })
  expect(hero({ friction: 1 })).toThrow('prefabs.hero.body.friction: friction never acts')
  expect(hero({}, { gravity: { y: -9 } })).toThrow('cannot pull up')
  expect(hero({ gravity: -1 }, { levels: [{ gravity: { y: 9 } }] })).toThrow('cannot pull up')
  expect(hero({ gravity: -1 }, { gravity: { y: -9 } })).not.toThrow()
})

test('an upgrade must reach a component that is there', () => {
  const affecting = (affects) =>
    load({
      mechanics: [attaching, shooting, upgrading],
      prefabs: { tank: { children: ['gun'] }, gun: { weapon: { shot: 'gun', toward: 'heading' } } },
      upgrades: { more: { affects, add: { weapon: { count: 1 }, attachment: { spin: 1 } } } },
    })
  expect(affecting('tank')).toThrow('upgrades.more.affects: none of these has a weapon')
  expect(affecting('gun')).not.toThrow()
})

test('a hazard says how it harms', () => {
  const of = (hazard) => load({ mechanics: [healthKeeping], prefabs: { bat: { hazard } } })
  expect(of({ hurts: 'bat' })).toThrow('prefabs.bat.hazard: needs a perSecond or a damage')
  expect(of({ perSecond: 0 })).not.toThrow()
})

test("a text map's tile that was meant for a prefab is refused, and scenery is not", () => {
  const withTile = (X) =>
    load({
      mechanics: [tileMaps],
      prefabs: { wall: { tiles: 'solid' }, chest: {} },
      levels: [{ map: mapFromText(['X'], { X }) }],
    })
  expect(withTile('wal')).toThrow('map: tile "wal": no prefab has its name. Did you mean "wall"?')
  expect(withTile('chest')).toThrow('write { object: "chest" }')
  for (const sound of ['Wall', 'grass', { tile: 'wal', color: '#123456' }])
    expect(withTile(sound)).not.toThrow()
})
