import { messageOf } from '../errors.ts'
import { AudioDevice } from '../platform/audio-device.ts'
import { decodeSound } from './decode.ts'
import type { PlayOptions, Volumes } from './mixer.ts'
import { Stream } from './stream.ts'
import type { Clip } from './voice.ts'

export type { PlayOptions, Volumes }

/** An effect that took longer than this to load no longer belongs to what is on the screen. */
const latestEffectMilliseconds = 500

/** Effects and music by name. A sound is read when it is first heard; with no sound device, nothing happens. */
export class Audio {
  private readonly clips = new Map<string, Promise<Clip | undefined>>()
  private readonly closing = new AbortController()
  private volumes: Volumes = { effects: 1, music: 1 }
  private wantedMusic?: string
  private audibleMusic?: Promise<Clip | undefined>

  /** `findSound` gives a name's file, or undefined for silence. `onProblem` hears once of each file that is bad. */
  static async open(
    findSound: (name: string) => string | undefined,
    onProblem: (message: string) => void,
  ): Promise<Audio> {
    const device = await AudioDevice.find()
    return new Audio(device && new Stream(device), findSound, onProblem)
  }

  private constructor(
    private stream: Stream | undefined,
    private readonly findSound: (name: string) => string | undefined,
    private readonly onProblem: (message: string) => void,
  ) {}

  play(name: string, options?: PlayOptions): void {
    if (!this.stream || this.volumes.effects <= 0) return
    const askedAt = performance.now()
    void this.clip(name).then((clip) => {
      if (!clip || performance.now() - askedAt > latestEffectMilliseconds) return
      this.stream?.change((mixer, frame) => mixer.play(frame, clip, options))
    })
  }

  /** Fades to a looping piece, or to none. Asking for the piece that is playing leaves it alone. */
  playMusic(name: string | undefined): void {
    this.wantedMusic = name
    if (!this.stream) return
    const music = name === undefined || this.volumes.music <= 0 ? undefined : this.clip(name)
    if (music === this.audibleMusic) return
    this.audibleMusic = music
    void Promise.resolve(music).then((clip) => {
      if (music === this.audibleMusic) this.stream?.change((mixer, frame) => mixer.playMusic(frame, clip))
    })
  }

  setVolumes({ effects, music }: Volumes): void {
    this.volumes = { effects, music }
    this.stream?.change((mixer, frame) => mixer.setVolumes(frame, { effects, music }))
    this.playMusic(this.wantedMusic)
  }

  close(): void {
    this.closing.abort()
    this.stream?.close()
    this.stream = undefined
  }

  private clip(name: string): Promise<Clip | undefined> {
    const clip = this.clips.get(name) ?? this.load(name)
    this.clips.set(name, clip)
    return clip
  }

  private async load(name: string): Promise<Clip | undefined> {
    const { signal } = this.closing
    try {
      const path = this.findSound(name)
      return path === undefined ? undefined : await decodeSound(path, signal)
    } catch (error) {
      if (!signal.aborted) this.onProblem(messageOf(error))
      return undefined
    }
  }
}
