const STYLES = `
.orrery:has(.orrery-inspector) :is(.orrery-table, .orrery-overlay) { right: 270px; bottom: 48px; }
.orrery-inspector { font: 12px ui-monospace, monospace; color: #e6e9ff; --tp-base-background-color: #171a2b; }
.orrery-inspector-side { position: absolute; inset: 0 0 48px auto; width: 270px; overflow-y: auto; background: #171a2b; }
.orrery-inspector pre { max-height: 8.6em; padding: 4px 10px; overflow: auto; font: inherit; line-height: 1.3; }
.orrery-inspector .tp-fldv:not(.tp-fldv-expanded) > pre { display: none; }
.orrery-timeline { position: absolute; inset: auto 0 0; display: flex; gap: 8px; align-items: center; height: 48px; padding: 0 10px; border-top: 1px solid #343a5e; background: #171a2b; white-space: nowrap; }
.orrery-timeline .orrery-button { min-height: 30px; min-width: 52px; border: 0; border-radius: 4px; background: #343a5e; box-shadow: none; color: inherit; font: inherit; }
.orrery-timeline input { flex: 1; min-width: 0; }
@media (max-width: 540px) {
  .orrery:has(.orrery-inspector) :is(.orrery-table, .orrery-overlay) { right: 0; bottom: calc(30% + 48px); }
  .orrery-inspector-side { inset: auto 0 48px; width: auto; height: 30%; }
  .orrery-timeline { gap: 4px; padding: 0 4px; }
  .orrery-timeline output { position: absolute; right: 4px; bottom: 0; font-size: 10px; }
}
.orrery-fault { position: fixed; inset: env(safe-area-inset-top) env(safe-area-inset-right) auto env(safe-area-inset-left); z-index: 10; max-height: 60%; margin: 0; padding: 1em; overflow: auto; background: #6b0f22; color: #fff; font: 14px / 1.4 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere; }
`

const sheet = new CSSStyleSheet()
sheet.replaceSync(STYLES)

export function adoptStyles(): void {
  if (!document.adoptedStyleSheets.includes(sheet))
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet]
}
