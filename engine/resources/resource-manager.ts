import { isAbsolute } from 'node:path'
import { messageOf, UserError } from '../errors.ts'
import { FontStack } from '../graphics/font-stack.ts'
import { Shader, type ShaderStage } from '../graphics/shader.ts'
import type { Texture } from '../graphics/texture.ts'
import type { Gl } from '../platform/addons.ts'
import { FONTS, placeholderTexture, shaderStages, TEXTURES, type AssetKind } from './asset-kinds.ts'
import type { ContentFolders } from './content-folders.ts'
import { readLimited } from './files.ts'

/** Loads assets by name on first use and keeps them. A bad file is reported once, and the next of its name is used. */
export class ResourceManager {
  /** For each kind, the outcome by name or path. Failures are kept too, so that no frame retries them. */
  private readonly outcomes = new WeakMap<AssetKind<unknown>, Map<string, unknown>>()
  private readonly shaders = new Map<string, Shader>()
  private readonly reported = new Set<string>()
  private readonly stageKinds: AssetKind<ShaderStage>[]
  private placeholder: Texture | undefined

  constructor(
    private readonly gl: Gl,
    private readonly folders: ContentFolders,
    private readonly onProblem: (message: string) => void,
  ) {
    this.stageKinds = [shaderStages(gl, gl.VERTEX_SHADER, '.vert'), shaderStages(gl, gl.FRAGMENT_SHADER, '.frag')]
  }

  /** Gives a placeholder when no file of that name can be read. */
  texture(name: string): Texture {
    return this.loadOrReport(TEXTURES, name) ?? (this.placeholder ??= placeholderTexture())
  }

  hasTexture(name: string): boolean {
    return this.folders.find(TEXTURES.folder, name, TEXTURES.extensions) !== undefined
  }

  /** Links `shaders/name.vert` with `shaders/name.frag`, which may come from different roots. */
  shader(name: string): Shader {
    let shader = this.shaders.get(name)
    if (!shader) this.shaders.set(name, (shader = this.link(name)))
    return shader
  }

  /** The preferred font, then all the others in natural order. */
  fonts(preferredName: string): FontStack {
    const names = [preferredName, ...this.folders.names(FONTS.folder, FONTS.extensions)]
    const loaders = names.map((name) => () => this.loadOrReport(FONTS, name))
    return new FontStack(loaders, (message) => this.report(message))
  }

  /** Loads by name or absolute path. When no file will do, the last failure is thrown instead of reported. */
  load<T>(kind: AssetKind<T>, name: string): T {
    const outcome = this.outcome(kind, name)
    if (outcome instanceof UserError) throw outcome
    return outcome
  }

  private loadOrReport<T>(kind: AssetKind<T>, name: string): T | undefined {
    const outcome = this.outcome(kind, name)
    if (!(outcome instanceof UserError)) return outcome
    this.report(outcome.message)
    return undefined
  }

  private outcome<T>(kind: AssetKind<T>, name: string): T | UserError {
    let outcomes = this.outcomes.get(kind)
    if (!outcomes) this.outcomes.set(kind, (outcomes = new Map()))
    if (!outcomes.has(name)) outcomes.set(name, isAbsolute(name) ? read(kind, name) : this.firstGood(kind, name))
    return outcomes.get(name) as T | UserError
  }

  private firstGood<T>(kind: AssetKind<T>, name: string): T | UserError {
    const { folder, extensions } = kind
    let failure: UserError | undefined
    for (const path of this.folders.findAll(folder, name, extensions)) {
      if (failure) this.report(failure.message)
      const outcome = this.outcome(kind, path)
      if (!(outcome instanceof UserError)) return outcome
      failure = outcome
    }
    return failure ?? new UserError(`${folder}/${name}: there is no such file (looked for ${extensions.join(', ')})`)
  }

  private link(name: string): Shader {
    const [vertex, fragment] = this.stageKinds.map((kind) => this.load(kind, name))
    try {
      return new Shader(this.gl, vertex, fragment)
    } catch (error) {
      // Either half may be at fault, so go back to the pair that was made together.
      const [lastVertex, lastFragment] = this.stageKinds.map((kind) =>
        this.load(kind, this.folders.findAll(kind.folder, name, kind.extensions).at(-1) ?? name),
      )
      const fallback = new Shader(this.gl, lastVertex, lastFragment)
      this.report(messageOf(error))
      return fallback
    }
  }

  private report(message: string): void {
    if (this.reported.has(message)) return
    this.reported.add(message)
    this.onProblem(message)
  }
}

function read<T>(kind: AssetKind<T>, path: string): T | UserError {
  try {
    return kind.decode(readLimited(path, kind.maxBytes), path)
  } catch (error) {
    return error instanceof UserError ? error : new UserError(`${path}: ${messageOf(error)}`, { cause: error })
  }
}
