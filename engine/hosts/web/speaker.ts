import { clamp } from '../../geometry.ts'
import type { PlayOptions, Speaker, Volumes } from '../../host.ts'
import { PRESSES, watchAttention } from './attention.ts'
import type { PackedLoop } from './content-format.ts'

const MAX_EFFECTS = 24
const FADE_SECONDS = { music: 1.2, volume: 0.03 }
/** How long a device may take to wake, with sounds waiting for it. */
const WAKING_MS = 500
/** A compressor makes all louder, by a gain that follows from its settings and cannot be turned off. */
const MAKE_UP_GAIN = 1.15

/** An export has joined any intro to its music. */
export interface WebSound {
  buffer: AudioBuffer
  loop?: PackedLoop
}

interface Effect {
  source: AudioBufferSourceNode
  start: number
  pitch: number
}

/** Web Audio. It is heard from the player's first press, and never while they are elsewhere. */
export class WebSpeaker implements Speaker<WebSound> {
  private readonly out = openOutput()
  readonly isSilent = !this.out
  private readonly closing = new AbortController()
  private readonly effects = new Set<Effect>()
  private music: { source: AudioBufferSourceNode; fade: GainNode; start: number } | undefined
  private wokenAt = -Infinity

  constructor(private readonly decode: (path: string, decoder: BaseAudioContext) => Promise<WebSound>) {
    const context = this.out?.context
    if (!context) return
    const { signal } = this.closing
    const wake = (): void => {
      this.wokenAt = performance.now()
      context.resume().catch(() => undefined)
    }
    const sleep = (): void => void context.suspend().catch(() => undefined)
    // Every press, since a phone call stops the sound again.
    for (const type of [...PRESSES, 'gamepadconnected']) addEventListener(type, wake, { signal, capture: true })
    watchAttention((isHere) => (isHere && this.wokenAt >= 0 ? wake() : sleep()), signal)
    // Some browsers would let a page that they know well play unasked.
    sleep()
  }

  load(path: string): Promise<WebSound> {
    return this.decode(path, this.out?.context ?? new OfflineAudioContext(2, 1, 44_100))
  }

  play({ buffer }: WebSound, { pitch = 1, volume = 1, pan = 0 }: PlayOptions = {}): void {
    if (!this.out || ![pitch, volume, pan].every(Number.isFinite)) return
    const { context, effects: bus } = this.out
    // Sounds given to a sleeping device would all be heard when it woke.
    if (context.state !== 'running' && performance.now() - this.wokenAt > WAKING_MS) return
    const start = context.currentTime
    const playing = [...this.effects]
    // Ten pieces that land together should sound like one, not ten times as loud.
    if (playing.some((other) => other.source.buffer === buffer && other.start === start && other.pitch === pitch))
      return
    if (playing.length >= MAX_EFFECTS) {
      playing[0].source.stop()
      this.effects.delete(playing[0])
    }
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: clamp(pitch, 1 / 8, 8) })
    // The panner gives each side 0.71 of a mono sound in the middle, where the native mixer gives all of it.
    const gain = volume * (buffer.numberOfChannels === 1 ? Math.SQRT2 : 1)
    source
      .connect(new GainNode(context, { gain }))
      .connect(new StereoPannerNode(context, { pan: clamp(pan, -1, 1) }))
      .connect(bus)
    const effect = { source, start, pitch }
    this.effects.add(effect)
    source.onended = () => this.effects.delete(effect)
    source.start()
  }

  playMusic(sound: WebSound | undefined): void {
    if (!this.out) return
    const { context, music: bus } = this.out
    const now = context.currentTime
    const end = now + FADE_SECONDS.music
    if (this.music) {
      const { source, fade, start } = this.music
      const level = Math.min(1, (now - start) / FADE_SECONDS.music)
      fade.gain.cancelScheduledValues(now).setValueAtTime(level, now).linearRampToValueAtTime(0, end)
      source.stop(end)
    }
    this.music = undefined
    if (!sound) return
    const { buffer, loop } = sound
    const [loopStart, loopEnd] = loop ? [loop.start, loop.end].map((frame) => frame / loop.sampleRate) : [0, 0]
    const source = new AudioBufferSourceNode(context, { buffer, loop: true, loopStart, loopEnd })
    const fade = new GainNode(context)
    // A fade would swallow the first notes of an intro.
    if (loopStart === 0) fade.gain.setValueAtTime(0, now).linearRampToValueAtTime(1, end)
    source.connect(fade).connect(bus)
    source.start()
    this.music = { source, fade, start: loopStart === 0 ? now : -Infinity }
  }

  /** Gains are the squares of the volumes, which makes a slider's steps sound about even. */
  setVolumes(volumes: Volumes): void {
    for (const name of ['effects', 'music'] as const) {
      const gain = clamp(volumes[name], 0, 1) ** 2
      const isHeard = this.out?.context.state === 'running'
      this.out?.[name].gain.setTargetAtTime(gain, this.out.context.currentTime, isHeard ? FADE_SECONDS.volume : 0)
    }
  }

  close(): void {
    this.closing.abort()
    this.out?.context.close().catch(() => undefined)
  }
}

/** Undefined where the browser has no sound. */
function openOutput(): { context: AudioContext; effects: GainNode; music: GainNode } | undefined {
  try {
    const context = new AudioContext()
    // Holds a loud cascade under full scale.
    const limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 3, ratio: 20, attack: 0.001 })
    const [effects, music] = [new GainNode(context), new GainNode(context)]
    for (const bus of [effects, music]) bus.connect(limiter)
    limiter.connect(new GainNode(context, { gain: 1 / MAKE_UP_GAIN })).connect(context.destination)
    return { context, effects, music }
  } catch {
    return undefined
  }
}
