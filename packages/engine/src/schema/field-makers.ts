export {
  boolean,
  color,
  entity,
  float,
  int,
  layers,
  name,
  oneOf as enum,
  unscaled,
} from './column-fields.ts'
export {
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
