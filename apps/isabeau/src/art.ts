const files = import.meta.glob<string>('../art/*.svg', { eager: true, import: 'default' })

/** The address of one of the game's pictures. */
export const art = (name: string): string => files[`../art/${name}.svg`]
