/** The engine's examples by folder, in the order that they are shown. Each has a picture in `pictures`. */
export const GALLERY: Readonly<Record<string, { title: string; blurb: string }>> = {
  slingshot: { title: 'Slingshot', blurb: 'A ship, a sun and some stars. Start here.' },
  breakout: { title: 'Breakout', blurb: 'A ball that bounces, and a system of its own.' },
  asteroids: { title: 'Asteroids', blurb: 'Thrust, shots, and rocks that split.' },
  platformer: { title: 'Platformer', blurb: 'Slopes, ladders and lifts, in three Tiled rooms.' },
  dungeon: { title: 'Dungeon', blurb: 'A sword, a key and a gate, with no system of its own.' },
  survivors: { title: 'Survivors', blurb: 'A horde, weapons and level-up menus.' },
  'air-hockey': { title: 'Air hockey', blurb: 'For two, or for one against a bot.' },
  triptych: { title: 'Triptych', blurb: 'Three runs in a PixiJS application of its own.' },
}
