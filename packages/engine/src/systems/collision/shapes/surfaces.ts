/** A surface counts as ground if its normal is within 45 degrees of upright. */
export const GROUND_SLOPE = 0.7

/** How deep a thing may be in a one-way platform and still stand on it, in pixels. */
export const ONE_WAY_DEPTH = 0.01
