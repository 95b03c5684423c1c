// The engine's usual numbers, colours, keys, picture names and words: what every game has unless it says otherwise.
// To change one for a game, copy its line into that game's constants.ts. An edit here changes all games, once built.
// Times are in seconds. Sizes are in points: a 720x720 window is 720 points wide, and they grow with the window.

export const constants = {
  /** Saves and progress are kept under this name. Left empty, it is the name of the game's folder. */
  id: '',

  /** The names of pieces 1 to 8, for goals and weights. With 'donut' first, piece 1 is `textures/piece-donut`. */
  pieces: ['star', 'triangle', 'circle', 'hexagon', 'diamond', 'square', 'heart', 'drop'],

  /** Rule numbers of swap mode, which tap and link share. A save keeps those that it was played with. */
  swap: {
    /** The move limit and the target of a level that names none. */
    moves: 20,
    target: 2000,
    shuffles: 3,
    /** Step n of a cascade scores n times these. */
    pointsPerPiece: 10,
    pointsPerBlocker: 20,
    pointsPerDelivery: 500,
    pointsPerSpareMove: 200,
    /** What the extra-moves prop gives. */
    extraMoves: 5,
    /** From this step of a cascade on, new pieces are chosen so as not to match. */
    calmDepth: 25,
    /** In a level with no `stars` key, these shares of the target give two and three stars. */
    twoStarPercent: 120,
    threeStarPercent: 140,
  },

  /** Tap mode's own. A group of each size makes that special, and any other that its kind of match makes. */
  tap: { target: 900, lineSize: 5, bombSize: 7, colorBombSize: 9 },

  /** Likewise for the length of a path in link mode. */
  link: { target: 900, lineSize: 6, bombSize: 8, colorBombSize: 10 },

  /** Rule numbers of drop mode. A save keeps those that it was played with. */
  drop: {
    /** This many of a colour pop. */
    popSize: 4,
    /** A step of a chain scores this for each piece, times the sum of chain power, colour bonus and group bonuses. */
    pointsPerPiece: 10,
    maxMultiplier: 999,
    /** The power of a chain's second step. It then doubles, but rises by `chainPowerRise` at most. */
    chainPower: 8,
    chainPowerRise: 32,
    /** For two colours at once. It doubles with each further colour. */
    colorBonus: 3,
    /** A group's bonus is 2 for one piece over `popSize` and 1 for each further piece, until the group is large. */
    largeGroupSize: 11,
    largeGroupBonus: 10,
    pointsPerGarbage: 70,
    /** The most garbage that falls after one pair. */
    maxGarbageFall: 30,
    /** What emptying the well adds to the next chain. */
    allClearGarbage: 30,
  },

  /** Rule numbers of columns mode. A save keeps those that it was played with. */
  columns: {
    /** This many of a colour in a line clear. */
    lineLength: 3,
    /** A step scores this for each piece, times its number of lines plus `chainBonus` for each step before it. */
    pointsPerPiece: 10,
    chainBonus: 2,
    /** One random column in this many is a prism. 0 for none. */
    prismEvery: 30,
    /** These three are as in drop mode. */
    pointsPerGarbage: 25,
    maxGarbageFall: 18,
    allClearGarbage: 12,
  },

  /** Rule numbers of capsules mode, which mean what they do in columns mode. */
  capsules: {
    lineLength: 4,
    pointsPerPiece: 10,
    /** On top of `pointsPerPiece`. */
    pointsPerGerm: 50,
    chainBonus: 2,
    pointsPerGarbage: 300,
    maxGarbageFall: 4,
  },

  /** How what falls is steered in drop, columns and capsules. Speeds are in rows a second. */
  dropHandling: {
    fallSpeed: 1.2,
    /** Added with each pair placed. */
    fallSpeedRise: 0.03,
    maxFallSpeed: 12,
    softDropSpeed: 24,
    /** How long a landed pair can still be steered, and how often steering it starts that time again. */
    lockDelay: 0.5,
    lockResets: 8,
    /** A held direction repeats after this delay, so many times a second. */
    repeatDelay: 0.16,
    repeatRate: 25,
    /** A shift or a turn pressed this long before a pair appears still counts. */
    earlyPress: 0.2,
    /** How long the computer may think in one frame. */
    thinkingSlice: 0.002,
    /** The computer's pace at each strength: the time before each shift or turn, and the speed of its drop. */
    computer: {
      easy: { inputTime: 0.35, dropSpeed: 5 },
      normal: { inputTime: 0.22, dropSpeed: 9 },
      hard: { inputTime: 0.1, dropSpeed: 20 },
    },
    replay: { inputTime: 0.1, dropSpeed: 22 },
  },

  /** Who plays for `playtest`, `tune` and the editor's meter: random, casual (made to play like a person), greedy or expert. */
  balancing: { bot: 'greedy' },

  /** What the settings screen starts with. */
  settings: {
    effectsVolume: 0.8,
    musicVolume: 0.6,
    fullscreen: false,
    animationSpeed: 1,
    reducedMotion: false,
    manual: false,
    unlockAll: false,
    autoHint: true,
    /** Whether the levels are listed, in a game that has a map. */
    levelList: false,
  },

  menu: {
    /** The modes whose games and online matches it offers, of swap, tap, link, drop, columns and capsules. */
    modes: ['swap', 'drop'],
    /** Which games of those modes are under "More ways to play". With none, the menu has no such entry. */
    games: [
      'endless',
      'timed',
      'custom',
      'tap-endless',
      'tap-timed',
      'link-endless',
      'link-timed',
      'drop',
      'computer',
      'two',
      'columns',
      'columns-computer',
      'columns-two',
      'capsules',
      'capsules-computer',
      'capsules-two',
    ],
    /** The rows of the settings screen. One that is left out keeps the value that `settings` gives it. */
    settings: [
      'effectsVolume',
      'musicVolume',
      'fullscreen',
      'animationSpeed',
      'reducedMotion',
      'autoHint',
      'unlockAll',
      'language',
      'keys',
    ],
    /** One big Play button under the logo, with the other entries small, in place of a column of buttons. */
    bigPlay: false,
    /** Whether it offers these. An exported game never offers the editor. Without `saves`, Continue still works. */
    online: true,
    editor: true,
    saves: true,
    playStyle: true,
    quit: true,
    /** A level for each date, the same for everyone, and the count of the days in a row on which it was won. */
    daily: false,
    streak: true,
    /** The ids of the levels, or the chapters, that it is taken from. With none, it is any level that suits. */
    dailyLevels: [] as string[],
    /** A page of the player's figures, and the badges of the group `badges`. */
    records: false,
    badges: false,
    /** Whether the levels lie on a map. The player can still choose the list. */
    map: false,
  },

  /** Whether a level opens with a card of its goals. */
  goalCard: false,

  /** Who stands beside the board and reacts to play: 'pip' shows textures/face-pip. A chapter may name another. */
  companion: '',

  /** In pixels. */
  window: { width: 1120, height: 720, minWidth: 480, minHeight: 480 },

  timings: {
    /** For each letter of a line of the story. */
    storyLetter: 0.018,
    swap: 0.16,
    refusedSwap: 0.32,
    clear: 0.24,
    /** Between one blast and those that it sets off. */
    blastWave: 0.2,
    /** How long a blast takes to cross one cell. */
    blastSpread: 0.025,
    flight: 0.45,
    /** Falls start at this speed and gain the next every second, in cells a second. */
    fallSpeed: 3,
    fallAcceleration: 55,
    bounce: 0.13,
    shuffle: 0.55,
    conveyor: 0.32,
    change: 0.3,
    floatingPoints: 0.9,
    callOut: 1,
    scoreCount: 0.45,
    screenSlide: 0.24,
    /** Between the last step of a game and its result. */
    resultDelay: 0.8,
    /** The result of a game against time takes no press for this long, nor while presses keep coming. */
    resultGuard: 1.4,
    /** A move that has played for this long doubles its speed, again and again, each `hurryDoubling`. */
    longMove: 2.5,
    hurryDoubling: 0.8,
    message: 4,
    idleHint: 8,
    /** A hint moves for this long and then stands still, so that a board left alone draws nothing. */
    hintMotion: 2.4,
    replayPause: 0.5,
    /** The rest are drop mode's. This is each count of its "3, 2, 1". */
    readyBeat: 0.45,
    pairShift: 0.06,
    pairTurn: 0.1,
    squash: 0.16,
    /** A group lights up for this long before it pops, and what is above waits for the next before it falls. */
    popGlow: 0.38,
    popPause: 0.14,
    /** How long a lost well takes to turn grey. */
    defeat: 0.8,
  },

  /** A clear of three shakes by `least` points, each further piece by `perPiece` more, up to `most`. */
  shake: { least: 1.5, perPiece: 0.9, most: 14, seconds: 0.22 },

  /** Where the panel and its text go. */
  layout: {
    margin: 22,
    /** In a window this much wider than tall, the panel stands beside the board; otherwise above it. */
    wideRatio: 1.25,
    panelWidth: 296,
    panelHeight: 150,
    /** The line of advice under the board. */
    messageHeight: 54,
    largestCell: 104,
    dialogWidth: 520,
    buttonHeight: 58,
  },

  font: 'Fredoka-SemiBold',
  /** For variable fonts: 100 is thin, 400 regular, 700 bold and 900 black. */
  fontWeight: 600,
  textSizes: { title: 92, callOut: 64, counter: 54, heading: 34, button: 26, body: 23, small: 19 },

  colors: {
    text: '#fff6e5',
    dimText: '#c3b6f2',
    accent: '#ffc94d',
    good: '#3ddc97',
    warning: '#ff7da3',
    ink: '#1b1440',
    shadow: '#1b144099',
    /** What dims the game behind a dialog. */
    veil: '#0c0824b0',
    /** Must match the inside of the frame pictures. */
    board: '#221a52',
    /** Stands for any piece, under the picture of a special or a lock in goals and on cards. */
    blank: '#cfc7ee',
    /** The sparks of pieces 1 to 8. */
    pieces: ['#ffd92e', '#2fd058', '#f42a3c', '#2b84ff', '#a548f8', '#ff8a1e', '#ff78bc', '#8cecf8'],
    /** The sparks and ghosts of spheres 1 to 8. */
    spheres: ['#f42a3c', '#2b84ff', '#2fd058', '#ffd92e', '#a548f8', '#ff8a1e', '#8cecf8', '#ff78bc'],
    /** On the map: the road, and the ground of chapter after chapter. */
    path: '#f6dfae',
    grounds: ['#5fb262', '#3f9e8c', '#a3b24e', '#5b8fc9', '#8f74c4', '#cf9a5c'],
    /** What darkens the pieces of a lost well. */
    defeated: '#66608c',
    /** The trail of a pair that is thrown down. */
    streak: '#c3b6f240',
    portals: ['#5ee7ff', '#ff9f43', '#b6ff5e', '#ff7ad9', '#fff36b', '#b79bff'],
    /** A mechanic that has no picture yet, and no colour of its own, takes one of these. */
    placeholders: ['#ffb3a0', '#ffd98a', '#c8ee8c', '#8ee8cc', '#9cd4ff', '#c8b4ff', '#ffb0dc'],
  },

  /** Players can rebind these on the settings screen. */
  keys: {
    up: ['up', 'w'],
    down: ['down', 's'],
    left: ['left', 'a'],
    right: ['right', 'd'],
    confirm: ['enter', 'space'],
    back: ['escape', 'backspace'],
    buttons: ['tab'],
    pause: ['p'],
    hint: ['h'],
    shuffle: ['f'],
    undo: ['u'],
    restart: ['r'],
    fullscreen: ['f11'],
  },
  gamepad: {
    up: ['up'],
    down: ['down'],
    left: ['left'],
    right: ['right'],
    confirm: ['a'],
    back: ['b'],
    buttons: ['y'],
    pause: ['start'],
    hint: ['x'],
    shuffle: ['rightshoulder'],
    undo: ['leftshoulder'],
    restart: [] as string[],
    fullscreen: [] as string[],
  },
  /** Drop mode's keys for the first and the second player. Alone, both work. In a game they come before those above. */
  dropKeys: [
    {
      left: ['a'],
      right: ['d'],
      rotateLeft: ['q', 'z'],
      rotateRight: ['w', 'x'],
      softDrop: ['s'],
      hardDrop: ['space'],
    },
    {
      left: ['left'],
      right: ['right'],
      rotateLeft: ['m'],
      rotateRight: ['up'],
      softDrop: ['down'],
      hardDrop: ['enter'],
    },
  ],
  dropGamepad: {
    left: ['left'],
    right: ['right'],
    rotateLeft: ['b', 'x'],
    rotateRight: ['a'],
    softDrop: ['down'],
    hardDrop: ['up', 'y'],
  },
  keyRepeat: { delay: 0.35, interval: 0.09 },

  /** The games under "More ways to play", written as level files are. */
  modes: {
    endless: 'size: 8x8\ncolors: 6\nspecials: yes\nmoves: unlimited\ntarget: none\nstars: 5000, 15000, 40000',
    timed: 'size: 8x8\nspecials: yes\ntime: 90\ntarget: none\nauto-shuffle: yes\nstars: 3000, 8000, 15000',
    'tap-endless':
      'mode: tap\nsize: 8x8\ncolors: 6\nspecials: yes\nmoves: unlimited\ntarget: none\nstars: 2000, 6000, 15000',
    'tap-timed':
      'mode: tap\nsize: 8x8\ncolors: 4\nspecials: line, bomb, color-bomb\ntime: 90\ntarget: none\nauto-shuffle: yes\nstars: 2000, 3500, 5500',
    'link-endless':
      'mode: link\nsize: 7x7\ncolors: 5\nspecials: yes\nmoves: unlimited\ntarget: none\nstars: 1000, 3000, 8000',
    'link-timed':
      'mode: link\nsize: 7x7\ncolors: 5\ndiagonals: yes\nspecials: line, bomb, color-bomb\ntime: 90\ntarget: none\nauto-shuffle: yes\nstars: 1500, 3000, 4500',
    drop: 'mode: drop',
    versus: 'mode: drop\nplayers: 2',
    columns: 'mode: columns\nsize: 6x13',
    'columns-versus': 'mode: columns\nsize: 6x13\nplayers: 2',
    capsules: 'mode: capsules\nsize: 8x14\ngerms: 4\nmore-germs: 4',
    'capsules-versus': 'mode: capsules\nsize: 8x14\ngerms: 12\nplayers: 2',
  },
}

