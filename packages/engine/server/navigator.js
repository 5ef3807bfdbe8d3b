// PixiJS reads `navigator` as it loads, and Node 20 has none. This lends it one.
const isLent = !('navigator' in globalThis)
if (isLent) globalThis.navigator = { userAgent: '' }

/** Other libraries take a `navigator` as the sign of a browser. */
export function takeBackNavigator() {
  if (isLent) delete globalThis.navigator
}
