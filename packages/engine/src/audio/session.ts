type SessionNavigator = Navigator & { audioSession?: { type: string } }

/**
 * Has the page's sound count as playback, which an iPhone's silent switch does not mute, until the
 * signal is aborted. A page that has chosen a type of session keeps it.
 */
export function claimPlayback(signal: AbortSignal): void {
  const { audioSession } = navigator as SessionNavigator
  if (audioSession?.type !== 'auto') return
  audioSession.type = 'playback'
  signal.addEventListener('abort', () => Object.assign(audioSession, { type: 'auto' }))
}
