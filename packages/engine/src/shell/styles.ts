import { PLAY_STYLES } from './styles-play.ts'
import { SCREEN_STYLES } from './styles-screens.ts'

const BASE_STYLES = `
.orrery {
  --orrery-font: system-ui, sans-serif;
  --orrery-displayFont: var(--orrery-font);
  --orrery-background: #080b1a;
  --orrery-panel: #182042;
  --orrery-text: #f2f5ff;
  --orrery-accent: #ffd45a;
  --orrery-onAccent: #1a1405;
  --orrery-outline: #05060f;
  --orrery-radius: 0.7em;
  position: relative;
  width: 100%;
  height: 100%;
  aspect-ratio: 16 / 9;
  container: orrery / size;
  overflow: hidden;
  overflow: clip;
  outline: none;
  background: var(--orrery-background);
  color: var(--orrery-text);
  font-family: var(--orrery-font);
  line-height: 1.3;
  user-select: none;
  -webkit-user-select: none;
  -webkit-tap-highlight-color: transparent;
  touch-action: manipulation;
}
.orrery.is-whole-page { position: fixed; inset: 0; aspect-ratio: auto; }
.orrery:is(.is-whole-page, :fullscreen) > :is(.orrery-table, .orrery-overlay) {
  margin: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
}
.orrery.is-pixel-art img { image-rendering: pixelated; }
:where(.orrery *) { box-sizing: border-box; margin: 0; }
.orrery [hidden] { display: none; }
.orrery > * { font-size: clamp(14px, min(1.7cqw, 3cqh), 30px); }
.orrery :focus:is(:focus-visible, [data-device='gamepad'] *) {
  outline: 3px solid var(--orrery-text);
  outline-offset: 3px;
}
.orrery .is-spent { opacity: 0.3; filter: grayscale(1); }
.orrery-icon { width: 1.4em; height: 1.4em; object-fit: contain; flex: none; }
.orrery-unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.orrery.has-reduced-motion * { animation: none; transition: none; }
`

/** The shell's styles. They are in a layer, so any rule of a game's own wins over them. */
export const STYLES: string = `@layer orrery {${SCREEN_STYLES}${PLAY_STYLES}${BASE_STYLES}}`
