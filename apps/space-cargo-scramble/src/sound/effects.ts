// In E minor with the songs. Pickups are pitched, and damage is noise.
export const effects = {
  menu: { instrument: 'coin', notes: 'E5 B5', seconds: 0.08, volume: 0.8 },
  crate: { instrument: 'coin', notes: 'G5 B5 E6! - -', seconds: 0.26 },
  crateAppears: { instrument: 'ping', notes: 'B6? E6 B6?', seconds: 0.2 },
  dash: { instrument: 'boost', notes: 'E3', seconds: 0.24 },
  dashReady: { instrument: 'ping', notes: 'B5 F#6', seconds: 0.11 },
  portal: { instrument: 'warp', notes: 'B4', seconds: 0.45 },
  scrape: { instrument: 'grind', notes: 'E3', seconds: 0.08 },
  crack: { instrument: 'shard', notes: 'E6! B5 G5? E5', seconds: 0.2 },
  wake: { instrument: 'siren', notes: 'E4 Bb4 E4 Bb4!', seconds: 0.42, volume: 1.1 },
  tick: { instrument: 'arpeggio', notes: 'B6!', seconds: 0.06, volume: 2.2 },
  pod: { instrument: 'siren', notes: 'E5 B5 E6! . E5 B5 E6! -', seconds: 0.65, volume: 1.1 },
  explode: { instrument: 'blast', notes: 'E2! . B1?', seconds: 0.24 },
  win: {
    instrument: 'lead',
    notes: 'C5 E5 G5 D5 F#5 A5 E5 G#5 B5 G#5+E6! - - - - - -',
    seconds: 1.2,
    volume: 1.4,
  },
  timeUp: { instrument: 'mellow', notes: 'B5 G5 E5 Bb4 - E4+B3! - - -', seconds: 1.1, volume: 1.6 },
} as const
