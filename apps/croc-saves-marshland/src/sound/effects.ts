// In F major with the songs. Good news rises and bad news falls.
export const effects = {
  menu: { instrument: 'marimba', notes: 'C5 F5', seconds: 0.1 },
  badge: { instrument: 'glockenspiel', notes: 'F5 C6 A5 F6+A6! - -', seconds: 0.55, volume: 1.4 },
  chomp: { instrument: 'jaws', notes: 'C4 F3!', seconds: 0.16 },
  lunge: { instrument: 'swish', notes: 'x', seconds: 0.2 },
  candy: { instrument: 'bubble', notes: 'F5 A5 C6 F6!', seconds: 0.22, volume: 0.8 },
  candyAppears: { instrument: 'glockenspiel', notes: 'C7? G6? C7', seconds: 0.2 },
  slow: { instrument: 'slideDown', notes: 'F4', seconds: 0.7 },
  slowEnds: { instrument: 'slideUp', notes: 'F5', seconds: 0.35 },
  home: { instrument: 'marimba', notes: 'F4+A4 A4+C5 C5+F5 F5+A5!', seconds: 0.32, volume: 1.2 },
  hurry: {
    instrument: 'whistle',
    notes: 'C6 D6 C6 D6 C6 D6 C6! - . F6! - -',
    seconds: 0.75,
    volume: 1.3,
  },
  tick: { instrument: 'woodblock', notes: 'F6', seconds: 0.06, volume: 1.3 },
  caught: { instrument: 'trombone', notes: 'C4 B3 Bb3 A3! - -', seconds: 1.2, volume: 1.2 },
  win: {
    instrument: 'trumpet',
    notes: 'C5 F5 A5 A5+C6 - F5+A5 F5+A5+C6! - - -',
    seconds: 1.1,
    volume: 1.4,
  },
} as const