/** The name of each picture in `textures/`, without its extension. */
export const textures = {
  pieces: [
    'piece-star',
    'piece-triangle',
    'piece-circle',
    'piece-hexagon',
    'piece-diamond',
    'piece-square',
    'piece-heart',
    'piece-drop',
  ],
  /** Tap and link have pieces of their own. A game with its own `pieces` has those there too, unless it changes these. */
  tap: {
    pieces: [
      'block-star',
      'block-triangle',
      'block-circle',
      'block-hexagon',
      'block-diamond',
      'block-square',
      'block-heart',
      'block-drop',
    ],
    /** Between two specials that would combine. */
    bond: 'block-bond',
  },
  link: {
    pieces: [
      'light-star',
      'light-triangle',
      'light-circle',
      'light-hexagon',
      'light-diamond',
      'light-square',
      'light-heart',
      'light-drop',
    ],
    thread: 'light-thread',
  },
  spheres: [
    'sphere-red',
    'sphere-blue',
    'sphere-green',
    'sphere-yellow',
    'sphere-purple',
    'sphere-orange',
    'sphere-cyan',
    'sphere-pink',
  ],
  /** What joins two spheres of a colour, left to right. */
  links: ['link-red', 'link-blue', 'link-green', 'link-yellow', 'link-purple', 'link-orange', 'link-cyan', 'link-pink'],
  garbage: 'garbage',
  garbageRow: 'garbage-row',
  garbageRock: 'garbage-rock',
  ghost: 'ghost',
  danger: 'danger',
  columns: {
    charms: [
      'columns-red',
      'columns-blue',
      'columns-green',
      'columns-yellow',
      'columns-purple',
      'columns-orange',
      'columns-cyan',
      'columns-pink',
    ],
    prism: 'columns-prism',
    stone: 'columns-stone',
    /** Stretched over the back of the well. */
    wall: 'columns-wall',
    icon: 'columns-icon',
  },
  capsules: {
    germs: [
      'capsules-germ-red',
      'capsules-germ-blue',
      'capsules-germ-green',
      'capsules-germ-yellow',
      'capsules-germ-purple',
      'capsules-germ-orange',
      'capsules-germ-cyan',
      'capsules-germ-pink',
    ],
    /** Each is open at its top, where it meets its other half. */
    halves: [
      'capsules-half-red',
      'capsules-half-blue',
      'capsules-half-green',
      'capsules-half-yellow',
      'capsules-half-purple',
      'capsules-half-orange',
      'capsules-half-cyan',
      'capsules-half-pink',
    ],
    loose: [
      'capsules-loose-red',
      'capsules-loose-blue',
      'capsules-loose-green',
      'capsules-loose-yellow',
      'capsules-loose-purple',
      'capsules-loose-orange',
      'capsules-loose-cyan',
      'capsules-loose-pink',
    ],
    crust: 'capsules-crust',
    wall: 'capsules-wall',
    icon: 'capsules-icon',
  },
  backdrop: 'backdrop',
  /** Behind the menu, in place of the backdrop. */
  titleBackdrop: '',
  /** On the menu and the credits, in place of the title. */
  logo: '',
  streak: 'streak',
  windowIcon: 'window-icon',
  cell: 'cell',
  obstacle: 'obstacle',
  frameOuter: 'frame-outer',
  frameEdge: 'frame-edge',
  frameInner: 'frame-inner',
  cursor: 'cursor',
  selected: 'selected',
  target: 'target',
  hand: 'hand',
  arrow: 'arrow',
  glow: 'glow',
  spark: 'spark',
  shard: 'shard',
  ring: 'ring',
  beam: 'beam',
  rays: 'rays',
  confetti: 'confetti',
  panel: 'panel',
  card: 'card',
  inset: 'inset',
  button: 'button',
  primaryButton: 'button-primary',
  pill: 'pill',
  focus: 'focus',
  banner: 'banner',
  fullStar: 'star-full',
  emptyStar: 'star-empty',
  portalExit: 'portal-out',
  /** Shows a conveyor over the jelly that lies on it. */
  conveyorRails: 'conveyor-rails',
  map: {
    /** What shows in the pin at the player's place. */
    player: 'star-full',
    pin: 'map-pin',
    won: 'map-level-won',
    open: 'map-level-open',
    locked: 'map-level-locked',
    focus: 'map-focus',
    cloud: 'map-cloud',
    /** Strewn beside the road of a chapter that names none of its own. */
    scenery: ['map-tree', 'map-tree', 'map-pine', 'map-pine', 'map-bush', 'map-flowers', 'map-rocks'],
    /** These are white, and are tinted as they are drawn. */
    road: 'map-road',
    dot: 'map-dot',
    edge: 'map-edge',
    patch: 'map-patch',
    tuft: 'map-tuft',
  },
  icons: {
    back: 'icon-back',
    chain: 'icon-chain',
    chapters: 'icon-flag',
    check: 'icon-check',
    clock: 'icon-clock',
    credits: 'icon-heart',
    custom: 'icon-sliders',
    daily: 'icon-calendar',
    editor: 'icon-sliders',
    endless: 'icon-infinity',
    versus: 'icon-versus',
    fast: 'icon-fast',
    help: 'icon-help',
    hint: 'icon-hint',
    levels: 'icon-grid',
    load: 'icon-folder',
    lock: 'icon-lock',
    map: 'icon-map',
    newGame: 'icon-plus',
    next: 'icon-next',
    pause: 'icon-pause',
    play: 'icon-play',
    quit: 'icon-close',
    records: 'icon-medal',
    remove: 'icon-trash',
    replay: 'icon-fast',
    restart: 'icon-restart',
    save: 'icon-save',
    send: 'icon-export',
    settings: 'icon-settings',
    step: 'icon-step',
    story: 'icon-story',
    trophy: 'icon-trophy',
    undo: 'icon-undo',
    warning: 'icon-warning',
  },
}

