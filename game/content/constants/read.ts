import { bytesToHex } from '@noble/hashes/utils.js'
import type { AnyNode, ArrayExpression, ObjectExpression, VariableDeclarator } from 'acorn'
import type { Memo } from '../../../engine/memo.ts'
import { NEVER } from '../../core/badge-rule.ts'
import { baseOf } from '../../core/carried.ts'
import type { Catalog } from '../../core/catalog.ts'
import type { Definition } from '../../core/definition.ts'
import { Fault, FILE_START, LevelError, Problems, quote, type Problem } from '../../core/problems.ts'
import { decodeLevel } from '../../core/text/decode.ts'
import { plainName } from '../../core/text/values.ts'
import { BUILT_IN_CATALOG } from '../../grid/catalog.ts'
import { pieceFault } from '../../modes/piece-names.ts'
import { DEFAULTS, definitionOf } from './defaults.ts'
import { evaluate } from './evaluate.ts'
import { doubtAbout, faultIn } from './limits.ts'
import { completeList, formOf, mendFor, sampleOf, switchAdvice } from './shape.ts'
import { parseSource, placeOf } from './syntax.ts'
import { isList, isTable, merged, type Scalar, type Table, type Value } from './values.ts'

export interface Reading {
  /** With every value that is sound, and the defaults for the rest. */
  definition: Definition
  problems: readonly Problem[]
}

/** What a file says, as data that JSON can hold. */
interface Said {
  overrides: Table
  /** As many as the file names. */
  piecePictures: Value[]
  problems: readonly Problem[]
}

/** Reads a game's `constants.ts` without running it. `file` names it in messages. */
export function readDefinition(
  content: Uint8Array | string,
  file: string,
  catalog: Catalog = BUILT_IN_CATALOG,
  hasPicture: (name: string) => boolean = () => false,
  memo?: Memo,
): Reading {
  const read = (): Said => readValues(content, file, catalog)
  // A program's own mechanics are code, which no key can tell apart.
  const canRecall = memo && baseOf(catalog) === BUILT_IN_CATALOG
  const said = canRecall ? memo.recall(keyOf(content, file, catalog), read) : read()
  const pieces = catalog.pieces.map((name, index) => {
    const own = `piece-${name}`
    const isOwn = name !== baseOf(catalog).pieces[index] && hasPicture(own)
    return said.piecePictures.at(index) ?? (isOwn ? own : DEFAULTS.textures.pieces[index])
  })
  // A game's own pieces show in every mode, unless it has drawn that mode's too.
  const hasOwn = pieces.some((name, index) => name !== DEFAULTS.textures.pieces[index] || hasPicture(String(name)))
  const inPlaceOf = (skin: { pieces: readonly string[] }): Table => ({
    pieces: skin.pieces.map((name, index) => (hasOwn && !hasPicture(name) ? pieces[index] : name)),
  })
  const skins = { textures: { tap: inPlaceOf(DEFAULTS.textures.tap), link: inPlaceOf(DEFAULTS.textures.link) } }
  const overrides = merged(merged(skins, said.overrides), { textures: { pieces } }) as Table
  return { definition: definitionOf(overrides, catalog), problems: said.problems }
}

/** All that `readValues` depends on. */
function keyOf(content: Uint8Array | string, file: string, { pieces, definitions, broken }: Catalog): string {
  return JSON.stringify([
    file,
    typeof content === 'string' ? content : bytesToHex(content),
    pieces,
    definitions,
    broken,
  ])
}

function readValues(content: Uint8Array | string, file: string, catalog: Catalog): Said {
  const problems = new Problems(file)
  const reader = new Reader(problems, catalog)
  try {
    // A game with no such file is spared loading the parser.
    const program = content === '' ? undefined : problems.attempt(() => parseSource(decodeLevel(content, problems)))
    for (const statement of program?.body ?? []) problems.attempt(() => reader.statement(statement))
  } catch (error) {
    if (error instanceof RangeError) problems.error(FILE_START, 'a value in this file is nested too deeply')
    else if (!(error instanceof LevelError)) throw error
  }
  return { overrides: reader.overrides, piecePictures: reader.piecePictures, problems: problems.all }
}

class Reader {
  readonly overrides: Record<string, Value> = {}
  piecePictures: Value[] = []
  private readonly names = new Map<string, Scalar>()

  constructor(
    private readonly problems: Problems,
    private readonly catalog: Catalog,
  ) {}

