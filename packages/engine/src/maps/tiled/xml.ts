// Gives Tiled's XML the form of its JSON, so that one reader serves both.
import { parseXml, XmlElement } from '@rgrove/parse-xml'
import { parseJson, type Reference, readText, type Source } from '../source/files.ts'
import { fail, type Place, reasonOf } from '../source/refusal.ts'

type Data = Record<string, unknown>

const LAYER_TYPES = ['layer', 'objectgroup', 'imagelayer', 'group']

function childrenOf(element: XmlElement | undefined, ...names: string[]): XmlElement[] {
  return (element?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && names.includes(child.name),
  )
}

function childOf(element: XmlElement, name: string): XmlElement | undefined {
  return childrenOf(element, name)[0]
}

function propertyOf(element: XmlElement): Data {
  const { type, value = element.text } = element.attributes
  if (type === 'class') return { ...element.attributes, value: {}, members: propertiesOf(element) }
  const items = type === 'list' && childrenOf(element, 'item').map(propertyOf)
  return { ...element.attributes, value: items || value }
}

function propertiesOf(element: XmlElement): Data[] {
  return childrenOf(childOf(element, 'properties'), 'property').map(propertyOf)
}

const basicsOf = (element: XmlElement): Data => ({
  ...element.attributes,
  properties: propertiesOf(element),
})

function imageOf(element: XmlElement): Data {
  const image = childOf(element, 'image')
  if (!image) return {}
  const { source, trans } = image.attributes
  return { image: source, transparentcolor: trans, isEmbedded: !!childOf(image, 'data') }
}

function pointsOf(element: XmlElement | undefined): Data[] | undefined {
  return element?.attributes.points
    ?.trim()
    .split(/\s+/)
    .map((pair) => pair.split(','))
    .map(([x, y]) => ({ x, y }))
}

function objectOf(element: XmlElement): Data {
  const text = childOf(element, 'text')
  const marks = childrenOf(element, 'ellipse', 'point', 'capsule').map(({ name }) => [name, true])
  return {
    ...basicsOf(element),
    ...Object.fromEntries(marks),
    polygon: pointsOf(childOf(element, 'polygon')),
    polyline: pointsOf(childOf(element, 'polyline')),
    text: text && { ...text.attributes, text: text.text },
  }
}

function cellsOf(element: XmlElement | undefined): Data {
  if (!element) return {}
  const { encoding } = element.attributes
  const dataIn = (part: XmlElement): unknown =>
    encoding ? part.text : childrenOf(part, 'tile').map((tile) => Number(tile.attributes.gid ?? 0))
  const chunks = childrenOf(element, 'chunk').map((each) => ({
    ...each.attributes,
    data: dataIn(each),
  }))
  return { ...element.attributes, ...(chunks.length > 0 ? { chunks } : { data: dataIn(element) }) }
}

function layerOf(element: XmlElement): Data {
  return {
    ...basicsOf(element),
    ...imageOf(element),
    ...cellsOf(childOf(element, 'data')),
    type: element.name === 'layer' ? 'tilelayer' : element.name,
    objects: childrenOf(element, 'object').map(objectOf),
    layers: childrenOf(element, ...LAYER_TYPES).map(layerOf),
  }
}

function tileOf(element: XmlElement): Data {
  return {
    ...basicsOf(element),
    ...imageOf(element),
    objectgroup: childrenOf(element, 'objectgroup').map(layerOf)[0],
    animation: childrenOf(childOf(element, 'animation'), 'frame').map((each) => each.attributes),
  }
}

function tilesetOf(element: XmlElement): Data {
  return {
    ...basicsOf(element),
    ...imageOf(element),
    tileoffset: childOf(element, 'tileoffset')?.attributes,
    grid: childOf(element, 'grid')?.attributes,
    tiles: childrenOf(element, 'tile').map(tileOf),
  }
}

function objectTypeOf(element: XmlElement): Data {
  const members = childrenOf(element, 'property').map(({ attributes }) => ({
    ...attributes,
    value: attributes.default ?? (['int', 'float', 'bool'].includes(attributes.type) ? '0' : ''),
  }))
  return { ...element.attributes, useAs: ['object', 'tile'], members }
}

function documentOf(root: XmlElement): Data {
  const type = root.name
  if (type === 'tileset') return { ...tilesetOf(root), type }
  if (type === 'objecttypes')
    return { propertyTypes: childrenOf(root, 'objecttype').map(objectTypeOf) }
  const tilesets = childrenOf(root, 'tileset').map(tilesetOf)
  if (type === 'template')
    return { type, tileset: tilesets[0], object: childrenOf(root, 'object').map(objectOf)[0] }
  const layers = childrenOf(root, ...LAYER_TYPES).map(layerOf)
  return { ...basicsOf(root), type, tilesets, layers }
}

/** Reads a file that is either XML or JSON, whatever its name ends in. */
export async function readDocument(
  source: Source,
  reference: Reference,
): Promise<{ file: Place; data: Data }> {
  const { file, text } = await readText(source, reference)
  if (!text.startsWith('<')) return { file, data: parseJson(file, text) }
  try {
    return { file, data: documentOf(parseXml(text).root as XmlElement) }
  } catch (error) {
    return fail(file, `Its XML is damaged or cut short: ${reasonOf(error)}.`)
  }
}
