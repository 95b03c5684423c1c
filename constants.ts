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
