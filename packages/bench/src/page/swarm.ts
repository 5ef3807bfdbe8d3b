// The scene of 5,000 moving sprites and 20,000 moving, fading particles.

export const [WIDTH, HEIGHT, SPRITES, PARTICLES, LIFE] = [960, 540, 5000, 20_000, 60]

export const things = (count: number): { x: number; y: number; vx: number; vy: number }[] =>
  Array.from({ length: count }, (_, i) => ({
    x: 100 + ((i * 37) % 760),
    y: 100 + ((i * 61) % 340),
    vx: 30 * Math.cos(i),
    vy: 30 * Math.sin(i),
  }))
