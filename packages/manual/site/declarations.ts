// What `defineComponent` and its kin return has a type that is written for the compiler, and runs to
// pages. These show the reader what was declared instead.
import {
  type CommentDisplayPart,
  CommentTag,
  type DeclarationReflection,
  type ReferenceType,
  type SomeType,
} from 'typedoc'

/** The heading under which an entry's page lists the variables of each type. */
const GROUPS: Record<string, string> = {
  Mechanic: 'Mechanics',
  Component: 'Components',
  Resource: 'Resources',
  EventType: 'Events',
}

const text = (words: string): CommentDisplayPart => ({ kind: 'text', text: words })
const code = (words: string): CommentDisplayPart => ({ kind: 'code', text: `\`${words}\`` })

function membersOf(type: SomeType | undefined): DeclarationReflection[] {
  return type?.type === 'reflection' ? (type.declaration.children ?? []) : []
}

function itemsOf(type: SomeType | undefined): SomeType[] {
  if (type?.type === 'typeOperator') return itemsOf(type.target)
  return type?.type === 'tuple' ? type.elements : []
}

/** Such as `Component<"jump">`, which tells one declaration from all others. */
function identityOf(type: SomeType | undefined): string | undefined {
  return type?.type === 'reference' ? `${type.name}<${type.typeArguments?.[0]}>` : undefined
}

function fieldRow({ name, type, comment }: DeclarationReflection): CommentDisplayPart[] {
  const value = (type?.type === 'reference' && type.typeArguments?.[0]) || type
  const meaning = (comment?.summary ?? []).map((part) => ({
    ...part,
    text: part.text.replaceAll('\n', ' '),
  }))
  const shown = code(String(value).replaceAll('|', '\\|'))
  return [text('\n| '), code(name), text(' | '), shown, text(' | '), ...meaning, text(' |')]
}

function fieldTable({ typeArguments }: ReferenceType): CommentDisplayPart[] {
  const rows = membersOf(typeArguments?.[1]).flatMap(fieldRow)
  if (rows.length === 0) return []
  return [text('\n\n## Fields\n\n| Field | Type | Description |\n| - | - | - |'), ...rows]
}

function linksToParts(
  mechanic: SomeType,
  variables: readonly DeclarationReflection[],
): CommentDisplayPart[] {
  const parts = membersOf(mechanic).flatMap(({ type }) => itemsOf(type).map(identityOf))
  const links = variables
    .filter(({ type }) => type?.type === 'reference' && parts.includes(identityOf(type)))
    .flatMap((target): CommentDisplayPart[] => [
      text('\n- '),
      { kind: 'inline-tag', tag: '@link', text: target.name, target },
    ])
  return links.length > 0 ? [text('\n\n## Declares\n'), ...links] : []
}

/** Gives a component or a resource a table of its fields, and a mechanic links to what it declares. */
export function describeDeclaration(
  variable: DeclarationReflection,
  variables: readonly DeclarationReflection[],
): void {
  const { type, comment } = variable
  const [kind, details] = type?.type === 'intersection' ? type.types : [type]
  if (!comment || kind?.type !== 'reference' || !(kind.name in GROUPS)) return
  comment.blockTags.push(new CommentTag('@group', [text(GROUPS[kind.name])]))
  if (kind.name === 'EventType') return
  comment.summary.push(...(details ? linksToParts(details, variables) : fieldTable(kind)))
  kind.typeArguments = kind.typeArguments?.slice(0, 1)
  variable.type = kind
}
