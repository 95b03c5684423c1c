import { setTimeout as sleep } from 'node:timers/promises'

const KEYS = 'Up Down Left Right Return Return Escape Tab space BackSpace Delete h f u r p z x q e t v o i 1 5'.split(
  ' ',
)
const BUTTONS = 'a a b start up down left right'.split(' ')
/** None has a slash, so a prompt for a path cannot be led out of the cage. */
const WORDS = ['12', '-1', 'BCDF2', 'x:99999', '[::1', 'nowhere.invalid', 'ada b', '%s{0}', 'w'.repeat(24)]
const SIZES = [
  [480, 480],
  [1280, 720],
  [720, 1280],
  [500, 900],
  [900, 490],
]

export function resize(game, size) {
  // xdotool would wait for a change that never comes.
  if (String(size) !== String(game.size)) game.resize(...(game.size = size))
}

export function clickOn(game, { x, y, width, height }) {
  game.moveTo({ x: x + width / 2, y: y + height / 2 }, 'click', 1)
}

export function cutLink({ proxy }, milliseconds) {
  proxy.isBlocked = true
  proxy.cutAll()
  void sleep(milliseconds).then(() => (proxy.isBlocked = false))
}

/** A gentle prank seldom closes a dialog. */
export async function playPrank(game, cage, random, isGentle) {
  const { widgets, board, hint, name } = game.screen
  const anywhere = () => ({ x: random.below(game.size[0]), y: random.below(game.size[1]) })
  const anyCell = () => game.middleOf(`${'abcde'[random.below(5)]}${1 + random.below(4)}`)
  const choices = widgets.filter(({ id, y }) => y > 0 && !['quit', 'fullscreen'].includes(id))
  const clickWidget = () => choices.length > 0 && clickOn(game, random.pick(choices))
  const dragPiece = () => {
    const from = anyCell()
    const side = board.height / board.rows.length
    game.drag(from, random.pick([anyCell(), { ...from, x: from.x + side }, { ...from, y: from.y + side }]))
  }
  const gentle = [
    () => game.press(random.pick(['Tab', 'Up', 'Down', 'Left', 'Right'])),
    () => game.drag(anywhere(), anywhere()),
    () => game.moveTo(anywhere(), 'click', random.pick([3, 4, 5])),
    () => resize(game, random.pick(SIZES)),
  ]
  const pranks = [
    ...gentle,
    ...Array(board?.rows && name !== 'editor' ? 2 : 6).fill(clickWidget),
    ...Array(4).fill(() => game.press(random.pick(KEYS))),
    ...Array(board?.rows ? 5 : 0).fill(dragPiece),
    ...Array(name === 'play' ? 3 : 0).fill(() =>
      hint && board?.rows ? game.clickCells(...hint.split('-')) : game.press('h'),
    ),
    // A game that has ended never answers.
    () => Promise.race([game.tap(0, random.pick(BUTTONS)), sleep(1000)]),
    () => random.below(2) || game.type(random.pick(WORDS)),
    () => game.moveTo(anywhere(), 'click', 1),
    () => random.below(3) || cutLink(cage, random.below(1500)),
    () => random.below(8) || cage.dismissBots(),
  ]
  // On the menu, a stray key or click would soon find Quit.
  await (name === 'menu' ? clickWidget : random.pick(isGentle ? gentle : pranks))()
}
