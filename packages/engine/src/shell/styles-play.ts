/**
 * The table: the field, and round it the HUD, a line for messages and the touch controls. Each has a
 * cell whose size does not depend on what it shows, so nothing covers the field or moves it.
 */
export const PLAY_STYLES: string = `
.orrery-backdrop { position: absolute; width: 100%; height: 100%; object-fit: cover; object-position: 90%; opacity: 0.16; }
.orrery-table {
  --bar: max(44px, 5.5cqmin);
  --thumb: 104px;
  /* Where the field leaves room to spare, the bars close in on it. */
  --aside: max(0px, (100% - max(var(--orrery-field-width, 100%), 800px)) / 2);
  --lift: var(--orrery-spare-height, 0px);
  position: absolute;
  inset: 0;
  display: grid;
  grid-template:
    'hud hud hud' var(--bar)
    'left room right' minmax(0, 1fr)
    'message message message' var(--bar)
    / auto minmax(0, 1fr) auto;
  touch-action: none;
}
.orrery-room { grid-area: room; position: relative; }
.orrery-field { position: absolute; inset: 0; margin: auto; isolation: isolate; outline: 2px solid var(--orrery-panel); }
.orrery-field canvas { display: block; width: 100%; height: 100%; }
/* A demo is only a picture. */
.orrery[inert] .orrery-room { grid-area: 1 / 1 / -1 / -1; }
.orrery[inert] .orrery-table > :not(.orrery-room) { display: none; }

.orrery-hud, .orrery-banner, .orrery-toasts {
  min-width: 0;
  min-height: 0;
  overflow: hidden;
  font-size: calc(var(--bar) * 0.43 * var(--orrery-shrink, 1));
  pointer-events: none;
}
.orrery-hud, .orrery-pause { translate: 0 var(--lift); }
.orrery-hud-low, .orrery-banner, .orrery-toasts { translate: 0 calc(-1 * var(--lift)); }

.orrery-hud {
  grid-area: hud;
  display: flex;
  flex-wrap: wrap;
  gap: 1px 0.3em;
  place-content: center space-between;
  margin: 0 calc(var(--aside) + var(--bar)) 0 var(--aside);
  padding: 0 4px;
  font-family: var(--orrery-displayFont);
  font-variant-numeric: tabular-nums;
}
.orrery-hud-low { grid-area: message; flex-wrap: nowrap; align-items: center; margin: 0 var(--aside); }
.orrery-corner { display: flex; flex-wrap: wrap; gap: 1px 0.3em; align-items: center; }
.orrery-corner:last-child { justify-content: end; margin-left: auto; }
.orrery-top { margin-left: auto; }
.orrery-hud-low .orrery-corner { max-width: 27%; }
.orrery:not([data-phase]) .orrery-hud, .orrery[data-phase='title'] .orrery-hud { visibility: hidden; }
.orrery-gauge, .orrery-pause {
  border-radius: var(--orrery-radius);
  background: color-mix(in srgb, var(--orrery-panel) 78%, transparent);
}
.orrery-gauge { display: flex; flex: none; gap: 0 0.3em; align-items: center; min-height: 1.6em; padding: 0 0.45em; white-space: nowrap; }
.orrery-gauge.is-urgent { background: #c81e3c; color: #fff; animation: orrery-throb 1s infinite; }
@keyframes orrery-throb { 15% { filter: brightness(1.5); } }
.orrery-label { font-size: 0.75em; }
.orrery-reading { display: flex; gap: 0.1em; align-items: center; }
.orrery-meter {
  width: 3em;
  height: 0.55em;
  border-radius: var(--orrery-radius);
  outline: 1.5px solid var(--orrery-text);
  background: linear-gradient(90deg, var(--orrery-accent) calc(var(--full) * 100%), #0008 0);
}
.orrery-pause {
  grid-area: hud;
  justify-self: end;
  position: relative;
  width: var(--bar);
  height: var(--bar);
  margin-right: var(--aside);
  border: 4px solid transparent;
  background-clip: padding-box;
  font-size: calc(var(--bar) * 0.43);
  cursor: pointer;
}
.orrery-pause::after {
  content: '';
  position: absolute;
  inset: 28% 32%;
  border: solid var(--orrery-text);
  border-width: 0 0.25em;
}
.orrery:not([data-phase='playing']) .orrery-pause { visibility: hidden; }

.orrery-banner, .orrery-toasts {
  grid-area: message;
  display: flex;
  gap: 0.4em;
  align-items: center;
  justify-content: center;
  padding: 0 4px;
  line-height: 1.15;
  text-align: center;
}
.orrery-hud-low ~ :is(.orrery-banner, .orrery-toasts) { margin: 0 calc(var(--aside) + (100% - 2 * var(--aside)) * 0.27); }
.orrery-banner { color: var(--orrery-accent); font-family: var(--orrery-displayFont); text-wrap: balance; }
.orrery-table:has(.orrery-toast) .orrery-banner { opacity: 0; }
.orrery-toast {
  display: flex;
  gap: 0.5em;
  align-items: center;
  padding: 0 0.6em;
  border: 2px solid var(--orrery-accent);
  border-radius: var(--orrery-radius);
  background: var(--orrery-panel);
}
/* Where a menu covers the table, notices float over its heading. */
.orrery:not([data-phase='playing'], [data-phase='ending'], [data-phase='watching']) .orrery-toasts {
  grid-area: auto;
  position: absolute;
  inset: 0.5em 0.5em auto;
  z-index: 1;
  flex-direction: column;
  margin: 0;
  translate: none;
  font-size: 1em;
  line-height: 1.8;
}
/* The result screen lists new badges itself. */
.orrery[data-phase='results'] .orrery-toast:has(img) { display: none; }

.orrery-thumb { display: none; flex-direction: column; gap: 8px; align-items: center; justify-content: center; width: var(--thumb); min-height: 0; }
.orrery[data-device='touch']:not([data-phase='watching']) .orrery-thumb { display: flex; }
.orrery-thumb-left { grid-area: left; }
.orrery-thumb-right { grid-area: right; }
.orrery-stick-zone { flex: 1; align-self: stretch; display: grid; place-items: center; overflow: hidden; }
.orrery-stick, .orrery-touch-button {
  display: grid;
  place-items: center;
  border: 3px solid color-mix(in srgb, var(--orrery-text) 55%, transparent);
  border-radius: 50%;
  background: var(--orrery-panel);
}
.orrery-stick { width: calc(var(--thumb) - 8px); aspect-ratio: 1; }
.orrery-stick-knob { width: 48%; aspect-ratio: 1; border-radius: 50%; background: var(--orrery-accent); }
.orrery-touch-button {
  width: calc(var(--thumb) - 12px);
  height: calc(var(--thumb) - 12px);
  min-width: 0;
  min-height: 0;
  padding: 4px;
  border-radius: var(--thumb);
  font-family: var(--orrery-displayFont);
  font-size: 16px;
  text-align: center;
}
.orrery-stick-zone[data-stick='aim'] { flex: 1 0 calc(var(--thumb) - 8px); }
.orrery-touch-buttons { display: flex; flex-wrap: wrap; gap: 4px; align-self: stretch; padding: 0 4px; }
.orrery-touch-buttons > .orrery-touch-button { flex: 1 0 44px; height: auto; min-height: 44px; padding: 0; border-radius: 22px; font-size: 13px; overflow-wrap: anywhere; }
.orrery-touch-button:is([data-action='left'], [data-action='right']) { font: 32px sans-serif; }
.orrery.is-turned .orrery-unless-turned, .orrery:not(.is-turned) .orrery-if-turned { display: none; }
.orrery-touch-button.is-down { background: var(--orrery-accent); color: var(--orrery-onAccent); }

/* Upright, each part has a row, and the thumbs get what leaves a turned field half of the screen. */
@container orrery (orientation: portrait) {
  .orrery-table {
    --thumb: clamp(92px, 14.4cqh, 160px);
    grid-template:
      'hud hud' var(--bar)
      'room room' minmax(0, 1fr)
      'low low' auto
      'message message' calc(var(--bar) * 0.82)
      'left right' auto
      / minmax(0, 1fr) minmax(0, 1fr);
  }
  .orrery-hud-low { grid-area: low; height: calc(var(--bar) * 0.82); }
  .orrery-hud-low .orrery-corner { max-width: none; }
  .orrery-hud-low ~ :is(.orrery-banner, .orrery-toasts) { margin: 0; }
  .orrery-thumb { flex-direction: row; width: auto; height: var(--thumb); padding: 0 6px; }
  .orrery-touch-button { flex: 0 1 150px; }
  .orrery-touch-buttons { flex: 1 1 44px; padding: 0; }
  .orrery-thumb-right:has(.orrery-touch-buttons > :nth-child(3)) { margin-left: -44px; }
}

/* Two lines would fill a wide bar to its edges. A border, unlike padding, makes the type shrink. */
@container orrery (min-width: 901px) and (min-height: 501px) {
  .orrery-banner { border-block: 4px solid transparent; }
}

/* A narrow bar has no room for the low HUD on both sides of a message, so they take half its height each. */
@container orrery (orientation: landscape) and (max-width: 900px) {
  .orrery-hud-low { margin-top: calc(var(--bar) / 2); }
  .orrery-hud-low .orrery-corner { max-width: none; }
  .orrery-hud-low ~ :is(.orrery-banner, .orrery-toasts) { margin: 0 0 calc(var(--bar) / 2); }
}

/* A phone on its side is short of height, so the HUD stands beside the field, over the thumbs. */
@container orrery (orientation: landscape) and (max-height: 500px) {
  [data-device='touch'] .orrery-table {
    --aside: 0px;
    --lift: 0px;
    --side: 92px;
    grid-template:
      'hud message pause' 36px
      'hud room pause' 8px
      'hud room low' minmax(0, 1fr)
      'left room right' var(--thumbs, 0)
      / var(--side) minmax(0, 1fr) var(--side);
  }
  [data-device='touch']:not([data-phase='watching']) .orrery-table:has(.orrery-thumb) { --side: var(--thumb); --thumbs: 56%; }
  [data-device='touch'] .orrery-hud { flex-flow: column; place-content: start; align-items: start; gap: 3px; margin: 0; padding: 4px 2px; font-size: calc(16px * var(--orrery-shrink, 1)); }
  [data-device='touch'] .orrery-hud-low { grid-area: low; align-items: end; }
  [data-device='touch'] .orrery-corner { display: contents; }
  [data-device='touch'] :is(.orrery-gauge, .orrery-reading) { flex-wrap: wrap; }
  [data-device='touch'] .orrery-pause { grid-area: pause; }
  [data-device='touch'] .orrery-table > :is(.orrery-banner, .orrery-toasts) { margin: 0; }
}
`
