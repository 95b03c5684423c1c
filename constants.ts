// Every number, colour, key, picture name and word that shapes the game. Edit, then run `npm start` again.
// Times are in seconds. Sizes are in points: a 720x720 window is 720 points wide, and they grow with the window.

export const constants = {
  /** Saves and progress are kept under this name. Left empty, it is the name of the game's folder. */
  id: '',

  /** Rule numbers of swap mode. A save keeps those that it was played with. */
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

  /** How a pair steers in drop mode. Speeds are in rows a second. */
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
  },

  /** Whether the menu offers these. An exported game never offers the editor. */
  menu: { online: true, editor: true },

  /** In pixels. */
  window: { width: 1120, height: 720, minWidth: 480, minHeight: 480 },

  timings: {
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
    resultDelay: 0.5,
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
    /** The sparks of pieces 1 to 8. */
    pieces: ['#ffd92e', '#2fd058', '#f42a3c', '#2b84ff', '#a548f8', '#ff8a1e', '#ff78bc', '#8cecf8'],
    /** The sparks and ghosts of spheres 1 to 8. */
    spheres: ['#f42a3c', '#2b84ff', '#2fd058', '#ffd92e', '#a548f8', '#ff8a1e', '#8cecf8', '#ff78bc'],
    /** What darkens the pieces of a lost well. */
    defeated: '#66608c',
    /** The trail of a pair that is thrown down. */
    streak: '#c3b6f240',
    portals: ['#5ee7ff', '#ff9f43', '#b6ff5e', '#ff7ad9', '#fff36b', '#b79bff'],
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
    drop: 'mode: drop',
    versus: 'mode: drop\nplayers: 2',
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
  backdrop: 'backdrop',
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
  icons: {
    back: 'icon-back',
    chain: 'icon-chain',
    check: 'icon-check',
    clock: 'icon-clock',
    custom: 'icon-sliders',
    editor: 'icon-sliders',
    endless: 'icon-infinity',
    versus: 'icon-versus',
    fast: 'icon-fast',
    help: 'icon-help',
    hint: 'icon-hint',
    levels: 'icon-grid',
    lock: 'icon-lock',
    newGame: 'icon-plus',
    next: 'icon-next',
    pause: 'icon-pause',
    play: 'icon-play',
    quit: 'icon-close',
    remove: 'icon-trash',
    replay: 'icon-fast',
    restart: 'icon-restart',
    save: 'icon-save',
    settings: 'icon-settings',
    step: 'icon-step',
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
  shuffle: { texture: 'prop-shuffle', sound: 'shuffle' },
  hammer: { texture: 'prop-hammer', sound: 'hammer' },
  'row-clear': { texture: 'prop-row', sound: 'row' },
  'free-swap': { texture: 'prop-free-swap', sound: 'free-swap' },
  'extra-moves': { texture: 'prop-extra-moves', sound: 'extra-moves' },
  chain: { texture: 'icon-chain' },
  clear: { texture: 'spark' },
  drop: { texture: 'sphere-red' },
  'drop-keys': { texture: 'sphere-blue' },
  'drop-two': { texture: 'icon-versus' },
  'drop-pointer': { texture: 'hand' },
  garbage: { texture: 'garbage-rock' },
}

/** Every word on the screen. A name in braces is filled in by the game. */
export const text = {
  title: 'Starfall Gems',
  /** Groups the digits of large numbers. */
  thousands: ',',
  ok: 'OK',
  cancel: 'Cancel',
  yes: 'Yes',
  play: 'Play',
  problem: 'Something is wrong',
  crash: {
    logged: 'The game met an error and has to close. Your last move was saved. What happened is written in {path}',
    unlogged: 'The game met an error and has to close. Your last move was saved. {error}',
  },
  menu: {
    continue: 'Continue',
    online: 'Online',
    editor: 'Editor',
    quit: 'Quit',
    style: 'Play style',
    automatic: 'Automatic',
    manual: 'Manual',
  },
  levels: {
    title: 'Levels',
    loose: 'Extra levels',
    empty: 'There are no levels yet. Put .lvl files into the levels folder.',
    broken: 'This level cannot be played',
    locked: 'Win the level before it to open this one.',
    lockedTitle: 'Locked',
  },
  modes: {
    title: 'More ways to play',
    best: 'Best: {score}',
    endless: { title: 'Endless', help: 'No limit. Play until the board is stuck and your shuffles are gone.' },
    timed: { title: 'Timed', help: 'Score all you can before the clock runs out.' },
    custom: { title: 'Custom game', help: 'Choose the size, shape, kinds, moves and target.' },
    drop: { title: 'Endless drop', help: 'Steer falling pairs into chains. They come faster and faster.' },
    computer: { title: 'Versus the computer', help: 'Bury its well in garbage before it buries yours.' },
    two: { title: 'Two players', help: 'Drop against a friend, on one keyboard or with gamepads.' },
  },
  drop: {
    next: 'Next',
    pairs: 'Pairs left',
    speed: 'Speed',
    bestChain: 'Best chain',
    goals: { chain: '{count}-chain', clear: 'Clear all', score: '{count}' },
    keysTitle: 'Drop mode: player {number}',
    actions: {
      left: 'Left',
      right: 'Right',
      rotateLeft: 'Turn left',
      rotateRight: 'Turn right',
      softDrop: 'Fall faster',
      hardDrop: 'Drop',
    },
  },
  versus: {
    you: 'You',
    computer: 'Computer ({strength})',
    player: 'Player {number}',
    strengths: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
    strengthHelp: 'Easy pops whatever it can. Normal builds short chains. Hard builds long ones, and fast.',
    bestChain: 'Best chain: {count}',
    titles: { won: 'You win!', lost: 'The computer wins', player: '{name} wins!', draw: 'A draw' },
    verdicts: {
      overflow: {
        won: "The computer's well filled up.",
        lost: 'Your well filled up.',
        player: "{name}'s well filled up.",
      },
      resigned: { won: 'The computer gave up.', lost: 'You gave up.', player: '{name} gave up.' },
      draw: 'Both wells were full from the start.',
    },
  },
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
  panel: {
    moves: 'Moves',
    played: 'Moves made',
    time: 'Time',
    score: 'Score',
    confirmSwap: 'Confirm Swap',
    nextStep: 'Next Step',
  },
  advice: {
    deadEnd: 'No moves left on the board. Use a shuffle!',
    deadEndProp: 'No moves left on the board. Use one of your props!',
    outOfMoves: 'Out of moves! Use your extra moves, or pause to give up.',
    aimOne: '{prop}: pick a cell.',
    aimTwo: '{prop}: pick two neighbours.',
    pickTwo: 'Pick two pieces, then press Confirm Swap.',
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
  },
  refusals: {
    'no-match': 'That swap makes no match, so the pieces go back.',
    'not-neighbors': 'Those pieces are not neighbours, so they go back.',
    'no-piece': 'There is no piece there to move.',
    locked: 'A locked piece cannot move.',
    wall: 'A wall is in the way.',
    'none-left': 'You have none of those left.',
    'no-moves-left': 'You have no moves left.',
    'cannot-shuffle': 'No shuffle can give a move on this board.',
    unbreakable: 'Acorns cannot be broken.',
    'no-move-limit': 'This level has no move limit.',
    other: 'That cannot be done now.',
  },
  /** Shouted from the third step of a cascade on. */
  cheers: ['Nice!', 'Great!', 'Brilliant!', 'Dazzling!'],
  callOuts: {
    finale: 'Bonus time!',
    shuffle: 'Shuffle!',
    extraMoves: '+{count} moves',
    chain: '{count}-chain!',
    allClear: 'All clear!',
    go: 'Go!',
    winner: 'Winner!',
  },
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
  },
  result: {
    won: 'Level complete!',
    lost: 'Level lost',
    over: 'Game over',
    newBest: 'New best!',
    goOn: 'Go on to {level}?',
    points: 'points',
    next: 'Next level',
    again: 'Play again',
    menu: 'Menu',
    replay: 'Replay',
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
    },
  },
  saves: {
    title: 'Saved games',
    empty: 'Nothing is saved yet. To save a game, pause it.',
    save: 'Save game',
    name: 'Name',
    details: '{level}  ·  {score} points',
    replace: 'Replace "{name}"?',
    remove: 'Delete "{name}" for good?',
    finished: '{level}  ·  {score} points  ·  finished',
    cannotLoad: 'This save cannot be opened',
    cannotSave: 'The game was not saved',
  },
  replay: 'Replay: move {move} of {moves}',
  speed: '{speed}×',
  settings: {
    title: 'Settings',
    effectsVolume: 'Effects',
    musicVolume: 'Music',
    fullscreen: 'Full screen',
    animationSpeed: 'Animation speed',
    reducedMotion: 'Reduced motion',
    autoHint: 'Hint when idle',
    unlockAll: 'Unlock all levels',
    keys: 'Keys',
    generalKeys: 'Menus and swap mode',
    resetKeys: 'Reset keys',
    pressKey: 'Press a key',
    noKey: 'none',
  },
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
  /** Each is shown the first time that its mechanic appears, and under Help. */
  cards: {
    swap: {
      title: 'How to play',
      help: 'Swap two neighbours to line up three or more: drag one, or click both. With keys: {confirm}, a direction, {confirm}. {buttons} goes to the buttons.',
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
    shuffle: { title: 'Shuffle', help: 'Mixes the pieces so that there is a move. It costs no move.' },
    hammer: { title: 'Hammer', help: 'Hits any one cell. It costs no move.' },
    'row-clear': { title: 'Rocket', help: 'Hits a whole row. It costs no move.' },
    'free-swap': { title: 'Free swap', help: 'Swaps two neighbours, match or no match. It costs no move.' },
    'extra-moves': { title: 'Extra moves', help: 'Gives you more moves, even after the last one is gone.' },
    'drop-keys': {
      title: 'Steering',
      help: 'Move: {left2}/{right2} or {left1}/{right1}\nTurn: {rotateRight2}/{rotateLeft2} or {rotateRight1}/{rotateLeft1}\nFall faster: {softDrop2} or {softDrop1}\nDrop: {hardDrop2} or {hardDrop1}',
    },
    'drop-two': {
      title: 'Player 1  ·  Player 2',
      help: 'Move: {left1}/{right1}  ·  {left2}/{right2}\nTurn: {rotateRight1}/{rotateLeft1}  ·  {rotateRight2}/{rotateLeft2}\nFall faster: {softDrop1}  ·  {softDrop2}\nDrop: {hardDrop1}  ·  {hardDrop2}',
    },
    'drop-pointer': {
      title: 'Mouse, touch, gamepad',
      help: 'Drag sideways to move, tap to turn, pull down and let go to drop. On a gamepad, A and B turn, and up drops.',
    },
    drop: {
      title: 'Pop and chain',
      help: 'Four of a colour that touch pop. What falls after them may pop again: such a chain scores far more.',
    },
    garbage: {
      title: 'Garbage',
      help: 'Chains send garbage to your rival, and cancel what hangs over you. Pop beside it to clear it. Keep the cross free!',
    },
  },
  gotIt: 'Got it',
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
  /** Rates for single sheets, such as `'piece-star': 6`. */
  frameRates: {} as Record<string, number>,
}
