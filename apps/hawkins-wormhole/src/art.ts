import aegis from '../art/aegis.svg'
import alien from '../art/alien.svg'
import asteroid from '../art/asteroid.svg'
import atom from '../art/atom.svg'
import attractor from '../art/attractor.svg'
import base from '../art/base.svg'
import beam from '../art/beam.svg'
import border from '../art/border.svg'
import capsule from '../art/capsule.svg'
import charge from '../art/charge.svg'
import chargedEnemy from '../art/charged-enemy.svg'
import container from '../art/container.svg'
import cursor from '../art/cursor.svg'
import cursorStar from '../art/cursor-star.svg'
import dot from '../art/dot.svg'
import explosion from '../art/explosion.svg'
import helpAttractor from '../art/help-attractor.svg'
import helpContainer from '../art/help-container.svg'
import hudMap from '../art/hud-map.svg'
import hudScore from '../art/hud-score.svg'
import icon from '../art/icon.svg'
import lost from '../art/lost.svg'
import mirage from '../art/mirage.svg'
import nebulaA from '../art/nebula-a.svg'
import nebulaB from '../art/nebula-b.svg'
import nebulaC from '../art/nebula-c.svg'
import orb from '../art/orb.svg'
import planets from '../art/planets.svg'
import powerAcceleration from '../art/power-acceleration.svg'
import powerBonus from '../art/power-bonus.svg'
import powerCascade from '../art/power-cascade.svg'
import powerDefense from '../art/power-defense.svg'
import powerFreeze from '../art/power-freeze.svg'
import powerMagnet from '../art/power-magnet.svg'
import powerMaximize from '../art/power-maximize.svg'
import powerMirage from '../art/power-mirage.svg'
import powerMultiply from '../art/power-multiply.svg'
import powerPulsation from '../art/power-pulsation.svg'
import radiation from '../art/radiation.svg'
import shard from '../art/shard.svg'
import shot from '../art/shot.svg'
import starsFar from '../art/stars-far.svg'
import starsNear from '../art/stars-near.svg'
import title from '../art/title.svg'
import wellRing from '../art/well-ring.svg'
import wormHead from '../art/worm-head.svg'
import wormRing from '../art/worm-ring.svg'
import wormhole from '../art/wormhole.svg'
import wrench from '../art/wrench.svg'

const PICTURES = {
  aegis,
  alien,
  asteroid,
  atom,
  attractor,
  base,
  beam,
  border,
  capsule,
  charge,
  'charged-enemy': chargedEnemy,
  container,
  cursor,
  'cursor-star': cursorStar,
  dot,
  explosion,
  'help-attractor': helpAttractor,
  'help-container': helpContainer,
  'hud-map': hudMap,
  'hud-score': hudScore,
  icon,
  lost,
  mirage,
  'nebula-a': nebulaA,
  'nebula-b': nebulaB,
  'nebula-c': nebulaC,
  orb,
  planets,
  'power-acceleration': powerAcceleration,
  'power-bonus': powerBonus,
  'power-cascade': powerCascade,
  'power-defense': powerDefense,
  'power-freeze': powerFreeze,
  'power-magnet': powerMagnet,
  'power-maximize': powerMaximize,
  'power-mirage': powerMirage,
  'power-multiply': powerMultiply,
  'power-pulsation': powerPulsation,
  radiation,
  shard,
  shot,
  'stars-far': starsFar,
  'stars-near': starsNear,
  title,
  'well-ring': wellRing,
  'worm-head': wormHead,
  'worm-ring': wormRing,
  wormhole,
  wrench,
}

export type PictureName = keyof typeof PICTURES

/** The address of one of the game's pictures. */
export const art = (name: PictureName): string => PICTURES[name]
