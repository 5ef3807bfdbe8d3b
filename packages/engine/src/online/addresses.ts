// A player's address. The host's is also the room's code.

export const ADDRESS: RegExp = /^[0-9a-f]{32}$/

/** 128 random bits, so that nobody can guess it. */
export function createAddress(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16))
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
}
