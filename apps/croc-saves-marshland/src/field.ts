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

/** A run of chomps goes on while each comes within this many seconds of the last. */
export const COMBO_WINDOW = 1.1

/** The monsters to pick from, and where they set off. */
export const MONSTERS = ['plodder', 'plodder', 'weaver', 'weaver', 'darter'] as const
export const MONSTER_START = 1005

/** The middle of the monsters' front. Two crocs can each guard one side of it. */
export const HALFWAY = 330
