/** Marks, seats, the players' HUD and their lines in the results. */
export const PARTY_STYLES: string = `@layer orrery {
.orrery-tag { display: flex; gap: 0.35em; align-items: center; justify-content: center; min-width: 0; }
.orrery-name { overflow: hidden; color: var(--player); font: 1em var(--orrery-displayFont); text-overflow: ellipsis; white-space: nowrap; }
.orrery-mark {
  display: grid;
  flex: none;
  place-items: center;
  width: 1.6em;
  height: 1.6em;
  background: var(--player);
  color: #0b0d18;
  font: bold 0.85em / 1 system-ui, sans-serif;
}
[data-player='0'] .orrery-mark { border-radius: 50%; }
[data-player='1'] .orrery-mark { border-radius: 12%; scale: 0.92; }
[data-player='2'] .orrery-mark { padding-top: 0.45em; clip-path: polygon(50% 0, 100% 100%, 0 100%); scale: 1.1; }
[data-player='3'] .orrery-mark { clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%); scale: 1.15; }

.orrery-markers { position: absolute; inset: 0; container-type: size; overflow: hidden; pointer-events: none; }
.orrery-marker {
  position: absolute;
  font-size: clamp(11px, 3.4cqmin, 24px);
  /* One whose entity is out of the picture waits at the edge. */
  translate: clamp(0px, var(--x) * 100cqw - 50%, 100cqw - 100%) clamp(0px, var(--y) * 100cqh + var(--marker-drop, -125%), 100cqh - 100%);
  filter: drop-shadow(0 0 1px #000) drop-shadow(0 1px 0 #000);
}
.orrery-marker.is-below { --marker-drop: 25%; }

.orrery-player {
  display: flex;
  flex: none;
  gap: 0 0.45em;
  align-items: center;
  padding: 0 0.45em 0 0.2em;
  border-radius: var(--orrery-radius);
  background: color-mix(in srgb, var(--orrery-panel) 78%, transparent);
  box-shadow: inset 0 -2px var(--player);
}
.orrery-player .orrery-name { max-width: 8em; font-size: 0.8em; }
.orrery-player .orrery-gauge:not(.is-urgent) { padding: 0; background: none; }
.orrery-player.is-out { opacity: 0.6; filter: grayscale(1); text-decoration: line-through; }

.orrery-table:has(.is-shared) .orrery-thumb:not(.is-shared) { display: none !important; }
.orrery-thumb.is-shared { --orrery-accent: var(--player); }
.orrery-thumb.is-shared :is(.orrery-stick, .orrery-touch-button) { border-color: var(--player); }
.orrery-thumb.is-shared .orrery-stick-zone { flex: 1 0 calc(var(--thumb) - 8px); }

.orrery-seats { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 15em); gap: 0.6em; max-width: 100%; }
.orrery-seat {
  display: flex;
  flex-direction: column;
  gap: 0.4em;
  padding: 0.6em 0.4em;
  border: 2px dashed color-mix(in srgb, var(--orrery-text) 40%, var(--orrery-panel));
  border-radius: var(--orrery-radius);
}
.orrery-seat.is-taken { border: 2px solid var(--player, var(--orrery-accent)); background: color-mix(in srgb, var(--orrery-background) 45%, transparent); }
.orrery-seat .orrery-tag { font-size: 1.15em; }
.orrery-seat > .orrery-note { flex: 1; min-height: 2.6em; }
.orrery-seat > .orrery-note span { display: block; }
.orrery-seat .orrery-row { gap: 0.3em; min-height: 44px; }
.orrery-halves .orrery-seats { grid-auto-columns: minmax(0, 22em); }

.orrery-standings { display: grid; gap: 0.3em; width: 20em; max-width: 100%; padding: 0; }
.orrery-standings li {
  display: flex;
  gap: 0.7em;
  align-items: center;
  padding: 0.2em 0.6em;
  border: 2px solid transparent;
  border-radius: var(--orrery-radius);
  background: color-mix(in srgb, var(--orrery-background) 45%, transparent);
}
.orrery-standings .orrery-tag { flex: 1; justify-content: start; white-space: nowrap; }
.orrery-standings li > strong { min-width: 1.2em; font: 1.3em / 1.15 var(--orrery-displayFont); text-align: right; }
.orrery-standings li.is-won { border-color: var(--player); }
.orrery-standings:not(:has(.orrery-note, li > strong)) { display: flex; flex-wrap: wrap; justify-content: center; width: auto; }

.orrery-turn { color: var(--player); font-family: var(--orrery-displayFont); }
.orrery-turn.has-no-digits ~ .orrery-cards kbd { display: none; }

@container orrery (max-width: 700px) {
  .orrery-player .orrery-name { display: none; }
}
@container orrery (max-width: 1100px) {
  :is([data-players='3'], [data-players='4']) .orrery-player .orrery-name { display: none; }
}
@container orrery (max-height: 440px) {
  .orrery-seat { gap: 0.15em; padding: 0.3em 0.2em; }
  .orrery-seat .orrery-tag { font-size: 1em; }
  .orrery-standings { grid-template-columns: 1fr 1fr; width: 34em; }
}
@container orrery (orientation: landscape) and (max-height: 500px) {
  [data-device='touch'] .orrery-player { flex-wrap: wrap; max-width: 100%; }
  [data-device='touch'] .orrery-player .orrery-name { display: none; }
  /* Beside the field, each of so many players has room for one line. */
  [data-device='touch']:is([data-players='3'], [data-players='4']) .orrery-player .orrery-label { display: none; }
}
@container orrery (orientation: portrait) {
  .orrery-seats { grid-auto-flow: row; grid-template-columns: repeat(2, minmax(0, 15em)); }
  .orrery-halves .orrery-seats { grid-template-columns: minmax(0, 1fr); }
}
}`
