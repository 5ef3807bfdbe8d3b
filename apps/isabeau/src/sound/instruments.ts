// What an old vault might hold: a music box, bells, low strings and clockwork.
import type { Instrument } from '@orrery/engine/browser'

export const instruments = {
  musicBox: {
    waves: [
      { type: 'sine' },
      { type: 'sine', ratio: 2, detune: 9, volume: 0.15 },
      { type: 'sine', ratio: 5.4, volume: 0.18 },
    ],
    envelope: [0.002, 1.4, 0, 0.1],
    filters: [{ type: 'lowpass', frequency: [11000, 3000], seconds: 0.25 }],
    room: 0.6,
    volume: 0.17,
  },
  harp: {
    waves: [{ type: 'triangle' }, { type: 'sawtooth', volume: 0.35 }],
    envelope: [0.004, 1.5, 0, 0.1],
    filters: [{ type: 'lowpass', frequency: [2200, 550], seconds: 0.4 }],
    room: 0.5,
    volume: 0.19,
  },
  cello: {
    waves: [{ type: 'sawtooth' }, { type: 'sawtooth', detune: 7, volume: 0.4 }],
    envelope: [0.14, 0.6, 0.8, 0.4],
    filters: [{ type: 'lowpass', frequency: [500, 1100, 650], q: 2 }],
    vibrato: [5, 12],
    room: 0.55,
    volume: 0.125,
  },
  basses: {
    waves: [
      { type: 'sawtooth', detune: -6 },
      { type: 'sawtooth', detune: 6, volume: 0.5 },
    ],
    envelope: [0.3, 0.8, 0.85, 1.6],
    filters: [{ type: 'lowpass', frequency: [260, 560, 300] }],
    room: 0.5,
    volume: 0.065,
  },
  pizzicato: {
    waves: [{ type: 'sawtooth' }],
    envelope: [0.005, 0.6, 0, 0.05],
    filters: [{ type: 'lowpass', frequency: [1300, 280], seconds: 0.2, q: 3 }],
    room: 0.45,
    volume: 0.26,
  },
  // A church bell's partials: the hum, the prime, a minor third and the nominal.
  toll: {
    waves: [
      { type: 'sine', ratio: 0.5, volume: 0.5 },
      { type: 'sine' },
      { type: 'sine', ratio: 1.19, volume: 0.4 },
      { type: 'sine', ratio: 2, detune: 6, volume: 0.5 },
      { type: 'sine', ratio: 3, volume: 0.2 },
    ],
    envelope: [0.003, 3, 0, 0.2],
    filters: [{ type: 'lowpass', frequency: [4000, 600], seconds: 2 }],
    room: 0.7,
    volume: 0.1,
  },
  // Their narrow filters let little through, hence the volumes.
  clockwork: {
    waves: [{ type: 'noise' }, { type: 'square', volume: 0.25 }],
    envelope: [0.001, 0.04, 0, 0.01],
    filters: [{ type: 'bandpass', frequency: 3000, q: 4 }],
    room: 0.3,
    volume: 1.8,
  },
  pendulum: {
    waves: [{ type: 'noise' }, { type: 'square', volume: 0.25 }],
    envelope: [0.001, 0.07, 0, 0.01],
    filters: [{ type: 'bandpass', frequency: 1000, q: 4 }],
    room: 0.3,
    volume: 2.2,
  },

  // The buttons. Each speaks at once and dies away soon, so that a fast pattern stays distinct.
  wood: {
    waves: [{ type: 'sine' }, { type: 'sine', ratio: 4, volume: 0.45 }],
    envelope: [0.002, 0.5, 0, 0.05],
    filters: [{ type: 'lowpass', frequency: [6000, 1200], seconds: 0.12 }],
    room: 0.25,
    volume: 0.33,
  },
  reed: {
    waves: [{ type: 'square' }],
    envelope: [0.012, 0.15, 0.7, 0.08],
    filters: [{ type: 'lowpass', frequency: 2400 }],
    room: 0.25,
    volume: 0.24,
  },
  wire: {
    waves: [{ type: 'pulse' }, { type: 'sawtooth', ratio: 2, detune: 5, volume: 0.3 }],
    envelope: [0.002, 0.55, 0, 0.05],
    filters: [{ type: 'lowpass', frequency: [8000, 1800], seconds: 0.25 }],
    room: 0.25,
    volume: 0.37,
  },
  flute: {
    waves: [{ type: 'triangle' }, { type: 'noise', volume: 0.15 }],
    envelope: [0.025, 0.15, 0.8, 0.08],
    filters: [{ type: 'lowpass', frequency: 3500 }],
    vibrato: [7, 22],
    room: 0.3,
    volume: 0.31,
  },
  horn: {
    waves: [{ type: 'sawtooth' }, { type: 'sawtooth', detune: 9, volume: 0.4 }],
    envelope: [0.015, 0.15, 0.7, 0.08],
    filters: [{ type: 'lowpass', frequency: [1000, 4200, 2200], seconds: 0.14 }],
    bend: [-0.7, 0],
    bendSeconds: 0.035,
    room: 0.25,
    volume: 0.31,
  },
  crystal: {
    waves: [
      { type: 'sine' },
      { type: 'sine', ratio: 2.76, volume: 0.4 },
      { type: 'sine', ratio: 5.4, volume: 0.15 },
    ],
    envelope: [0.002, 0.65, 0, 0.05],
    room: 0.35,
    volume: 0.27,
  },

  jam: {
    waves: [
      { type: 'sawtooth' },
      { type: 'square', ratio: 1.06, volume: 0.6 },
      { type: 'noise', volume: 0.5 },
    ],
    envelope: [0.004, 0.25, 0.6, 0.15],
    filters: [{ type: 'lowpass', frequency: [2200, 400], q: 5 }],
    bend: [0, -2],
    room: 0.4,
    volume: 0.2,
  },
  stone: {
    waves: [{ type: 'triangle' }, { type: 'noise', volume: 0.9 }],
    envelope: [0.001, 0.14, 0, 0.03],
    filters: [{ type: 'lowpass', frequency: [1800, 350], seconds: 0.09 }],
    bend: [5, 0],
    bendSeconds: 0.03,
    room: 0.3,
    volume: 0.42,
  },
  air: {
    waves: [{ type: 'noise' }],
    envelope: [0.15, 0.2, 0.7, 0.15],
    filters: [{ type: 'bandpass', frequency: [400, 1400, 3600], q: 4 }],
    room: 0.5,
    volume: 0.6,
  },
} satisfies Record<string, Instrument>
