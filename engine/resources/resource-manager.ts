import { messageOf, UserError } from '../errors.ts'
import { FontStack } from '../graphics/font-stack.ts'
import type { Font } from '../graphics/font.ts'
import type { Gl } from '../graphics/gl.ts'
import { stillPicture, type Picture } from '../graphics/picture.ts'
import { Shader, type ShaderStage } from '../graphics/shader.ts'
import type { Texture } from '../graphics/texture.ts'
import type { Host } from '../host.ts'
import type { Memo } from '../memo.ts'
import { AssetCache } from './asset-cache.ts'
import {
  effectShaders,
  PICTURE_FILES,
  placeholderTexture,
  shaderStages,
  texturesOf,
  type AnyKind,
  type AssetKind,
} from './asset-kinds.ts'
import type { ContentFolders } from './content-folders.ts'
import { sheetDataOf } from './files.ts'
import { fontNames, FONTS, fontsOfWeight, type FontChoice } from './fonts.ts'
import { extensionOf, fileName, withoutExtension } from './paths.ts'

/** Loads assets by name on first use and keeps them. A bad file is reported once, and the next of its name is used. */
export class ResourceManager {
  private readonly caches = new Map<AnyKind<unknown>, AssetCache<unknown>>()
  private readonly shaders = new Map<string, { shader: Shader; isStale?: boolean }>()
  private readonly reported = new Set<string>()
  private readonly stageKinds: AssetKind<ShaderStage>[]
  private readonly effectKind: AssetKind<Shader>
  private readonly pictureKind: AnyKind<Picture<Texture>>
  private readonly fontKinds = new Map<number, AssetKind<Font>>()
  private placeholder: Picture<Texture> | undefined

  constructor(
    private readonly host: Pick<Host, 'preparePictures' | 'readPicture' | 'lettering' | 'memo'>,
    private readonly gl: Gl,
    public folders: ContentFolders,
    private readonly onProblem: (message: string) => void,
  ) {
    this.stageKinds = [shaderStages(gl, gl.VERTEX_SHADER, '.vert'), shaderStages(gl, gl.FRAGMENT_SHADER, '.frag')]
    this.effectKind = effectShaders(gl)
    this.pictureKind = { ...PICTURE_FILES, load: (path) => texturesOf(host.readPicture(path, this.folders)) }
  }

  get memo(): Memo | undefined {
    return this.host.memo
  }

  /** What has been found wrong with the files as they are now. */
  get problems(): string[] {
    return [...this.reported]
  }

  /** Gets the host ready to read the pictures in these folders, so that no frame has to wait for that. */
  prepare(folders = this.folders): Promise<void> {
    return this.host.preparePictures(folders.files(PICTURE_FILES.folder, PICTURE_FILES.extensions), folders)
  }

  /** Takes up files that were saved, added or deleted. A broken one keeps its last good version. */
  refresh(changed: readonly string[]): void {
    this.folders.rescan()
    const paths = [...changed, ...this.picturesMadeFrom(changed)]
    // Whatever is still wrong is reported again as it is next used.
    this.reported.clear()
    // A fragment shader with a vertex shader of its name is half of a pair. Any other is an effect.
    const pairs = this.folders.names('shaders', ['.vert'])
    const isPaired = (path: string): boolean => pairs.includes(withoutExtension(fileName(path)).toLowerCase())
    for (const kind of new Set([
      this.pictureKind,
      ...this.fontKinds.values(),
      this.effectKind,
      ...this.caches.keys(),
    ])) {
      const isShader = kind.folder === this.effectKind.folder
      this.cacheOf<unknown>(kind).refresh(paths, (path) => !isShader || isPaired(path) !== (kind === this.effectKind))
    }
    for (const linked of this.shaders.values()) linked.isStale = true
  }

  /** One for other folders, which shares no asset with this one. */
  over(folders: ContentFolders): ResourceManager {
    return new ResourceManager(this.host, this.gl, folders, this.onProblem)
  }

