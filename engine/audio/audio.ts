import type { Host, PlayOptions, Speaker, Volumes } from '../host.ts'
import { Clips, type FindSound } from './clips.ts'

/** An effect that took longer than this to load no longer belongs to what is on the screen. */
const latestEffectMilliseconds = 500

/** So many pieces of music stay decoded: a player goes to and fro between a level and the map. */
const TUNES_KEPT = 2

export const MUSIC = 'music'

/** The sound that is heard once before a piece of music, if the game has it. */
export const introOf = (music: string): string => `${music}-intro`

/** Effects and music by name. A sound is read when it is first heard; with no sound device, nothing happens. */
export class Audio {
  private volumes: Volumes = { effects: 1, music: 1 }
  private wantedMusic?: string
  /** The one heard longest ago comes first. */
  private readonly tunes = new Set<string>()
  /** The music and its intro, or neither. */
  private audibleMusic: Promise<object | undefined>[] = []

  /** `onProblem` hears once of each file that is bad. */
  static async open(
    host: Pick<Host, 'files' | 'openAudio'>,
    findSound: FindSound,
    onProblem: (message: string) => void,
  ): Promise<Audio> {
    const speaker = await host.openAudio()
    return new Audio(speaker.isSilent ? undefined : speaker, new Clips(host.files, speaker, findSound, onProblem))
  }

  private constructor(
    private speaker: Speaker | undefined,
    private readonly clips: Clips,
  ) {}

  /** What is wrong with the sound files as they are now. */
  get problems(): string[] {
    return this.clips.problems
  }

  /** Takes up sound files that were saved, added or deleted. Music that has changed starts again. */
  async refresh(paths: readonly string[]): Promise<void> {
    await this.clips.refresh(paths)
    this.playMusic(this.wantedMusic)
  }

  /** After a change of all that the names stand for. */
  forget(): void {
    this.clips.clear()
    this.playMusic(this.wantedMusic)
  }

  /** Whether a file has this name. */
  has(name: string): boolean {
    return this.clips.pathsOf(name).length > 0
  }

  play(name: string, options?: PlayOptions): void {
    if (!this.speaker || this.volumes.effects <= 0) return
    const askedAt = performance.now()
    void this.clips.named(name).then((clip) => {
      if (!clip || performance.now() - askedAt > latestEffectMilliseconds) return
      this.speaker?.play(clip, options)
    })
  }

  /** Fades to a looping piece, or to none. Asking for the piece that is playing leaves it alone. */
  playMusic(name: string | undefined): void {
    this.wantedMusic = name
    if (!this.speaker) return
    const names = name === undefined || this.volumes.music <= 0 ? [] : [name, introOf(name)]
    const parts = names.map((part) => this.clips.named(part))
    if (parts[0] === this.audibleMusic[0] && parts[1] === this.audibleMusic[1]) return
    this.audibleMusic = parts
    if (names.length > 0) this.keep(names[0])
    void Promise.all(parts).then(([music, intro]) => {
      if (parts === this.audibleMusic) this.speaker?.playMusic(music, intro)
    })
  }

  setVolumes({ effects, music }: Volumes): void {
    this.volumes = { effects, music }
    this.speaker?.setVolumes(this.volumes)
    this.playMusic(this.wantedMusic)
  }

  close(): void {
    this.clips.close()
    this.speaker?.close()
    this.speaker = undefined
  }

  private keep(tune: string): void {
    const { tunes } = this
    tunes.delete(tune)
    const [oldest] = tunes.add(tune)
    if (tunes.size <= TUNES_KEPT) return
    tunes.delete(oldest)
    for (const name of [oldest, introOf(oldest)]) this.clips.release(name)
  }
}