/** The picture, sound and spark colour of each mechanic. A blocker with layers has `-1`, `-2`, ... after its picture's name. */
export const looks = {
  swap: { texture: 'hand' },
  line: { texture: 'special-line', sound: 'line' },
  bomb: { texture: 'special-bomb', sound: 'bomb', color: '#ffb347' },
  seeker: { texture: 'special-seeker', sound: 'seeker' },
  'color-bomb': { texture: 'special-rainbow', sound: 'rainbow' },
  jelly: { texture: 'jelly', sound: 'jelly', color: '#ff8ee0' },
  crate: { texture: 'crate', sound: 'crate', color: '#d19a55' },
  lock: { texture: 'lock', sound: 'lock', color: '#d5d9e8' },
  growth: { texture: 'growth', sound: 'growth', color: '#6fbf3a' },
  countdown: { texture: 'countdown', sound: 'countdown', color: '#ff8a4d' },
  ingredient: { texture: 'ingredient', sound: 'deliver', color: '#ffc94d' },
  exit: { texture: 'exit' },
  wall: { texture: 'wall' },
  portal: { texture: 'portal-in', sound: 'portal' },
  conveyor: { texture: 'conveyor', sound: 'conveyor' },
  spawner: { texture: 'spawner' },
  gravity: { texture: 'arrow' },
  clock: { texture: 'icon-clock', sound: 'tick' },
  score: { texture: 'icon-trophy' },
  'cover-goal': { texture: 'icon-grid' },
  'empty-board': { texture: 'icon-grid' },
  'no-refill': { texture: 'icon-grid' },
  'group-wall': { texture: 'wall' },
  'tap-controls': { texture: 'hand' },
  'tap-specials': { texture: 'special-rainbow' },
  'link-controls': { texture: 'light-path' },
  'link-loops': { texture: 'light-loop' },
  'link-diagonals': { texture: 'light-diagonal' },
  'link-specials': { texture: 'special-rainbow' },
  shuffle: { texture: 'prop-shuffle', sound: 'shuffle' },
  hammer: { texture: 'prop-hammer', sound: 'hammer' },
  'row-clear': { texture: 'prop-row', sound: 'row' },
  'free-swap': { texture: 'prop-free-swap', sound: 'free-swap' },
  'extra-moves': { texture: 'prop-extra-moves', sound: 'extra-moves' },
  chain: { texture: 'icon-chain' },
  clear: { texture: 'spark' },
  'drop-chains': { texture: 'sphere-red' },
  'drop-keys': { texture: 'sphere-blue' },
  'drop-two': { texture: 'icon-versus' },
  'drop-pointer': { texture: 'hand' },
  garbage: { texture: 'garbage-rock' },
  'columns-lines': { texture: 'columns-lines' },
  'columns-prism': { texture: 'columns-prism' },
  'columns-garbage': { texture: 'columns-stone' },
  'capsules-germs': { texture: 'capsules-germ-red' },
  'capsules-halves': { texture: 'capsules-halves' },
  'capsules-garbage': { texture: 'capsules-loose-green' },
}

