import { createFileMusicPlayer } from './file-music.ts'
import type { LoadedFiles } from './files.ts'
import { createHeldPlayer } from './held.ts'
import type { Player } from './moment.ts'
import { createMusicPlayer } from './music.ts'
import type { Sound } from './sound.ts'

/** The players of all that sounds for longer than a cue. */
export function createPlayers(sound: Sound, files: LoadedFiles): Player[] {
  return [
    createMusicPlayer(sound),
    createFileMusicPlayer(sound, files),
    ...(sound.held ?? []).map((held) => createHeldPlayer(sound, held, files)),
  ]
}
