import { execFileSync, fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest'

const folder = mkdtempSync(join(tmpdir(), 'm3engine-platform-'))
const virtualDevices = join(folder, 'virtual-devices.node')
const title = `probe-${process.pid}`
const patiently = { timeout: 20_000 }
const xdotool = (line) => execFileSync('xdotool', line.split(' '), { encoding: 'utf8' }).trim()

beforeAll(() => {
  execFileSync('cc', ['-shared', '-fPIC', '-o', virtualDevices, 'tests/window/platform/virtual-devices.c', '-ldl'])
})
afterEach(() => execFileSync('setxkbmap', ['us']))
afterAll(() => rmSync(folder, { recursive: true }))

function start(side, env) {
  const options = { execArgv: ['--import', 'tsx'], silent: true, env: { ...process.env, ...env } }
  const child = fork('tests/window/platform/probe.ts', [title, virtualDevices, String(side)], options)
  const exited = once(child, 'close')
  let errors = ''
  child.stderr.on('data', (text) => (errors += text))
  onTestFinished(() => (child.kill(), exited))
  return { child, ended: exited.then(([status]) => ({ status, errors })) }
}

async function open(side = 400, env = {}) {
  const { child, ended } = start(side, env)
  const answer = () =>
    Promise.race([once(child, 'message'), ended.then(({ errors }) => Promise.reject(new Error(errors)))])
  await answer()
  const events = []
  const send = async (command = '') => {
    child.send(command)
    const [state] = await answer()
    events.push(...state.events)
    return state
  }
  /** Waits until the events of one type since the last call, as `describe` puts them, are `expected`. */
  const sees = async (type, describe, expected) => {
    const seen = async () => (await send(), events.filter((event) => event.type === type).map(describe))
    await expect.poll(seen, patiently).toEqual(expected)
    events.splice(0, Infinity, ...events.filter((event) => event.type !== type))
  }
  const id = xdotool(`search --sync --onlyvisible --name ${title}`)
  xdotool(`mousemove --window ${id} 5 5 windowfocus --sync ${id}`)
  await vi.waitFor(async () => {
    await send()
    expect(events.findLast(({ type }) => type === 'focus')?.focused).toBe(true)
  }, patiently)
  events.length = 0
  return { id, child, ended, send, sees }
}

const sign = (down) => (down ? '+' : '-')
const key = ({ key, down }) => sign(down) + key
const pad = ({ pad, button, down }) => `${pad}${sign(down)}${button}`
const plug = ({ pad, connected }) => sign(connected) + pad
const taps = (...names) => names.flatMap((name) => [`+${name}`, `-${name}`])

test('keys have friendly names, whatever Shift and Caps Lock say', async () => {
  const { sees } = await open()
  xdotool('key Return KP_Enter Escape space Prior Left F2 1')
  await sees('key', key, taps('enter', 'enter', 'escape', 'space', 'pageup', 'left', 'f2', '1'))
  xdotool('key Caps_Lock 25 Caps_Lock keydown Shift_L key 38 keyup Shift_L')
  await sees('key', key, [...taps('capslock', 'w', 'capslock'), '+shift', '+a', '-a', '-shift'])
  await sees('text', ({ text }) => text, [' ', '1', 'W', 'A'])
})

// X key codes: 25 is where a US keyboard has W, and 10 where it has 1.
test.each([
  ['ru', 'w'],
  ['il', 'w'],
  ['fr', 'z'],
])('letters and digits work in the %s layout', async (layout, letter) => {
  const { sees } = await open()
  xdotool('key space')
  execFileSync('setxkbmap', [layout])
  await sees('key', key, taps('space'))
  xdotool('key 25 10')
  await sees('key', key, taps(letter, '1'))
})

test('a held key does not repeat, and is released when the focus goes', async () => {
  const { sees, send } = await open()
  xdotool('keydown d')
  onTestFinished(() => xdotool('keyup d'))
  // Its text does repeat, which shows that the system has begun to.
  let letters = 0
  const countLetters = async () => (letters += (await send()).events.filter(({ type }) => type === 'text').length)
  await expect.poll(countLetters, patiently).toBeGreaterThan(2)
  await send('push 0x200 1 13') // window 1 loses the focus
  await sees('key', key, taps('d'))
})

test('the primary button and the wheel report where they are', async () => {
  const { id, sees } = await open()
  xdotool(`mousemove --window ${id} 30 40 click 3 mousedown 1 mousemove --window ${id} 90 45 mouseup 1 click 5 click 4`)
  await sees('wheel', ({ x, y, amount }) => [x, y, amount].join(), ['90,45,1', '90,45,-1'])
  const steps = []
  await sees('pointer', ({ phase, x, y }) => steps.push(`${phase} ${x},${y}`), expect.any(Array))
  expect(steps.slice(steps.indexOf('down 30,40'))).toEqual(['down 30,40', 'move 90,45', 'up 90,45'])
})

test('a press that leaves the window ends, and neither a click nor a drag after it is lost', async () => {
  const { id, sees } = await open()
  const seen = []
  const since = async () => {
    await sees('pointer', ({ phase, x }) => seen.push(`${phase} ${x}`), expect.any(Array))
    return seen
  }
  const act = async (x, words, last) => {
    seen.length = 0
    xdotool(`mousemove --window ${id} ${x} 40 ${words}`.trim())
    await expect.poll(since, patiently).toContainEqual(expect.stringMatching(last))
    return seen.filter((event) => /down|up/.test(event))
  }
  const leaveAndReturn = async (outside) => {
    await act(30, 'mousedown 1', /down/)
    await act(500, '', /up/)
    // The button's true state is asked of a library that loads now.
    await act(520, `${outside} sleep 0.5 mousemove --window ${id} 90 40`.trim(), /move 90/)
  }
  await leaveAndReturn('mouseup 1')
  expect(await act(90, 'click 1', /up/)).toEqual(['down 90', 'up 90'])
  await leaveAndReturn('mouseup 1')
  expect(await act(90, `mousedown 1 mousemove --window ${id} 92 40`, /down/)).toEqual(['down 92'])
  expect(await act(150, 'mouseup 1', /up/)).toEqual(['up 150'])
  await leaveAndReturn('')
  expect(await act(90, `mouseup 1 mousemove --window ${id} 95 40`, /move 95/)).toEqual([])
})

test('a finger is one pointer, and neither it nor a new monitor stops the input', async () => {
  const { send } = await open()
  await send('push 0x700 1 0') // a finger goes down
  await send('push 0x150 0 2') // a monitor is connected
  await send('push 0x401 1 -1 0x101') // SDL's mouse stand-in for that finger
  const { events } = await send('push 0x402 1 -1 0x001')
  expect(events).toMatchObject([{ phase: 'up', touch: true }, { phase: 'leave' }])
})

test('the first frame after a resize fills the window, and too small a window springs back', async () => {
  const { id, send } = await open()
  xdotool(`windowsize ${id} 700 500`)
  await expect.poll(send, patiently).toMatchObject({ drawnSize: { width: 700, height: 500 } })
  expect(await send()).toMatchObject({ farCorner: [0, 255, 0, 255], glError: 0 })
  xdotool(`windowsize ${id} 50 300`)
  await expect.poll(send, patiently).toMatchObject({ drawnSize: { width: 200, height: 300 } })
})

test('a window larger than the screen opens within it', async () => {
  const { send } = await open(9000)
  const [width, height] = xdotool('getdisplaygeometry').split(' ').map(Number)
  await expect.poll(send, patiently).toMatchObject({ drawnSize: { width, height: height - 40 } })
})

test('full screen goes on and off from inside an event', async () => {
  const { id, send } = await open()
  for (const fullscreen of [true, false]) {
    xdotool(`windowfocus --sync ${id} key F11`)
    await expect.poll(send, patiently).toMatchObject({ fullscreen, glError: 0 })
  }
})

test('pads keep their numbers through plugging and unplugging', async () => {
  const { send, sees } = await open()
  for (const command of ['plug', 'plug', 'plug', 'button 0 0 1', 'unplug 0', 'button 0 9 1', 'plug'])
    await send(command)
  for (const command of ['button 2 6 1', 'unplug 1', 'unplug 0']) await send(command)
  await sees('plug', plug, ['+0', '+1', '+2', '-0', '+0', '-2', '-1'])
  await sees('pad', pad, ['0+a', '0-a', '1+leftshoulder', '0+start', '1-leftshoulder'])
})

test('the stick is a direction pad that does not chatter', async () => {
  const { send, sees } = await open()
  await send('plug')
  const lean = (axis, amount) => send(`axis 0 ${axis} ${Math.round(amount * 32767)}`)
  for (const x of [0.3, 0.6, 0.5, 0.6, 0.4, 0.7]) await lean(0, x)
  await lean(1, -0.75)
  await sees('pad', pad, ['0+right'])
  await lean(0, 0.1)
  await send('button 0 11 1') // the direction pad's up joins the stick's
  await lean(1, 0)
  await sees('pad', pad, ['0-right', '0+up'])
  await send('button 0 11 0')
  await sees('pad', pad, ['0-up'])
})

test.each([
  ["the game's class, and leaves the compositor on", {}, [`"${title}", "${title}"`, 'not found']],
  [
    "what the user's own SDL settings say",
    { SDL_VIDEO_X11_WMCLASS: 'mine', SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR: '1' },
    ['"mine", "mine"', '= 1'],
  ],
])('the window has %s', async (_, env, expected) => {
  const { id } = await open(400, env)
  const lines = execFileSync('xprop', ['-id', id, 'WM_CLASS', '_NET_WM_BYPASS_COMPOSITOR'], { encoding: 'utf8' })
  expect(lines.trim().split('\n')).toEqual(
    expected.map((text) => expect.stringMatching(text.replace('not found', 'not found|no such atom'))),
  )
})

test('the screensaver may start', async () => {
  const { send } = await open()
  expect(await send()).toMatchObject({ allowsScreensaver: 1 })
})

test('under an input method, text is taken only in a field, and keys always', async () => {
  const { send, sees } = await open(400, { XMODIFIERS: '@im=local' })
  for (const [typing, letter] of [
    ['off', 'a'],
    ['on', 'b'],
    ['off', 'c'],
    ['on', 'd'],
  ]) {
    await send(`typing ${typing}`)
    xdotool(`key ${letter}`)
    await sees('key', key, taps(letter))
  }
  await sees('text', ({ text }) => text, ['b', 'd'])
})

test('what an input method composes is reported, whole if SDL sends it in pieces', async () => {
  const { send, sees } = await open(400, { XMODIFIERS: '@im=local' })
  await send('typing on')
  await send('compose 0 にほ')
  await sees('compose', ({ text }) => text, ['にほ'])
  await send('compose 0 あいうえおかきくけこ 10 さし')
  await sees('compose', ({ text }) => text, ['あいうえおかきくけこさし'])
})

test('drawing goes on after failed swaps, in a context that is made anew', async () => {
  const { id, child, ended, send, sees } = await open(400, { LD_PRELOAD: virtualDevices })
  await send('fail-swaps 2')
  await send('draw')
  await sees('restored', ({ type }) => type, ['restored', 'restored'])
  xdotool(`windowsize ${id} 500 300`)
  await expect
    .poll(send, patiently)
    .toMatchObject({ drawnSize: { width: 500, height: 300 }, farCorner: [0, 255, 0, 255], glError: 0 })
  // The last four bytes of the dump are the window's last pixel, as the X server has it.
  await expect
    .poll(() => [...execFileSync('xwd', ['-silent', '-id', id]).subarray(-4, -1)], patiently)
    .toEqual([0, 255, 0])
  child.send('push 0x200 1 14')
  expect(await ended).toMatchObject({ status: 0 })
})

test('closing lets the program end by itself', async () => {
  const { child, ended } = await open()
  child.send('push 0x200 1 14') // the close button of window 1
  expect(await ended).toMatchObject({ status: 0 })
})
