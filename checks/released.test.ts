// What players stored with earlier releases must open in this one.
import { readFileSync } from 'node:fs'
import { decodeReplay, encodeReplay, verifyReplay } from '@orrery/engine/replay'
import { describe, expect, test } from 'vitest'

const read = (name) => readFileSync(`checks/released/format-1/${name}`)
const RESULTS = Object.entries(JSON.parse(read('results.json')))

describe.each(RESULTS)('a format 1 replay of %s', (id, { seed, scoreShown, ...result }) => {
  const replay = decodeReplay(read(`${id}.replay`))

  test('opens whole, and loses nothing when it is saved again', () => {
    expect(replay).toMatchObject({ game: id, engine: 1, seed, result })
    expect(replay.inputs).toHaveLength(result.tick)
    expect(decodeReplay(encodeReplay(replay))).toEqual(replay)
  })

  test('says that the rules differ, and plays to the ending that its player saw', async () => {
    const { game } = await import(`../apps/${id}/src/game.ts`)
    expect(verifyReplay(game, replay)).toMatchObject({
      sameRules: false,
      recorded: result,
      actual: { ...result, score: scoreShown },
      ok: scoreShown === result.score,
      summary: expect.stringContaining('made under other rules'),
    })
  })
})
