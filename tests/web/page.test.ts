import { describe, expect, test } from 'vitest'
import { GRID } from '../screens/moves.ts'
import { showsBoard } from '../window/moves.ts'
import { PHONE, useChromium } from './driver.ts'
import { useSite } from './games.ts'

const chromium = useChromium()
const used = useSite()
const { at } = used
const ROWS = GRID.split('\n')

const hasPixels = (game, ...size) =>
  expect
    .poll(() => game.page.$eval('canvas', ({ width, height }) => [width, height]), { timeout: game.patience })
    .toEqual(size)

test('the canvas has the pixels of the screen, as the phone turns, as the ratio changes, and inside a notch', async () => {
  const game = await chromium.open(at('long'), { viewport: PHONE })
  await hasPixels(game, 780, 1688)
  const upright = game.screen.board
  game.resize(844, 390)
  await game.reach('play', ({ board }) => board.y + board.height <= 780 && board.x !== upright.x)
  await hasPixels(game, 1688, 780)
  await showsBoard(game, ROWS)
  // As zooming does it. Chromium tells a page nothing when only an imitated ratio changes.
  await game.page.setViewport({ ...PHONE, width: 850, height: 390, deviceScaleFactor: 1 })
  await hasPixels(game, 850, 390)

  const before = await game.reach('play', ({ board }) => board.y + board.height <= 390)
  const session = await game.page.createCDPSession()
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 100, bottom: 20 } })
  await hasPixels(game, 750, 370)
  await game.reach('play', ({ board }) => board.x !== before.board.x)
  game.clickCells('d3', 'c3')
  expect(await game.until(() => game.turns[0])).toMatchObject({ move: 'd3-c3', accepted: true })
})

test('no frame is asked for at rest', async () => {
  const countFrames = () => {
    const ask = requestAnimationFrame
    const counts = (globalThis.frameCounts = { ours: 0, quiet: 0 })
    globalThis.requestAnimationFrame = (frame) => ((counts.quiet = 0), counts.ours++, ask(frame))
    const tick = () => (counts.quiet++, ask(tick))
    tick()
  }
  const game = await chromium.open(at('long'), { prepare: (page) => page.evaluateOnNewDocument(countFrames) })
  game.press('p')
  await game.reach('pause')
  await game.page.waitForFunction('frameCounts.ours > 0 && frameCounts.quiet > 60', { polling: 50 })
})

test('a lost GL context comes back with the same picture, and play goes on', async () => {
  const game = await chromium.open(at('long'))
  await game.evaluate(async () => {
    const canvas = document.querySelector('canvas')
    const context = canvas.getContext('webgl').getExtension('WEBGL_lose_context')
    const next = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)))
    context.loseContext()
    await next('webglcontextlost')
    context.restoreContext()
    await next('webglcontextrestored')
  })
  await showsBoard(game, ROWS)
  game.clickCells('d3', 'c3')
  await showsBoard(game, (await game.reach('play', ({ moves }) => moves === 1)).board.rows)
})

test('the setting fills the screen, and the menu of a long press stays shut', async () => {
  const game = await chromium.open(at())
  await game.click('settings')
  await game.click('fullscreen')
  await game.sent()
  await game.page.waitForFunction(() => document.fullscreenElement, { polling: 50 })
  const opens = (canvas) => canvas.dispatchEvent(new Event('contextmenu', { cancelable: true }))
  expect(await game.page.$eval('canvas', opens)).toBe(false)
})

test('a game that was left in full screen fills it again at the first press that a browser counts', async () => {
  const game = await chromium.open(at())
  await game.click('settings')
  await game.click('fullscreen')
  await game.reach('settings', ({ focus }) => focus === 'fullscreen')
  // Each look that the test takes into a page counts as a press.
  const untouched = await chromium.open(at(), { context: game.page.browserContext() })
  untouched.press('Escape', 'Tab')
  await untouched.sent()
  await untouched.page.waitForFunction(() => document.fullscreenElement, { polling: 50, timeout: game.patience })
})

test("a fault in an extension's script does not stop the game, and one in its own does", async () => {
  const game = await chromium.open(at('long'))
  const inject = (code, address) => game.page.addScriptTag({ content: `${code}\n//# sourceURL=${address}` })
  for (const code of ['Promise.reject(new Error("theirs"))', 'Promise.reject({})', 'throw new Error("theirs")'])
    await inject(code, 'chrome-extension://abc/inpage.js')
  await inject('Promise.reject(new Error("ours"))', 'game.js')
  expect(await game.failure()).toContain('ours')
})

