/** The command that builds every package, and then the site from them. */
export const BUILD =
  'pnpm exec turbo run build --output-logs=errors-only && pnpm --filter @orrery/arcade site'
