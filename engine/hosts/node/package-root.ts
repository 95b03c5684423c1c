import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

const here = fileURLToPath(import.meta.url)

/** The folder that holds package.json, from this source file or from any file of the bundle, in dist/. */
export const packageRoot: string = resolve(here, here.endsWith('.ts') ? '../../../..' : '../..')

/** Holds the pictures and sounds that the sample game alone has. */
export const sampleRoot: string = resolve(packageRoot, 'sample')
