function startDemo(card: HTMLElement): void {
  if (card.querySelector('iframe')) return
  const frame = document.createElement('iframe')
  frame.src = `${card.dataset.game}/?demo`
  frame.title = 'The game playing itself'
  frame.tabIndex = -1
  frame.onload = () => {
    const show = (): void => frame.classList.add('is-playing')
    // The picture stays until the game has loaded, whether that was before this moment or is after.
    if (frame.contentDocument?.querySelector('[data-phase]')) show()
    else frame.contentDocument?.addEventListener('orrery:ready', show)
  }
  card.querySelector('.screen')?.append(frame)
}

function stopDemo(card: HTMLElement): void {
  card.querySelector('iframe')?.remove()
}

/** Has each game play itself while its card is in view; with reduced motion, only while pointed at. */
export function showDemos(cards: readonly HTMLElement[]): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) {
    for (const card of cards) {
      card.onpointerenter = () => startDemo(card)
      card.onpointerleave = () => stopDemo(card)
    }
    return
  }
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, intersectionRatio } of entries) {
        const change = intersectionRatio >= 0.5 ? startDemo : stopDemo
        change(target as HTMLElement)
      }
    },
    { threshold: 0.5 },
  )
  for (const card of cards) observer.observe(card)
}
