packages:
  - apps/*
  - packages/*
  # The benchmark keeps its own lockfile, so that its peers are installed only when it runs.
  - "!packages/bench"

onlyBuiltDependencies:
  - esbuild
