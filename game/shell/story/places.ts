import type { Occasion } from '../../content/story/occasions.ts'
import type { Context } from '../context.ts'
import type { Places } from '../navigator.ts'
import { SceneScreen } from './scene-screen.ts'
import { dueScenes, loadStory } from './scenes.ts'
import { StorybookScreen } from './storybook.ts'

export function storyPlaces(context: Context): Pick<Places, 'scenes' | 'storybook'> {
  /** A story that cannot be read keeps nobody from a level. */
  const tell = (occasions: Occasion[], then: () => void): void => {
    if (occasions.length === 0) return then()
    const asker = context.navigator.top
    void loadStory(context).then((story) => {
      if (context.navigator.top !== asker) return
      if (story) new SceneScreen(context, story, occasions, then).open()
      else then()
      context.wake()
    })
  }
  return {
    scenes: (occasions, then) => tell(dueScenes(context, occasions), then),
    storybook: () => context.navigator.push(new StorybookScreen(context, (one) => tell([one], () => undefined))),
  }
}
