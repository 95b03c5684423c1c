// On the web this is a script of its own, which an export with no Ink leaves out.
import { Story } from 'inkjs'
import { InkRunner } from './ink-runner.ts'

export const runnerOf = (compiled: string): InkRunner => new InkRunner(new Story(compiled))
