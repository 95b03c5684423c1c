import type { Host } from '../../host.ts'
import type { Memo } from '../../memo.ts'
import { nodeFiles } from './files.ts'
import { importFont } from './fonts/import.ts'
import { loadShaper } from './fonts/shaper.ts'
import { systemLanguages } from './languages.ts'
import { nodeNetwork } from './network.ts'
import { preparePictures, readPicture } from './pictures/pictures.ts'
import { nodeStore } from './store.ts'
import { printable } from './terminal.ts'
import { startThreads } from './threads.ts'

/** A desktop, through Node. `dataDir` replaces the user's data folder. */
export function nodeHost({ dataDir }: { dataDir?: string } = {}, memo?: Memo): Host {
  return {
    files: nodeFiles,
    store: nodeStore(dataDir),
    connect: nodeNetwork,
    lettering: { importFont, shaper: loadShaper },
    openSurface: async (options) => (await import('./window.ts')).GameWindow.open(options),
    openAudio: async () => (await import('./audio/speaker.ts')).openSpeaker(),
    memo,
    preparePictures: (paths, content) => preparePictures(paths, content, memo),
    readPicture: (path, content) => readPicture(path, content, memo),
    workers: startThreads,
    languages: systemLanguages,
    print: (line) => void process.stdout.write(`${line}\n`),
    warn: (message) => console.error(printable(message)),
  }
}
