import {
  boolean,
  color,
  entity,
  float,
  int,
  layers,
  name,
  oneOf,
  unscaled,
} from './column-fields.ts'
import {
  checked,
  label,
  list,
  oneOrMore,
  pair,
  range,
  record,
  required,
  table,
  text,
} from './compound-fields.ts'

/**
 * The kinds of field. Those from `range` to `record` do not fit in a column, so they are not for
 * components. The last three change another field.
 */
export const field = {
  float,
  int,
  boolean,
  enum: oneOf,
  entity,
  color,
  name,
  layers,
  text,
  label,
  range,
  list,
  oneOrMore,
  pair,
  table,
  record,
  required,
  checked,
  unscaled,
}
