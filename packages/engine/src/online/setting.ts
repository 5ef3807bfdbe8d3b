// The one setting that names the servers. With none, a page offers no online play.
import { listSchema, objectSchema, textSchema } from '../schema/checks.ts'
import { refuse } from '../schema/faults.ts'
import { either, findFaults, optional } from '../schema/schema.ts'

export interface Setting {
  /** The address of a PeerJS server, which may be relative to the page. It may end in `?key=`. */
  readonly signalling: string
  /** STUN and TURN servers, as WebRTC takes them. */
  readonly iceServers?: RTCIceServer[]
  /** Set by the development server: the origin at which other devices find it. */
  readonly networkOrigin?: string
}

const text = textSchema('a text')
const iceUrl = textSchema('a stun: or turn: address', /^(stun|turn)s?:\S+$/)
const schema = objectSchema({
  signalling: textSchema('an address such as "wss://example.com/"', /^((ws|http)s?:\/\/\S|\/)\S*$/),
  iceServers: optional(
    listSchema(
      objectSchema({
        urls: either(iceUrl, listSchema(iceUrl)),
        username: optional(text),
        credential: optional(text),
      }),
    ),
  ),
  networkOrigin: optional(textSchema('an origin', /^https?:\/\/\S+$/)),
})

/** Throws if it is faulty, saying where. */
export function parseSetting(json: string): Setting {
  let setting: unknown = json
  try {
    setting = JSON.parse(json)
  } catch {
    // The schema then says what was expected.
  }
  refuse('The setting for online play', findFaults(schema, setting))
  return setting as Setting
}