/** Every word on the screen. A name in braces is filled in by the game, and `{move|moves}` follows a count. */
export const text = {
  title: 'Starfall Gems',
  /** Groups the digits of large numbers. */
  thousands: ',',
  ok: 'OK',
  cancel: 'Cancel',
  yes: 'Yes',
  play: 'Play',
  problem: 'Something is wrong',
  /** The page round a web export. */
  page: {
    /** The code of the language that these words are in. Translations into others go in `languages/`. */
    language: 'en',
    loading: 'Loading',
    reload: 'Try again',
    notLoaded: 'A part of the game could not be loaded ({file}). Check your connection.',
    noScript: 'This game needs JavaScript. Turn it on, and load the page again.',
  },
  browser: {
    unkept:
      'This browser is not keeping your progress: its storage is full or turned off. You can play on, but what you do now is forgotten when this page closes.',
    crashed: 'The game met an error and has stopped: {error}. Reload the page to go on.',
  },
  crash: {
    logged: 'The game met an error and has to close. Your last move was saved. What happened is written in {path}',
    unlogged: 'The game met an error and has to close. Your last move was saved. {error}',
  },
  /** The main menu. */
  menu: {
    continue: 'Continue',
    continueWith: 'Continue: {level}',
    online: 'Online',
    editor: 'Editor',
    quit: 'Quit',
    style: 'Play style',
    automatic: 'Automatic',
    manual: 'Manual',
  },
  /** The menu offers the credits once they have lines. A line that starts with # is a heading. */
  credits: { title: 'Credits', lines: [] as string[] },
  /** The level of the day. A streak is the days in a row on which it was won. */
  daily: {
    title: 'Daily level',
    help: 'The same board for everyone today. Try as often as you like.',
    done: 'Won! A new one comes tomorrow.',
    won: 'Daily level won!',
    streak: '{count} {day|days} in a row',
    noStreak: 'Win it to start a streak.',
  },
  /** The page of the player's figures and badges. */
  records: {
    title: 'Records',
    badges: 'Badges',
    highScores: 'High scores',
    earned: 'New badge: {title}',
    outOf: '{count} / {all}',
    figures: {
      wins: 'Levels won',
      stars: 'Stars',
      'three-stars': 'Three-star levels',
      games: 'Games played',
      pieces: 'Pieces cleared',
      cascade: 'Longest cascade',
      score: 'Best score',
      dailies: 'Daily levels won',
      streak: 'Longest streak',
    },
  },
  levels: {
    title: 'Levels',
    loose: 'Extra levels',
    empty: 'There are no levels yet. Put .lvl files into the levels folder.',
    broken: 'This level cannot be played',
    locked: 'Win the level before it to open this one.',
    lockedTitle: 'Locked',
    wantsChapter: 'Finish {chapter} first.',
    wantsStars: 'Earn {count} more {star|stars}.',
  },
  map: {
    level: 'Level {number}',
    chapters: 'Chapters',
    chapter: 'Chapter {number}',
    sideTrip: 'Side trip',
    begin: 'Begin',
    /** Under a chapter's name. */
    opened: 'Your stars have opened this chapter!',
  },
  modes: {
    title: 'More ways to play',
    best: 'Best: {score}',
    endless: { title: 'Endless', help: 'No limit. Play until the board is stuck and your shuffles are gone.' },
    timed: { title: 'Timed', help: 'Score all you can before the clock runs out.' },
    custom: { title: 'Custom game', help: 'Choose the size, shape, kinds, moves and target.' },
    'tap-endless': { title: 'Endless tap', help: 'Tap groups away until none is left and your shuffles are gone.' },
    'tap-timed': { title: 'Timed tap', help: 'Tap all you can before the clock runs out.' },
    'link-endless': { title: 'Endless link', help: 'Draw paths until none is left and your shuffles are gone.' },
    'link-timed': { title: 'Timed link', help: 'Link all you can before the clock runs out. Diagonals count.' },
    drop: { title: 'Endless drop', help: 'Steer falling pairs into chains. They come faster and faster.' },
    computer: { title: 'Versus the computer', help: 'Bury its well in garbage before it buries yours.' },
    two: { title: 'Two players', help: 'Drop against a friend, on one keyboard or with gamepads.' },
    columns: { title: 'Endless columns', help: 'Cycle falling charms into lines. They come faster and faster.' },
    'columns-computer': { title: 'Columns against the computer', help: 'Chains rain stones on its well.' },
    'columns-two': { title: 'Columns for two', help: 'Bury a friend in stones, on one keyboard or with gamepads.' },
    capsules: { title: 'Endless capsules', help: 'Clear the germs. Each wave brings more of them.' },
    'capsules-computer': { title: 'Capsules against the computer', help: 'Be the first to clear your germs.' },
    'capsules-two': {
      title: 'Capsules for two',
      help: 'Race a friend to the last germ, on one keyboard or with gamepads.',
    },
  },
  /** They head the groups of "More ways to play", in a game with many modes. */
  modeNames: {
    swap: { title: 'Swap', help: 'Swap neighbours to line up three.' },
    tap: { title: 'Tap', help: 'Tap groups of a kind away.' },
    link: { title: 'Link', help: 'Draw paths through a kind.' },
    drop: { title: 'Drop', help: 'Steer pairs into long chains.' },
    columns: { title: 'Columns', help: 'Line up three, diagonals too.' },
    capsules: { title: 'Capsules', help: 'Line up four to clear the germs.' },
  },
  absentMode: 'That is played in a mode which this game does not have.',
  /** Drop mode, in which pairs of spheres fall into a well. A chain is a series of pops from one pair. */
  drop: {
    next: 'Next',
    pairs: 'Pairs left',
    speed: 'Speed',
    bestChain: 'Best chain',
    goals: { chain: '{count}-chain', clear: 'Clear all', score: '{count}' },
    keysTitle: 'Steering: player {number}',
    actions: {
      left: 'Left',
      right: 'Right',
      rotateLeft: 'Turn left',
      rotateRight: 'Turn right',
      softDrop: 'Fall faster',
      hardDrop: 'Drop',
    },
  },
  /** Columns mode, in which stacks of three charms fall into a well. */
  columns: { left: 'Columns left' },
  /** Capsules mode, in which pills of two halves clear germs. A wave is one wellful of germs. */
  capsules: {
    left: 'Capsules left',
    wave: 'Wave',
    strengthHelp: 'Easy takes whatever it can.\nNormal plans a move ahead.\nHard plans further, and plays fast.',
  },
  /** Drop mode for two. */
  versus: {
    you: 'You',
    computer: 'Computer ({strength})',
    player: 'Player {number}',
    strengths: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
    strengthHelp: 'Easy pops whatever it can.\nNormal builds short chains.\nHard builds long ones, and fast.',
    bestChain: 'Best chain: {count}',
    titles: { won: 'You win!', lost: 'The computer wins', player: '{name} wins!', draw: 'A draw' },
    verdicts: {
      overflow: {
        won: "The computer's well filled up.",
        lost: 'Your well filled up.',
        player: "{name}'s well filled up.",
      },
      cleared: {
        won: 'You cleared your germs first.',
        lost: 'The computer cleared its germs first.',
        player: '{name} had germs left.',
      },
      resigned: { won: 'The computer gave up.', lost: 'You gave up.', player: '{name} gave up.' },
      draw: 'Both wells were full from the start.',
    },
  },
  /** The choices for a custom game. */
  custom: {
    width: 'Width',
    height: 'Height',
    shape: 'Shape',
    kinds: 'Kinds',
    moves: 'Moves',
    target: 'Target',
    specials: 'Specials',
    shapes: { full: 'Full', diamond: 'Diamond', beam: 'I-beam', cross: 'Cross', ring: 'Ring', pillars: 'Pillars' },
    unplayable: 'This shape needs a larger board.',
  },
  /** The panel beside the board, where room is short. */
  panel: {
    moves: 'Moves',
    played: 'Moves made',
    time: 'Time',
    score: 'Score',
    confirmSwap: 'Confirm Swap',
    confirmMove: 'Confirm Move',
    nextStep: 'Next Step',
  },
  /** A level's goals, on the cards before and after it. */
  goals: {
    collect: 'Collect',
    emptyBoard: 'Clear the board',
    chain: 'Chain',
    clear: 'Empty the well',
    none: 'Score all you can!',
    moves: 'in {count} {move|moves}',
    time: '{time} on the clock',
    left: '{count} left',
    short: '{count} short',
  },
  /** The line under the board. */
  advice: {
    skip: 'Click or press {confirm} to skip.',
    deadEnd: 'No moves left on the board. Use a shuffle!',
    deadEndProp: 'No moves left on the board. Use one of your props!',
    outOfMoves: 'Out of moves! Use your extra moves, or pause and choose End game.',
    aimOne: '{prop}: pick a cell.',
    aimTwo: '{prop}: pick two neighbours.',
    pickTwo: 'Pick two pieces, then press Confirm Swap.',
    pickGroup: 'Pick a group, then press Confirm Move.',
    drawPath: 'Draw a path, then press Confirm Move.',
    stepOn: 'Press Next Step until the board rests.',
    padPlugged: 'Gamepad connected',
    padUnplugged: 'Gamepad disconnected',
    saved: 'Game saved',
    /** `{left1}` is the first player's key, and `{left2}` the second's. */
    dropKeys:
      'Move: {left2}/{right2}   ·   Turn: {rotateRight2}/{rotateLeft2}   ·   Faster: {softDrop2}   ·   Drop: {hardDrop2}',
    twoPlayers:
      'Player 1: {left1}/{right1} move, {rotateRight1} turns, {hardDrop1} drops\nPlayer 2: {left2}/{right2} move, {rotateRight2} turns, {hardDrop2} drops',
    /** One for each of the first moves of a level with `tutorial: yes`. */
    tutorial: [
      'Swap two neighbours to line up three or more of a kind. Drag one onto the other, or click both.',
      'With keys: arrows move, {confirm} selects, an arrow picks the neighbour, {confirm} swaps.',
      'Reach the target before your moves run out. Stuck? {hint} shows a hint.',
    ],
    tapTutorial: [
      'Pick two or more of a kind that touch, and they clear.',
      'Clear what parts two groups, and they fall together into a larger one.',
    ],
    linkTutorial: [
      'Draw a path through three or more of a kind.',
      'Gone wrong? Go back the way you came.',
      'Close the path into a loop to clear every piece of its kind.',
    ],
  },
  /** Why a move was not made. */
  refusals: {
    'no-match': 'That swap makes no match, so the pieces go back.',
    'not-neighbors': 'Those pieces are not neighbours, so they go back.',
    alone: 'That piece touches none of its kind.',
    'too-short': 'A path needs three or more of a kind.',
    'other-kind': 'A path keeps to one kind.',
    'crosses-itself': 'A path cannot cross itself.',
    'no-piece': 'There is no piece there to move.',
    locked: 'A locked piece cannot move.',
    wall: 'A wall is in the way.',
    'none-left': 'You have none of those left.',
    'no-moves-left': 'You have no moves left.',
    'cannot-shuffle': 'No shuffle can give a move on this board.',
    unbreakable: 'That cannot be broken.',
    'no-effect': 'That would do nothing there, so you keep it.',
    'no-move-limit': 'This level has no move limit.',
    other: 'That cannot be done now.',
  },
  /** Shouted ever larger, for a long cascade or a great many pieces in one move. */
  cheers: ['Nice!', 'Great!', 'Brilliant!', 'Dazzling!'],
  /** Shouted across the board, in a word or two. */
  callOuts: {
    finale: 'Bonus time!',
    shuffle: 'Shuffle!',
    extraMoves: '+{count} {move|moves}',
    chain: '{count}-chain!',
    allClear: 'All clear!',
    go: 'Go!',
    winner: 'Winner!',
  },
  /** The dialog of a paused game. */
  pause: {
    title: 'Paused',
    resume: 'Resume',
    restart: 'Restart',
    newGame: 'New game',
    save: 'Save',
    load: 'Load',
    help: 'Help',
    giveUp: 'End game',
    menu: 'Main menu',
    /** Asked before a game in progress is begun again. */
    loseMoves: 'The moves that you have made will be lost.',
  },
  /** What is asked when the moves run out, and a prop could give more. */
  offer: { title: 'Out of moves', question: 'Play on?', held: 'You have {count} left.', decline: 'No, thanks' },
  /** The dialog at the end of a game. */
  result: {
    won: 'Level complete!',
    lost: 'Level lost',
    over: 'Game over',
    near: 'So close!',
    newBest: 'New best!',
    outOfMoves: 'Out of moves',
    offer: 'You have extra moves in hand. Play on?',
    bonus: '+{points} for {moves} makes {total}',
    spareMoves: '{count} spare {move|moves}',
    nextStar: 'Next star at {score}',
    /** For a level whose stars go by its moves. */
    wonIn: 'Won in {count} {move|moves}',
    nextStarIn: 'Next star: win in {count} {move|moves}',
    goOn: 'Go on to {level}?',
    /** Stands under the score. */
    points: '{point|points}',
    next: 'Next level',
    again: 'Play again',
    menu: 'Menu',
    replay: 'Replay',
    /** For a mechanic whose file has no `loss`. */
    lostTo: 'Lost to: {name}.',
    endings: {
      goals: 'Well played!',
      moves: 'You ran out of moves.',
      time: 'Time is up.',
      'dead-end': 'No move was left on the board, and no shuffle.',
      stuck: 'No move was left, and no shuffle could give one.',
      resigned: 'You ended the game.',
      countdown: 'A countdown reached zero.',
      overflow: 'The well filled to the top.',
      pairs: 'You ran out of pairs.',
      columns: 'You ran out of columns.',
      capsules: 'You ran out of capsules.',
    },
  },
  saves: {
    title: 'Saved games',
    empty: 'Nothing is saved yet. To save a game, pause it.',
    save: 'Save game',
    name: 'Name',
    details: '{level}  ·  {score} {point|points}',
    replace: 'Replace "{name}"?',
    remove: 'Delete "{name}" for good?',
    finished: '{level}  ·  {score} {point|points}  ·  finished',
    cannotLoad: 'This save cannot be opened',
    cannotSave: 'The game was not saved',
    openFile: 'Open a file',
    /** When another game takes the place of the one behind Continue. */
    setAside: 'Kept for later: {level}',
    whereKept: 'You can go on with it from Saved games.',
    leave: 'Start this game? Your unfinished game of {level} will be lost.',
  },
  /** The file of a player's tries, which they can give to the game's maker. */
  replays: {
    save: 'Save my replays',
    none: 'Play a level first. Your tries are then kept here.',
    saved: "Saved {count} {try|tries} as\n{path}\nNothing was sent. Give the file to the game's maker if you like.",
  },
  replay: 'Replay: move {move} of {moves}',
  speed: '{speed}×',
  settings: {
    title: 'Settings',
    language: 'Language',
    effectsVolume: 'Effects',
    musicVolume: 'Music',
    fullscreen: 'Full screen',
    animationSpeed: 'Animation speed',
    reducedMotion: 'Reduced motion',
    autoHint: 'Hint when idle',
    unlockAll: 'Unlock all levels',
    keys: 'Keys',
    generalKeys: 'Menus and swap mode',
    /** In its place, in a game of other modes. */
    sharedKeys: 'Menus and play',
    resetKeys: 'Reset keys',
    pressKey: 'Press a key',
    noKey: 'none',
    keyInUse: '{key} was in use',
    keyMoved: '{action} now has: {keys}.',
    keyShared: '{action} has it too.',
  },
  /** What keys and a gamepad's buttons are called in tips. Any other goes by what is printed on it. */
  keyNames: {
    up: 'Up',
    down: 'Down',
    left: 'Left',
    right: 'Right',
    enter: 'Enter',
    space: 'Space',
    escape: 'Escape',
    backspace: 'Backspace',
    tab: 'Tab',
    shift: 'Shift',
  },
  /** What a key can be set to do. */
  actions: {
    up: 'Up',
    down: 'Down',
    left: 'Left',
    right: 'Right',
    confirm: 'Select and swap',
    back: 'Back',
    buttons: 'Go to the buttons',
    pause: 'Pause',
    hint: 'Hint',
    shuffle: 'Shuffle',
    undo: 'Undo',
    restart: 'Restart',
    fullscreen: 'Full screen',
  },
  /** Each is shown the first time that its mechanic appears, and under Help. Tabs (`\t`) make a table. */
  cards: {
    swap: {
      title: 'How to play',
      help: 'Swap two neighbours to line up three or more:\ndrag one, or click both.\nWith keys: {confirm}, a direction, {confirm}.\n{buttons} goes to the buttons.',
    },
    line: {
      title: 'Line blaster',
      help: 'Match four in a line to make one. Match it to clear its whole row or column.',
    },
    bomb: {
      title: 'Bomb',
      help: 'Match in an L, a T or a cross to make one. It clears all around it. Swap two specials together for more.',
    },
    seeker: { title: 'Seeker', help: 'Match a 2×2 square to make one. It flies to the cell that helps you most.' },
    'color-bomb': {
      title: 'Colour bomb',
      help: 'Match five in a line to make one. Swap it with any piece to clear that whole kind.',
    },
    jelly: { title: 'Jelly', help: 'Clear the piece on top of it. Paler jelly has more layers.' },
    crate: { title: 'Crate', help: 'Match beside it, or blast it. Braced crates take more hits.' },
    lock: { title: 'Lock', help: 'A locked piece cannot move. Match it where it stands to set it free.' },
    growth: { title: 'Bramble', help: 'Match beside it to cut it back. It spreads on every move that cuts none.' },
    countdown: {
      title: 'Countdown',
      help: 'It counts down with every move. Clear it before zero, or the level is lost.',
    },
    ingredient: { title: 'Acorn', help: 'Clear the pieces in its way to bring it to a green arrow.' },
    wall: { title: 'Wall', help: 'Pieces cannot swap or fall through it, but matches reach across.' },
    portal: { title: 'Portal', help: 'A piece that falls into one comes out of the other of the same colour.' },
    conveyor: { title: 'Conveyor', help: 'It carries its pieces one cell along after every move.' },
    spawner: { title: 'Dispenser', help: 'New pieces come from here. Some dispensers give only certain kinds.' },
    gravity: { title: 'Gravity', help: 'Here pieces fall the way that the arrows on the frame point.' },
    clock: {
      title: 'Against the clock',
      help: 'Reach the goals before time runs out. The clock stops while you pause.',
    },
    'cover-goal': {
      title: 'Cover the board',
      help: 'Spread it from cell to cell. The goal counts the cells still to cover.',
    },
    shuffle: { title: 'Shuffle', help: 'Mixes the pieces so that there is a move. It costs no move.' },
    hammer: { title: 'Hammer', help: 'Hits any one cell. It costs no move.' },
    'row-clear': { title: 'Rocket', help: 'Hits a whole row. It costs no move.' },
    'free-swap': { title: 'Free swap', help: 'Swaps two neighbours, match or no match. It costs no move.' },
    'extra-moves': { title: 'Extra moves', help: 'Gives you more moves, even after the last one is gone.' },
    'tap-controls': {
      title: 'Tap a group',
      help: 'Click two or more of a kind that touch.\nWith keys: steer to them, then {confirm}.\n{buttons} goes to the buttons.',
    },
    'tap-specials': {
      title: 'Large groups',
      help: 'A marked group leaves that special where you pick it. Pick a special to set it off. Two that touch combine.',
    },
    'link-controls': {
      title: 'Draw a path',
      help: 'Drag through three or more of a kind.\nWith keys: {confirm}, directions, {confirm}.\nGo back the way you came to undo.',
    },
    'link-loops': { title: 'Loops', help: 'End a path on one of its own pieces, and every piece of that kind clears.' },
    'link-diagonals': {
      title: 'Diagonals',
      help: 'Here a path may also go from corner to corner. With keys or a gamepad, press one direction and then the other.',
    },
    'link-specials': {
      title: 'Long paths',
      help: 'A long path leaves a special at its end. Take a special into a path to set it off. Two in a row combine.',
    },
    'no-refill': {
      title: 'No new pieces',
      help: 'Nothing falls in here, and empty columns close up. Think ahead, and leave no piece alone.',
    },
    'group-wall': { title: 'Wall', help: 'Pieces cannot fall through it, and it parts those on its two sides.' },
    'drop-keys': {
      title: 'Steering',
      help: 'Move\t{left2} / {right2}\t{left1} / {right1}\nTurn\t{rotateRight2} / {rotateLeft2}\t{rotateRight1} / {rotateLeft1}\nFall faster\t{softDrop2}\t{softDrop1}\nDrop\t{hardDrop2}\t{hardDrop1}',
    },
    'drop-two': {
      title: 'Steering for two',
      help: '\tPlayer 1\tPlayer 2\nMove\t{left1} / {right1}\t{left2} / {right2}\nTurn\t{rotateRight1} / {rotateLeft1}\t{rotateRight2} / {rotateLeft2}\nFall faster\t{softDrop1}\t{softDrop2}\nDrop\t{hardDrop1}\t{hardDrop2}',
    },
    'drop-pointer': {
      title: 'Mouse, touch, gamepad',
      help: 'Drag sideways to move, tap to turn, pull down and let go to drop. On a gamepad, A and B turn, and up drops.',
    },
    'drop-chains': {
      title: 'Pop and chain',
      help: 'Four of a colour that touch pop. What falls after them may pop again: such a chain scores far more.',
    },
    'columns-lines': {
      title: 'Three in a line',
      help: 'Three alike clear across, down or diagonally. Turning a column cycles its charms: the lowest goes to the top.',
    },
    'columns-prism': { title: 'Prism', help: 'This rare column clears every charm of the kind that it lands on.' },
    'columns-garbage': {
      title: 'Stones',
      help: 'Chains send stones to your rival, and cancel what hangs over you. A line beside a stone breaks it.',
    },
    'capsules-germs': {
      title: 'Germs',
      help: 'Four of a colour in a row or a column clear. Germs count too, and hang where they are. Clear them all!',
    },
    'capsules-halves': {
      title: 'Two halves',
      help: 'A capsule stays whole, and rests on either half. When one half clears, the other falls.',
    },
    'capsules-garbage': {
      title: 'Race for a cure',
      help: 'The first to clear their germs wins. Chains drop loose halves on your rival. Keep the cross free!',
    },
    garbage: {
      title: 'Garbage',
      help: 'Chains send garbage to your rival, and cancel what hangs over you. Pop beside it to clear it. Keep the cross free!',
    },
  },
  gotIt: 'Got it',
  story: {
    title: 'Story',
    skip: 'Skip',
    /** The scenes of a level, and those of a chapter. */
    before: 'Before {name}',
    after: 'After {name}',
    opening: 'How it began',
    ending: 'How it ended',
    empty: 'The story has yet to begin.',
  },
  /** What is said instead to a player who uses a finger. A card with no help is left out. */
  touch: {
    advice: {
      skip: 'Tap to skip.',
      dropKeys: 'Drag sideways to move, tap to turn, pull down to drop.',
      twoPlayers: 'Each on your own side: drag to move, tap to turn, pull down to drop.',
      tutorial: [
        'Swipe a piece onto its neighbour to line up three or more of a kind.',
        'You can also tap one piece, and then the other.',
        'Reach the target before your moves run out. Stuck? The bulb shows a hint.',
      ],
    },
    cards: {
      swap: { help: 'Swap two neighbours to line up three or more: swipe one onto the other, or tap both.' },
      'tap-controls': { help: 'Tap two or more of a kind that touch. To change your mind, slide off them.' },
      'link-controls': { help: 'Slide a finger through three or more of a kind. Go back the way you came to undo.' },
      'link-diagonals': { help: 'Here a path may also go from corner to corner.' },
      'drop-keys': { help: 'Move\tDrag sideways\nTurn\tTap\nDrop\tPull down, let go' },
      'drop-two': {
        help: 'Player 1\tLeft of the screen\nPlayer 2\tRight of the screen\nMove, turn\tDrag sideways, tap\nDrop\tPull down, let go',
      },
      'drop-pointer': { help: '' },
    },
  },
  /** And to one who uses a gamepad, for whom the names in braces are those of its buttons. */
  pad: {
    advice: {
      skip: 'Press {confirm} to skip.',
      tutorial: [
        'Swap two neighbours to line up three or more of a kind. {confirm} selects a piece.',
        'Steer to a piece, {confirm} selects, a direction picks the neighbour, {confirm} swaps.',
        'Reach the target before your moves run out. Stuck? {hint} shows a hint.',
      ],
    },
    cards: {
      swap: {
        help: 'Swap two neighbours to line up three or more:\n{confirm}, a direction, {confirm}.\n{buttons} goes to the buttons.',
      },
      'tap-controls': {
        help: 'Steer to two or more of a kind that touch, and press {confirm}.\n{buttons} goes to the buttons.',
      },
      'link-controls': {
        help: 'Link three or more of a kind:\n{confirm}, directions, {confirm}.\nGo back the way you came to undo.',
      },
      'drop-keys': {
        help: 'Move\t{left1} / {right1}\nTurn\t{rotateRight1} / {rotateLeft1}\nFall faster\t{softDrop1}\nDrop\t{hardDrop1}',
      },
      'drop-pointer': { help: '' },
    },
  },
}

