// Reads stored data by the engine's own schemas. Zod would add 8 KB to every title screen.
import { isRecord } from '../../schema/faults.ts'
import { type Schema, typeSchema } from '../../schema/schema.ts'

/** As much of a Zod schema as a store uses. */
export interface Parser<Data> {
  safeParse(value: unknown):
    | { readonly success: true; readonly data: Data }
    | {
        readonly success: false
        readonly error: { readonly issues: readonly { readonly path: readonly PropertyKey[] }[] }
      }
}

/** A score may be of any size. */
export const finiteSchema: Schema = typeSchema('a number', Number.isFinite)
export const wholeSchema: Schema = typeSchema('a whole number', Number.isSafeInteger)

/** A value without the fields that its schema does not know, which a newer release may have added. */
function knownPart({ form }: Schema, value: unknown): unknown {
  const { shape, values, item } = form ?? {}
  if (item && Array.isArray(value)) return value.map((each) => knownPart(item, each))
  if (!isRecord(value) || !(shape || values)) return value
  const known = Object.entries(value).flatMap(([key, each]) => {
    const schema = shape && Object.hasOwn(shape, key) ? shape[key] : values
    return schema ? [[key, knownPart(schema, each)]] : []
  })
  return Object.fromEntries(known)
}

export function parserOf<Data>(schema: Schema): Parser<Data> {
  return {
    safeParse(value) {
      const data = knownPart(schema, value) as Data
      const issues = schema.check(data).map(({ keys }) => ({ path: keys }))
      return issues.length === 0 ? { success: true, data } : { success: false, error: { issues } }
    },
  }
}
