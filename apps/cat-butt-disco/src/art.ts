import beams from '../art/beams.svg'
import cat from '../art/cat.svg'
import cucumber from '../art/cucumber.svg'
import dance from '../art/dance.svg'
import dog from '../art/dog.svg'
import ground from '../art/ground.svg'
import hudLife from '../art/hud-life.svg'
import hudRecord from '../art/hud-record.svg'
import hudStyle from '../art/hud-style.svg'
import icon from '../art/icon.svg'
import lamp from '../art/lamp.svg'
import palm from '../art/palm.svg'
import puddle from '../art/puddle.svg'
import record from '../art/record.svg'
import sad from '../art/sad.svg'
import sky from '../art/sky.svg'
import skylineFar from '../art/skyline-far.svg'
import skylineMid from '../art/skyline-mid.svg'
import skylineNear from '../art/skyline-near.svg'
import title from '../art/title.svg'
import vacuum from '../art/vacuum.svg'

const PICTURES = {
  beams,
  cat,
  cucumber,
  dance,
  dog,
  ground,
  'hud-life': hudLife,
  'hud-record': hudRecord,
  'hud-style': hudStyle,
  icon,
  lamp,
  palm,
  puddle,
  record,
  sad,
  sky,
  'skyline-far': skylineFar,
  'skyline-mid': skylineMid,
  'skyline-near': skylineNear,
  title,
  vacuum,
}

/** The address of one of the game's pictures. */
export const art = (name: keyof typeof PICTURES): string => PICTURES[name]
