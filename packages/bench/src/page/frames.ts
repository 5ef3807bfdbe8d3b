/** Advances and draws a frame. */
export type Draw = (now: number) => void

const realFrame = window.requestAnimationFrame.bind(window)

/** Takes over the page's frames, and returns a function that runs whatever has asked for one. */
export function captureFrames(): Draw {
  let waiting: FrameRequestCallback[] = []
  window.requestAnimationFrame = (callback) => waiting.push(callback)
  return (now) => {
    const due = waiting
    waiting = []
    for (const callback of due) callback(now)
  }
}

/** The median JavaScript time of a frame. The GPU catches up between frames, outside that time. */
export async function timeFrames(draw: Draw, canvas: HTMLCanvasElement): Promise<number> {
  const gl = canvas.getContext('webgl2')
  const times: number[] = []
  for (let frame = 0; frame < 160; frame++) {
    const start = performance.now()
    draw(1000 + (frame * 1000) / 60)
    if (frame >= 80) times.push(performance.now() - start)
    gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4))
    await new Promise(realFrame)
  }
  return times.sort((a, b) => a - b)[times.length / 2]
}
