packages:
  - apps/*
  - packages/*
  # The benchmark keeps its own lockfile, so that its peers are installed only when it runs.
  - "!packages/bench"

onlyBuiltDependencies:
  - esbuild

# The tools in packages/tools, which are run and imported from the root.
publicHoistPattern:
  - "@arethetypeswrong/cli"
  - "@axe-core/playwright"
  - "@biomejs/biome"
  - "@playwright/test"
  - "@puppeteer/browsers"
  - ajv
  - fast-check
  - peer
  - pngjs
  - publint
  - puppeteer-core
  - sirv
  - turbo
  - vitest

confirmModulesPurge: false
