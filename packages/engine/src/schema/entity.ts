declare const brand: unique symbol

/** A slot and its generation in one number, so that an old reference never names a new entity. */
export type Entity = number & { readonly [brand]: 'Entity' }
