/** Online play. A server goes by its own copy of `match` and `limits`, and `serve --limit` overrides the limits. */
export const online = {
  port: 2567,

  match: {
    /** The moves of a swap level that has no limit. In a duel, each player gets half of a level's moves. */
    usualMoves: 20,
    /** What a quick match is played on, and what the host screen offers first. Written as level files are. */
    levels: {
      swap: 'name: Open Field\nsize: 8x8\ncolors: 6\nspecials: yes\nmoves: 16',
      drop: 'name: Open Well\nmode: drop\nplayers: 2',
    },
  },

  /** docs/online.md explains each. */
  limits: {
    turnSeconds: 30,
    missedTurns: 3,
    startSeconds: 3,
    graceSeconds: 60,
    totalGraceSeconds: 180,
    lobbySeconds: 1800,
    rematchSeconds: 300,
    moves: 60,
    pairs: 500,
    rooms: 1000,
    roomsPerAddress: 20,
    watchers: 16,
    connections: 4000,
    connectionsPerAddress: 64,
    requestsPerSecond: 10,
    messagesPerSecond: 20,
    stepWorkSeconds: 0.5,
    roomWorkShare: 0.05,
    uploadWorkShare: 0.25,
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

  text: {
    defaultName: 'Player',
    botName: 'Bot',
    replayKept: 'The match so far is kept as a replay, among the saved games.',
    /** Why a server turned a player away, or why play cannot go on. */
    problems: {
      version: 'The two sides run different versions: the server has {detail}. Update the older one.',
      malformed: 'The server did not understand the request: {detail}.',
      'too-large': 'This level is too large to play online: its file may be 48 kB at most.',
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
      'client-lacks': 'This match needs the mechanic {detail}, which your game does not have.',
      'too-heavy': 'This level takes too much work to play online. Try a smaller board, or more kinds.',
      replaced: 'Your seat was taken up in another window.',
      expired: 'The room was closed, as nobody was playing in it.',
      shutdown: 'The server was shut down.',
      fault: 'The server met a fault, and closed this match.',
      unreachable: 'No server answers at {detail}. Check the address, and that the host has started the match.',
      broken: 'The connection to {detail} keeps breaking.',
      'bad-tls': 'No secure connection could be made to {detail}. Check its certificate.',
      'not-a-server': 'What answers at {detail} is not an m3engine server.',
      gone: 'The server has gone away, and the match cannot go on.',
      'bad-server': 'The server sent something that this game cannot follow: {detail}.',
      other: 'The server refused: {detail}.',
    },
  },
}