/**
 * What `menu.badges` gives. Add your own by any name, and take one away with `when: 'never'`. `when` is 'level ID',
 * 'chapter NAME', or a number after wins, stars, three-stars, games, pieces, cascade, score, dailies or streak.
 */
export const badges = {
  'first-win': { when: 'wins 1', picture: 'badge-flag', title: 'First win', help: 'Win a level.' },
  'ten-wins': { when: 'wins 10', picture: 'badge-flag', title: 'On your way', help: 'Win 10 levels.' },
  'fifty-wins': { when: 'wins 50', picture: 'badge-crown', title: 'Far travelled', help: 'Win 50 levels.' },
  flawless: { when: 'three-stars 1', picture: 'badge-star', title: 'Flawless', help: 'Win a level with three stars.' },
  perfectionist: {
    when: 'three-stars 20',
    picture: 'badge-crown',
    title: 'Perfectionist',
    help: 'Win 20 levels with three stars.',
  },
  collector: { when: 'stars 30', picture: 'badge-stars', title: 'Collector', help: 'Earn 30 stars.' },
  constellation: { when: 'stars 100', picture: 'badge-stars', title: 'Constellation', help: 'Earn 100 stars.' },
  'chain-reaction': {
    when: 'cascade 6',
    picture: 'badge-bolt',
    title: 'Chain reaction',
    help: 'Clear six times in one move.',
  },
  'clean-sweep': { when: 'pieces 5000', picture: 'badge-gem', title: 'Clean sweep', help: 'Clear 5,000 pieces.' },
  'good-morning': { when: 'dailies 1', picture: 'badge-calendar', title: 'Good morning', help: 'Win a daily level.' },
  'warming-up': {
    when: 'streak 3',
    picture: 'badge-flame',
    title: 'Warming up',
    help: 'Win the daily level three days in a row.',
  },
  'on-fire': {
    when: 'streak 7',
    picture: 'badge-flame',
    title: 'On fire',
    help: 'Win the daily level seven days in a row.',
  },
}

