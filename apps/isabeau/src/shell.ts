import { pointer, resource, status, type World } from '@orrery/engine'
import { type App, type Controls, defineShell, scoreItem } from '@orrery/engine/browser'
import { art } from './art.ts'
import { game } from './game.ts'
import type { Names } from './names.ts'
import { screens } from './room/screens.ts'
import { isFacing, ROUNDS, Round } from './systems/round.ts'

export const controls: Controls = { move: 'none', moveLabel: 'Look', buttons: [] }

const HOW_TO_LOOK = {
  keyboard: 'Drag, or use the arrows,',
  gamepad: 'Use the stick',
  touch: 'Turn the phone, or drag,',
}
const HOW_TO_PRESS = {
  keyboard: 'Click the buttons in the same order.',
  gamepad: 'Aim at each button in turn, and press A.',
  touch: 'Tap the buttons in the same order.',
}

function banner(world: World<Names>, { device }: App): string | undefined {
  const { phase, won, answered } = resource(world, Round)
  const { level } = status(world)
  if (phase === 'waiting' && !pointer(world).active)
    return `${HOW_TO_LOOK[device]} to see every button.`
  if (phase === 'waiting' && !isFacing(world))
    return `${HOW_TO_LOOK[device]} to face ${game.levels[level].toLowerCase()}.`
  return level === 0 && won === 0 && phase === 'answering' && answered === 0
    ? HOW_TO_PRESS[device]
    : undefined
}

const OFF_ON = [
  { value: false, label: 'Off' },
  { value: true, label: 'On' },
]

export const shell = defineShell(game, {
  title: 'Isabeau',
  tagline: 'You are shut in the Doomsday Box. Repeat the tunes of its five seals to get out.',
  daily: true,
  theme: {
    font: 'Nunito, sans-serif',
    displayFont: 'Cinzel, serif',
    background: '#0d0906',
    panel: '#241709',
    text: '#fbeed2',
    accent: '#ffc95e',
    onAccent: '#1c1208',
    outline: '#6b4718',
    radius: '0.2em',
  },
  art: { title: art('title'), won: art('won'), lost: art('lost') },
  levels: 'checkpoints',
  screens,
  choices: [
    {
      option: 'cheat',
      label: 'Cheat layer',
      screen: 'settings',
      values: [OFF_ON[0], { ...OFF_ON[1], ranked: false }],
    },
    {
      option: 'viewer',
      label: 'Viewer',
      screen: 'settings',
      affectsRun: false,
      values: [
        { value: 2015, label: '2015' },
        { value: 2014, label: '2014' },
      ],
    },
    {
      option: 'dwell',
      label: 'Press by gaze',
      screen: 'settings',
      affectsRun: false,
      values: OFF_ON,
    },
  ],
  help: [
    {
      icon: art('arrow'),
      text: 'Drag, or turn your phone, to look round. The arrow leads to the next seal.',
    },
    {
      icon: art('hud-seal'),
      text: 'Watch the buttons sing, then click or tap them in the same order. Three tunes break a seal.',
    },
    { icon: art('hud-life'), text: 'A wrong button costs one of three candles.' },
    { icon: art('hud-score'), text: 'Press the seal to see a tune again, for half its points.' },
  ],
  hud: [
    {
      label: 'Lives',
      icon: art('hud-life'),
      pips: (world) => [status(world).lives, 3],
      announce: true,
    },
    {
      label: 'Tunes',
      icon: art('hud-seal'),
      pips: (world) => [resource(world, Round).won, ROUNDS],
      announce: true,
    },
    { ...scoreItem, icon: art('hud-score') },
  ],
  banner,
  endDelay: 3.6,
  ending(world) {
    const { outcome, level } = status(world)
    if (outcome === 'won')
      return {
        heading: 'The box is open',
        text: 'All five seals are broken, and there are the stars.',
      }
    return {
      heading: 'The seal holds',
      text: `${game.levels[level]} keeps its secret. It is under Levels, to start from again.`,
    }
  },
  credits: ['Fonts: Cinzel and Nunito, under the SIL Open Font License.'],
})
