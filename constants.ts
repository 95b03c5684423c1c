// The sample game's own words, numbers and colours. Edit a value, then start the game again.
// Any line of docs/constants.md may be copied in, inside its group. No other game is changed by this file.

export const text = {
  title: 'Starfall Gems',
  credits: {
    lines: [
      'The sample game of m3engine, an open engine for tile-matching games.',
      '# Pictures and sounds',
      'Drawn and synthesised by the scripts that come with it.',
      '# Lettering',
      'Fredoka and Baloo Bhaijaan 2, under the SIL Open Font License.',
      '# Thank you for playing!',
    ],
  },
}

export const constants = {
  /** Saves and progress are kept under this name. A game made from a copy of this file needs a name of its own. */
  id: 'm3engine',

  /** The modes that the menu offers, in this order. */
  menu: {
    modes: ['swap', 'tap', 'link', 'drop', 'columns', 'capsules'],
    map: true,
    bigPlay: true,
    daily: true,
    records: true,
    badges: true,
  },

  /** The bot that the levels are balanced for. */
  balancing: { bot: 'casual' },

  /** Whether a level opens with a card of its goals. */
  goalCard: true,

  /** Who stands beside the board and reacts to play. */
  companion: 'pip',

  /** The levels are balanced to these. After a change, `m3engine playtest` shows how hard they have become. */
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
  },

  /** In pixels. */
  window: { width: 1120, height: 720 },

  /** A file in fonts/, without its ending. */
  font: 'Fredoka-SemiBold',

  colors: {
    text: '#fff6e5',
    dimText: '#c3b6f2',
    accent: '#ffc94d',
    good: '#3ddc97',
    warning: '#ff7da3',
    ink: '#1b1440',
  },
}

export const textures = {
  logo: 'logo',
  titleBackdrop: 'backdrop-title',
  map: { player: 'face-pip' },
}
