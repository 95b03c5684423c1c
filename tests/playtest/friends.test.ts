import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { UserError } from '../../engine/errors.ts'
import { defaultDefinition, definitionOf } from '../../game/content/constants/defaults.ts'
import { readLevel, startSession } from '../../game/modes/levels.ts'
import { writeSave } from '../../game/storage/save-file.ts'
import { Tries, TRIES_KEPT } from '../../game/storage/tries.ts'
import { friendsOn } from '../../game/tools/playtest/friends/figures.ts'
import { readTries } from '../../game/tools/playtest/friends/read.ts'
import { m3engine } from '../cli/run.ts'
import { MemoryStore } from '../hosts/memory-files.ts'
import { folderWith } from '../resources/scratch.ts'
import { GRID } from '../screens/moves.ts'

const { constants, catalog } = defaultDefinition
const SOURCE = `name: Cross\nmoves: 3\ntarget: 70\nundo: yes\n${GRID}`
const levelOf = (source = SOURCE) => readLevel(source, 'cross.lvl', catalog)
const MOVES = { won: 'd3-c3', lost: 'resign', left: 'shuffle' }

function played(outcome, source = SOURCE) {
  const session = startSession(levelOf(source), constants, 1)
  session.play(MOVES[outcome])
  return session
}

let attempts = 0
const newAttempt = () => String(attempts++).padStart(16, '0')

/** `play` gives the file that they would then hand in. */
function friend() {
  const store = new MemoryStore()
  const tries = new Tries(store, store.root)
  const play = (outcomes: string[], source = SOURCE) => {
    for (const outcome of outcomes) tries.keep('cross', newAttempt(), played(outcome, source))
    return tries.bundle('mine', 'replays.json').text
  }
  return { tries, play }
}

const figuresIn = (files, level = levelOf(), rules = constants) =>
  friendsOn(level, rules, readTries(folderWith(files), 'mine', expect.fail))

test("friends' tries and wins stand beside the bot's, in the table, the JSON and the report", () => {
  const cwd = folderWith({
    'cross.lvl': SOURCE,
    'other.lvl': 'size: 5x5',
    'in/ann.json': friend().play(['lost', 'left', 'won', 'won']),
    'in/by mail/<b>.json': friend().play(['lost']),
    'in/notes.txt': 'It was fun.',
  })
  const run = (...more) =>
    m3engine(cwd, ['playtest', 'cross.lvl', 'other.lvl', '--games', '4', '--jobs', '1', '--replays', 'in', ...more])
  const { stdout, status } = run('--report', 'out.html')
  expect(status).toBe(0)
  expect(stdout).toMatch(/Bot won +Friends won.*\nCross +100% +40% +11-77% +2 +5 +2 +1 +3 +0\n.* - +- +0 +0/)
  expect(readFileSync(join(cwd, 'out.html'), 'utf8')).toContain('<th>Friends won</th><td>40%</td>')
  const [cross, other] = JSON.parse(run('--json').stdout)
  expect(cross).toMatchObject({ winRate: 1, friends: { players: 2, tries: 5, wins: 2, left: 1, triesToWin: 3 } })
  expect(cross.friends.games).toContainEqual(expect.objectContaining({ seed: 1, status: 'won', moves: 'd3-c3' }))
  expect(other.friends).toMatchObject({ tries: 0, winRate: null })
})

test('a friend who hands in a second file, or a replay as well, is counted once', () => {
  const ann = friend()
  const [attempt, session, store] = [newAttempt(), played('left'), new MemoryStore()]
  ann.tries.keep('cross', attempt, session)
  const first = ann.play(['lost'])
  session.play('resign')
  ann.tries.keep('cross', attempt, session)
  const path = `${store.root}/c.json`
  writeSave(store, path, 'Cross', session, { attempt, elapsed: 0, manual: false, unshownSteps: 0 })
  const files = { 'b.json': first, 'a.json': ann.play(['won']), 'c.json': store.read(path, 1e6) }
  expect(figuresIn(files)).toMatchObject({ players: 1, tries: 3, wins: 1, left: 0 })
  expect(figuresIn({ 'c.json': files['c.json'] })).toMatchObject({ players: 1, tries: 1, wins: 0 })
})

test('a loss that is taken back stays a loss, and only the first tries are kept', () => {
  const [ann, attempt] = [friend(), newAttempt()]
  for (const outcome of ['lost', 'won']) ann.tries.keep('cross', attempt, played(outcome))
  const file = ann.play(Array(TRIES_KEPT).fill('left'))
  expect(figuresIn({ 'a.json': file })).toMatchObject({ tries: TRIES_KEPT, wins: 1, triesToWin: 2 })
})

test('tries outlive a new name, tip or comment, but not a change to the play', () => {
  const files = { 'a.json': friend().play(['won', 'lost']) }
  const dressed = `# Mine\r\ntip: Look.\r\n${SOURCE.replace('Cross', 'Plus').replace('moves: 3', 'moves:  3 # few')}`
  expect(figuresIn(files, levelOf(dressed))).toMatchObject({ tries: 2, outdated: 0 })
  expect(figuresIn(files, levelOf(SOURCE.replace('moves: 3', 'moves: 4')))).toMatchObject({ tries: 0, outdated: 2 })
  const richer = definitionOf({ constants: { swap: { pointsPerPiece: 11 } } }).constants
  expect(figuresIn(files, levelOf(), richer)).toMatchObject({ tries: 0, outdated: 2 })
})

test('a file that is of no use is named with its cause, and the others still count', () => {
  const good = friend().play(['won'])
  const folder = folderWith({
    'a.json': good.slice(0, -40),
    'b.json': good.replace('"mine"', '"theirs"'),
    'c.json': '{ "name": "a package that is no replay at all" }',
    'd.json': `\ufeff${good}`,
  })
  const faults = []
  expect(readTries(folder, 'mine', (fault) => faults.push(fault))).toHaveLength(1)
  expect(faults).toEqual(
    [
      /a.json: the file is (cut off|damaged)/,
      /b.json: .* of the game "theirs"/,
      /c.json: this is not a replays file/,
    ].map((form) => expect.stringMatching(form)),
  )
  expect(() => readTries(join(folder, 'none'), '', expect.fail)).toThrow('no such folder')
  expect(() => readTries(folderWith({}), '', expect.fail)).toThrow('Save my replays')
})

test('no damage to a file makes the reader throw anything but a message', () => {
  const good = friend().play(['won', 'lost'])
  const slip = fc.tuple(fc.nat(good.length), fc.nat(12), fc.constantFrom('', '"', '-1', 'null', '{}', '[', '1e999'))
  const survives = ([at, cut, typed]) => {
    const folder = folderWith({ 'a.json': good.slice(0, at) + typed + good.slice(at + cut) })
    try {
      expect(
        friendsOn(
          levelOf(),
          constants,
          readTries(folder, '', () => undefined),
        ).tries,
      ).toBeLessThan(3)
    } catch (error) {
      expect(error).toBeInstanceOf(UserError)
    }
  }
  fc.assert(fc.property(slip, survives), { numRuns: 100 })
})
