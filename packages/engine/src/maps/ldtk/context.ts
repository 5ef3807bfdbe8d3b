import type { MapObject } from '../../systems/tiles/map.ts'
import type { Palette } from '../parts/palette.ts'
import type { Source } from '../source/files.ts'
import { fail, type Place } from '../source/refusal.ts'
import type { ProjectData } from './format.ts'

/** An LDtk level while its layers are read. */
export interface Context {
  readonly source: Source
  /** The project's file. Images are found from there, even for a level in a file of its own. */
  readonly file: Place
  readonly project: ProjectData
  /** The name of each level, by its iid. */
  readonly levelNames: ReadonlyMap<string, string>
  readonly palette: Palette
  readonly objects: MapObject[]
}

export function definitionOf<Definition extends { uid: number }>(
  place: Place,
  kind: string,
  list: readonly Definition[],
  uid: number | null | undefined,
): Definition {
  const found = list.find((each) => each.uid === uid)
  return found ?? fail(place, `The project has no ${kind} with the uid ${uid}.`)
}
