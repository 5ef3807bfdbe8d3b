import { boolean, color, entity, float, int, layers, name, oneOf } from './column-fields.ts'
import { list, oneOrMore, range, record, required, text } from './compound-fields.ts'

/**
 * The kinds of field. `text`, `range`, `list`, `oneOrMore` and `record` do not fit in a column, so
 * they are for resources and effects only.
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
  range,
  list,
  oneOrMore,
  record,
  required,
}
