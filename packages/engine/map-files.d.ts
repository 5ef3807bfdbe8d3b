// Types for importing a map. A project lists "@orrery/engine/map-files" in its tsconfig's `types`.

declare module '*.tmx' {
  const maps: import('@orrery/engine/maps').GameMap[]
  export default maps
}

declare module '*.tmj' {
  const maps: import('@orrery/engine/maps').GameMap[]
  export default maps
}

declare module '*.world' {
  const maps: import('@orrery/engine/maps').GameMap[]
  export default maps
}

declare module '*.ldtk' {
  const maps: import('@orrery/engine/maps').GameMap[]
  export default maps
}
