import { progressOf } from './tween.ts'

/** Things to do at set times, and things to draw for a while. */
export class Timeline {
  time = 0
  private cues: { at: number; run(): void }[] = []
  private clips: { start: number; duration: number; draw(progress: number): void }[] = []

  get active(): boolean {
    return this.cues.length > 0 || this.clips.length > 0
  }

  /** How many things it is drawing, or is going to. */
  get clipCount(): number {
    return this.clips.length
  }

  after(delay: number, run: () => void): void {
    this.cues.push({ at: this.time + delay, run })
  }

  show(delay: number, duration: number, draw: (progress: number) => void): void {
    this.clips.push({ start: this.time + delay, duration, draw })
  }

  update(dt: number): void {
    this.time += dt
    const due = this.cues.filter(({ at }) => at <= this.time).sort((a, b) => a.at - b.at)
    this.cues = this.cues.filter(({ at }) => at > this.time)
    for (const { run } of due) run()
    this.clips = this.clips.filter(({ start, duration }) => start + duration > this.time)
  }

  draw(): void {
    for (const { start, duration, draw } of this.clips) {
      if (start <= this.time) draw(progressOf(this.time, start, duration))
    }
  }
}
