import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import { readLine } from '../../game/content/story/lines.ts'
import { STORY_LIMITS } from '../../game/content/story/script.ts'
import { InputError } from '../../game/core/problems.ts'
import { storyOf, storyProblems } from '../../game/tools/story/index.ts'
import { gameWith, openAt, PICNIC, wordsOf } from './story.ts'

test.each([
  ['Pip: Hello: you!', { speaker: 'Pip', words: 'Hello: you!' }],
  ['Old Tom (sad) : Oh.', { speaker: 'Old Tom', mood: 'sad', words: 'Oh.' }],
  ['ピップ：やあ', { speaker: 'ピップ', words: 'やあ' }],
  ['At 10:30 it rained.', { words: 'At 10:30 it rained.' }],
  ['The sign on the gate said: no.', { words: 'The sign on the gate said: no.' }],
  [': Warning: bulls.', { words: 'Warning: bulls.' }],
])('the line %s', (written, line) => expect(readLine(written)).toEqual(line))

describe('files', () => {
  const SCENE = '// a note\r\n# backdrop: backdrop\r\n\r\nPip: Café #1 {is} * <open> -> now # happy\r\nIt rains.'
  test.each([
    ['UTF-8', SCENE],
    ['UTF-8 with a mark', `\ufeff${SCENE}`],
    ['UTF-16', Buffer.from(`\ufeff${SCENE}`, 'utf16le')],
    ['Windows-1252', Buffer.from(SCENE, 'latin1')],
  ])('plain text in %s has no syntax but names and tags', (_, content) => {
    expect(gameWith({ '01 Before A.txt': content }).teller().begin('before_a', []).lines).toEqual([
      { speaker: 'Pip', mood: 'happy', backdrop: 'backdrop', words: 'Café #1 {is} * <open> -> now' },
      { words: 'It rains.' },
    ])
  })

  test('all Ink files are one story, whether or not one includes them, and a file may be a scene', () => {
    const { teller, problems } = gameWith({
      'main.ink': 'INCLUDE parts/one.ink\nVAR sky = "red"',
      'parts/one.ink': '=== before_a ===\nThe sky is {sky}. # backdrop: backdrop\n-> END',
      'after-a.ink': 'Still {sky}.',
      'notes.txt': 'Nobody: reads this',
    })
    expect(problems()).toEqual([])
    expect(teller().begin('before_a', []).lines).toEqual([{ words: 'The sky is red.', backdrop: 'backdrop' }])
    expect(wordsOf(teller().begin('after_a', []))).toEqual(['Still red.'])
  })
})

describe('answers', () => {
  const answered = (text, index) => [{ name: 'before_a', answers: [{ text, index }] }]

  test('a later scene recalls them, also after the choices were reordered, reworded or removed', () => {
    const teller = gameWith({ 'main.ink': PICNIC }).teller()
    expect(teller.begin('before_a', []).choices).toEqual(['Buns.', 'A turnip.'])
    expect(wordsOf(teller.choose(1))).toEqual(['Off we go.'])
    for (const [earlier, snack] of [
      [answered('A turnip.', 1), 'turnip'],
      [answered('A turnip.', 0), 'turnip'],
      [answered('Rolls.', 0), 'buns'],
      [answered('Cake.', 7), 'turnip'],
      [[{ name: 'before_gone', answers: [] }], 'nothing'],
    ])
      expect(wordsOf(teller.begin('after_a', earlier))).toEqual([`We ate ${snack}.`])
  })

  test('chance comes out the same at each telling', () => {
    const game = gameWith({ 'before-a.ink': '{RANDOM(1, 1000000)} {~a|b|c|d|e|f}' })
    expect(new Set([1, 2, 3].map(() => wordsOf(game.teller().begin('before_a', [])).join())).size).toBe(1)
  })

  test('skipping finds the way out of a menu, and the cap ends one that has none', () => {
    const menu = '- (top) Well?\n+ [Ask.] -> top\n'
    const teller = gameWith({ 'before-a.ink': `${menu}+ [Go.] -> END`, 'after-a.ink': menu }).teller()
    teller.begin('before_a', [])
    teller.skip()
    expect(teller.answers.map(({ text }) => text)).toEqual(['Ask.', 'Go.'])
    teller.begin('after_a', [])
    teller.skip()
    expect(teller.answers).toHaveLength(STORY_LIMITS.answers)
  })
})

describe('a scene that fails as it runs', () => {
  test.each([
    ['talks for ever', 'Again.\n-> before_a', /never ends: it has over 500 lines/],
    ['loops in silence', '- (top)\n~ n++\n-> top', /never ends: it takes over 50000 steps/],
    ['calls itself', '{deep(1)}\n-> END', /never ends/],
    ['doubles a text', '- (top)\n~ text = text + text\n-> top', /grows and grows/],
    ['glues for ever', '- (top)\nmore <>\n-> top', /grows and grows/],
    ['forks for ever', '- (top)\n<- before_a\n-> top', /never ends/],
    ['offers choices for ever', '- (top)\n<- offer\n-> top', /never ends/],
    ['mixes types', 'First.\n{text - 1}\n-> END', /Cannot perform operation/],
    ['goes to a number', 'First.\n-> n', /divert/],
  ])('%s: check names its line, and the next scene is told', (_, body, cause) => {
    const rest =
      '=== after_a ===\nFine.\n-> END\n=== function deep(x) ===\n~ return deep(x)\n=== offer ===\n+ [A] -> END'
    const game = gameWith({ 'main.ink': `VAR n = 0\nVAR text = "ab"\n=== before_a ===\n${body}\n${rest}` })
    expect(game.problems()).toEqual([expect.stringMatching(/^main\.ink:([3-9]|1\d):1: error: /)])
    expect(game.problems()[0]).toMatch(cause)
    const teller = game.teller()
    expect(() => teller.begin('before_a', [])).toThrow(InputError)
    expect(wordsOf(teller.start('after_a'))).toEqual(['Fine.'])
    expect(wordsOf(teller.begin('after_a', [{ name: 'before_a', answers: [] }]))).toEqual(['Fine.'])
  })
})

