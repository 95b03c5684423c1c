import { Ramp } from './ramp.ts'

/** A decoded sound: one channel or two. */
export interface Clip {
  channels: Int16Array[]
  sampleRate: number
}

export interface VoiceOptions {
  /** The output frame at which the clip begins. */
  start: number
  /** Frames of the clip per frame of output. */
  step: number
  loop: boolean
  left: number
  right: number
  /** The volume control that it is under. */
  bus: Ramp
}

const fullScale = 0x8000

/** One clip being played. */
export class Voice {
  readonly fade: Ramp
  /** The output frame at which it falls silent. */
  end: number
  stopping = false

  constructor(
    readonly clip: Clip,
    readonly options: VoiceOptions,
    initialGain = 1,
  ) {
    this.fade = new Ramp(initialGain)
    this.end = options.loop ? Infinity : options.start + Math.ceil(clip.channels[0].length / options.step)
  }

  stop(frame: number, fadeFrames: number): void {
    this.stopping = true
    this.fade.glide(0, frame, fadeFrames)
    this.end = Math.min(this.end, frame + fadeFrames)
  }

  /** Adds its share to interleaved stereo samples that begin at output frame `first`. */
  addTo(out: Float32Array, first: number): void {
    const { start, step, loop, left, right, bus } = this.options
    const [leftChannel, rightChannel] = this.clip.channels
    const end = Math.min(this.end, first + out.length / 2)
    for (let frame = Math.max(first, start); frame < end; frame++) {
      const position = (frame - start) * step
      const gain = (this.fade.at(frame) * bus.at(frame)) / fullScale
      const sample = interpolate(leftChannel, position, loop)
      const index = 2 * (frame - first)
      out[index] += sample * gain * left
      out[index + 1] += (rightChannel ? interpolate(rightChannel, position, loop) : sample) * gain * right
    }
  }
}

/** A Catmull-Rom curve through four samples: a straight line between two would add a hiss to pure tones. */
function interpolate(samples: Int16Array, position: number, loop: boolean): number {
  const whole = Math.floor(position)
  const t = position - whole
  const index = loop ? whole % samples.length : whole
  const a = sampleAt(samples, index - 1, loop)
  const b = sampleAt(samples, index, loop)
  const c = sampleAt(samples, index + 1, loop)
  const d = sampleAt(samples, index + 2, loop)
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
}

function sampleAt(samples: Int16Array, index: number, loop: boolean): number {
  if (index >= 0 && index < samples.length) return samples[index]
  return loop ? samples[(index + samples.length) % samples.length] : 0
}
