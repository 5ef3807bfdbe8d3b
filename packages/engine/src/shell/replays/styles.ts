/** The bar under a replay, its ending, and the screens that share a link. */
export const REPLAY_STYLES: string = `
.orrery > * { --orrery-watch-height: max(64px, 4.2em); }
.orrery[data-phase='watching'] .orrery-table, .orrery-replay-ending { bottom: var(--orrery-watch-height); }
.orrery-watch {
  position: absolute;
  inset: auto 0 0;
  height: var(--orrery-watch-height);
  display: grid;
  grid-template: 'toggle speed scrubber caption race close' minmax(0, 1fr) / auto auto minmax(0, 2fr) minmax(0, 3fr) auto auto;
  gap: 0 0.5em;
  align-items: center;
  padding: 2px 0.5em 4px;
  background: var(--orrery-panel);
  pointer-events: auto;
}
.orrery-watch .orrery-button.is-small { min-height: max(44px, 2.4em); padding: 0 0.5em; white-space: nowrap; }
.orrery-watch .is-main { grid-area: toggle; min-width: 5em; }
.orrery-watch .orrery-button.orrery-race { grid-area: race; border-color: var(--orrery-accent); color: var(--orrery-accent); }
.orrery-speed { grid-area: speed; }
.orrery-close { grid-area: close; justify-self: end; }
.orrery-watch .orrery-note { grid-area: caption; align-self: stretch; display: grid; align-content: safe center; overflow-y: auto; font-size: max(12px, 0.82em); line-height: 1.15; }
.orrery-scrubber { grid-area: scrubber; display: grid; }
.orrery-scrubber > * { grid-area: 1 / 1; }
.orrery-scrubber span { padding-top: 2px; font-size: 0.78em; line-height: 1; text-align: center; white-space: nowrap; }
.orrery-scrubber input { width: 100%; height: max(44px, 3em); background: none; }
.orrery .orrery-scrubber input:focus-visible { outline-width: 2px; outline-offset: 0; }
.orrery-replay-ending p { overflow-wrap: anywhere; }
.orrery-link textarea {
  width: 100%;
  border: 2px solid var(--orrery-accent);
  border-radius: calc(var(--orrery-radius) / 2);
  padding: 0.3em;
  background: var(--orrery-background);
  color: inherit;
  /* An iPhone zooms in on a field with smaller type. */
  font: 16px monospace;
  word-break: break-all;
  resize: none;
  user-select: text;
  -webkit-user-select: text;
}

@container orrery (max-width: 760px) {
  .orrery-watch .orrery-button.orrery-race { width: min-content; min-width: 5.2em; padding: 0; line-height: 1.1; white-space: normal; }
}
@container orrery (max-width: 560px) {
  .orrery > * { --orrery-watch-height: 112px; }
  .orrery-watch { grid-template: 'caption caption caption close' minmax(0, 1fr) 'toggle speed scrubber race' 48px / auto auto minmax(0, 1fr) auto; }
  .orrery-watch:not(:has(.orrery-race)) .orrery-scrubber { grid-column-end: -1; }
}
`
