/** How each player is named and coloured. */
export const CREW = [
  { name: 'Blue', color: '#6cb4ff' },
  { name: 'Gold', color: '#ffd452' },
] as const

/** Whether a reason for losing is one in which the last ship blew up. */
export function isWreck(reason: string): boolean {
  return ['shield', 'asteroid', 'crew'].includes(reason)
}
