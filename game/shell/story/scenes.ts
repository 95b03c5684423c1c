import { messageOf } from '../../../engine/errors.ts'
import type { Campaign, Chapter } from '../../content/campaign.ts'
import { sceneNameOf, type Occasion } from '../../content/story/occasions.ts'
import { scenesOf, type Script } from '../../content/story/script.ts'
import { Teller } from '../../content/story/teller.ts'
import type { Context } from '../context.ts'

export interface LoadedStory {
  readonly teller: Teller
  readonly scenes: readonly string[]
}

const loaded = new WeakMap<Script, LoadedStory>()

/** Undefined if it cannot be read, which the player is told. */
export async function loadStory(context: Context): Promise<LoadedStory | undefined> {
  try {
    const script = await context.stories.load()
    const runnerOf = script.ink && (await import('../../content/story/ink-runtime.ts')).runnerOf
    const story = loaded.get(script) ?? {
      teller: new Teller(script, runnerOf && script.ink ? runnerOf(script.ink) : undefined),
      scenes: scenesOf(script),
    }
    loaded.set(script, story)
    return story
  } catch (error) {
    context.report(messageOf(error))
    return undefined
  } finally {
    context.wake()
  }
}

export function dueScenes({ stories, storage }: Context, occasions: readonly Occasion[]): Occasion[] {
  return occasions.filter((occasion) => stories.has(sceneNameOf(occasion)) && !storage.story.has(sceneNameOf(occasion)))
}

export function chapterOf(campaign: Campaign, occasion: Occasion): Chapter | undefined {
  if ('level' in occasion) return campaign.findByKey(occasion.level)?.chapter
  return campaign.chapters.find(({ id }) => id === occasion.chapter)
}
