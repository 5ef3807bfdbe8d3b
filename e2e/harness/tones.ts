// Pure tones show every flaw: each sample of one follows from the two before it.

/** A mono WAV file of a wave, which is a function of the time in seconds. */
export function wavOf(wave, seconds, rate) {
  const length = Math.round(seconds * rate)
  const file = Buffer.alloc(44 + 2 * length)
  file.write('RIFF....WAVEfmt ')
  file.write('data', 36)
  const [isMonoPcm, is16Bit] = [0x1_0001, 0x10_0002]
  const words = {
    4: file.length - 8,
    16: 16,
    20: isMonoPcm,
    24: rate,
    28: 2 * rate,
    32: is16Bit,
    40: 2 * length,
  }
  for (const [at, word] of Object.entries(words)) file.writeUInt32LE(word, Number(at))
  for (let i = 0; i < length; i++)
    file.writeInt16LE(Math.round(wave(i / rate) * 32_767), 44 + 2 * i)
  return file
}

/** Quiet enough to pass the limiter unchanged. */
export const tone = (hertz) => (time) => 0.1 * Math.cos(2 * Math.PI * hertz * time)

export const serve = (page, name, body) =>
  page.route(`**/${name}`, (route) => route.fulfill({ body }))

/** Renders the sound that `define` makes in the page. Returns a way to cut out its samples by seconds. */
export async function render(page, define, given, { seconds, sampleRate = 48_000 }) {
  const made = await page.evaluateHandle(define, given)
  const encoded = await page.evaluate(
    async ([{ each, ...sound }, settings]) => {
      const world = orrery.createWorld(
        orrery.defineGame({ id: 'tones', arena: { width: 9, height: 9 } }),
      )
      const recital = { world, scene: 'playing', each, ...settings }
      const buffer = await orrery.renderMusic(orrery.defineSound(sound), recital)
      return new Uint8Array(buffer.getChannelData(0).buffer).toBase64()
    },
    [made, { seconds, sampleRate }],
  )
  const samples = new Float32Array(Uint8Array.from(Buffer.from(encoded, 'base64')).buffer)
  return (from, to) => samples.subarray(Math.round(from * sampleRate), Math.round(to * sampleRate))
}

export const peakOf = (samples) => samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0)

/** The most that any sample departs from a tone, as a share of the peak. A click is near 1. */
export function clickIn(samples, hertz, rate = 48_000) {
  const ratio = 2 * Math.cos((2 * Math.PI * hertz) / rate)
  const errors = samples.subarray(2).map((each, i) => each - ratio * samples[i + 1] + samples[i])
  return peakOf(errors) / peakOf(samples)
}

/** The peak of the quietest half cycle of a tone, as a share of the loudest's. A gap is near 0. */
export function dipIn(samples, hertz, rate = 48_000) {
  const span = Math.ceil(rate / hertz / 2)
  let least = Infinity
  for (let i = 0; i + span < samples.length; i += 8)
    least = Math.min(least, peakOf(samples.subarray(i, i + span)))
  return least / peakOf(samples)
}

export function pitchOf(samples, rate = 48_000) {
  const rises = [...samples.keys()].filter((i) => samples[i - 1] < 0 && samples[i] >= 0)
  return ((rises.length - 1) * rate) / (rises.at(-1) - rises[0])
}
