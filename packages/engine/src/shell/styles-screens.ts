/** Menus, panels and buttons. */
export const SCREEN_STYLES: string = `
.orrery-overlay { position: absolute; inset: 0; pointer-events: none; }
.orrery-screen {
  position: absolute;
  inset: 0;
  display: flex;
  padding: 0.7em;
  overflow: auto;
  --veil: color-mix(in srgb, var(--orrery-background) 68%, transparent);
  background: var(--veil);
  /* A screen keeps to the safe area, and its shadow veils the rest. */
  box-shadow: 0 0 0 200px var(--veil);
  text-align: center;
  pointer-events: auto;
}
.orrery-panel, .orrery-menu { display: flex; flex-direction: column; align-items: center; gap: 0.75em; }
.orrery-panel {
  margin: auto;
  max-width: min(100%, 50em);
  padding: 1em 1.4em;
  border: 3px solid var(--orrery-accent);
  border-radius: calc(var(--orrery-radius) * 1.6);
  background: var(--orrery-panel);
  box-shadow: 0 0.4em 0 var(--orrery-outline);
  animation: orrery-arrive 0.18s ease-out;
}
@keyframes orrery-arrive { from { scale: 0.96; } }
.orrery h1, .orrery h2 { color: var(--orrery-accent); font-family: var(--orrery-displayFont); font-weight: normal; line-height: 1.02; }
.orrery h1 { font-size: 3.3em; text-shadow: 0 0.07em 0 var(--orrery-outline); overflow-wrap: anywhere; }
.orrery h2 { font-size: 2em; }
.orrery-row { display: flex; flex-wrap: wrap; gap: 0.55em; justify-content: center; align-items: center; }
.orrery-note { font-size: 0.82em; }
.orrery-button {
  min-width: 44px;
  min-height: max(44px, 2.4em);
  padding: 0.35em 1.1em;
  display: inline-grid;
  place-content: center;
  border: 2px solid color-mix(in srgb, var(--orrery-text) 40%, var(--orrery-panel));
  border-radius: var(--orrery-radius);
  background: color-mix(in srgb, var(--orrery-text) 9%, var(--orrery-panel));
  box-shadow: 0 0.18em 0 var(--orrery-outline);
  color: var(--orrery-text);
  font: 1.05em var(--orrery-displayFont);
  text-decoration: none;
  cursor: pointer;
  transition: translate 0.08s;
}
.orrery-button:hover { translate: 0 -0.08em; border-color: var(--orrery-accent); }
.orrery-button:active { translate: 0 0.12em; }
.orrery-button.is-main, .orrery-button[aria-pressed='true'] {
  border-color: var(--orrery-accent);
  background: var(--orrery-accent);
  color: var(--orrery-onAccent);
}
.orrery-button.is-main { font-size: 1.35em; min-height: max(44px, 2em); padding: 0.2em 1.5em; }
.orrery-button.is-small { padding: 0.2em 0.75em; font: 0.92em var(--orrery-font); }
.orrery-button[aria-disabled='true'] { opacity: 0.5; }
.orrery :is(input, progress) { accent-color: var(--orrery-accent); }
.orrery progress { width: 14em; }

.orrery-title { padding: 0; }
.orrery-title .orrery-menu { position: relative; margin: auto; padding: 1em; max-width: 30em; }
.orrery-title.has-art { --veil: var(--orrery-background); }
.orrery-title.has-art .orrery-menu {
  width: 40%;
  margin: auto 2% auto auto;
  border-radius: calc(var(--orrery-radius) * 2);
  background: color-mix(in srgb, var(--orrery-panel) 88%, transparent);
}
.orrery-title .orrery-artwork, .orrery-title .orrery-artwork img { position: absolute; inset: 0; width: 100%; height: 100%; }
.orrery-title .orrery-artwork img { object-fit: cover; object-position: 15% 50%; }
.orrery-title .orrery-setting { justify-content: center; }
.orrery .orrery-title .orrery-setting > * { flex: none; width: auto; }
.orrery-best { color: var(--orrery-accent); font-family: var(--orrery-displayFont); }

.orrery-results .orrery-panel { flex-flow: row wrap; justify-content: center; column-gap: 1.4em; }
.orrery-results .orrery-menu { flex: 1 1 22em; }
.orrery-results .orrery-panel > .orrery-note { flex-basis: 100%; font-size: 0.72em; }
.orrery-results .orrery-artwork { flex: 0 1 21em; overflow: hidden; border-radius: var(--orrery-radius); }
.orrery-results .orrery-artwork img { display: block; width: 100%; }
.orrery-artwork.is-animated img { scale: 2; transform-origin: 0 0; animation: orrery-frames var(--seconds) step-end infinite; }
@keyframes orrery-frames { 25% { translate: -100% 0; } 50% { translate: 0 -100%; } 75% { translate: -100% -100%; } }
.orrery-score strong { margin-right: 0.3em; font: 1.9em var(--orrery-displayFont); }
.orrery-stars { color: var(--orrery-accent); font-family: sans-serif; }
.orrery-results .orrery-stars { font-size: 2.2em; line-height: 1; }
.orrery-won-badge { display: flex; gap: 0.3em; align-items: center; font-size: 0.85em; }
.orrery-won-badge .orrery-icon { width: 2.2em; height: 2.2em; }

.orrery-list { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 19em), 1fr)); gap: 0.55em 1.2em; width: 46em; max-width: 100%; padding: 0; text-align: left; }
.orrery-list li { display: flex; gap: 0.7em; align-items: center; }
.orrery-list strong { display: block; font: 1.1em var(--orrery-displayFont); }
.orrery-list .orrery-icon { width: 2.6em; height: 2.6em; }
.orrery-list .is-unearned .orrery-icon { opacity: 0.35; filter: grayscale(1); }
.orrery-list .is-earned strong { color: var(--orrery-accent); }
.orrery-controls { display: flex; flex-wrap: wrap; gap: 0.4em 1.6em; justify-content: center; }
.orrery-controls dt { color: var(--orrery-accent); font-family: var(--orrery-displayFont); }
.orrery-setting { display: flex; gap: 0.8em; align-items: center; width: 34em; max-width: 100%; text-align: left; }
.orrery-setting > :first-child { width: 4.6em; flex: none; }
.orrery-setting > :last-child { flex: 1; min-width: 0; min-height: 44px; justify-content: start; }
.orrery-grid { display: grid; grid-template-columns: repeat(auto-fit, minmax(7.6em, 1fr)); gap: 0.7em; width: 44em; max-width: 100%; }
.orrery-level { padding: 0.4em 0.2em; font: 0.9em var(--orrery-font); }
.orrery-level strong { font: 1.6em var(--orrery-displayFont); }
.orrery-message p { white-space: pre-wrap; overflow-wrap: anywhere; user-select: text; }

@container orrery (max-height: 440px) {
  .orrery-panel, .orrery-menu, .orrery-row { gap: 0.4em; }
  .orrery-panel { padding: 0.6em 1em; max-width: 100%; }
  .orrery h1 { font-size: 2.2em; }
  .orrery h2 { font-size: 1.5em; }
  .orrery-title.has-art .orrery-menu { width: max(46%, 23.5em); padding: 0.6em; }
  .orrery-results .orrery-artwork { flex-basis: 34%; }
}
@container orrery (max-height: 440px) and (max-width: 660px) {
  .orrery-results .orrery-artwork { display: none; }
  .orrery-screen:not(.orrery-title) { padding: 0.3em; }
  .orrery-title .is-main ~ .orrery-button:not(:nth-child(2):last-child) { font-family: var(--orrery-font); }
  .orrery-panel { padding: 0.4em 0.7em; }
  .orrery-title.has-art .orrery-menu:has(.orrery-setting) { width: 28em; margin-right: 1%; padding: 0.4em; }
  .orrery-list { grid-template-columns: repeat(auto-fit, minmax(min(100%, 16em), 1fr)); gap: 0.3em 0.8em; font-size: 0.9em; line-height: 1.2; }
  .orrery-list li { gap: 0.5em; }
  /* Beside a choice there is no room for the controls, which Help has too. */
  .orrery-title .orrery-menu:has(.orrery-setting) > .orrery-note { display: none; }
  .orrery-tagline { font-size: 0.88em; line-height: 1.2; }
  /* A second row of badges takes the room of the credits, which have a screen of their own. */
  .orrery-panel:has(.orrery-won-badge:nth-child(5)) > .orrery-note { display: none; }
  .orrery-results .orrery-best { margin: -0.15em 0; font-size: 0.9em; line-height: 1; }
  .orrery-controls { gap: 0.2em 1.2em; font-size: 0.9em; }
  .orrery-grid { grid-template-columns: repeat(auto-fit, minmax(6.2em, 1fr)); gap: 0.4em; }
  .orrery-settings .orrery-panel { flex-flow: row wrap; justify-content: center; column-gap: 1em; }
  .orrery-settings .orrery-panel > * { flex: 1 1 100%; }
  .orrery-settings .orrery-panel > .orrery-setting { flex: 1 1 auto; width: auto; min-width: 45%; }
}
@container orrery (max-width: 420px) or (max-height: 440px) {
  .orrery-button { padding-inline: 0.7em; }
  .orrery-button.is-main { padding-inline: 1em; }
  .orrery-button.is-small { padding-inline: 0.5em; }
  /* The ways to play keep to one row, and break their labels instead. */
  .orrery-title .orrery-row:has(.is-main) { flex-wrap: nowrap; }
  .orrery-title .is-main { flex: none; }
  .orrery-title .is-main ~ .orrery-button { min-width: min-content; padding-block: 0; line-height: 1.25; }
}
@container orrery (orientation: portrait) {
  .orrery-title.has-art { flex-direction: column; }
  .orrery-title .orrery-artwork { position: relative; flex: 1 0 30%; height: auto; }
  .orrery-title .orrery-artwork img { object-position: 5% 50%; }
  .orrery-title.has-art .orrery-menu { width: 100%; max-width: none; margin: 0; padding: 1.4em 1em 2em; border-radius: 0; background: var(--orrery-panel); }
}
@container orrery (orientation: portrait) and (max-height: 660px) {
  .orrery-panel, .orrery-menu, .orrery-row { gap: 0.45em; }
  .orrery-panel { padding: 0.7em; }
  .orrery h1 { font-size: 2.5em; }
  .orrery h2 { font-size: 1.6em; }
  .orrery-title .orrery-artwork { flex-basis: 15%; }
  .orrery-title.has-art .orrery-menu { padding: 0.8em 0.7em; }
  .orrery-results .orrery-artwork { flex-basis: 22cqh; }
}
`
