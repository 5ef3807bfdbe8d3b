import badgeCloseCall from '../art/badge-close-call.svg'
import badgeFairShares from '../art/badge-fair-shares.svg'
import badgeFirstWin from '../art/badge-first-win.svg'
import badgeFrenzy from '../art/badge-frenzy.svg'
import badgeHighScore from '../art/badge-high-score.svg'
import badgeHoldTheLine from '../art/badge-hold-the-line.svg'
import badgeSnail from '../art/badge-snail.svg'
import badgeSweetTooth from '../art/badge-sweet-tooth.svg'
import candy from '../art/candy.svg'
import croc from '../art/croc.svg'
import darter from '../art/darter.svg'
import house from '../art/house.svg'
import hudHome from '../art/hud-home.svg'
import hudScore from '../art/hud-score.svg'
import hudTime from '../art/hud-time.svg'
import icon from '../art/icon.svg'
import lily from '../art/lily.svg'
import lost from '../art/lost.svg'
import lostTwo from '../art/lost-two.svg'
import marsh from '../art/marsh.svg'
import marshmallow from '../art/marshmallow.svg'
import plants from '../art/plants.svg'
import plodder from '../art/plodder.svg'
import reeds from '../art/reeds.svg'
import smoke from '../art/smoke.svg'
import snail from '../art/snail.svg'
import title from '../art/title.svg'
import toffee from '../art/toffee.svg'
import toffeeIcon from '../art/toffee-icon.svg'
import weaver from '../art/weaver.svg'
import won from '../art/won.svg'
import wonTwo from '../art/won-two.svg'

const PICTURES = {
  'badge-close-call': badgeCloseCall,
  'badge-fair-shares': badgeFairShares,
  'badge-first-win': badgeFirstWin,
  'badge-frenzy': badgeFrenzy,
  'badge-high-score': badgeHighScore,
  'badge-hold-the-line': badgeHoldTheLine,
  'badge-snail': badgeSnail,
  'badge-sweet-tooth': badgeSweetTooth,
  candy,
  croc,
  darter,
  house,
  'hud-home': hudHome,
  'hud-score': hudScore,
  'hud-time': hudTime,
  icon,
  lily,
  lost,
  'lost-two': lostTwo,
  marsh,
  marshmallow,
  plants,
  plodder,
  reeds,
  smoke,
  snail,
  title,
  toffee,
  'toffee-icon': toffeeIcon,
  weaver,
  won,
  'won-two': wonTwo,
}

/** The address of one of the game's pictures. */
export const art = (name: keyof typeof PICTURES): string => PICTURES[name]
