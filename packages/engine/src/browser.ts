// The browser side: drawing, input, sound, screens and saves.

export { type Recital, renderMusic } from './audio/offline.ts'
export {
  type Cue,
  cue,
  defineSound,
  type FileSong,
  type Filter,
  type HeldSound,
  type Instrument,
  type Scene,
  type Song,
  type Sound,
  type SoundFile,
  type Track,
  type Wave,
} from './audio/sound.ts'
export type { Bindings, Controls, Device } from './input/controls.ts'
export type { InputHub } from './input/hub.ts'
export { type Easing, ease } from './math/easing.ts'
export type { Connection, Dial, Transport } from './online/transport.ts'
export type { App, Session, ShownQuestion } from './shell/app.ts'
export { defineShell } from './shell/define-shell.ts'
export { scoreItem } from './shell/hud.ts'
export {
  type Handle,
  type Loading,
  type PlayOptions,
  type Plugin,
  play,
} from './shell/play.ts'
export { chosenOptions, openProgress, type Progress } from './shell/saves/progress.ts'
export { openStore, type Store, type StoreFormat } from './shell/saves/store.ts'
export { creditLines } from './shell/screens/credits.ts'
export { button, element, formatNumber } from './shell/screens/dom.ts'
export {
  type Badge,
  BadgeEarned,
  type Choice,
  type Ending,
  type HudItem,
  MenuPressed,
  type PlayerLook,
  type RecordRule,
  RunEnded,
  type Screen,
  type Shell,
  type Theme,
} from './shell/shell.ts'
export { row, stills } from './view/animations.ts'
export type { Atlas } from './view/atlas.ts'
export { type Camera, perspectiveCamera, type Spot } from './view/camera.ts'
export type { Destroyable } from './view/destroyable.ts'
export { type Embedded, type EmbedOptions, embed } from './view/embed.ts'
export type { Feedback } from './view/feedback.ts'
export { followCamera } from './view/follow-camera.ts'
export { drawnPosition, type Frame } from './view/frame.ts'
export {
  type Animation,
  defineLook,
  type GhostLook,
  type Layer,
  type Look,
  on,
  type Projector,
  type Reaction,
  type Sheet,
  type SpriteLook,
  type Stage,
} from './view/look.ts'
export type { Overlay } from './view/overlay.ts'
export { type BarLook, bar } from './view/overlays/bar.ts'
export { type DamageLook, damageNumbers } from './view/overlays/damage-numbers.ts'
export { type LabelLook, label } from './view/overlays/label.ts'
