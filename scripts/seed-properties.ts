import fc from 'fast-check'

// A fixed seed makes every run try the same cases. FC_SEED and FC_RUNS explore further.
fc.configureGlobal({
  seed: Number(process.env.FC_SEED ?? 1),
  numRuns: Number(process.env.FC_RUNS ?? 100),
})
