// Written into the page, so that the bar moves and the files are on their way before the game's code has come.
import { messageOf, UserError } from '../../errors.ts'
import { DATA_FOLDER, SCRIPT_FOLDER, type Download, type Loader, type Release } from './content-format.ts'
import { firstLanguage, showLanguage } from './content-languages.ts'
import { gunzip, runCode } from './content-unpacking.ts'
import { showFailure, showShare } from './content-page.ts'

type Bytes = Uint8Array<ArrayBuffer>

const release: Release = JSON.parse(document.getElementById('release')?.textContent ?? '')
const mayFetch = self.origin !== 'null' && location.protocol !== 'file:'
const handedOver = new Map<string, string>()
const loads = new Map<string, Promise<Bytes>>()
const arrived = new Map<string, number>()
let awaited: readonly Download[] = []
let language = firstLanguage(release)

function note({ name }: Download, bytes: number): void {
  arrived.set(name, bytes)
  loader.showProgress(awaited)
}

function notLoaded(path: string): UserError {
  return new UserError(language.notLoaded.replace('{file}', () => path))
}

/** A host may answer with its own page for a missing file, so a script that loads may still not have done its job. */
function runScript(path: string, hasRun: () => boolean): Promise<void> {
  return new Promise((resolve, reject) => {
    if (hasRun()) return resolve()
    const script = Object.assign(document.createElement('script'), { src: path })
    script.onload = script.onerror = () => (hasRun() ? resolve() : reject(notLoaded(path)))
    document.head.append(script)
  })
}

async function fromScript({ name }: Download): Promise<Bytes> {
  await runScript(`${SCRIPT_FOLDER}/${name}.js`, () => handedOver.has(name))
  const text = atob(handedOver.get(name) ?? '')
  handedOver.delete(name)
  const bytes = new Uint8Array(text.length)
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at)
  return bytes
}

async function fetched(download: Download): Promise<Bytes> {
  const path = `${DATA_FOLDER}/${download.name}`
  const { ok, body, headers } = await fetch(path)
  if (!ok || !body || headers.get('content-type')?.includes('html')) throw notLoaded(path)
  let length = 0
  const counter = new TransformStream<Bytes, Bytes>({
    transform(chunk, onward) {
      note(download, Math.min((length += chunk.length), download.bytes))
      onward.enqueue(chunk)
    },
  })
  const bytes = new Uint8Array(await new Response(body.pipeThrough(counter)).arrayBuffer())
  // Some hosts pack pictures anew.
  if (bytes.length !== download.bytes && !path.endsWith('.webp')) throw notLoaded(path)
  return bytes
}

async function load(download: Download): Promise<Bytes> {
  try {
    const bytes = await (mayFetch && !handedOver.has(download.name) ? fetched : fromScript)(download)
    note(download, download.bytes)
    return bytes
  } catch (error) {
    loads.delete(download.name)
    throw error instanceof UserError ? error : notLoaded(`${DATA_FOLDER}/${download.name}`)
  }
}

const loader: Loader = {
  release,
  modules: {},
  put: (name, base64) => void handedOver.set(name, base64),
  load(download) {
    const loading = loads.get(download.name) ?? load(download)
    loads.set(download.name, loading)
    return loading
  },
  showProgress(downloads) {
    awaited = downloads
    const sum = (bytesOf: (download: Download) => number): number =>
      downloads.reduce((sum, one) => sum + bytesOf(one), 0)
    showShare(sum(({ name }) => arrived.get(name) ?? 0) / (sum(({ bytes }) => bytes) || 1))
  },
  speak(code) {
    const wanted = release.languages.find((offered) => offered.code === code)
    if (wanted && wanted !== language) showLanguage((language = wanted))
  },
}
globalThis.m3engine = loader

async function loadCode(code: Download): Promise<void> {
  if (handedOver.has(code.name)) return runCode(await gunzip(code, await load(code)))
  await runScript(`${DATA_FOLDER}/${code.name}`, () => loader.start !== undefined)
  note(code, code.bytes)
}

async function boot(): Promise<void> {
  const { code, game, firstAtlases, menuAtlases, laterAtlases } = release
  const isForLevel = new URLSearchParams(location.search).has('level')
  // Which pictures a level needs is not known yet. The bar leaves room for all, so as never to go back.
  loader.showProgress([code, game, ...firstAtlases, ...menuAtlases, ...(isForLevel ? laterAtlases : [])])
  // The game asks for it again, and plays in its source language if it does not come.
  if (language.download) loader.load(language.download).catch(() => undefined)
  await Promise.all([loadCode(code), ...[game, ...firstAtlases, ...(isForLevel ? [] : menuAtlases)].map(loader.load)])
  loader.start?.()
}

showLanguage(language)
if (!mayFetch) document.querySelector('link[rel=manifest]')?.remove()
document.getElementById('reload')?.addEventListener('click', () => location.reload())
// One page has all of its files further down.
document.addEventListener('DOMContentLoaded', () => boot().catch((error: unknown) => showFailure(messageOf(error))))
