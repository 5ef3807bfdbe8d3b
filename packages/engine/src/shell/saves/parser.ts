// Reads stored data by the engine's own schemas. Zod would add 8 KB to every title screen.
import { entriesSchema, objectSchema } from '../../schema/checks.ts'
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

/** A schema for stored data, to which a newer release may have added fields. */
interface StoredSchema extends Schema {
  /** A value without those fields. */
  knownPart?(value: unknown): unknown
}

function withKnownPart(
  schema: Schema,
  schemaOf: (key: string) => StoredSchema | undefined,
): StoredSchema {
  function knownPart(value: unknown): unknown {
    if (!isRecord(value)) return value
    const known = Object.entries(value).flatMap(([key, each]) => {
      const field = schemaOf(key)
      return field ? [[key, field.knownPart?.(each) ?? each]] : []
    })
    return Object.fromEntries(known)
  }
  return { ...schema, knownPart }
}

/** An object with these fields. Any others are left out when it is read. */
export function storedObject(shape: Record<string, StoredSchema>): StoredSchema {
  const fields = new Map(Object.entries(shape))
  return withKnownPart(objectSchema(shape), (key) => fields.get(key))
}

/** Such objects, under any keys. */
export function storedEntries(item: StoredSchema): StoredSchema {
  return withKnownPart(entriesSchema(item), () => item)
}

export function parserOf<Data>(shape: Record<string, StoredSchema>): Parser<Data> {
  const schema = storedObject(shape)
  return {
    safeParse(value) {
      const data = schema.knownPart?.(value) as Data
      const issues = schema.check(data).map(({ keys }) => ({ path: keys }))
      return issues.length === 0 ? { success: true, data } : { success: false, error: { issues } }
    },
  }
}
