import type { Form, Schema, Schemas } from './schema.ts'

function describeNumber({ min, max, above, whole, largest }: NonNullable<Form['limits']>): object {
  return {
    type: whole ? 'integer' : 'number',
    ...(above === undefined ? { minimum: min ?? -largest } : { exclusiveMinimum: above }),
    ...(max === undefined ? { exclusiveMaximum: largest } : { maximum: max }),
  }
}

function describeNames(valid: readonly string[]): object {
  return valid.length > 0 ? { type: 'string', enum: valid } : { not: {} }
}

function describeObject(shape: Schemas): object {
  const keys = Object.keys(shape)
  const required = keys.filter((key) => !shape[key].isOptional)
  return {
    type: 'object',
    properties: Object.fromEntries(keys.map((key) => [key, toJsonSchema(shape[key])])),
    required: required.length > 0 ? required : undefined,
    additionalProperties: false,
  }
}

/** As much of a check as JSON Schema can say, for editors. */
export function toJsonSchema({ form = {} }: Pick<Schema, 'form'>): object {
  const { type, pattern, limits, valid, item, values, shape, choices } = form
  if (values) {
    const propertyNames = valid && describeNames(valid)
    return { type: 'object', propertyNames, additionalProperties: toJsonSchema(values) }
  }
  if (pattern) return { type: 'string', pattern: pattern.source }
  if (limits) return describeNumber(limits)
  if (valid) return describeNames(valid)
  if (item) return { type: 'array', items: toJsonSchema(item) }
  if (shape) return describeObject(shape)
  return choices ? { anyOf: choices.map(toJsonSchema) } : { type }
}
