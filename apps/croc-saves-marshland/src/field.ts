// The figures that the rules, the systems and the screens share.

export const ROUND_SECONDS = 60
export const NEEDED_HOME = 10

/** When the monsters speed up, and by how much. */
export const HURRY_AT = 40
export const HURRY = 1.5

/** The marshmallows walk up this line, and are home at this height. */
export const PATH_X = 110
export const ARRIVAL_LINE = 150

export const CROC_SPEED = 340
