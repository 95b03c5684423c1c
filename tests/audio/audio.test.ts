import { resolve } from 'node:path'
import { expect, test, vi } from 'vitest'
import { Audio } from '../../engine/audio/audio.ts'
import { memoryHost } from '../hosts/memory.ts'

const [pop, tune] = ['/game/pop.wav', '/game/tune.ogg'].map((path) => resolve(path))
const find = (name: string) => ({ pop, tune })[name]

test('names reach the speaker as their files, and music follows its volume', async () => {
  const host = memoryHost()
  const audio = await Audio.open(host, find, expect.fail)
  for (const name of ['absent', 'pop']) audio.play(name)
  audio.playMusic('tune')
  await vi.waitFor(() => expect([host.played, host.music]).toEqual([[pop], tune]))
  audio.setVolumes({ effects: 1, music: 0 })
  await vi.waitFor(() => expect(host.music).toBeUndefined())
})

test('with no device nothing is loaded to be played, but a bad file that is saved is reported', async () => {
  const load = vi.fn(() => Promise.reject(new Error('it is noise')))
  const { files } = memoryHost({ files: { [pop]: 'noise' } })
  const audio = await Audio.open({ files, openAudio: async () => ({ isSilent: true, load }) }, find, () => undefined)
  audio.play('pop')
  audio.playMusic('tune')
  expect(load).not.toHaveBeenCalled()
  await audio.refresh([pop])
  expect(audio.problems).toEqual(['it is noise'])
})

test('only the last two pieces of music stay decoded', async () => {
  const load = vi.fn(async (path: string) => ({ path }))
  const speaker = { load, playMusic: () => undefined }
  const findTune = (name: string) => (name.length === 1 ? name : undefined)
  const audio = await Audio.open({ ...memoryHost(), openAudio: async () => speaker }, findTune, expect.fail)
  for (const name of 'abacab') audio.playMusic(name)
  expect(load.mock.calls.map(([path]) => path).join('')).toBe('abcb')
})