  statement(node: AnyNode): void {
    if (node.type === 'EmptyStatement') return
    const isExported = node.type === 'ExportNamedDeclaration'
    const declaration = isExported ? node.declaration : node
    if (declaration?.type !== 'VariableDeclaration') {
      throw new Fault(placeOf(node), 'this file is read, never run; write groups such as: export const text = { ... }')
    }
    for (const declarator of declaration.declarations) this.declare(declarator, isExported)
  }

  private declare({ id, init }: VariableDeclarator, isExported: boolean): void {
    if (id.type !== 'Identifier' || !init) throw new Fault(placeOf(id), 'write a name, then =, then its value')
    const { name } = id
    const usual = sampleOf('', DEFAULTS, name)
    if (usual) this.overrides[name] = this.value(name, init, usual)
    else if (!isExported && init.type !== 'ObjectExpression') this.names.set(name, evaluate(init, this.names))
    else throw new Fault(placeOf(id), `there is no group ${quote(name)}; ${mendFor(name, DEFAULTS)}`)
  }

  private value(path: string, node: AnyNode, usual: Value): Value {
    const place = placeOf(node)
    const isSwitch = node.type === 'Literal' && typeof node.value === 'boolean'
    const advice = isSwitch ? switchAdvice(path) : undefined
    const refusal = (fault: string): Fault => new Fault(place, `${path} ${fault}${advice ? `; ${advice}` : ''}`)
    if (isTable(usual)) {
      if (node.type !== 'ObjectExpression') throw refusal(`must be ${formOf(usual)}`)
      const known = this.problems.all.length
      const table = this.table(path, node, usual)
      // A new badge has no defaults to lie over.
      if (usual.when !== NEVER) return table
      if (!table.when && this.problems.all.length === known)
        throw refusal("needs to say what earns it, as in when: 'stars 30'")
      return { ...usual, ...table }
    }
    if (isList(usual)) {
      if (node.type !== 'ArrayExpression') throw refusal(`must be ${formOf(usual)}`)
      const items = node.elements.map((item, index) => {
        if (!item) throw new Fault(place, `${path} has two commas with nothing between them`)
        return this.value(`${path}.${index + 1}`, item, usual.at(index) ?? usual.at(0) ?? '')
      })
      if (path === 'constants.menu.modes' && items.length === 0)
        throw refusal(`must name one mode or more, each once, as in ['${usual[0]}']; ${switchAdvice(path)}`)
      const twice = items.find((item, index) => items.indexOf(item) < index)
      if (path.startsWith('constants.menu.') && twice)
        throw refusal(`has ${quote(String(twice))} twice; name each once`)
      if (path === 'textures.pieces') this.piecePictures = items
      return completeList(path, path === 'constants.pieces' ? this.pieceNames(items, node) : items, usual)
    }
    // A list or a group is of the wrong form for any of these, as a value of the other type is.
    const isMany = node.type === 'ArrayExpression' || node.type === 'ObjectExpression'
    const value = isMany ? typeof usual !== 'boolean' || '' : evaluate(node, this.names)
    const fault = faultIn(path, value, usual, this.catalog)
    if (fault) throw refusal(fault)
    const doubt = doubtAbout(path, value, usual)
    if (doubt) this.problems.warn(place, `${path} ${doubt}`)
    return value
  }

  private pieceNames(items: Value[], { elements }: ArrayExpression): string[] {
    const names = items.map((item) => plainName(String(item)))
    elements.forEach((element, index) => {
      const fault = pieceFault(names, index, baseOf(this.catalog))
      if (element && fault) throw new Fault(placeOf(element), `constants.pieces: ${fault}`)
    })
    return names
  }

  private table(path: string, node: ObjectExpression, usual: Table): Table {
    const table: Record<string, Value> = {}
    for (const property of node.properties) {
      this.problems.attempt(() => {
        const place = placeOf(property)
        if (property.type !== 'Property' || property.computed)
          throw new Fault(place, 'write a name, a colon and a value')
        const { key } = property
        const name = key.type === 'Identifier' ? key.name : String(evaluate(key, this.names))
        const sample = sampleOf(path, usual, name)
        if (sample === undefined) throw new Fault(place, `${path} has no ${quote(name)}; ${mendFor(name, usual)}`)
        const [earlier, value] = [table[name], this.value(`${path}.${name}`, property.value, sample)]
        const isJoined = isTable(earlier) && isTable(value)
        if (earlier !== undefined && !isJoined)
          this.problems.warn(place, `${path}.${name} is set twice; this one counts`)
        table[name] = isJoined ? { ...earlier, ...value } : value
      })
    }
    return table
  }
}
