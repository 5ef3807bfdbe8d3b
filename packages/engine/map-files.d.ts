// Types for importing a map. A project lists "@orrery/engine/map-files" in its tsconfig's `types`.

declare module '*.tmx' {
  const maps: import('./dist/maps.js').GameMap[]
  export default maps
}

declare module '*.tmj' {
  const maps: import('./dist/maps.js').GameMap[]
  export default maps
}

declare module '*.world' {
  const maps: import('./dist/maps.js').GameMap[]
  export default maps
}

declare module '*.ldtk' {
  const maps: import('./dist/maps.js').GameMap[]
  export default maps
}
