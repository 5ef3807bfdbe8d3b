import type { Entity } from '../schema/entity.ts'
import type { ColumnFields, Values } from '../schema/field-types.ts'
import { IS_PRODUCTION } from '../schema/production.ts'
import type { Row } from '../schema/shape.ts'
import { nextId } from './declaration.ts'
import type { World } from './world.ts'

/** A kind of data that entities may have. It holds no data itself: each world has its own columns. */
export interface Component<
  Name extends string = string,
  Of extends ColumnFields = ColumnFields,
  Shorthand extends string = string,
  Hidden extends ColumnFields = ColumnFields,
> {
  readonly kind: 'component'
  /** @internal */
  readonly id: number
  /** Its key in a prefab. */
  readonly name: Name
  readonly fields: Of
  /** The field that may be written alone, as in `edges: 'wrap'`. */
  readonly shorthand?: Shorthand | undefined
  /** Working state: stored and hashed, but reached only through `columns`. */
  readonly hidden: Hidden
  /** Components that come with it, and cannot be taken away while it is there. */
  readonly requires?: readonly Component[]
  /** Whether it only decides how things look. Then it is in snapshots, but not the hash or the fingerprint. */
  readonly cosmetic?: boolean
  /** Only a relation has these. */
  readonly links?: Links
  /** Says what is wrong with a combination of values, if anything. */
  check?(values: Values<Of>): string | undefined
  /** Brings hidden fields in line after `spawn` or `set` has written the others. */
  afterWrite?(world: World, slot: number): void
}

/** How the world keeps a relation in step with its entities. A game with none pays for none of it. */
export interface Links {
  /** @internal What is wrong with writing it in a definition. */
  readonly inDefinition: string
  /** Throws unless checked data names a living target. */
  check(world: World, given: Row): void
  unlink(world: World, slot: number): void
  /** Frees those that were related to a removed entity, and returns the ones that must go with it. */
  release(world: World, slot: number): Entity[]
}

/** A component's typed arrays in one world. Index them by slot. */
export type Columns<Of extends Component> = {
  readonly [Key in keyof (Of['fields'] & Of['hidden'])]: ReturnType<
    (Of['fields'] & Of['hidden'])[Key]['createColumn']
  >
}

function checkColumnFields(name: string, fields: ColumnFields): void {
  for (const [key, each] of Object.entries(fields)) {
    if (typeof each?.createColumn === 'function') continue
    throw new Error(`${name}.${key} must be a field that fits in a column, such as field.float().`)
  }
}

/** Declares a component. A game lists its own under `components`, and may then use it in prefabs. */
export function defineComponent<
  const Name extends string,
  const Of extends ColumnFields,
  const Shorthand extends keyof Of & string = never,
  const Hidden extends ColumnFields = Record<never, never>,
>(
  name: Name,
  fields: Of,
  options: Partial<
    Pick<
      Component<Name, Of, Shorthand, Hidden>,
      'shorthand' | 'hidden' | 'requires' | 'cosmetic' | 'check' | 'afterWrite'
    >
  > = {},
): Component<Name, Of, NoInfer<Shorthand>, NoInfer<Hidden>> {
  const hidden = options.hidden ?? ({} as Hidden)
  if (!IS_PRODUCTION) checkColumnFields(name, { ...fields, ...hidden })
  const { shorthand, requires, cosmetic, check, afterWrite } = options
  // With the same keys in the same order, V8 reads every component's as quickly as one's.
  return {
    kind: 'component',
    id: nextId(),
    name,
    fields,
    hidden,
    shorthand,
    requires,
    cosmetic,
    check,
    afterWrite,
  } as Component<Name, Of, Shorthand, Hidden>
}
