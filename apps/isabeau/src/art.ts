import arrow from '../art/arrow.svg'
import buttons from '../art/buttons.svg'
import ceiling from '../art/ceiling.svg'
import cheat from '../art/cheat.svg'
import east from '../art/east.svg'
import floor from '../art/floor.svg'
import glow from '../art/glow.svg'
import hudLife from '../art/hud-life.svg'
import hudScore from '../art/hud-score.svg'
import hudSeal from '../art/hud-seal.svg'
import life from '../art/life.svg'
import lost from '../art/lost.svg'
import north from '../art/north.svg'
import plaque from '../art/plaque.svg'
import reticle from '../art/reticle.svg'
import seal from '../art/seal.svg'
import shard from '../art/shard.svg'
import sky from '../art/sky.svg'
import socket from '../art/socket.svg'
import south from '../art/south.svg'
import title from '../art/title.svg'
import west from '../art/west.svg'
import won from '../art/won.svg'

const PICTURES = {
  arrow,
  buttons,
  ceiling,
  cheat,
  east,
  floor,
  glow,
  'hud-life': hudLife,
  'hud-score': hudScore,
  'hud-seal': hudSeal,
  life,
  lost,
  north,
  plaque,
  reticle,
  seal,
  shard,
  sky,
  socket,
  south,
  title,
  west,
  won,
}

/** The address of one of the game's pictures. */
export const art = (name: keyof typeof PICTURES): string => PICTURES[name]
