// Checks the settings of the engine's cameras, and any camera that a look gives.
import { nameSchema, textSchema } from '../schema/checks.ts'
import { numberSchema } from '../schema/column-fields.ts'
import { type Fault, recordOf } from '../schema/faults.ts'
import type { Names } from '../schema/field-types.ts'
import { either, findFaults, optional, type Schema } from '../schema/schema.ts'
import { fieldsSchema, functionSchema } from '../schema/settings.ts'
import { anyNumber, pointSchema, sizeSchema } from './check.ts'
import { openSchema } from './check-atlas.ts'

/** Checks what a look's `camera` returned. A game's own may have further fields. */
export function findCameraFaults(camera: unknown, names: Names): Fault[] {
  const shape = {
    width: sizeSchema(),
    height: sizeSchema(),
    project: functionSchema(),
    unproject: functionSchema(),
    follows: optional(nameSchema('a prefab, tag or status', names.target)),
  }
  return findFaults(openSchema(shape), camera, 'camera()')
}

function boundsSchema(): Schema {
  const size = { width: sizeSchema(), height: sizeSchema() }
  return fieldsSchema(size, { x: anyNumber(), y: anyNumber() })
}

export function findFollowingFaults(following: unknown): Fault[] {
  const target = textSchema('a prefab or tag')
  const required = { target, width: sizeSchema(), height: sizeSchema() }
  const amount = numberSchema({ min: 0 })
  const schema = fieldsSchema(required, {
    lag: amount,
    zoom: sizeSchema(),
    minZoom: numberSchema({ above: 0, max: Number(recordOf(following).zoom) || 1 }),
    deadZone: fieldsSchema({}, { width: amount, height: amount }),
    lookAhead: either(amount, fieldsSchema({}, { x: amount, y: amount })),
    bounds: either(functionSchema(), boundsSchema()),
  })
  return findFaults(schema, following)
}

/** Checks what a camera's `bounds` returned, which may have further fields. */
export function findBoundsFaults(bounds: unknown): Fault[] {
  const { x, y, width, height } = recordOf(bounds)
  return findFaults(boundsSchema(), { x, y, width, height }, 'bounds()')
}

export function findPerspectiveFaults(perspective: unknown): Fault[] {
  const schema = fieldsSchema({
    width: sizeSchema(),
    height: sizeSchema(),
    horizon: pointSchema(),
    middle: anyNumber(),
    fullSize: fieldsSchema({ arena: sizeSchema(), picture: anyNumber() }),
  })
  return findFaults(schema, perspective)
}
