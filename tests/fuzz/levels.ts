import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { nodeFiles } from '../../engine/hosts/node/files.ts'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import { findFiles } from '../../engine/resources/files.ts'
import { defaultDefinition } from '../../game/content/constants/defaults.ts'
import { whyNotPlayed } from '../../game/core/guide.ts'
import type { Level } from '../../game/core/mode.ts'
import { formatProblem } from '../../game/core/problems.ts'
import { withMechanics } from '../../game/grid/mech/catalog.ts'
import { headerOf } from '../../game/modes/edits.ts'
import { MODE_NAMES, readLevel, resumeSession, startSession } from '../../game/modes/levels.ts'
import { loadEditings, readDraft } from '../../game/tools/editor/model/read.ts'
import { judge } from '../../game/tools/editor/model/verdict.ts'
import { writeDraft } from '../../game/tools/editor/model/write.ts'
import { editBytes } from '../../game/tools/playtest/rewrite.ts'
import { GALLERY, galleryFile } from '../mechanics/mech.ts'
import { damagedText } from './damage.ts'
import { refusalOf, type Target } from './target.ts'

const { constants, catalog } = defaultDefinition
const TEMPLATES = findFiles(nodeFiles, join(packageRoot, 'templates/modes'), ['.lvl'])
const MOVE_SCRAPS = ['a1', 'c3', 'zz99', 'a0', '-', '-a1', '-b1-a1', ':', 'c:1', 'a:up', 'hammer', 'shuffle', 'send']

/** Plays its guided moves and some others, and then the record of that. */
function playOn(level: Level): void {
  const session = startSession(level, constants, 1)
  for (const { move } of level.guide ?? []) whyNotPlayed(() => session.enter(move))
  for (let turn = 0; turn < 3; turn++)
    for (const move of session.game.legalMoves().slice(-1)) assert.equal(session.play(move).refusal, undefined)
  assert.deepEqual(resumeSession(session.record, catalog).game.position(), session.game.position())
}

export const levels: Target = {
  inputs: damagedText(
    TEMPLATES.map((path) => readFileSync(path, 'utf8')),
    [
      ...'?*X.|-[]',
      ...MODE_NAMES.map((mode) => `\nmode: ${mode}\n`),
      ...MOVE_SCRAPS.map((move) => `\nguide: ${move}`),
      ...[
        'queue: 1',
        'size: 1x1',
        'size: 2x40',
        'colors: 1',
        'colors: 2',
        'players: 2',
        'diagonals: yes',
        'goals: ',
        'music: ',
      ].map((line) => `\n${line}\n`),
    ],
  ),
  read: (input) => refusalOf(() => playOn(readLevel(input, 'a.lvl', catalog))),
}

const editings = await loadEditings()

/** The editor opens what the rules refuse. What it then writes, it can open again, and judges as before. */
export const drafts: Target = {
  inputs: levels.inputs,
  read: (input) =>
    refusalOf(() => {
      const draft = readDraft(input, 'a.lvl', catalog, editings)
      const again = readDraft(writeDraft(draft), 'a.lvl', catalog, editings)
      assert.equal(judge(again).level?.mode, judge(draft).level?.mode)
    }),
}

/** What `tune` writes into a level that can be read. */
export const rewrites: Target = {
  inputs: levels.inputs,
  read(input) {
    const refusal = refusalOf(() => readLevel(input, 'a.lvl', catalog))
    if (refusal.length > 0) return refusal
    const edited = editBytes(Buffer.from(input), 'a.lvl', { stars: '1, 2, 3' }, catalog)
    assert.equal(headerOf(readLevel(edited, 'a.lvl', catalog)).find('stars').text, '1, 2, 3')
    return []
  },
}

const PLAIN_LEVELS = MODE_NAMES.map((mode) => readLevel(`mode: ${mode}\nsize: 6x8`, 'a.lvl', catalog))

/** Each is offered to every mode. One that is not played changes nothing. */
export const moves: Target = {
  inputs: fc.oneof(
    damagedText(
      PLAIN_LEVELS.map((level) => startSession(level, constants, 1).game.legalMoves()[0]),
      MOVE_SCRAPS,
    ),
    fc.array(fc.constantFrom(...MOVE_SCRAPS), { maxLength: 4 }).map((parts) => parts.join('')),
  ),
  read(input) {
    const messages = PLAIN_LEVELS.map((level) => {
      const session = startSession(level, constants, 1)
      const before = session.game.position()
      const message = refusalOf(() => session.play(input))
      if (session.events.length === 0) assert.deepEqual(session.game.position(), before)
      return message
    })
    return messages.every(({ length }) => length > 0) ? messages.flat() : []
  },
}

/** The first line names the mechanic, whose level from the gallery is then played. */
export const mechanics: Target = {
  inputs: fc.oneof(
    ...Object.entries(GALLERY).map(([name, text]) =>
      damagedText(
        [text],
        [...'@.[]()-', ' and ', ' or ', ' not ', ' if ', ', blast', ', spread', '\n[blast]\n', '1 ', '\n1'],
        30_000,
      ).map((damaged) => `${name}\n${damaged}`),
    ),
  ),
  read(input) {
    const [name] = input.split('\n', 1)
    const file = { name, file: `${name}.mech`, content: input.slice(name.length + 1) }
    const own = withMechanics(catalog, [file])
    const refusal = refusalOf(() => playOn(readLevel(galleryFile(`${name}.lvl`), 'a.lvl', own.catalog)))
    return [...own.problems.map(formatProblem), ...refusal]
  },
}
