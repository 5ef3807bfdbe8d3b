// As a namespace, and not an object, it lets a bundler drop the kinds that a game does not use.

/**
 * The kinds of field. Ranges, lists, tables and records do not fit in a column, so they are not for
 * components. `required`, `checked` and `unscaled` change another field.
 */
export * as field from './field-makers.ts'
