// A frame for code that is not trusted. It has an origin of its own, so it cannot reach the site's
// storage, and a policy that lets it fetch nothing: all that it needs is handed to it.
import { element } from './dom.ts'

const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval'",
  "style-src 'unsafe-inline'",
  'worker-src blob:',
  ...['img', 'media', 'font', 'connect'].map((kind) => `${kind}-src blob: data:`),
  "form-action 'none'",
].join('; ')

// No policy covers WebRTC, so it is deleted. The second policy then forbids further script
// elements, by which a frame inside this one could have it back.
const PAGE = `<!doctype html>
<html lang="en">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  delete window.RTCPeerConnection
  delete window.webkitRTCPeerConnection
  onmessage = ({ data: { runtime, inWorker }, ports }) => {
    onmessage = null
    if (inWorker) {
      const script = new Blob([runtime], { type: 'text/javascript' })
      new Worker(URL.createObjectURL(script)).postMessage('', ports)
    } else {
      window.eval(runtime)
      postMessage('', '*', ports)
    }
  }
</script>
<meta http-equiv="Content-Security-Policy" content="script-src 'unsafe-eval'; worker-src blob:">
<title>The game</title>`

export interface SandboxOptions<News> {
  readonly parent: HTMLElement
  /** The script that takes the orders. */
  readonly runtime: string
  /** Runs it in a worker, and shows nothing. */
  readonly inWorker?: boolean
  onNews(news: News): void
  /** The code has reloaded the frame, or tried to take it elsewhere. */
  onLeft?(): void
}

export interface Sandbox<Order> {
  send(order: Order): void
  focus(): void
  /** Ends whatever runs in it. */
  remove(): void
}

export function createSandbox<Order, News>(options: SandboxOptions<News>): Sandbox<Order> {
  const { parent, runtime, inWorker = false, onNews, onLeft } = options
  const { port1: port, port2 } = new MessageChannel()
  const frame = element('iframe', { title: 'The game', srcdoc: PAGE, hidden: inWorker })
  frame.allow = 'autoplay *; fullscreen *; gamepad *'
  frame.sandbox.add('allow-scripts')
  frame.onload = () => {
    frame.onload = () => onLeft?.()
    frame.contentWindow?.postMessage({ runtime, inWorker }, '*', [port2])
  }
  port.onmessage = ({ data }) => onNews(data)
  parent.append(frame)
  return {
    send: (order) => port.postMessage(order),
    focus: () => frame.contentWindow?.focus(),
    remove() {
      port.close()
      frame.remove()
    },
  }
}
