// Playwright takes a stack trace at every call, and maps each of its frames to the source anew.
// That is a fifth of a worker's time, though the same few traces come again and again.
const mapTrace = Error.prepareStackTrace
const mapped = new Map()

Error.prepareStackTrace = (error, frames) => {
  const key = [error.name, error.message, ...frames.map(placeOf)].join('\n')
  if (!mapped.has(key)) mapped.set(key, mapTrace(error, frames))
  return mapped.get(key)
}

function placeOf(frame) {
  return `${frame.getFileName()}:${frame.getPosition()}`
}
