/** The field, the HUD and the touch controls. No control ever lies over the field. */
export const PLAY_STYLES: string = `
.orrery-backdrop { position: absolute; width: 100%; height: 100%; object-fit: cover; object-position: 90%; opacity: 0.16; }
.orrery-table {
  position: absolute;
  inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
  display: grid;
  grid-template: 'left room right' minmax(0, 1fr) / auto minmax(0, 1fr) auto;
  touch-action: none;
}
.orrery-room { grid-area: room; position: relative; }
.orrery-field { position: absolute; inset: 0; margin: auto; isolation: isolate; outline: 2px solid var(--orrery-panel); }
.orrery-field canvas { display: block; width: 100%; height: 100%; }

.orrery-hud {
  position: absolute;
  inset: 0 0 auto;
  display: flex;
  justify-content: space-between;
  align-items: start;
  gap: 0.3em;
  padding: 0.35em;
  font-family: var(--orrery-displayFont);
  font-size: max(15px, var(--orrery-field-width) / 46);
  font-variant-numeric: tabular-nums;
  pointer-events: none;
}
.orrery-hud-low { inset: auto 0 0; align-items: end; }
.orrery:not([data-phase]) .orrery-hud, .orrery[data-phase='title'] .orrery-hud { display: none; }
.orrery-corner { display: flex; gap: 0.3em; align-items: center; }
.orrery-hud-low .orrery-corner { flex-wrap: wrap; }
.orrery-gauge, .orrery-pause {
  height: 1.75em;
  border-radius: var(--orrery-radius);
  background: color-mix(in srgb, var(--orrery-panel) 78%, transparent);
}
.orrery-gauge { display: flex; gap: 0.3em; align-items: center; padding: 0 0.5em; white-space: nowrap; }
.orrery-gauge.is-urgent { background: #c81e3c; color: #fff; animation: orrery-throb 1s infinite; }
@keyframes orrery-throb { 15% { scale: 1.12; } }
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
  position: relative;
  width: 1.75em;
  flex: none;
  border: 0;
  font: inherit;
  cursor: pointer;
  pointer-events: auto;
}
.orrery-pause::before { content: ''; position: absolute; inset: -10px; }
.orrery-pause::after {
  content: '';
  position: absolute;
  inset: 28% 32%;
  border: solid var(--orrery-text);
  border-width: 0 0.22em;
}
.orrery:not([data-phase='playing']) .orrery-pause { visibility: hidden; }
.orrery-banner {
  position: absolute;
  left: 50%;
  top: 14%;
  translate: -50%;
  width: max-content;
  max-width: 92%;
  padding: 0.3em 0.9em;
  border-radius: var(--orrery-radius);
  background: color-mix(in srgb, var(--orrery-panel) 82%, transparent);
  font-family: var(--orrery-displayFont);
  font-size: max(14px, var(--orrery-field-width) / 46);
  text-align: center;
  pointer-events: none;
}
.orrery-banner:empty { opacity: 0; }

.orrery-thumb { display: none; gap: 14px; align-items: center; justify-content: center; width: 112px; flex-direction: column; }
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
.orrery-stick { width: 100px; height: 100px; }
.orrery-stick-knob { width: 48px; height: 48px; border-radius: 50%; background: var(--orrery-accent); }
.orrery-touch-button {
  width: 88px;
  max-width: 100%;
  aspect-ratio: 1;
  font-family: var(--orrery-displayFont);
  font-size: 16px;
  text-align: center;
}
.orrery-touch-button:is([data-action='left'], [data-action='right']) { font: 32px sans-serif; }
.orrery-touch-button.is-down { background: var(--orrery-accent); color: var(--orrery-onAccent); }

@container orrery (orientation: portrait) {
  .orrery[data-device='touch'] .orrery-table:has(.orrery-thumb) {
    grid-template: 'room room' minmax(0, 2fr) 'left right' minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
  }
  .orrery-thumb { width: auto; gap: 8px; flex-direction: row; padding: 0 8px; }
  .orrery-stick { width: 132px; height: 132px; }
  .orrery-touch-button { width: 116px; min-width: 0; }
  .orrery-room { margin: 44px 0; }
  .orrery-hud { inset: auto 0 100%; flex-wrap: wrap; justify-content: center; }
  .orrery-hud-low { inset: 100% 0 auto; justify-content: space-between; }
}
`
