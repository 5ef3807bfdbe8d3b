// The first map teaches by play: each hint shows when the thing that it explains is there.
import {
  find,
  hasStatus,
  levelTime,
  resource,
  status,
  statusTime,
  the,
  type World,
} from '@orrery/engine'
import type { Device } from '@orrery/engine/browser'
import { Cursor, healthOf } from '@orrery/engine/mechanics'
import { game } from '../game.ts'
import { Options } from '../systems/orb.ts'
import { Basket, openness, Voyage } from '../systems/voyage.ts'

const FIRST_MOVES = {
  cord: {
    keyboard: 'Move the mouse or press the arrows: the orb follows.',
    gamepad: 'Move the stick: the orb follows.',
    touch: 'Drag a finger: the orb follows.',
  },
  lines: {
    keyboard: "Drag the mouse across the orb's path, or hold Space and steer.",
    gamepad: "Hold A and move the stick to draw across the orb's path.",
    touch: "Draw a line across the orb's path.",
  },
}

function lesson(world: World, device: Device): string | undefined {
  const isThere = (name: string): boolean => find(world, name) !== undefined
  const { atoms } = resource(world, Basket)
  const health = healthOf(world, the(world, 'orb'))
  if (!resource(world, Cursor).moved || levelTime(world) < 3)
    return FIRST_MOVES[resource(world, Options).mode][device]
  if (atoms < 2) return 'Gather the apples, and keep off the red edge.'
  if (statusTime(world, 'charged') > 5.5 && atoms < 14) return 'Charged! Ram the rocks.'
  if (isThere('charge') && atoms < 10) return 'The blue bolt charges you.'
  if (isThere('alien') && atoms < 12) return 'Dodge the shots, and ram the alien for a power.'
  return health < 100 && health > 75 && atoms < 8 ? 'Your trail is your health.' : undefined
}

export function hint(world: World, device: Device): string | undefined {
  const { jumps } = resource(world, Voyage)
  const hole = find(world, 'wormhole')
  if (hasStatus(world, 'burning'))
    return `On fire! Find a wrench: ${Math.ceil(statusTime(world, 'burning'))}`
  if (jumps > 0) return levelTime(world) < 2.5 ? game.levels[status(world).level] : undefined
  if (hole !== undefined)
    return openness(world, hole) < 1
      ? 'A wormhole is opening. Mind the worm!'
      : 'Fly into the wormhole!'
  return levelTime(world) < 60 ? lesson(world, device) : undefined
}
