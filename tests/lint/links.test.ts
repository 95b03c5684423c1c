import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const root = new URL('../../', import.meta.url)
const pages = readdirSync(new URL('docs', root)).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []))
const proseOf = (url) => readFileSync(url, 'utf8').replace(/```.*?```/gs, '')

/** As GitHub names them. */
const anchorsOf = (url) =>
  [...proseOf(url).matchAll(/^#+ (.*)/gm)].map(
    ([, heading]) =>
      `#${heading
        .toLowerCase()
        .replaceAll(' ', '-')
        .replace(/[^\w-]/g, '')}`,
  )

const linksOf = (page) => [...proseOf(new URL(page, root)).matchAll(/\]\((?!https:)(.*?)\)/g)].map(([, link]) => link)

test.each(['README.md', ...pages])('every link in %s leads to a file, and to a heading of it', (page) => {
  const broken = linksOf(page).filter((link) => {
    const url = new URL(link, new URL(page, root))
    return !existsSync(url) || (url.hash !== '' && !anchorsOf(url).includes(url.hash))
  })
  expect(broken).toEqual([])
})

test('the README leads to every page', () => {
  expect(linksOf('README.md')).toEqual(expect.arrayContaining(pages))
})