/** Shaders and moving pictures. A shader is named by its file in `shaders/`, without `.frag`. */
export const effects = {
  /** The shader of every piece, such as 'facets' or 'shimmer'. */
  pieceShader: '',
  /** Such as 'ripple'. */
  backdropShader: '',
  /** The shader that the whole window is seen through, such as 'old-tv'. */
  screenShader: '',
  /** Shaders for single pictures, such as `'piece-star': 'shimmer'`. They come before the shaders above. */
  pictureShaders: {} as Record<string, string>,
  /** Frames a second of a sprite sheet. A picture named `piece-star@4x2.png` is one, with 4 columns and 2 rows. */
  frameRate: 12,
  /** Rates for single pictures, such as `'piece-star': 6`. They replace a GIF's or an Aseprite sheet's own timing. */
  frameRates: {} as Record<string, number>,
  /** Whether each piece starts its animation at a different frame, so that a board does not blink in unison. */
  stagger: true,
  /** A picture with few colours and up to this many pixels a side is pixel art, and keeps hard edges. 0 for none. */
  pixelArtUpTo: 64,
  /** Decides that for single pictures, such as `backdrop: true`. */
  pixelArt: {} as Record<string, boolean>,
}

/** The level editor. */
export const editor = {
  /** What a new level starts as, written as level files are. */
  templates: {
    swap: 'name: New level\nmoves: 20\ntarget: 4500\ncolors: 5\nspecials: yes\n' + '? ? ? ? ? ? ? ?\n'.repeat(8),
    tap:
      'name: New level\nmode: tap\nmoves: 20\ntarget: 1500\ncolors: 4\nspecials: yes\n' + '? ? ? ? ? ? ? ?\n'.repeat(8),
    link:
      'name: New level\nmode: link\nmoves: 20\ntarget: 1500\ncolors: 4\nspecials: yes\n' + '? ? ? ? ? ? ?\n'.repeat(7),
    drop: 'name: New puzzle\nmode: drop\ngoals: clear\nqueue: 11\n. 1 . . 1 .\n',
    columns: 'name: New puzzle\nmode: columns\ngoals: clear\nqueue: 122\n. 2 . . . .\n. 1 1 . . .\n',
    capsules: 'name: New puzzle\nmode: capsules\nqueue: 11\n. 1 . . 1 .\n',
  },
  /** How many games the bot plays at most: for the meter, the expert for it, each setting that Tune tries, each level of a report. */
  games: { meter: 200, expert: 24, tune: 600, report: 200 },
  /** The meter starts this long after the last change. */
  meterDelay: 0.4,
  /** How often a progress bar or the meter is drawn while work goes on. */
  progressInterval: 0.25,
  /** The least win rate, in percent, of each of the meter's words. */
  grades: { easy: 80, fair: 45, hard: 10, brutal: 0 },
  tuneWinRate: 60,
  /** The win rates, in percent, that Generate and Tune offer for a first and a last level. */
  curve: { first: 90, last: 40 },
  reportFile: 'playtest-report.html',
  layout: { margin: 12, toolHeight: 54, rowHeight: 48, swatch: 50, panelWidth: 372, narrowPanelWidth: 300 },
  colors: { error: '#ff6584', warning: '#ffc94d', guide: '#c3b6f2', selection: '#6fe3ff', expert: '#6fe3ff' },
  /** These keys work alone. Those with Ctrl or Command are fixed. */
  keys: {
    test: 't',
    brush: 'b',
    line: 'l',
    rectangle: 'r',
    frame: 'o',
    fill: 'f',
    select: 'v',
    picker: 'i',
    pan: 'g',
    mirror: 'm',
    eraser: 'e',
    previousBrush: '[',
    nextBrush: ']',
    flipSides: 'x',
    flipEnds: 'y',
    erase: 'delete',
    zoomIn: '=',
    zoomOut: '-',
    previousLevel: 'pageup',
    nextLevel: 'pagedown',
    campaign: 'c',
  },
  icons: {
    brush: 'icon-brush',
    line: 'icon-line',
    rectangle: 'icon-rectangle',
    frame: 'icon-frame',
    select: 'icon-select',
    picker: 'icon-picker',
    pan: 'icon-pan',
    copy: 'icon-copy',
    cut: 'icon-cut',
    paste: 'icon-paste',
    flips: { sides: 'icon-flip-sides', ends: 'icon-flip-ends' },
    zoomIn: 'icon-zoom-in',
    zoomOut: 'icon-zoom-out',
    fit: 'icon-fit',
    shown: 'icon-shown',
    hidden: 'icon-hidden',
    grow: { left: 'icon-grow-left', top: 'icon-grow-top', bottom: 'icon-grow-bottom', right: 'icon-grow-right' },
    trim: { left: 'icon-trim-left', top: 'icon-trim-top', bottom: 'icon-trim-bottom', right: 'icon-trim-right' },
    earlier: 'icon-earlier',
    later: 'icon-later',
    chapter: 'icon-chapter',
    curve: 'icon-curve',
    stroke: 'icon-stroke',
    generate: 'icon-wand',
    rename: 'icon-rename',
    chain: 'icon-chain',
    eraser: 'icon-eraser',
    export: 'icon-export',
    file: 'icon-folder',
    fill: 'icon-fill',
    random: 'icon-help',
    redo: 'icon-redo',
    report: 'icon-chart',
    mirrors: { none: 'icon-mirror', sides: 'icon-mirror', ends: 'icon-mirror-ends', both: 'icon-mirror-both' },
  },
  text: {
    untitled: 'Not saved yet',
    changed: '{file}  •  changed',
    file: 'File',
    test: 'Test',
    atCell: '{cell}: {message}',
    tabs: { paint: 'Paint', rules: 'Rules', goals: 'Goals', problems: 'Problems' },
    groups: { own: 'Your mechanics', pieces: 'Pieces', board: 'Board', blockers: 'Blockers' },
    /** What the buttons do, shown under the board as the pointer or the focus comes to them. */
    help: {
      back: 'Leave the editor.',
      file: 'New, open and save; new mechanic, new game, report and export.',
      save: 'Save the level (Ctrl+S).',
      undo: 'Undo (Ctrl+Z).',
      redo: 'Redo (Ctrl+Y).',
      campaign: 'Every chapter and level, with the difficulty curve: reorder, generate and tune them (C).',
      'previous-level': 'Open the level before this one (Page Up).',
      'next-level': 'Open the next level (Page Down).',
      brush: 'Brush: paint where you drag (B). With any tool, the right button erases.',
      line: 'Line: drag from one end to the other (L).',
      rectangle: 'Rectangle: drag from corner to corner (R).',
      frame: 'Frame: drag from corner to corner (O). With a conveyor, it makes a loop.',
      select: 'Select: drag round cells, to move, flip or copy them (V).',
      picker: 'Picker: take the brush from a cell (I, or Ctrl+click). Pick it again for what lies beneath.',
      pan: 'Pan: drag a zoomed board (G, or the middle button).',
      copy: 'Copy the selection (Ctrl+C). It can be pasted into any level.',
      cut: 'Cut the selection (Ctrl+X).',
      paste: 'Paste (Ctrl+V), then drag it into place.',
      erase: 'Erase the selection (Delete).',
      'flip-sides': 'Flip the selection, or else the whole board, left to right (X).',
      'flip-ends': 'Flip the selection, or else the whole board, upside down (Y).',
      'zoom-in': 'Zoom in (+, or the wheel).',
      'zoom-out': 'Zoom out (-, or the wheel).',
      fit: 'Show the whole board (Ctrl+0).',
      'grow-left': 'Add a column on the left (Ctrl+Left).',
      'grow-top': 'Add a row at the top (Ctrl+Up).',
      'grow-bottom': 'Add a row at the bottom (Ctrl+Down).',
      'grow-right': 'Add a column on the right (Ctrl+Right).',
      'trim-left': 'Take the left column away (Ctrl+Shift+Left).',
      'trim-top': 'Take the top row away (Ctrl+Shift+Up).',
      'trim-bottom': 'Take the bottom row away (Ctrl+Shift+Down).',
      'trim-right': 'Take the right column away (Ctrl+Shift+Right).',
      fill: 'Fill: one click paints all the like cells that are joined (F).',
      mirror: 'Mirror: paint both halves, or all four quarters, at once (M).',
      test: 'Play the level as it is now (T).',
      'new-mechanic': 'Make a blocker, special or prop of your own, starting from an example.',
      tune: 'Let the bot find the limit and the stars for a win rate.',
    },
    mirrors: {
      none: 'Mirror is off.',
      sides: 'Mirror: left and right.',
      ends: 'Mirror: top and bottom.',
      both: 'Mirror: all four quarters.',
    },
    /** Other mechanics take their names from the cards. */
    names: {
      star: 'Star',
      triangle: 'Triangle',
      circle: 'Circle',
      hexagon: 'Hexagon',
      diamond: 'Diamond',
      square: 'Square',
      heart: 'Heart',
      drop: 'Drop',
      red: 'Red',
      blue: 'Blue',
      green: 'Green',
      yellow: 'Yellow',
      purple: 'Purple',
      orange: 'Orange',
      cyan: 'Cyan',
      pink: 'Pink',
      random: 'Random piece',
      'the pieces': 'Pieces',
      eraser: 'Eraser',
      gap: 'Gap',
      obstacle: 'Obstacle',
      garbage: 'Garbage',
      prism: 'Prism',
      exit: 'Exit',
      'line-h': 'Row blaster',
      'line-v': 'Column blaster',
      clear: 'Empty the well',
      'empty-board': 'Clear the board',
      chain: 'Chain',
      score: 'Score',
    },
    brushHelp: {
      token: '{name}: click or drag to paint.',
      eraser: '{name}: click or drag to take everything off a cell.',
      special: '{name}: paint it onto pieces. Paint it again to take it off.',
      blocker: '{name}: click or drag to paint. Paint it again to take it off.',
      wall: '{name}: click or drag between cells. Paint it again to take it off.',
      spawn: '{name}: new pieces come from these cells alone. Paint again to remove.',
      exit: '{name}: what is delivered leaves at these cells alone. Paint again to remove.',
      portal: '{name}: drag from the way in to the way out. Click an end to remove it.',
      conveyor: '{name}: drag along the belt. Click a belt to remove it.',
    },
    layerHelp: '{name}: show or hide this layer. The eraser spares a hidden one.',
    selected: 'Drag the selection to move it. Escape sets it down.',
    copied: 'Copied {width}x{height} cells.',
    cannotPaste: 'Cells cannot go from a well to a full board, or back.',
    pickEnd: 'Now pick where it ends.',
    count: 'Number',
    gives: 'Gives',
    anyKind: 'Any',
    settings: {
      name: 'Name',
      tip: 'Tip',
      width: 'Width',
      height: 'Height',
      colors: 'Colours',
      gravity: 'Gravity',
      refill: 'New pieces come',
      diagonals: 'Diagonal steps',
      weights: 'Weights',
      lose: 'Lose at',
      players: 'Players',
      germs: 'Random germs',
      'more-germs': 'More each wave',
      undo: 'Allow undo',
      'auto-shuffle': 'Shuffle when stuck',
      finale: 'Bonus time',
      tutorial: 'Teach the controls',
      moves: 'Moves',
      time: 'Seconds',
      target: 'Target',
      stars: 'Own star scores',
    },
    values: {
      down: 'Down',
      up: 'Up',
      left: 'Left',
      right: 'Right',
      top: 'Top row',
      spawn: 'Entry',
      none: 'None',
      auto: 'Auto',
      all: 'All',
    },
    headings: {
      specials: 'Matches make',
      props: 'Props',
      more: 'More',
      goals: 'To win',
      limits: 'Limits',
      stars: 'Stars',
      queue: 'First pairs (click to recolour)',
      columns: 'First columns (click to recolour)',
      capsules: 'First capsules (click to recolour)',
    },
    typeHelp: {
      value: 'Leave it empty for the usual value.',
      weights: 'How often each shape comes, as in: star 3 circle 2',
      number: 'Type a number.',
    },
    star: 'Star {number}',
    goalHelp: '{name}: the arrows change how many. Click the number to type it.',
    addGoal: 'Add a goal',
    coverWith: 'Cover with {name}',
    mendLine: 'Mend or empty this line',
    noProblems: 'Nothing is wrong with this level.',
    mendFirst: 'Mend the errors first.',
    mendedOnOpening: 'Opening the level mended this. Check it, then save:\n{problems}',
    dropped: {
      rows: 'Dropped from [{layer}], below the board: {cells} (line {lines})',
      columns: 'Dropped from [{layer}], right of the board: {cells} (line {lines})',
      size: 'Dropped the size {cells} (line {lines}), as the grid has another',
    },
    recovery: {
      title: 'Unsaved work',
      found: 'The editor stopped with unsaved changes to "{file}", from {time}.',
      untitled: 'The editor stopped with a new level that was never saved, from {time}.',
      stale: 'The file has been changed since. Saving will ask before it replaces that.',
      recover: 'Recover',
      discard: 'Discard',
      later: 'Not now',
    },
    meter: {
      rate: '{grade}: {bot} wins {rate}',
      other: '{bot} wins {rate}',
      bots: { random: 'random', casual: 'casual', greedy: 'greedy', expert: 'expert' },
      score: 'The bot scores about {score}',
      waiting: 'The bot is playing…',
      broken: 'Mend the errors first',
      grades: { easy: 'Easy', fair: 'Fair', hard: 'Hard', brutal: 'Brutal' },
    },
    files: {
      newSwap: 'New swap level',
      newTap: 'New tap level',
      newLink: 'New link level',
      newDrop: 'New drop level',
      newColumns: 'New columns level',
      newCapsules: 'New capsules level',
      open: 'Open',
      save: 'Save',
      saveAs: 'Save as',
      saveHelp: 'A name in the levels folder. "Chapter/name" puts it in a chapter.',
      badName: 'A name cannot start with a dot, or hold any of  \\ : * ? " < > |',
      notALevel: "{file}: a level's name ends in .lvl",
      replace: 'There is a level called "{file}" already.',
      changedOutside: 'Another program has changed "{file}" since it was opened here.',
      overwrite: 'Replace it',
      reloaded: 'The file was changed outside the editor, and has been read again.',
      saved: 'Saved {file}',
      savedWithErrors: 'Saved {file}. It cannot be played until its errors are mended.',
      cannotOpen: 'This level cannot be opened',
      unsavedTitle: 'Save your work?',
      unsaved: 'This level has changes that are not saved.',
      discard: "Don't save",
      sampleTitle: 'This is the sample game',
      sample:
        'An update of m3engine would replace what you save here. Make a game of your own, and this level goes with you.',
      saveHere: 'Save here',
    },
    gallery: {
      title: 'New mechanic',
      examples: 'Examples',
      take: 'Use this one',
      show: 'Show its folder',
      broken: 'It can be shown once its file has no errors.',
      name: 'Name it',
      nameHelp: 'Levels use this name, and so do its file and its pictures.',
      badName: 'A name has up to 26 letters, with spaces or hyphens between its words.',
      taken: 'The name "{name}" is taken.',
      made: 'Made {files}. Paint with it, and change it in any text editor.',
      madeProp: 'Made {files}. Give a level some on the Rules tab, and change it in any text editor.',
      sample: 'Mechanics go into a game of your own. Make one, and this level goes with you.',
    },
    newGame: {
      title: 'New game',
      suggestion: 'My Game',
      mode: 'Modes',
      otherModes: 'Other modes',
      help: 'A folder in {home}, or a whole path. Nothing in it is overwritten.',
    },
    tune: {
      title: 'Tune',
      winRate: 'Win rate',
      help: "Finds the limit and the stars with which the bot wins this often. It is a bot's rate, not people's.",
      found: '{changes}\n\nWith that, the bot won {rate} of {games} fresh games.',
      missed: 'No setting comes near {wanted}%. The nearest wins {rate}:\n\n{changes}',
      trying: 'The bot is trying {stage}',
      apply: 'Use it',
    },
    campaign: {
      button: 'Campaign',
      title: 'Levels: {count}',
      count: 'Levels: {count}',
      optional: 'Side trip',
      follows: 'Opens after the one before',
      stars: 'Needs {count} stars',
      loose: 'In no chapter',
      chapter: 'Chapter {number}',
      addChapter: 'Chapter',
      newChapter: 'New chapter',
      newLevel: 'New level',
      rename: 'Rename',
      nameHelp: 'The name that players see.',
      renameHelp: 'Its id stays the same, so players keep their stars.',
      hint: 'Drag a level or a chapter to move it. Click a level twice to open it.',
      empty: 'No levels yet. Generate some, drag one here, or press + to paint one.',
      facts: '{name} ({file})\n{rates}',
      removed: '"{name}" is out of the game. Undo brings it back, and levels/.removed keeps it.',
      unchanged: 'Nothing was changed',
      help: {
        'to-level': 'Back to the level (Escape).',
        undo: 'Undo the last change to the files (Ctrl+Z).',
        redo: 'Redo (Ctrl+Y).',
        'new-chapter': 'Add a chapter after the chosen one.',
        'tune-curve': 'Tune the chosen chapter, or the whole game, to a difficulty curve.',
        generate: 'Make new levels along a difficulty curve.',
        add: 'Paint a new level at the end of this chapter.',
        open: 'Open the level (Enter, or click it again).',
        gate: 'Lock the chapter until the one before is finished, or leave it open.',
        earlier: 'Move it one place earlier (Ctrl+Left), or drag it.',
        later: 'Move it one place later (Ctrl+Right), or drag it.',
        rename: 'Rename it (F2).',
        duplicate: 'Duplicate it (Ctrl+D).',
        remove: 'Take it out of the game (Delete). Its file is kept.',
      },
    },
    curve: {
      first: 'First level is won',
      last: 'Last level is won',
      scope: 'Levels',
      wholeGame: 'The whole game',
      tuneHelp:
        'Sets the limits, goals and stars of {count} levels. The green ones are breathers, and tutorials stay generous.',
      working: 'Tuning {name}, {number} of {count}',
      done: 'Tuned {tuned} of {count} levels.',
      broken: '{name} has errors.',
      missed: '{name} comes no nearer to {wanted} than {rate}.',
    },
    generate: {
      title: 'Generate',
      count: 'New levels',
      style: 'Kind',
      like: 'Like {name}',
      place: 'Put them in',
      places: { chapters: 'New chapters of ten', chapter: 'One new chapter', chosen: '{name}' },
      help: "They bring in the game's mechanics one at a time, in easy levels. The green ones are breathers.",
      working: 'Making level {number} of {count}. Cancel keeps those that are done.',
      done: 'New levels: {count}. Undo takes them out again.',
    },
    report: {
      title: 'Report',
      working: 'The bot is playing {count} levels.',
      done: 'The report is in\n{path}',
      skipped: 'Levels left out because of errors: {count}',
      empty: 'This game has no level that can be played.',
    },
    export: {
      title: 'Export',
      targets: {
        web: { label: 'Web and phones', detail: 'A zip for itch.io or any web host' },
        page: { label: 'One page', detail: 'A file that plays in a browser' },
        windows: { label: 'Windows', detail: 'Downloads its parts once' },
        linux: { label: 'Linux', detail: 'Downloads its parts once' },
        macos: { label: 'macOS, Apple silicon', detail: 'Downloads its parts once; untried' },
        macosIntel: { label: 'macOS, Intel', detail: 'Downloads its parts once; untried' },
        own: { label: 'Computers like this one', detail: 'Needs no download' },
      },
      steps: {
        checking: 'Checking the game…',
        downloading: 'Downloading its parts, this once…',
        gathering: 'Gathering its parts…',
        copying: 'Copying…',
        zipping: 'Zipping…',
      },
      done: 'Give your friends this file:\n{zip}',
      doneForWeb: 'Upload this to itch.io, or unpack it on a web host:\n{zip}',
      untried: 'It has never been run on a Mac. Its README tells a player how to open it.',
    },
    show: 'Show',
    cannotShow: 'No program could show {path}',
    trial: {
      back: 'Editor',
      hint: 'Test play. {key} goes back to the editor.',
      score: 'Score: {score}  ·  Stars: {stars}',
    },
  },
}

