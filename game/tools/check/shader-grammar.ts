import { UserError } from '../../../engine/errors.ts'
import { withoutComments } from '../../../engine/graphics/shader.ts'

/** Where there is no GL to compile a shader, this finds what is wrong with its grammar. */
export async function checkGrammar(bytes: Uint8Array, path: string): Promise<void> {
  const code = withoutComments(new TextDecoder().decode(bytes))
  if (!/\bvoid\s+main\b/.test(code)) throw new UserError(`${path}:1: a shader needs a "void main()"`)
  // With macros, what is written need not be grammatical.
  if (/^[ \t]*#\s*(if|define\s+\w+(\(|.*[^\w\s.]))/m.test(code)) return
  const { parse } = await import('@shaderfrog/glsl-parser/index.js')
  try {
    parse(code.replace(/^[ \t]*#.*/gm, ''), { quiet: true })
  } catch (error) {
    const { location, found } = error as { location?: { start: { line: number } }; found?: string | null }
    if (!location) throw error
    throw new UserError(
      `${path}:${location.start.line}: the shader cannot go on with ${found ? `"${found}"` : 'the end of the file'}; is a ; or a bracket missing?`,
    )
  }
}
