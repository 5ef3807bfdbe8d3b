import * as engine from '@orrery/engine'
import * as browser from '@orrery/engine/browser'
import * as maps from '@orrery/engine/maps'
import * as mechanics from '@orrery/engine/mechanics'
import * as net from '@orrery/engine/net'
import * as replay from '@orrery/engine/replay'
import * as testing from '@orrery/engine/testing'
import * as pixi from 'pixi.js'

export type Libraries = Readonly<Record<string, object>>

/** What a project may import, besides its own files. */
export const LIBRARIES: Libraries = {
  '@orrery/engine': engine,
  '@orrery/engine/browser': browser,
  '@orrery/engine/maps': maps,
  '@orrery/engine/mechanics': mechanics,
  '@orrery/engine/net': net,
  '@orrery/engine/replay': replay,
  '@orrery/engine/testing': testing,
  'pixi.js': pixi,
}
