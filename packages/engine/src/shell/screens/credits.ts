import type { Shell } from '../shell.ts'
import { element } from './dom.ts'
import { backButton, panel } from './panel.ts'

/** The engine's credits and the game's, for a screen of the game's own. */
export function creditLines({ shell }: { readonly shell: Shell }): string[] {
  return [
    'Made with the Orrery engine, on PixiJS, bitECS, Zod, Tonal, fflate, Flatbush and leven.',
    ...(shell.credits ?? []),
  ]
}

export function creditsScreen({
  lines,
  back,
}: {
  readonly lines: readonly string[]
  back(): void
}): HTMLElement {
  return panel(
    'credits',
    'Credits',
    lines.map((line) => element('p', '', line)),
    backButton(back),
  )
}
