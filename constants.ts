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
    /** The computer's pace at each strength: the time before each shift or turn, and the speed of its drop. */
    computer: {
      easy: { inputTime: 0.35, dropSpeed: 5 },
      normal: { inputTime: 0.22, dropSpeed: 9 },
      hard: { inputTime: 0.1, dropSpeed: 20 },
    },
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
}
