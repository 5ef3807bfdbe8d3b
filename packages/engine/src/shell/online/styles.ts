/** The way into a room, the lobby, and the notice in a match. */
export const ONLINE_STYLES: string = `@layer orrery {
.orrery-text-field {
  min-width: 0;
  min-height: 44px;
  padding: 0 0.5em;
  border: 2px solid color-mix(in srgb, var(--orrery-text) 40%, var(--orrery-panel));
  border-radius: calc(var(--orrery-radius) / 2);
  background: var(--orrery-background);
  color: inherit;
  /* An iPhone zooms in on a field with smaller type. */
  font: max(16px, 1em) var(--orrery-font);
  text-overflow: ellipsis;
  user-select: text;
  -webkit-user-select: text;
}
.orrery-text-field::placeholder { color: inherit; opacity: 0.7; }
.orrery-entrance .orrery-panel { width: 30em; }
.orrery-entrance .orrery-text-field { width: 12em; margin: 0.2em; }

.orrery-lobby .orrery-panel { flex-flow: row wrap; justify-content: center; column-gap: 1.4em; width: 46em; }
.orrery-lobby .orrery-panel:not(:has(.orrery-invitation)) { width: 30em; }
.orrery-lobby h2 { flex-basis: 100%; }
.orrery-lobby .orrery-menu { flex: 3 1 19em; min-width: 0; }
.orrery-invitation { display: flex; flex: 2 1 15em; flex-direction: column; gap: 0.45em; align-items: center; min-width: 0; }
.orrery-invitation .orrery-row { flex-wrap: nowrap; width: 100%; }
.orrery-invitation .orrery-text-field { flex: 1; width: 0; }
.orrery-qr { width: min(14em, 42cqh); border-radius: 0.3em; background: #fff; image-rendering: pixelated; }
.orrery-members { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.3em; width: 100%; padding: 0; }
.orrery-members li {
  display: flex;
  gap: 0.5em;
  align-items: center;
  padding: 0.3em 0.6em;
  border: 2px solid transparent;
  border-radius: var(--orrery-radius);
  background: color-mix(in srgb, var(--orrery-background) 45%, transparent);
  text-align: left;
  white-space: nowrap;
}
.orrery-members bdi { overflow: hidden; font-weight: bold; text-overflow: ellipsis; }
.orrery-members .orrery-note { flex: 1; }
.orrery-members strong { font-size: 0.82em; font-weight: normal; }
.orrery-members .is-ready { border-color: var(--orrery-accent); }
.orrery-members .is-ready strong { color: var(--orrery-accent); font-weight: bold; }
.orrery-terms { flex-wrap: nowrap; }
.orrery-terms:has(p:empty) { display: none; }

.orrery-awaited { position: absolute; inset: 22% 1em auto; width: fit-content; margin: auto; text-align: center; pointer-events: none; }
.orrery-awaited:not(:empty) {
  padding: 0.5em 1em;
  border: 2px solid var(--orrery-accent);
  border-radius: var(--orrery-radius);
  background: var(--orrery-panel);
}
.orrery-overlay:not(:empty) ~ .orrery-awaited { top: 0.3em; }

@container orrery (max-height: 440px) {
  .orrery-members li { padding-block: 0.1em; }
}
@container orrery (orientation: portrait) {
  .orrery-qr { width: min(14em, 26cqh); }
}
}`