  /** Forgets every asset, and goes on with other folders. */
  switchTo(folders: ContentFolders): void {
    for (const cache of this.caches.values()) cache.clear()
    for (const { shader } of this.shaders.values()) shader.dispose()
    for (const store of [this.caches, this.shaders, this.reported]) store.clear()
    this.folders = folders
  }

  /** Gives a placeholder when no file of that name can be read, and the first frame of a sprite sheet. */
  texture(name: string): Texture {
    const { frames, clips } = this.picture(name)
    return frames[clips.idle.steps[0]]
  }

  picture(name: string): Picture<Texture> {
    return this.loadOrReport(this.pictureKind, name) ?? (this.placeholder ??= stillPicture(placeholderTexture()))
  }

  hasTexture(name: string): boolean {
    return this.folders.find(this.pictureKind.folder, name, this.pictureKind.extensions) !== undefined
  }

  /** Links `shaders/name.vert` with `shaders/name.frag`, which may come from different roots. */
  shader(name: string): Shader {
    const known = this.shaders.get(name)
    if (known && !known.isStale) return known.shader
    const shader = this.link(name, known?.shader)
    if (shader !== known?.shader) known?.shader.dispose()
    this.shaders.set(name, { shader })
    return shader
  }

  /** `shaders/name.frag` as an effect for a picture or the whole window, if it can be used. */
  effect(name: string): Shader | undefined {
    return this.loadOrReport(this.effectKind, name)
  }

  fonts({ font, fontWeight }: FontChoice, language?: string): FontStack {
    const { lettering } = this.host
    const kind = this.fontKinds.get(fontWeight) ?? fontsOfWeight(lettering, fontWeight, this.memo)
    this.fontKinds.set(fontWeight, kind)
    const loaders = fontNames(this.folders, font, language).map((name) => () => this.loadOrReport(kind, name))
    return new FontStack(loaders, (message) => this.report(message), language, lettering.shaper)
  }

  /** Loads by name or absolute path. When no file will do, the last failure is thrown instead of reported. */
  load<T>(kind: AssetKind<T>, name: string): T {
    const outcome = this.cacheOf(kind).get(name)
    if (outcome instanceof UserError) throw outcome
    return outcome
  }

  /** A sheet depends on its JSON, and an SVG on the fonts. */
  private picturesMadeFrom(paths: readonly string[]): string[] {
    const hasFont = paths.some((path) => FONTS.extensions.includes(extensionOf(path)))
    return this.folders
      .files(PICTURE_FILES.folder, PICTURE_FILES.extensions)
      .filter((path) => paths.includes(sheetDataOf(path)) || (hasFont && extensionOf(path) === '.svg'))
  }

  private loadOrReport<T>(kind: AnyKind<T>, name: string): T | undefined {
    const outcome = this.cacheOf(kind).get(name)
    if (!(outcome instanceof UserError)) return outcome
    this.report(outcome.message)
    return undefined
  }

  private cacheOf<T>(kind: AnyKind<T>): AssetCache<T> {
    if (!this.caches.has(kind)) this.caches.set(kind, new AssetCache(kind, this.folders, (text) => this.report(text)))
    return this.caches.get(kind) as AssetCache<T>
  }

  private link(name: string, lastGood: Shader | undefined): Shader {
    const [vertex, fragment] = this.stageKinds.map((kind) => this.load(kind, name))
    try {
      return new Shader(this.gl, vertex, fragment)
    } catch (error) {
      this.report(messageOf(error))
      if (lastGood) return lastGood
      // Either half may be at fault, so go back to the pair that was made together.
      const [lastVertex, lastFragment] = this.stageKinds.map((kind) =>
        this.load(kind, this.folders.findAll(kind.folder, name, kind.extensions).at(-1) ?? name),
      )
      return new Shader(this.gl, lastVertex, lastFragment)
    }
  }

  private report(message: string): void {
    if (this.reported.has(message)) return
    this.reported.add(message)
    this.onProblem(message)
  }
}