/** Online play. A server goes by its own copy of `match` and `limits`, and `serve --limit` overrides the limits. */
export const online = {
  port: 2567,
  /** The game's own server, such as 'wss://play.example.com'. Players then need no address. */
  server: '',
  /** Where the game's web export is published, such as 'https://example.com/my-game/'. Invitations lead there. */
  page: '',

  match: {
    /** The moves of a swap level that has no limit. In a duel, each player gets half of a level's moves. */
    usualMoves: 20,
    /** What a quick match is played on, and what the host screen offers first. Written as level files are. */
    levels: {
      swap: 'name: Open Field\nsize: 8x8\ncolors: 6\nspecials: yes\nmoves: 16',
      tap: 'name: Open Box\nmode: tap\nsize: 8x8\ncolors: 4\nspecials: line, bomb, color-bomb\nmoves: 16',
      link: 'name: Open Night\nmode: link\nsize: 7x7\ncolors: 4\nspecials: line, bomb, color-bomb\nmoves: 16',
      drop: 'name: Open Well\nmode: drop\nplayers: 2',
      columns: 'name: Open Temple\nmode: columns\nsize: 6x13\nplayers: 2',
      capsules: 'name: Open Clinic\nmode: capsules\nsize: 8x14\ngerms: 12\nplayers: 2',
    },
  },

  limits: {
    /** The time for a move, and the misses in a row that forfeit. */
    turnSeconds: 30,
    missedTurns: 3,
    /** The count before a round. */
    startSeconds: 3,
    /** How long a player may be away at once, and in all of a round. */
    graceSeconds: 60,
    totalGraceSeconds: 180,
    /** How long a room stays open before its first round, and after each. */
    lobbySeconds: 1800,
    rematchSeconds: 300,
    /** The most moves of a level on a board, and each player's pieces in a well. Either may be up to 2000. */
    moves: 60,
    pairs: 500,
    /** Open rooms, the watchers of each, and open sockets. */
    rooms: 1000,
    roomsPerAddress: 20,
    watchers: 16,
    connections: 4000,
    connectionsPerAddress: 64,
    /** Requests to enter a room, from one address. Four seconds' worth may come at once. */
    requestsPerSecond: 10,
    /** From one socket, which is cut past that. Two seconds' worth may come at once. */
    messagesPerSecond: 20,
    /** For dealing a host's level, or a move on one with mechanics, over 144 cells or a `calmDepth` over 100. */
    stepWorkSeconds: 0.5,
    /** The share of a core that one such level may take, over a minute. A room past either limit is closed. */
    roomWorkShare: 0.05,
    /** The share that all steps of over 20 ms may take, over 20 s. Past it, their rooms close and no new level is taken. */
    heavyWorkShare: 0.25,
  },

  connection: {
    /** The wait before reconnecting doubles from the first to the longest. */
    firstRetry: 0.1,
    longestRetry: 3,
    /** A link that stays silent this long counts as broken. */
    silence: 8,
    /** How long `join --bot` takes over a move. */
    botPause: 0.2,
  },

  screen: {
    /** A turn clock turns red and ticks for this long before it runs out. */
    fewSeconds: 6,
    /** The board plays this much faster while moves wait to be shown, and jumps ahead past this many. */
    hurry: 2.5,
    longestBacklog: 8,
    panelWidth: 310,
    icons: { host: 'icon-plus', quick: 'icon-fast', join: 'icon-next', watch: 'icon-play' },
    /** The rows of the keypad with which a gamepad types. */
    keypad: ['1234567890', 'qwertyuiop', 'asdfghjkl:', 'zxcvbnm.-/'],
  },

  text: {
    title: 'Online',
    kinds: {
      race: 'Race',
      duel: 'Duel',
      'tap-race': 'Tap race',
      'tap-duel': 'Tap duel',
      'link-race': 'Link race',
      'link-duel': 'Link duel',
      drop: 'Drop versus',
      columns: 'Columns versus',
      capsules: 'Capsules versus',
    },
    kindHelp: {
      race: 'The same board for each of you. The higher score wins.',
      duel: 'Take turns on one board. The higher score wins.',
      'tap-race': 'Tap groups, each on the same board. The higher score wins.',
      'tap-duel': 'Take turns to tap a group. The higher score wins.',
      'link-race': 'Draw paths, each on the same board. The higher score wins.',
      'link-duel': 'Take turns to draw a path. The higher score wins.',
      drop: 'Build chains to bury the other well in garbage.',
      columns: 'Build chains to bury the other well in stones.',
      capsules: 'The same germs for each of you. The first to clear them wins.',
    },
    hub: {
      name: 'Your name',
      address: 'Address',
      code: 'Room code',
      addressHint: 'Such as 192.168.1.20:2567',
      codeHint: '{count} letters and digits',
      kind: 'Quick match kind',
      resume: 'Resume match {code}',
      host: 'Host a match',
      join: 'Join',
      quick: 'Quick match',
      watch: 'Watch',
      help: 'To join a host, enter the address and the code that they see.',
      serverHelp: 'To join a friend, enter the code that they see.',
      needsAddress: 'Enter the address of a server first, such as 192.168.1.20:2567.',
      needsCode: 'Enter the room code that the host sees.',
      erase: 'Erase',
    },
    host: {
      title: 'Host a match',
      kind: 'Match',
      level: 'Level',
      place: 'Open to',
      places: { network: 'Local network', computer: 'This computer', server: 'The server' },
      notices: {
        network: 'This opens a port to the local network. Anyone on it can reach the server until the room closes.',
        computer: 'No port is opened to the network. Only other windows on this computer can join.',
        server: 'No port is opened. The level is sent to {address}.',
      },
      start: 'Open the room',
      failed: 'The server could not be started: {cause}',
    },
    lobby: {
      title: 'Waiting for a player',
      connecting: 'Connecting',
      reaching: 'Reaching {address}...',
      address: 'Address',
      match: '{kind} on {level}',
      arriving: '{name} is on the way...',
      quick: 'The next player who asks for this kind of match will join you.',
      share: 'Tell the other player the address and the code.',
      invite: 'Invite',
      sendLink: 'Invite the other player with a link, or tell them the code.',
      invited: 'The link is on its way, or ready to paste into a message.',
      link: 'Or send this link: {link}',
      watching: 'The match starts once both players are here.',
    },
    play: {
      you: '{name} (you)',
      movesLeft: 'Moves left: {count}',
      away: 'Away',
      yourTurn: 'Your turn.',
      theirTurn: "{name}'s turn.",
      finishing: 'You are done. {name} is still playing.',
      watching: 'You are watching.',
      watchingByTouch: "You are watching {name}'s board. Tap to see the other.",
      watchingBoard: "You are watching {name}'s board. {confirm} shows the other.",
      hurry: 'Move within {seconds} {second|seconds}!',
      missed: 'Time ran out, and that move is lost.',
      reconnecting: 'Connection lost. Reconnecting... {time}',
      absent: '{name} lost the connection, and has {time} to come back.',
    },
    menu: {
      title: 'Match {code}',
      note: 'The match goes on meanwhile. Watchers: {count}',
      resume: 'Back to the match',
      resign: 'Give up',
      leave: 'Leave',
      confirm: 'The other player wins if you go on.',
    },
    result: {
      titles: { won: 'You win!', other: '{name} wins!', draw: 'A draw' },
      verdicts: {
        score: 'The higher score wins.',
        overflow: "{name}'s well filled up.",
        cleared: '{name} had germs left.',
        resign: '{name} gave up.',
        absent: '{name} did not come back in time.',
        stalled: '{name} missed too many turns.',
        draw: 'Neither came out ahead.',
      },
      moves: 'Moves: {count}',
      ready: 'Wants a rematch',
      gone: 'Has left',
      rematch: 'Rematch',
      waiting: 'Waiting...',
    },
    cannotPlay: 'Online play stopped',
    defaultName: 'Player',
    botName: 'Bot',
    replayKept: 'The match so far is kept as a replay, among the saved games.',
    /** Why a server turned a player away, or why play cannot go on. */
    problems: {
      version: 'The two sides run different versions: the server has {detail}. Update the older one.',
      malformed: 'The server did not understand the request: {detail}.',
      'too-large': 'This level is too large to play online: it may have 40 mechanics, and with them be 48 kB at most.',
      'too-fast': 'Too many requests came from your address. Wait a moment.',
      busy: 'The server is full. Try again later.',
      'too-many-rooms': 'Too many matches are open from your address. Finish one first.',
      'no-room': 'There is no match with the code {detail}. It may be over.',
      'nothing-to-watch': 'No quick match is being played now. To watch a hosted one, give its code.',
      'room-full': 'That match has two players already. You can watch it.',
      'no-seat': 'Your seat in that match is no longer held.',
      'too-many-watchers': 'That match has all the watchers that it can take.',
      'bad-level': 'This level cannot be played online: {detail}',
      'server-lacks': 'This level needs the mechanic {detail}, which the server does not have.',
      'server-too-old': 'This level has mechanics or pieces of its own, and the server is too old for them. Update it.',
      'client-lacks': 'This match needs the mechanic {detail}, which your game does not have.',
      'too-heavy': 'This level takes too much work to play online. Try a smaller board, or more kinds.',
      replaced: 'Your seat was taken up in another window.',
      expired: 'The room was closed, as nobody was playing in it.',
      shutdown: 'The server was shut down.',
      fault: 'The server met a fault, and closed this match.',
      unreachable: 'No server answers at {detail}. Check the address, and that the host has started the match.',
      broken: 'The connection to {detail} keeps breaking.',
      'needs-tls':
        'This page is secure (https), so the browser will not let it reach {detail}, which is not. Use a server whose address starts with wss://.',
      'bad-tls': 'No secure connection could be made to {detail}. Check its certificate.',
      'not-a-server': 'What answers at {detail} is not an m3engine server.',
      gone: 'The server has gone away, and the match cannot go on.',
      forgotten: 'The server no longer has this match: it has ended, or the server was restarted.',
      'bad-server': 'The server sent something that this game cannot follow: {detail}.',
      other: 'The server refused: {detail}.',
    },
  },
}
