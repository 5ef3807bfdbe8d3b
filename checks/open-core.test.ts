// The engine's mechanics have no way in that a game's own lack, and the core knows none of them.
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { catalog } from '../packages/engine/catalog.ts'
import * as optional from '../packages/engine/src/mechanics.ts'
import { DEFAULT_MECHANICS } from '../packages/engine/src/systems/defaults.ts'
import { ENGINE, importsIn, nodesIn, sourcesIn } from './sources.ts'

const SYSTEMS = join(ENGINE, 'systems')

/** The files directly in `systems` put the public calls together, and are no mechanic's. */
const MECHANIC_FILES = sourcesIn(SYSTEMS).filter((file) => dirname(file) !== SYSTEMS)

test('mechanics import nothing from below them that the root entry does not export', () => {
  const exported = importsIn(join(ENGINE, 'index.ts')).flatMap(({ target, names }) =>
    names.map((name) => `${name} from ${target}`),
  )
  // The entry exports this very function, with the built-in components in its type.
  exported.push(`spawn from ${join(ENGINE, 'ecs', 'spawn.ts')}`)
  const used = MECHANIC_FILES.flatMap(importsIn)
    .filter(({ target }) => target && !MECHANIC_FILES.includes(target))
    .flatMap(({ target, names }) => names.map((name) => `${name} from ${target}`))
  expect(used.length).toBeGreaterThan(500)
  expect([...new Set(used)].filter((each) => !exported.includes(each))).toEqual([])
})

test('mechanics never reach inside a world', () => {
  const isWorld = (node) => (node?.name ?? node)?.text === 'world'
  const reaches = (node) =>
    ((ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node)) &&
      isWorld(node.expression)) ||
    (ts.isVariableDeclaration(node) &&
      ts.isObjectBindingPattern(node.name) &&
      isWorld(node.initializer)) ||
    (ts.isParameter(node) &&
      ts.isObjectBindingPattern(node.name) &&
      node.type?.getText() === 'World')
  const found = (files) =>
    files
      .flatMap(nodesIn)
      .filter(reaches)
      .map((node) => node.getText())
  expect(found(sourcesIn(join(ENGINE, 'ecs'))).length).toBeGreaterThan(20)
  expect(found(MECHANIC_FILES)).toEqual([])
})

test('the core names no mechanic, and nothing that one declares', () => {
  const all = [
    ...DEFAULT_MECHANICS,
    ...Object.values(optional).filter(({ kind }) => kind === 'mechanic'),
  ]
  const lists = ['components', 'resources', 'events', 'effects', 'triggers', 'sections']
  const names = new Set(
    all
      .flatMap((each) => [each, ...lists.flatMap((key) => each[key] ?? [])])
      .map(({ name }) => name),
  )
  // These are also words of the core's own: two phases, and the event of a new entity.
  for (const shared of ['input', 'control', 'spawn']) names.delete(shared)
  const isKey = (node) =>
    ts.isPropertyAccessExpression(node) &&
    !(ts.isCallExpression(node.parent) && node.parent.expression === node)
  const named = ['ecs', 'game']
    .flatMap((folder) => sourcesIn(join(ENGINE, folder)))
    .flatMap(nodesIn)
    .flatMap((node) => (isKey(node) ? [node.name] : ts.isStringLiteral(node) ? [node] : []))
  expect(names.size).toBeGreaterThan(60)
  expect(named.map(({ text }) => text).filter((text) => names.has(text))).toEqual([])
})

test('only ecs imports bitECS', () => {
  const users = sourcesIn(ENGINE).filter((file) =>
    importsIn(file).some(({ from }) => from === 'bitecs'),
  )
  expect(new Set(users.map(dirname))).toEqual(new Set([join(ENGINE, 'ecs')]))
})

test('the catalog lists every optional mechanic as it is now', () => {
  expect(JSON.parse(readFileSync(join(SYSTEMS, 'catalog.json'), 'utf8'))).toEqual(catalog)
})
