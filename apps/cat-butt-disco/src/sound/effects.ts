// On the A minor pentatonic scale, so that they sit in the song wherever they fall.
export const effects = {
  menu: { instrument: 'keys', notes: 'E5 A5', seconds: 0.12, volume: 1.4 },
  meow: { instrument: 'meow', notes: 'G5', seconds: 0.5 },
  yowl: { instrument: 'yowl', notes: 'D5', seconds: 0.7 },
  step: { instrument: 'paw', notes: 'E5', seconds: 0.05 },
  style: { instrument: 'sparkle', notes: 'A6 C7 E7', seconds: 0.13 },
  nearMiss: { instrument: 'whoosh', notes: 'x', seconds: 0.26 },
  missed: { instrument: 'recordStop', notes: 'A3+E4', seconds: 0.45 },
  go: { instrument: 'brass', notes: 'E4+G4+D5 . A4+C5+E5! - -', seconds: 0.5, volume: 1.3 },
  win: {
    instrument: 'brass',
    notes: 'E5 G5 A5 F5+A5+C6 - . G5+B5+D6 - . A5+C#6+E6! - - - - - -',
    seconds: 1.7,
    volume: 1.2,
  },
} as const
