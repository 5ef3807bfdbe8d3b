// A transport within one program, whose delay and outages are the test's to set.
export function createSwitchboard() {
  const listeners = new Map()

  function createEnd(address, other) {
    const deliver = (use) => setTimeout(() => other().isOpen && use(other()), board.delay)
    const end = {
      address,
      isOpen: true,
      send: (text) => deliver((far) => far.onData?.(text)),
      sendPacket: (bytes) => board.losesPackets || deliver((far) => far.onData?.(bytes)),
      close() {
        if (end.isOpen) deliver((far) => far.onClose?.())
        end.isOpen = false
      },
    }
    return end
  }

  async function connect(from, to) {
    if (!listeners.has(to)) throw new Error('Nobody is there.', { cause: 'absent' })
    if (board.isCut(from, to)) throw new Error('There is no way there.', { cause: 'no-route' })
    const near = createEnd(to, () => far)
    const far = createEnd(from, () => near)
    listeners.get(to)(far)
    return near
  }

  const board = {
    /** One way, in milliseconds. */
    delay: 0,
    losesPackets: false,
    isCut: () => false,
    connect,
    addresses: () => [...listeners.keys()],
    async listen(address, onCall, signal) {
      listeners.set(address, onCall)
      signal.addEventListener('abort', () => listeners.delete(address))
      return (to) => connect(address, to)
    },
  }
  return board
}
