// A player's address. The host's is also the room's code.

export const ADDRESS: RegExp = /^[0-9a-f]{32}$/

/** 128 random bits, so that nobody can guess it. */
export function createAddress(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16))
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
}

/** It begins as the room's code does, so that a load balancer can send a whole room to one server. */
export function createGuestAddress(code: string): string {
  return code.slice(0, 2) + createAddress().slice(2)
}