describe('sound', () => {
  /** Puts a meter in front of the loudspeakers. */
  function listen() {
    const { connect } = AudioNode.prototype
    const { start } = AudioBufferSourceNode.prototype
    const heard = (globalThis.heard = { sources: [], context: undefined, level: () => 0 })
    AudioNode.prototype.connect = function (target) {
      if (target instanceof AudioDestinationNode) {
        const meter = connect.call(this, new AnalyserNode((heard.context = this.context)))
        const samples = new Float32Array(meter.fftSize)
        heard.level = () => (meter.getFloatTimeDomainData(samples), Math.max(...samples))
      }
      return connect.call(this, target)
    }
    AudioBufferSourceNode.prototype.start = function () {
      heard.sources.push(this)
      start.call(this)
    }
  }
  /** Gives the game a context that renders at once, and plays a second of each level into its limiter. */
  function renderOffline() {
    const context = new OfflineAudioContext(1, 96_000, 48_000)
    const { connect } = AudioNode.prototype
    let bus
    globalThis.AudioContext = function () {
      return Object.assign(context, { suspend: async () => {}, resume: async () => {} })
    }
    AudioNode.prototype.connect = function (target) {
      if (target instanceof DynamicsCompressorNode) bus ??= target
      return connect.call(this, target)
    }
    AudioBufferSourceNode.prototype.start = () => {}
    globalThis.peaksOf = async (...levels) => {
      const [tone, level] = [new OscillatorNode(context), new GainNode(context)]
      levels.forEach((value, second) => level.gain.setValueAtTime(value, second))
      tone.connect(level).connect(bus)
      tone.start()
      const samples = (await context.startRendering()).getChannelData(0)
      return levels.map((_, second) => Math.max(...samples.subarray(48_000 * (second + 0.5), 48_000 * (second + 1))))
    }
  }
  const hears = (game, check) => game.page.waitForFunction(check, { polling: 20, timeout: game.patience })

  test('waits for the first press, loops its music, and stops behind another tab', async () => {
    const game = await chromium.open(`${used.site.url}?level=long`, {
      prepare: (page) => page.evaluateOnNewDocument(listen),
    })
    await hears(game, 'heard.sources.some(({ loop }) => loop)')
    expect(await game.page.evaluate('[heard.context.state, heard.level()]')).toEqual(['suspended', 0])
    game.clickCells('d3', 'c3')
    await game.sent()
    await hears(game, 'heard.level() > 0.01 && heard.sources.some(({ loop }) => !loop)')
    await (await game.page.browserContext().newPage()).bringToFront()
    await hears(game, 'heard.context.state === "suspended"')
    await game.page.bringToFront()
    await hears(game, 'heard.context.state === "running"')
    expect(game.stderr).toBe('')
  })

  test('is as loud as it was made, and stays under full scale in the loudest cascade', async () => {
    const game = await chromium.open(`${used.site.url}?level=long`, {
      prepare: (page) => page.evaluateOnNewDocument(renderOffline),
    })
    const [quiet, loud] = await game.evaluate(() => globalThis.peaksOf(0.25, 6))
    expect(quiet).toBeCloseTo(0.25, 2)
    expect(loud).toBeGreaterThan(0.7)
    expect(loud).toBeLessThan(1)
  })

  test('that cannot be decoded is named in the log, and play goes on', async () => {
    const spoil = () => {
      BaseAudioContext.prototype.decodeAudioData = BaseAudioContext.prototype.createBuffer = () => JSON.parse('')
    }
    const game = await chromium.open(`${used.site.url}?level=easy`, {
      prepare: (page) => page.evaluateOnNewDocument(spoil),
    })
    game.clickCells('d3', 'c3')
    await game.until(() => /sounds\/.*cannot play this sound/.test(game.stderr))
    await game.reach('won')
  })

  test('that the browser cannot make is no reason to stop', async () => {
    const deaf = () => (globalThis.AudioContext = undefined)
    const game = await chromium.open(`${used.site.url}?level=easy`, {
      prepare: (page) => page.evaluateOnNewDocument(deaf),
    })
    game.clickCells('d3', 'c3')
    await game.reach('won')
    expect(game.stderr).toBe('')
  })
})

test('`ready` comes before the background loads, and nothing is asked of another site', async () => {
  const log = []
  const prepare = (page) =>
    page.on('request', (request) => log.push(request.url())).on('console', (line) => log.push(line.text()))
  const game = await chromium.visit(`${used.site.url}?trace`, { prepare })
  const ready = await game.until(() => log.indexOf('{"event":"ready"}') + 1)
  await game.until(() => log.length > ready, 'a download in the background')
  await game.page.waitForNetworkIdle()
  expect(log.filter((line) => !line.startsWith(used.site.url) && !/^(data|blob):/.test(line))).toEqual([
    '{"event":"ready"}',
  ])
})

describe('the page says what is wrong', () => {
  test.each([
    ['level=<b>nowhere</b>', 'This game has no level "<b>nowhere</b>".'],
    ['seed=many', 'is not a seed'],
    ['join=x', 'is not a room code'],
  ])('with ?%s', async (query, words) => {
    expect(await (await chromium.visit(`${used.site.url}?${query}`)).failure()).toContain(words)
  })

  test('with no WebGL', async () => {
    const refuse = () => {
      const { getContext } = HTMLCanvasElement.prototype
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind === 'webgl' ? null : getContext.call(this, kind, options)
      }
    }
    const game = await chromium.visit(at(), { prepare: (page) => page.evaluateOnNewDocument(refuse) })
    expect(await game.failure()).toMatch(/needs WebGL/)
  })

  test('with a picture that does not load', async () => {
    used.site.alter = (name, bytes) => (name.endsWith('.webp') ? undefined : bytes)
    expect(await (await chromium.visit(at())).failure()).toMatch(/\.webp/)
  })

  test('after a fault in a timer', async () => {
    const game = await chromium.open(at())
    await game.page.addScriptTag({ content: 'setTimeout(() => { throw new Error("stray") })' })
    expect(await game.failure()).toMatch(/met an error.*stray/)
  })

  test('after a crash, and the game goes on from its last move', async () => {
    const game = await chromium.open(at('long'))
    game.clickCells('d3', 'c3')
    const { score } = await game.reach('play', ({ moves }) => moves === 1)
    await game.evaluate(() => void (WebGLRenderingContext.prototype.clear = () => JSON.parse('<i>')))
    game.press('Right')
    expect(await game.failure()).toMatch(/met an error.*<i>/)
    const again = await chromium.open(at(), { context: game.page.browserContext() })
    await game.kill()
    await again.click('continue')
    await again.reach('play', (screen) => screen.score === score)
  })
})
