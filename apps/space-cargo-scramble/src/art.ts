import asteroid from '../art/asteroid.png'
import basic from '../art/basic.png'
import beacon from '../art/beacon.png'
import crate from '../art/crate.png'
import explosion from '../art/explosion.png'
import hudCrate from '../art/hud-crate.png'
import hudDash from '../art/hud-dash.png'
import hudRescue from '../art/hud-rescue.png'
import hudShield from '../art/hud-shield.png'
import hudShip from '../art/hud-ship.png'
import hudStar from '../art/hud-star.png'
import hudTime from '../art/hud-time.png'
import hudTug from '../art/hud-tug.png'
import lifeboat from '../art/lifeboat.png'
import lost from '../art/lost.png'
import lostTwo from '../art/lost-two.png'
import marker from '../art/marker.png'
import phaser from '../art/phaser.png'
import player from '../art/player.png'
import pod from '../art/pod.png'
import portalCyan from '../art/portal-cyan.png'
import portalOrange from '../art/portal-orange.png'
import shield from '../art/shield.png'
import sluggish from '../art/sluggish.png'
import spaceBlue from '../art/space-blue.png'
import spaceRust from '../art/space-rust.png'
import spaceViolet from '../art/space-violet.png'
import starsFar from '../art/stars-far.png'
import starsNear from '../art/stars-near.png'
import title from '../art/title.png'
import tug from '../art/tug.png'
import wallHazard from '../art/wall-hazard.png'
import wallPipes from '../art/wall-pipes.png'
import wallPlate from '../art/wall-plate.png'
import wallVent from '../art/wall-vent.png'
import won from '../art/won.png'
import wonTwo from '../art/won-two.png'

const PICTURES = {
  asteroid,
  basic,
  beacon,
  crate,
  explosion,
  'hud-crate': hudCrate,
  'hud-dash': hudDash,
  'hud-rescue': hudRescue,
  'hud-shield': hudShield,
  'hud-ship': hudShip,
  'hud-star': hudStar,
  'hud-time': hudTime,
  'hud-tug': hudTug,
  lifeboat,
  lost,
  'lost-two': lostTwo,
  marker,
  phaser,
  player,
  pod,
  'portal-cyan': portalCyan,
  'portal-orange': portalOrange,
  shield,
  sluggish,
  'space-blue': spaceBlue,
  'space-rust': spaceRust,
  'space-violet': spaceViolet,
  'stars-far': starsFar,
  'stars-near': starsNear,
  title,
  tug,
  'wall-hazard': wallHazard,
  'wall-pipes': wallPipes,
  'wall-plate': wallPlate,
  'wall-vent': wallVent,
  won,
  'won-two': wonTwo,
}

/** The address of one of the game's pictures. */
export const art = (name: keyof typeof PICTURES): string => PICTURES[name]
