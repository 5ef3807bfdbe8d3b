import type { Failure } from '../../online/failures.ts'

/** What to tell a player, and which ways on might help. */
interface Words {
  readonly heading: string
  readonly text: string
  readonly ways: readonly ('Try again' | 'Reload' | 'New room')[]
}

export const FAILURE_WORDS: Readonly<Record<Failure | 'deserted', Words>> = {
  'no-server': {
    heading: 'The server did not answer',
    text: 'The server that introduces players could not be reached. Check your connection.',
    ways: ['Try again'],
  },
  timeout: {
    heading: 'That took too long',
    text: 'No answer came. Check your connection, and that the host has the room on their screen.',
    ways: ['Try again'],
  },
  blocked: {
    heading: 'This browser cannot play online',
    text: 'Online play needs WebRTC, which is missing or switched off. Allow it in your settings or extensions, or use another browser.',
    ways: ['Reload'],
  },
  download: {
    heading: 'That did not load',
    text: 'A part of the game did not download. Check your connection.',
    ways: ['Try again', 'Reload'],
  },
  absent: {
    heading: 'There is no such room',
    text: 'The host may have closed it, or the link may be cut short. Ask them for a new link.',
    ways: ['Try again', 'New room'],
  },
  'no-route': {
    heading: 'Could not reach the other players',
    text: 'A firewall, a VPN or a browser setting is in the way. Try another network, or all join the same one.',
    ways: ['Try again'],
  },
  full: {
    heading: 'The room is full',
    text: 'Every seat is taken. Try again if someone leaves, or make a room of your own.',
    ways: ['Try again', 'New room'],
  },
  begun: {
    heading: 'The match has begun',
    text: 'A room admits nobody after its start. Ask the host for a new link, or make a room of your own.',
    ways: ['New room'],
  },
  rules: {
    heading: 'Your games differ',
    text: 'You and the host have different versions of the game. Reload, and if that does not help, ask the host to reload and send a new link.',
    ways: ['Reload'],
  },
  deserted: {
    heading: 'Too few are left',
    text: 'A room admits nobody after its start. Make a new one to play again.',
    ways: ['New room'],
  },
  'host-left': {
    heading: 'The host has left',
    text: 'The room closed when they left or lost their connection.',
    ways: ['New room'],
  },
}
