/** The veil is only a shadow, so Pause and the sticks can be reached through it. */
export const QUESTION_STYLES: string = `@layer orrery {
.orrery-question {
  --above: max(44px, 5.5cqmin);
  position: absolute;
  inset: var(--above) 6px 6px;
  width: fit-content;
  height: fit-content;
  max-width: min(100% - 12px, 50em);
  max-height: calc(100% - var(--above) - 6px);
  gap: 0.7em;
  padding: 0.8em;
  overflow: hidden auto;
  overflow-wrap: anywhere;
  box-shadow: 0 0 0 200vmax color-mix(in srgb, var(--orrery-background) 55%, transparent);
  text-align: center;
  pointer-events: auto;
}
.orrery-room > .orrery-question { --above: 6px; }
.orrery:has(.orrery-overlay > .orrery-question) :is(.orrery-hud, .orrery-pause) { z-index: 1; }
/* Options need the room, so the HUD makes way for them. A line keeps below it. */
.orrery:has(.orrery-overlay > .orrery-question:not(.is-line)) :is(.orrery-hud, .orrery-pause) { translate: none; }
.orrery-overlay > .orrery-question.is-line { --above: calc(max(44px, 5.5cqmin) + var(--orrery-spare-height, 0px)); }
.orrery-question > * { flex: none; }
.orrery .orrery-question h2 { font-size: 1.5em; line-height: 1.15; }
.orrery-question p { max-width: 34em; font-size: 1.15em; white-space: pre-line; }
.orrery-cards { display: flex; flex-wrap: wrap; gap: 0.7em; justify-content: center; max-width: 100%; }
.orrery-button.orrery-card {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 0.5em;
  align-items: center;
  justify-content: start;
  width: 11.5em;
  padding: 0.9em 0.6em;
  font: 1em/1.25 var(--orrery-font);
  scroll-margin: 1em;
}
.orrery-card:first-child { scroll-margin-top: 50cqh; }
.orrery-card .orrery-icon { width: 4em; height: 4em; }
.orrery-card-words { display: grid; gap: 0.2em; }
.orrery-card strong { color: var(--orrery-accent); font: 1.2em var(--orrery-displayFont); }
.orrery-card small { font-size: 0.85em; font-style: italic; }
.orrery-card kbd { position: absolute; top: 0.3em; right: 0.5em; font: 0.85em var(--orrery-font); }
.orrery:not([data-device='keyboard']) .orrery-card kbd, [inert] .orrery-card kbd { display: none; }
.orrery-card:focus { border-color: var(--orrery-accent); }
.orrery-card.is-picked { background: var(--orrery-accent); }
.orrery-card.is-picked, .orrery-card.is-picked strong { color: var(--orrery-onAccent); }
.orrery-card.is-picked .orrery-icon { border-radius: var(--orrery-radius); background: var(--orrery-panel); }
.orrery-question .orrery-button { transition: translate 0.08s, opacity 0.1s; }
.is-guarded .orrery-question .orrery-button { opacity: 0.6; }

@container orrery (max-height: 440px) {
  .orrery-button.orrery-card { gap: 0.3em; padding: 0.5em; }
  .orrery-card .orrery-icon { width: 3em; height: 3em; }
}
@container orrery (max-width: 540px) {
  .orrery-button.orrery-card { flex-direction: row; gap: 0.7em; width: 24em; max-width: 100%; padding: 0.5em 1.2em 0.5em 0.6em; text-align: start; }
  .orrery-card .orrery-icon { width: 3em; height: 3em; }
}
}`
