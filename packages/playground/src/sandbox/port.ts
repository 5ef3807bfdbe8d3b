// The sandbox's end of its line to the page.
import { DataError } from '@orrery/engine'
import type { Thrown } from './messages.ts'

// The engine's own calls often fill the usual ten.
Error.stackTraceLimit = 60

/** Obeys each order that comes through the port which the page sends first. */
export function serve<Order, News>(obey: (order: Order, tell: (news: News) => void) => void): void {
  const listen = ({ ports: [port] }: MessageEvent): void => {
    port.onmessage = ({ data }) => obey(data, (news) => port.postMessage(news))
  }
  addEventListener('message', listen, { once: true })
}

export function describeError(error: unknown): Thrown {
  if (!(error instanceof Error)) return { message: String(error), stack: '', faults: [] }
  const faults = error instanceof DataError ? error.faults : []
  // An error that the engine has reworded is at the line of its cause.
  const stack = `${describeError(error.cause).stack}\n${error.stack}`
  return { message: error.message, stack, faults }
}
