// Serves the built site and the fixtures: under a sub-path, and with a strict Content-Security-Policy,
// so that every test also shows that both work.
import { createServer } from 'node:http'
import sirv from 'sirv'
import { build } from 'vite'

const FOLDERS = { '/some/site/': 'apps/arcade/dist', '/fixture/': '.reports/fixture' }

export default async function serve() {
  await build({ configFile: 'e2e/fixture/vite.config.ts', logLevel: 'error' })
  const routes = Object.entries(FOLDERS).map(([prefix, folder]) => ({
    prefix,
    handle: sirv(folder, { dev: true }),
  }))
  const server = createServer((request, response) => {
    const route = routes.find(({ prefix }) => request.url.startsWith(prefix))
    if (!route) return response.writeHead(404).end()
    request.url = request.url.slice(route.prefix.length - 1)
    // The playground runs typed code, which such a policy forbids. It must hold by its own.
    if (!request.url.startsWith('/playground/'))
      response.setHeader('Content-Security-Policy', "default-src 'self'")
    route.handle(request, response)
  })
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening))
  process.env.ORIGIN = `http://127.0.0.1:${server.address().port}`
  return () => void server.close()
}
