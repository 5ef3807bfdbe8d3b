// As much of Vite's plugin API as the engine uses, so that it need not depend on Vite.

export interface GivenConfig {
  readonly base?: string
  readonly build?: {
    assetsInlineLimit?: unknown
    chunkSizeWarningLimit?: unknown
    target?: unknown
  }
}

export interface HtmlTag {
  tag: string
  attrs?: Record<string, string | boolean | undefined>
  children?: string
  injectTo: 'head' | 'head-prepend' | 'body-prepend'
}

/** One of the plugins that `orrery` returns. */
export interface VitePlugin {
  readonly name: string
  readonly apply?: 'serve' | 'build'
  config?(given: GivenConfig): object
  configResolved?(config: { base: string; build: { assetsDir: string } }): void
  resolveId?(id: string): string | undefined
  load?(id: string): string | undefined
  transform?(
    code: string,
    id: string,
  ): { code?: string; map?: null; moduleSideEffects?: boolean } | undefined
  transformIndexHtml?(html: string, page: { path: string }): HtmlTag[]
  generateBundle?(this: {
    emitFile(file: { type: 'asset'; fileName: string; source: string }): unknown
  }): void
  hotUpdate?(this: {
    environment: {
      moduleGraph: { getModuleById(id: string): { isSelfAccepting?: boolean } | undefined }
    }
  }): void
}
