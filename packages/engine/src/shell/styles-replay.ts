/** The bar under a replay, and the screens that share one. */
export const REPLAY_STYLES: string = `
.orrery[data-phase='watching'] .orrery-table { bottom: 5.6em; }
.orrery-watch {
  position: absolute;
  inset: auto 0 0;
  display: grid;
  gap: 0.4em;
  padding: 0.6em 1em;
  background: var(--orrery-panel);
  pointer-events: auto;
}
.orrery-watch > div { display: flex; gap: 0.6em; align-items: center; white-space: nowrap; }
.orrery-watch input { flex: 1; min-width: 0; }
`
