// Forms for components and resources, made from their declared fields.

import type { FolderApi } from 'tweakpane'
import { get, has, set } from '../ecs/access.ts'
import type { Component } from '../ecs/component.ts'
import { isAlive } from '../ecs/handle.ts'
import { type Resource, resource, rowsOf } from '../ecs/resource.ts'
import { prefabOf } from '../ecs/spawn.ts'
import type { Entity } from '../schema/entity.ts'
import { refuse } from '../schema/faults.ts'
import type { ColumnField, Field, Fields } from '../schema/field-types.ts'
import { findFaults } from '../schema/schema.ts'
import type { Row } from '../schema/shape.ts'
import type { App } from '../shell/app.ts'
import { messageOf } from '../shell/screens/message.ts'
import type { InspectorState } from './state.ts'
import { stopTime } from './timeline.ts'

/** The words of an enum, which is the only kind of field that keeps text in a byte. */
function wordsOf(app: App, field: Field): Record<string, string> | undefined {
  const column = field as ColumnField
  if (typeof field.default !== 'string' || !(column.createColumn?.(0) instanceof Uint8Array))
    return undefined
  const words = Array.from({ length: 256 }, (_, i) => column.decode(i, app.game.compiled.names))
  return Object.fromEntries(words.filter(Boolean).map((word) => [word, word]))
}

/** Lists, records and sets of layers are edited as JSON. */
const isJson = (field: Field): boolean =>
  typeof field.default === 'object' || field.default === 'all'

/** Adds a form, and returns what brings it up to date. */
function addForm(
  app: App,
  folder: FolderApi,
  fields: Fields,
  read: () => Row,
  write: (key: string, value: unknown) => void,
): () => void {
  const shown: Row = {}
  let isRefreshing = false
  const load = (): void => {
    for (const [key, value] of Object.entries(read()))
      shown[key] = isJson(fields[key]) ? JSON.stringify(value) : value
  }
  load()
  for (const [key, field] of Object.entries(fields)) {
    const options = wordsOf(app, field)
    const kind = options ? { options } : typeof shown[key] === 'string' ? { view: 'text' } : {}
    const format = (value: number): string => String(Number(value.toFixed(3)))
    folder.addBinding(shown, key, { format, ...kind }).on('change', ({ value }) => {
      if (isRefreshing) return
      try {
        stopTime(app)
        write(key, isJson(field) ? JSON.parse(String(value)) : value)
        app.session.tape.keepEdit()
      } catch (error) {
        app.page.toast(messageOf(error))
      }
    })
  }
  return () => {
    // A value that is being typed must not be overwritten.
    if (!folder.expanded || folder.element.querySelector('input:focus')) return
    isRefreshing = true
    load()
    folder.refresh()
    isRefreshing = false
  }
}

const OPEN_AT_FIRST = ['position', 'velocity']

export function createEntityEditor(app: App, folder: FolderApi, state: InspectorState): () => void {
  let built: string | undefined
  let forms: (() => void)[] = []

  function addComponent(entity: Entity, component: Component): () => void {
    const own = folder.addFolder({
      title: component.name,
      expanded: OPEN_AT_FIRST.includes(component.name),
    })
    const read = (): Row => get(app.session.tape.world, entity, component)
    return addForm(app, own, component.fields, read, (key, value) =>
      set(app.session.tape.world, entity, component, { [key]: value } as never),
    )
  }

  return () => {
    const { world } = app.session.tape
    const entity =
      state.entity !== undefined && isAlive(world, state.entity) ? state.entity : undefined
    const components = [...world.blueprint.components.values()].filter(
      (each) => entity && has(world, entity, each),
    )
    const wanted = [entity, ...components.map(({ name }) => name)].join()
    if (wanted !== built) {
      built = wanted
      for (const child of [...folder.children]) child.dispose()
      folder.title = entity
        ? `Entity: ${prefabOf(world, entity) || entity}`
        : 'Entity: stop time, then click one'
      forms = entity ? components.map((component) => addComponent(entity, component)) : []
    }
    for (const refresh of forms) refresh()
  }
}

function addResource(
  app: App,
  parent: FolderApi,
  which: Resource,
  title: string,
  player: number,
): () => void {
  const read = (): Row => resource(app.session.tape.world, which, player)
  const folder = parent.addFolder({ title, expanded: false })
  return addForm(app, folder, which.fields, read, (key, value) => {
    const field = which.fields[key]
    refuse(`The ${which.name}`, findFaults(field.schema(app.game.compiled.names), value, key))
    read()[key] = field.complete(value)
  })
}

/** A form for each resource, or for each player's, where they have their own. */
export function createResourceEditor(app: App, folder: FolderApi): () => void {
  let builtFor = 0
  let forms: (() => void)[] = []

  function addEach(which: Resource, players: number): (() => void)[] {
    const [first, second] = rowsOf(app.session.tape.world, which)
    if (players === 1 || !second || first === second)
      return [addResource(app, folder, which, which.name, 0)]
    return Array.from({ length: players }, (_, player) =>
      addResource(app, folder, which, `${which.name} of player ${player}`, player),
    )
  }

  return () => {
    const { players } = app.session.tape.setup
    if (players !== builtFor) {
      builtFor = players
      for (const child of [...folder.children]) child.dispose()
      forms = [...app.game.compiled.declared.resources.values()].flatMap((each) =>
        addEach(each, players),
      )
    }
    for (const refresh of forms) refresh()
  }
}
