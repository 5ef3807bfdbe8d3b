import type { Sound, SoundFile } from './sound.ts'

/** What a source node needs to play each song and held sound whose file has loaded so far. */
export type LoadedFiles = Map<object, AudioBufferSourceOptions>

/** Starts to load the files of songs and held sounds. Returns a promise for each. */
export function loadFiles(
  { songs = {}, held = [] }: Sound,
  into: LoadedFiles,
  context: BaseAudioContext | Promise<BaseAudioContext>,
  signal?: AbortSignal,
): Promise<void>[] {
  const files = [...Object.values(songs), ...held].filter((each) => each.src) as SoundFile[]
  return files.map(async (file) => {
    const { loadFile } = await import('./load-file.ts')
    into.set(file, await loadFile(file, context, signal))
  })
}
