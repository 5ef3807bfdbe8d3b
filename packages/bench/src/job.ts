// Runs one job in this process and prints its result: job.ts <module> <function> <arguments as JSON>.
const [module, name, args] = process.argv.slice(2)
const jobs = await import(`./${module}.ts`)
console.log(JSON.stringify(await jobs[name](...JSON.parse(args))))

export {}
