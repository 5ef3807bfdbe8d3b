// All of a prefab's tiles are one entity, which stands at (0, 0) and is never gone. A rule that takes it
// for a single tile would go wrong without a word.

import { type Fault, listOf, quote, recordOf } from '../../schema/faults.ts'

/** What is wrong with some rules, given the names of the prefabs that stand for tiles. */
export function findRuleFaults(rules: unknown, path: string, tiled: readonly string[]): Fault[] {
  const refuse = (name: unknown, where: string, remedy: string): Fault[] =>
    tiled.includes(name as string)
      ? [{ path: where, message: `${quote(name)} stands for all of its tiles at once. ${remedy}` }]
      : []
  const checkStep = (step: unknown, where: string): Fault[] =>
    Object.entries(recordOf(step)).flatMap(([effect, given]) => [
      ...(effect === 'despawn'
        ? refuse(recordOf(given).target ?? given, `${where}.despawn`, 'Use clearTiles.')
        : []),
      ...refuse(
        recordOf(given).at,
        `${where}.${effect}.at`,
        'Leave it out, for the place of the touch.',
      ),
    ])
  return listOf(rules)
    .map(recordOf)
    .flatMap((rule, index) => [
      ...refuse(
        recordOf(rule.on).cleared,
        `${path}[${index}].on.cleared`,
        'Count the tileClear events, or make them objects.',
      ),
      ...listOf(rule.do).flatMap((step, i) => checkStep(step, `${path}[${index}].do[${i}]`)),
    ])
}