describe('check', () => {
  test.each([
    [{ 'main.ink': '=== before_a ===\nHi.\n-> nowhere' }, /^main.ink:3:1: error: .*nowhere/],
    [{ 'before-a.ink': 'Hi.\n{lost}' }, /^before-a.ink:2:1: error: .*lost/],
    [{ 'a.ink': 'INCLUDE sub/b.ink', 'sub/b.ink': '\n\n\n=== before_a ===\n{ true:' }, /^sub\/b.ink:[56]:1: error/],
    [{ 'main.ink': '\nINCLUDE lost.ink' }, /^main.ink:2:1: error: .*lost\.ink/],
    [{ 'main.ink': '\nINCLUDE ../constants.ts' }, /^main.ink:2:1: error: /],
    [{ 'before-a.ink': '- (top) Well?\n+ [Ask.] -> top' }, /^before-a.ink:1:1: error: .*after 100 answers/],
    [
      { 'before-a.ink': '* [Safe.] -> END\n* [Odd.]\n- (top) Again.\n-> top' },
      /^before-a.ink:[34]:1: error: .*never ends/,
    ],
    [{ 'before-a.txt': 'Hi.', 'main.ink': '== before_a\nHi.\n-> END' }, /^before-a.txt:1:1: error: .*also in main.ink/],
    [{ 'before-hills.txt': 'Hi.' }, /warning: .*never shown.*did you mean "before_chapter_hills"/],
    [{ 'before-a.txt': '\nTom: Hi.' }, /^before-a.txt:2:1: warning: .*add textures\/face-tom.png/],
    [{ 'before-a.txt': 'Rival Easy (cross): Hi.' }, /warning: .*add textures\/face-rival-easy-cross.png/],
    [{ 'before-a.txt': 'Hi. # backdrop: moon' }, /^before-a.txt:1:1: error: there is no backdrop "moon"/],
    [{ 'before-a.txt': `\n${'long '.repeat(81)}` }, /^before-a.txt:2:1: error: .*400 characters/],
    [{ 'before-a.txt': 'Hi.\n'.repeat(501) }, /^before-a.txt:501:1: error: .*500 lines/],
    [{ 'before-a.ink': '->->DONE' }, /^before-a.ink:1:1: error: Ink cannot read this/],
    [{ 'before-a.ink': '{'.repeat(5000) }, /^before-a.ink:1:9: error: .*nested 8 deep/],
    [{ 'before-a.ink': 'x'.repeat(2 ** 20 + 1) }, /^before-a.ink:1:1: error: .*1 MB/],
    [{ 'before-a.txt': Buffer.from('PK\x03\x04\0\0\0\0') }, /^before-a.txt:1:1: error: /],
  ])('finds fault %#', (files, problem) => expect(gameWith(files).problems()[0]).toMatch(problem))

  test('a companion needs a picture', () => {
    const { box } = gameWith({})
    box.write('constants.ts', "\nexport const constants = { companion: 'tom' }")
    expect(storyProblems(openAt(box.root))).toMatchObject([{ line: 2, message: expect.stringContaining('face-tom') }])
  })

  test.each(['.', 'themes/tidepool'])('passes the story of %s', (folder) => {
    const game = openAt(`${packageRoot}/${folder}`.replace(/\/\.$/, ''))
    expect(storyProblems(game)).toEqual([])
    expect(storyOf(game).scenes.size).toBeGreaterThan(2)
  })

  test('any text is told, or refused with a place', () => {
    const marks =
      '\n|\n|\n|* |+ |- |-> |<- |->->|END|DONE|before_a|k|=== k ===\n|= s\n|{|}|[|]|(|)|:|~ |x|=|1|0|/|%|"|#|<>|\\|!|&|VAR x = 1\n|LIST l = p, q\n|l|Tom: |else|INCLUDE |/*|\0|é|__proto__'
    const text = fc
      .array(fc.constantFrom(...marks.split('|'), '|'), { maxLength: 24, size: 'max' })
      .map((parts) => parts.join(''))
    const { box } = gameWith({})
    fc.assert(
      fc.property(text, text, (ink, plain) => {
        const game = gameWith({ 'before-a.ink': ink, 'after-a.txt': plain }, box)
        const problems = game.problems()
        for (const problem of problems)
          expect(problem).toMatch(/^(before-a.ink|after-a.txt):\d+:\d+: (error|warning): \S.*$/)
        if (problems.some((problem) => problem.includes(': error: '))) return
        const teller = game.teller()
        for (const name of ['before_a', 'after_a']) expect((teller.begin(name, []), teller.skip()).choices).toEqual([])
      }),
      { numRuns: Number(process.env.STORY_RUNS ?? 200) },
    )
  })
})

test('a speaker is found before a no-break space, as French has it, and an empty Ink file is an empty scene', () => {
  const game = gameWith({ 'before-a.txt': 'Rival\u00a0Easy\u00a0(sad)\u00a0: Bonjour\u00a0!', 'after-a.ink': '' })
  expect(game.problems()).toEqual([])
  const teller = game.teller()
  expect(teller.start('before_a').lines).toEqual([{ speaker: 'Rival Easy', mood: 'sad', words: 'Bonjour\u00a0!' }])
  expect(teller.start('after_a')).toEqual({ lines: [], choices: [] })
})
