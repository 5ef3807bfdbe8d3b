import { createFileMusicPerformer } from './file-music.ts'
import type { LoadedFiles } from './files.ts'
import { createHeldPerformer } from './held.ts'
import type { Performer } from './moment.ts'
import { createMusicPerformer } from './music.ts'
import type { Sound } from './sound.ts'

/** The performers of all that sounds for longer than a cue. */
export function createPerformers(sound: Sound, files: LoadedFiles): Performer[] {
  return [
    createMusicPerformer(sound),
    createFileMusicPerformer(sound, files),
    ...(sound.held ?? []).map((held) => createHeldPerformer(sound, held, files)),
  ]
}
