let declared = 0

/**
 * A new declaration's place in each world's `byId`. A tick looks up hundreds of them, and a list is
 * several times as quick as a map. No result depends on the number.
 */
export const nextId = (): number => ++declared
