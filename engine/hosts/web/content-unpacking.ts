import { UserError } from '../../errors.ts'
import { DATA_FOLDER, type Download } from './content-format.ts'

export async function orDamaged<Result>({ name }: Download, read: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await read()
  } catch (error) {
    if (error instanceof UserError) throw error
    throw new UserError(`${DATA_FOLDER}/${name}: this file is damaged; upload the game again`, { cause: error })
  }
}

/** Its checksum vouches for all that is in it. */
export function gunzip(download: Download, bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))
  return orDamaged(download, async () => new Uint8Array(await new Response(unpacked).arrayBuffer()))
}

export function runCode(script: Uint8Array): void {
  document.head.append(Object.assign(document.createElement('script'), { text: new TextDecoder().decode(script) }))
}
