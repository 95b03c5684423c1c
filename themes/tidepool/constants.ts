// Tidepool: a second game made of files alone. Only what differs from the built-in game is here.
const deep = '#06303d'

export const constants = {
  id: 'tidepool',
  companion: 'finn',
  menu: {
    modes: ['swap', 'drop'],
    games: ['endless', 'timed', 'drop'],
    settings: ['effectsVolume', 'musicVolume', 'fullscreen', 'reducedMotion', 'keys'],
    map: true,
    bigPlay: true,
    playStyle: false,
    online: false,
    daily: true,
    records: true,
    badges: true,
  },
  goalCard: true,
  font: 'Nunito-ExtraBold',
  colors: {
    text: '#f4fffb',
    dimText: '#a5e3e0',
    accent: '#ffe08a',
    good: '#8cf0a8',
    warning: '#ffa08a',
    ink: deep,
    shadow: deep + '99',
    veil: '#03202bb0',
    board: '#0a4656',
    pieces: ['#ffd23c', '#62d24e', '#f8574c', '#3f8dfa', '#ab68f2', '#ff9430', '#ff9ac8', '#9ff0f0'],
  },
}

export const looks = {
  jelly: { color: '#f3d79b' },
  lock: { color: '#fff3cf' },
  ingredient: { color: '#f4fffb' },
}

export const effects = {
  backdropShader: 'sunlit-water',
  frameRates: { 'piece-star': 6, 'piece-circle': 4 },
}

export const text = {
  title: 'Tidepool',
  credits: {
    lines: ['A game made of files alone, with m3engine.', '# Lettering', 'Nunito, under the SIL Open Font License.'],
  },
  daily: { title: 'Daily catch', won: 'Daily catch landed!' },
  modes: {
    title: 'Free swim',
    endless: { title: 'Open water' },
    timed: { title: 'Turning tide' },
    drop: { title: 'Bubbles', help: 'Steer falling bubbles into chains. They come faster and faster.' },
  },
  cheers: ['Splash!', 'Swell!', 'Making waves!', 'High tide!'],
  refusals: { locked: 'That one is caught in a net.', unbreakable: 'Pearls cannot be broken.' },
  cards: {
    'color-bomb': { title: 'Anemone' },
    jelly: { title: 'Sand', help: 'Clear the creature on top of it. Paler sand lies deeper.' },
    crate: { title: 'Barrel', help: 'Match beside it, or blast it. It takes a hit for each hoop.' },
    lock: { title: 'Net', help: 'A creature in a net cannot move. Match it where it is to set it free.' },
    growth: { title: 'Kelp' },
    ingredient: { title: 'Pearl' },
  },
}

export const badges = {
  'first-win': { title: 'Wet feet' },
  'chain-reaction': { title: 'Riptide' },
  'good-morning': { title: 'First catch', help: 'Land a daily catch.' },
  'warming-up': { title: 'Regular', help: 'Land the daily catch three days in a row.' },
  'on-fire': { title: 'Old salt', help: 'Land the daily catch seven days in a row.' },
  beachcomber: {
    when: 'chapter The Shallows',
    title: 'Beachcomber',
    help: 'Finish The Shallows.',
    picture: 'badge-crown',
  },
}

export const textures = { logo: 'logo', titleBackdrop: 'backdrop-title', map: { player: 'face-coral' } }
