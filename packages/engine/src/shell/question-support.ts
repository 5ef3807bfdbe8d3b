// Fetches the code that shows questions, for a game that asks them. Like the code for maps, it
// imports nothing from outside its folder and is handed what it needs.
import type { World } from '../ecs/world.ts'
import { planOf } from '../game/plan.ts'
import { runOf } from '../game/run.ts'
import type { Question } from '../systems/choices/questions.ts'
import type { App, Questioner } from './app.ts'
import { localPlayersOf } from './driver.ts'
import { button, element, icon } from './screens/dom.ts'

/** Whether a run stands still until it has an answer. */
export function awaitsAnswer(world: World): boolean {
  const { awaited, outcome } = runOf(world)
  return awaited > 0 && outcome === 'playing'
}

const tools = { awaitsAnswer, button, element, icon, localPlayersOf }

/** All that the code for questions may use of the rest of the program. */
export type QuestionTools = typeof tools & { question(world: World): Question | undefined }

export async function loadQuestionSupport(
  world: World,
  track: <T>(work: Promise<T>) => Promise<T>,
): Promise<((app: App) => Questioner) | undefined> {
  const { mechanics } = planOf(world).declared
  const [question] = mechanics.flatMap(
    ({ provides }) => (provides?.question as QuestionTools['question']) ?? [],
  )
  if (!question) return undefined
  const { createQuestioner } = await track(import('./questions/questioner.ts'))
  return (app) => createQuestioner(app, { ...tools, question })
}
