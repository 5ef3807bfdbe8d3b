// As much of Vite's plugin API as the engine uses, so that it need not depend on Vite.

interface BundlerOptions {
  experimental?: unknown
  output?: unknown
}

export interface GivenConfig {
  readonly base?: string
  readonly build?: {
    assetsInlineLimit?: unknown
    chunkSizeWarningLimit?: unknown
    target?: unknown
    lib?: unknown
    ssr?: unknown
    rolldownOptions?: BundlerOptions
    rollupOptions?: BundlerOptions
  }
}

export interface HtmlTag {
  tag: string
  attrs?: Record<string, string | boolean | undefined>
  children?: string
  injectTo: 'head' | 'head-prepend' | 'body-prepend'
}

/** What a hook can ask of the bundler. */
export interface PluginContext {
  addWatchFile(path: string): void
  emitFile(file: { type: 'asset'; name: string; source: Uint8Array }): string
}

/** What the development server and the preview server have in common. */
export interface SiteServer {
  readonly config: {
    root: string
    base: string
    build: { outDir: string }
    preview: { headers?: object }
    logger: { error(message: string): void }
  }
  /** There is none when Vite is only another server's middleware. */
  readonly httpServer: { on(event: string, listener: CallableFunction): unknown } | null
  readonly resolvedUrls: { network: string[] } | null
  readonly middlewares: {
    use(
      handler: (
        request: { url?: string },
        response: { setHeader(name: string, value: string): unknown; end(body: string): unknown },
        next: () => void,
      ) => void,
    ): unknown
  }
}

export interface DevServer extends SiteServer {
  readonly watcher: { add(paths: string[]): unknown }
}

/** One of the plugins that `orrery` returns. */
export interface VitePlugin {
  readonly name: string
  readonly apply?: 'serve' | 'build'
  config?(this: { meta?: { rolldownVersion?: string } } | undefined, given: GivenConfig): object
  configResolved?(config: { base: string; build: { assetsDir: string } }): void
  configureServer?(server: DevServer): void
  configurePreviewServer?(server: SiteServer): void
  resolveId?(id: string): string | undefined
  load?(this: PluginContext, id: string): string | Promise<string> | undefined
  transform?(
    code: string,
    id: string,
    options?: { ssr?: boolean | undefined },
  ): { code?: string; map?: null; moduleSideEffects?: boolean } | undefined
  transformIndexHtml?(html: string, page: { path: string }): HtmlTag[]
  generateBundle?(this: {
    emitFile(file: { type: 'asset'; fileName: string; source: string }): unknown
  }): void
  hotUpdate?<Module extends { isSelfAccepting?: boolean }>(
    this: { environment: { moduleGraph: { getModuleById(id: string): Module | undefined } } },
    update: { type: 'create' | 'update' | 'delete'; file: string; modules: Module[] },
  ): Module[] | undefined
}
