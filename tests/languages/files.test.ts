import { chmodSync, existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { po } from 'gettext-parser'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { nodeFiles } from '../../engine/hosts/node/files.ts'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import { loadDefinition } from '../../game/content/constants/load.ts'
import { formatProblem } from '../../game/core/problems.ts'
import { builtInContent, ownContent } from '../../game/tools/export/content.ts'
import { translateGame } from '../../game/tools/languages/command.ts'
import { checkLanguages, textsByLanguage } from '../../game/tools/languages/index.ts'
import { phrasesOf } from '../../game/tools/languages/phrases.ts'
import { entriesIn } from '../../game/tools/languages/po-file.ts'
import { updatedFile } from '../../game/tools/languages/update.ts'
import { m3engine } from '../cli/run.ts'
import { memoryBox } from '../screens/driver.ts'

const LEVEL = 'name: Dawn\nsize: 6x6\ntip: Look low.'
const OVEN =
  'type: blocker\nplace: solid\ntitle: Oven\nhelp: It bakes.\nloss: It burnt.\neach-move: every 9 moves, lose'
const definitionIn = (root) => loadDefinition(nodeFiles, root).definition

function gameWith(files = {}) {
  const box = memoryBox()
  for (const [name, content] of Object.entries({ 'levels/1 Hills/01.lvl': LEVEL, ...files })) box.write(name, content)
  const file = join(box.root, 'languages/de.po')
  const table = () => po.parse(readFileSync(file))
  const entry = (context, source?) =>
    entriesIn(table().translations).find(({ msgctxt, msgid }) => msgctxt === context && (source ?? msgid) === msgid)
  const quiet = [vi.spyOn(console, 'log'), vi.spyOn(console, 'error')].map((spy) => spy.mockImplementation(() => {}))
  onTestFinished(() => quiet.forEach((spy) => spy.mockRestore()))
  return {
    box,
    file,
    table,
    entry,
    translate: () => translateGame(box.root, 'de', {}),
    /** Sets translations by their source, as a translator would. */
    fillIn(translations) {
      const filled = table()
      for (const entry of entriesIn(filled.translations))
        if (Object.hasOwn(translations, entry.msgid)) entry.msgstr = [translations[entry.msgid]].flat()
      box.write('languages/de.po', po.compile(filled))
    },
    async check() {
      const checked = await checkLanguages(box.root, definitionIn(box.root))
      const problems = checked.flatMap(({ problems }) => problems.map(formatProblem))
      return { ...checked[0], problems: problems.map((line) => line.slice(join(box.root, 'languages/').length)) }
    },
  }
}

describe('translate', () => {
  test("writes the engine's words and the game's own, and says which font is needed", () => {
    const { box, table, entry } = gameWith({
      'constants.ts': `export const text = { play: 'Go on' }\nexport const constants = { pieces: ['apple'] }`,
      'mechanics/oven.mech': OVEN,
    })
    const { status, stdout } = m3engine(box.root, ['translate', '.', 'DE', '--json'])
    const total = entriesIn(table().translations).length
    const result = {
      code: 'de',
      file: join('languages', 'de.po'),
      created: true,
      total,
      translated: 0,
      fuzzy: 0,
      font: null,
    }
    expect([status, JSON.parse(stdout)]).toEqual([0, result])
    const contexts = ['text.play', 'online.text.title', 'chapter name', 'level name', 'level tip', 'piece name']
    expect(contexts.map((context) => entry(context).msgid)).toEqual([
      'Go on',
      'Online',
      'Hills',
      'Dawn',
      'Look low.',
      'apple',
    ])
    expect(['title', 'help', 'loss'].map((part) => entry(`mechanic ${part}`).msgid)).toEqual([
      'Oven',
      'It bakes.',
      'It burnt.',
    ])
    expect(entry('text.callOuts.extraMoves')).toMatchObject({
      msgid: '+{count} move',
      msgid_plural: '+{count} moves',
      msgstr: ['', ''],
      comments: { extracted: expect.stringMatching(/^Shouted.*\n.*\{count\}/), flag: 'python-brace-format' },
    })
    expect(m3engine(box.root, ['translate', '.', 'th']).stdout).toMatch(/Wrote languages.th\.po.*Noto Sans Thai/s)
    expect(m3engine(box.root, ['translate', '.', '../de']).status).toBe(2)
  })

  test('keeps translations, notes and headers, and changes nothing the second time', async () => {
    const { box, file, translate, fillIn, entry } = gameWith({ 'levels/x.lvl': 'name: __proto__\nsize: 6x6' })
    await translate()
    fillIn({ Dawn: 'Morgen "rot"', ['__proto__']: 'Ur', '+{count} move': ['+1 Zug', '+{count} Züge'] })
    await translate()
    const edited = String(readFileSync(file))
      .replace('#. Of levels/1 Hills', '# Ask Ana.\n$&')
      .replace('"Language: de\\n"', '$&\n"X-Generator: Poedit 3.4\\n"')
    box.write('languages/de.po', edited)
    await translate()
    expect(String(readFileSync(file))).toBe(edited)
    expect(entry('level name', '__proto__').msgstr).toEqual(['Ur'])
  })

  test('marks a reworded text as fuzzy, and keeps one that is gone until it comes back', async () => {
    const { box, translate, fillIn, entry, table, check } = gameWith({ 'levels/b.lvl': 'name: Dusk\nsize: 6x6' })
    await translate()
    fillIn({ Dawn: 'Morgen', Dusk: 'Abend', Play: 'Spielen' })
    box.write('levels/1 Hills/01.lvl', LEVEL.replace('Dawn', 'Daybreak'))
    box.write('constants.ts', `export const text = { play: 'Start' }`)
    rmSync(join(box.root, 'levels/b.lvl'))
    await translate()
    const fuzzy = (own, was) => ({ msgstr: [own], comments: { flag: 'fuzzy', previous: `msgid "${was}"` } })
    expect(entry('level name', 'Daybreak')).toMatchObject(fuzzy('Morgen', 'Dawn'))
    expect(entry('text.play')).toMatchObject(fuzzy('Spielen', 'Play'))
    expect(entriesIn(table().obsolete).map(({ msgstr }) => msgstr)).toEqual([['Abend']])
    expect(await check()).toMatchObject({ translated: 0, fuzzy: 2 })

    box.write('levels/c.lvl', 'name: Dusk\nsize: 6x6')
    await translate()
    expect([entry('level name', 'Dusk').msgstr, table().obsolete]).toEqual([['Abend'], undefined])
  })

  test('takes up a file written by hand, in an old encoding, with no contexts', async () => {
    const header = 'msgid ""\r\nmsgstr "Content-Type: text/plain; charset=ISO-8859-1\\n"\r\n\r\n'
    const { translate, entry } = gameWith({
      'languages/de.po': Buffer.from(
        `${header}msgid "Menu"\r\nmsgstr "Menü"\r\n\r\nmsgid "Left"\r\nmsgstr "Links"`,
        'latin1',
      ),
    })
    await translate()
    const contexts = ['text.result.menu', 'text.actions.left', 'text.drop.actions.left']
    expect(contexts.map((context) => entry(context).msgstr[0])).toEqual(['Menü', 'Links', 'Links'])
  })

  test("reads the quotation marks of Windows's own encoding", async () => {
    const source =
      'msgid ""\nmsgstr "Content-Type: text/plain; charset=CP1252\\n"\n\nmsgid "Menu"\nmsgstr "\x84Menü\x93"'
    const { translate, entry } = gameWith({ 'languages/de.po': Buffer.from(source, 'latin1') })
    await translate()
    expect(entry('text.result.menu').msgstr).toEqual(['„Menü“'])
  })

  test.each([
    [{ 'languages/de.po': 'msgid "Play"\nmsgstr "Spielen\n' }, /de\.po:2:1: error: .*no closing quote/],
    [{ 'languages/de.po': 'msgid "a"\nmsgstr "b"', 'levels/x.lvl': 'size: huge' }, /x\.lvl:1:.*Nothing was written/s],
  ])('leaves the file alone if it or the game is broken: %j', async (files, cause) => {
    const { translate, file } = gameWith(files)
    await expect(translate()).rejects.toThrow(cause)
    expect(String(readFileSync(file))).toBe(files['languages/de.po'])
  })

  test.skipIf(process.getuid?.() === 0)('leaves a read-only file alone', async () => {
    const { translate, file } = gameWith({ 'languages/de.po': '' })
    chmodSync(file, 0o444)
    await expect(translate()).rejects.toThrow('read-only')
  })

  test('updates a file that has its code in the spelling of gettext', async () => {
    const { box } = gameWith({ 'languages/pt_BR.po': 'msgid "Play"\nmsgstr "Jogar"' })
    await translateGame(box.root, 'pt-BR', {})
    expect(existsSync(join(box.root, 'languages/pt-BR.po'))).toBe(false)
    expect(await checkLanguages(box.root, definitionIn(box.root))).toMatchObject([{ code: 'pt-BR', translated: 1 }])
  })
})

describe('check', () => {
  const plural = (...forms) =>
    `msgid "+{count} move"\nmsgid_plural "+{count} moves"\n${forms.map((form, at) => `msgstr[${at}] "${form}"`).join('\n')}`

  test.each([
    [
      '\n\nmsgid "{name} wins!"\nmsgstr "{Name} gewinnt!"',
      /^de\.po:3:1: warning: .*"\{Name\}" is never filled in; keep \{name\}/,
    ],
    ['msgid "{name} wins!"\nmsgstr "Gewonnen!"', /^de\.po:1:1: warning: .*not used: it has lost \{name\}/],
    [plural('+{count} Zug', ''), /warning: .*it has 1 plural forms, and needs 2/],
    [`msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=f(n);\\n"\n${plural('a', 'b')}`, /warning: its Plural-Forms/],
    ['msgid "Play"\nmsgstr "a"\n\nmsgid "Play"\nmsgstr "b"', /^de\.po:4:1: error: "Play" has an entry on line 1/],
    ['msgid "Play"\nmsgstr "Sag "los" jetzt"\n', /^de\.po:2:1: error: .*write a quote inside a text as \\"/],
    [Buffer.from('msgid "Menu"\nmsgstr "Menü"', 'latin1'), /error: this file is not in UTF-8/],
    [Buffer.from('\ufeffmsgid "Play"\nmsgstr "Los"', 'utf16le'), /error: this file is not in UTF-8/],
    [Buffer.from('msgid ""\nmsgstr "Content-Type: text/plain; charset=CHARSET"\n# Menü', 'latin1'), /not in UTF-8/],
    ['msgid "Play"\nmsgstr "Los"\nstray\n\n', /^de\.po:3:1: error: this is no line/],
    ['msgid ""', /error: this is not a gettext file/],
    ['#'.repeat(5e6), /error: the file is too large/],
  ])('reports %#, and uses none of it', async (content, problem) => {
    const checked = await gameWith({ 'languages/de.po': content }).check()
    expect(checked).toMatchObject({ translated: 0, problems: expect.arrayContaining([expect.stringMatching(problem)]) })
  })

  test('counts what is not translated, and names the files that are no language', async () => {
    const entries = `\ufeffmsgid "Dawn"\nmsgstr "Morgen"\n\n${plural('Ein Zug mehr', '+{count} Züge')}`
    const unused = '\n\n#, fuzzy\nmsgctxt "text.play"\nmsgid "Play"\nmsgstr "Los"\n\n#~ msgid "Quit"\n#~ msgstr "Ende"'
    const { total, problems } = await gameWith({
      'languages/de.po': entries + unused,
      'languages/german.po': '',
    }).check()
    expect(problems).toEqual([
      expect.stringContaining(`de.po:1:1: warning: ${total - 2} of ${total} texts are not translated (1 marked fuzzy`),
      expect.stringContaining("german.po:1:1: warning: this file is not used, because its name is no language's code"),
    ])
  })

  test('gives each text with its place, and the name and the digits of its language', async () => {
    const { box } = gameWith({ 'languages/fa.po': '\nmsgid "{name} wins!"\nmsgstr "{name} برد"' })
    const [source, persian] = await textsByLanguage(box.root, definitionIn(box.root))
    expect(source.texts).toContainEqual({
      text: 'Look low.',
      file: expect.stringMatching(/01\.lvl$/),
      line: 3,
      column: 1,
    })
    expect(persian.texts[0]).toMatchObject({ text: ' برد', line: 2 })
    expect(persian.texts.map(({ text }) => text)).toEqual(expect.arrayContaining(['فارسی', '۱٬۲۳۴٬۵۶۷٬۸۹۰٫۵']))
  })
})

describe('the sample', () => {
  test('is whole in Spanish and Arabic, up to date, and marked as model-translated', async () => {
    const definition = definitionIn(packageRoot)
    const languages = await checkLanguages(packageRoot, definition)
    expect(languages.map(({ code, problems }) => [code, problems])).toEqual([
      ['ar', []],
      ['es', []],
    ])
    for (const { code, file } of languages) {
      const written = readFileSync(file, 'utf8')
      expect(written).toMatch(/^# .*Model-translated/)
      expect(String(updatedFile(phrasesOf(packageRoot, definition), code, '', po.parse(written)))).toBe(written)
    }
  })

  test("exports its languages as its own, and not among another game's built-in files", async () => {
    const languagesIn = (files) => files.map(({ path }) => path).filter((path) => path.startsWith('languages'))
    const { box } = gameWith({ 'languages/de.po': '', 'languages/de.mo': '' })
    expect(languagesIn(await ownContent(packageRoot)).sort()).toEqual(['languages/ar.po', 'languages/es.po'])
    expect(languagesIn([...(await builtInContent()), ...(await ownContent(box.root))])).toEqual(['languages/de.po'])
  })
})
