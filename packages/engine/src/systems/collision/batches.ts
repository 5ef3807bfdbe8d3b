/**
 * A loop over every slot takes this many at a call. If its first call is a long one, V8 compiles the
 * function before it has seen how that begins, gives up, and keeps only the loop, until the next collection.
 */
export const SLOTS_AT_ONCE = 1024
