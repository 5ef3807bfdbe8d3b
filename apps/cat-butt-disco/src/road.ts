// The road is flat, and runs down the arena. Only the camera makes it recede.

export const LANES = 5
export const LANE_WIDTH = 130
export const RECORDS_TO_WIN = 6

/** The road moves this far in a beat, whatever the tempo. */
export const BEAT = 130

/** The cat and an item touch while they are within this distance along the road. */
export const DEPTH = 45

/** A row meets the cat eight beats after it starts, right on the beat. */
export const CAT_Y = 8 * BEAT + DEPTH
