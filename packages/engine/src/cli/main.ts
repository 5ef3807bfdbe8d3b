import { levelsCommand } from './levels.ts'
import { mergeCommand } from './merge.ts'
import { playtestCommand } from './playtest.ts'
import { verifyCommand } from './verify.ts'
import { zipCommand } from './zip.ts'

const COMMANDS = new Map(
  Object.entries({
    playtest: playtestCommand,
    merge: mergeCommand,
    verify: verifyCommand,
    levels: levelsCommand,
    zip: zipCommand,
  }),
)

const HELP = `Usage: orrery <command> [arguments]

${[...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(10)}${summary}`).join('\n')}

orrery <command> --help says more. The exit code is 1 for a failure, and 2 if the command could not run.`

const [name, ...args] = process.argv.slice(2)
const command = COMMANDS.get(name)
try {
  if ([name, ...args].some((each) => each === '--help' || each === '-h'))
    console.log(command?.help ?? HELP)
  else if (!command) throw new Error(name ? `There is no command "${name}".\n\n${HELP}` : HELP)
  else if (!(await command.run(args))) process.exitCode = 1
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 2
}
