// What is still loading can be destroyed, as React's StrictMode does to whatever it mounts.

/** Something that is loading. It can already be destroyed, and then rejects with an `AbortError`. */
export type Destroyable<Made> = Promise<Made> & { destroy(): void }

/** Whoever destroys what is loading need not also catch the rejection, here or after any `then`. */
function excuseOnAbort<Value>(promise: Promise<Value>, signal: AbortSignal): Promise<Value> {
  const then = promise.then.bind(promise)
  const excuse = (): void => void then(undefined, () => {})
  if (signal.aborted) excuse()
  else signal.addEventListener('abort', excuse)
  // biome-ignore lint/suspicious/noThenProperty: it is a promise, and this reaches those made from it.
  promise.then = (onFulfilled, onRejected) => excuseOnAbort(then(onFulfilled, onRejected), signal)
  return promise
}

/** `destroy` aborts the life that the loading was started with. */
export function destroyable<Made>(
  loading: Promise<Made>,
  life: AbortController,
): Destroyable<Made> {
  return Object.assign(excuseOnAbort(loading, life.signal), { destroy: () => life.abort() })
}
