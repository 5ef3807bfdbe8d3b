import { join } from 'node:path'
import { loadMaps } from '@orrery/engine/maps'
import { expect, test } from 'vitest'
import { folderWith, tileset, tmx } from './files.fixture.ts'

const member = (name, type, value, propertyType) => ({ name, type, value, propertyType })
const customClass = (name, useAs, ...members) => ({ name, type: 'class', useAs, members })
const PROJECT = {
  folders: ['.'],
  propertyTypes: [
    customClass(
      'Route',
      ['property'],
      member('from', 'float', 1),
      member('to', 'float', 2),
      member('speed', 'float', 3),
      member('post', 'object', 0),
    ),
    customClass(
      'lift',
      ['object', 'tile'],
      member('patrol', 'class', { to: 20 }, 'Route'),
      member('glow', 'color', '#ffaa0000'),
    ),
    customClass('Dark', ['map', 'layer'], member('light', 'int', 4)),
  ],
}
const DEFAULTS = { patrol: { from: 1, to: 20, speed: 3 }, glow: '#aa0000' }

const route = (name, value) =>
  `<properties><property name="patrol" type="class" propertytype="Route"><properties>
  <property name="${name}" type="float" value="${value}"/></properties></property></properties>`
const things = (body) => `<objectgroup name="Things" class="Dark">${body}</objectgroup>`
const CAVE = tmx(things(`<object id="1" type="lift">${route('speed', 30)}</object>`))

const load = async (files, options) =>
  (await loadMaps(join(folderWith(files), 'maps/in/cave.tmx'), options))[0]

test.each(['maps/in/a.tiled-project', 'a.tiled-project'])(
  'maps, layers, tiles and objects take the defaults of their classes from %s',
  async (name) => {
    const body =
      tileset('<tile id="0" type="lift"/>', { firstgid: 1 }, '../../rock.png') +
      things(
        `<object id="1" gid="1"/><object id="2" template="a.tx">${route('speed', 30)}</object>`,
      )
    const map = await load({
      [name]: PROJECT,
      'maps/in/cave.tmx': tmx(body, { class: 'Dark' }),
      'maps/in/a.tx': `<template><object type="lift">${route('from', 10)}</object></template>`,
    })
    const all = [map, map.layers[0], map.tiles[1], ...map.objects]
    expect(all.map(({ properties }) => properties)).toEqual([
      { light: 4 },
      { light: 4 },
      DEFAULTS,
      DEFAULTS,
      { ...DEFAULTS, patrol: { from: 10, to: 20, speed: 30 } },
    ])
  },
)

test('in JSON, the class gives its members their types', async () => {
  const properties = [{ name: 'patrol', type: 'class', propertytype: 'Route', value: { post: 7 } }]
  const size = { width: 1, height: 1, tilewidth: 1, tileheight: 1 }
  const map = await load({
    'a.tiled-project': PROJECT,
    'maps/in/cave.tmx': { orientation: 'orthogonal', ...size, properties },
  })
  expect(map.properties).toEqual({ patrol: { from: 1, to: 2, speed: 3, post: { id: '7' } } })
})

test('a project from before Tiled 1.9 has its object types in another file', async () => {
  const map = await load({
    'a.tiled-project': { objectTypesFile: 'types.xml' },
    'types.xml': `<objecttypes><objecttype name="bat">
      <property name="walker" type="int" default="5"/></objecttype></objecttypes>`,
    'maps/in/cave.tmx': tmx(things('<object id="1" type="bat"/>')),
  })
  expect(map.objects[0].properties).toEqual({ walker: 5 })
})

const loop = customClass('Route', ['property'], member('next', 'class', {}, 'Route'))

test.each([
  [{}, /^cave\.tmx.*object 1, property "patrol".*"Route" are missing: no \.tiled-project/s],
  [{ 'a.tiled-project': { ...PROJECT, folders: ['other'] } }, /no \.tiled-project was found/],
  [{ 'a.tiled-project': {} }, /"Route" are missing: a\.tiled-project has no such class/],
  [{ 'a.tiled-project': '{ "folders' }, /^a\.tiled-project.*cut short/s],
  [{ 'a.tiled-project': {}, 'b.tiled-project': {} }, /"a\.tiled-project" and "b\.tiled-project"/],
  [{ 'a.tiled-project': { propertyTypes: [loop] } }, /limit of 64 deep/],
])('defaults that cannot be had are refused by name: %#', async (files, message) => {
  await expect(load({ ...files, 'maps/in/cave.tmx': CAVE })).rejects.toThrow(message)
})

test('the project can be named, or done without', async () => {
  const project = join(folderWith({ 'far.tiled-project': PROJECT }), 'far.tiled-project')
  const patrolWith = async (options) =>
    (await load({ 'maps/in/cave.tmx': CAVE }, options)).objects[0].properties.patrol
  expect(await patrolWith({ project })).toEqual({ from: 1, to: 20, speed: 30 })
  expect(await patrolWith({ project: false })).toEqual({ speed: 30 })
})
