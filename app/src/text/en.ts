// The app's own words. Everything about the game itself comes from the library's catalogue.

import type { Action } from 'chickenfoot-dominoes';

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const en = {
  you: 'You',
  roundOf: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  levelName: (level: string | number): string =>
    typeof level === 'number' ? `Skill ${level}` : level,
  toHome: 'Home',
  menu: 'Menu',
  open: 'Open',
  download: 'Download',
  delete: 'Delete',
  dismiss: 'Dismiss',
  print: 'Print',
  printBlank: 'Print blank',
  exportCsv: 'Export CSV',

  home: {
    goOn: 'Go on with your game',
    lesson: { label: 'Learn to play', note: 'A first game of two minutes, explained as you go' },
    computer: { label: 'Play the computer', note: 'From Easy to Expert' },
    people: { label: 'Pass the phone', note: 'Several people take turns on this one' },
    online: { label: 'Play online', note: 'Send a link, and each plays on their own phone' },
    scores: { label: 'Keep score', note: 'For a game with real tiles' },
    noTablesHere: 'Not offered on this site',
    table: 'Your online table',
    tableWaits: 'Your turn at your online table',
  },

  notices: {
    damaged: 'A saved game is damaged. It is kept under Past games.',
    newer: 'A saved game is from a newer version of this page. It is kept under Past games.',
    damagedScores: 'The stored scores cannot be read. You can get them back under Past games.',
    newerScores: 'The stored scores are from a newer version. They are kept under Past games.',
    notSaving: 'This browser is not saving the game, so a reload will lose it.',
    changedElsewhere: 'The scores were changed in another tab. Here they are: please try again.',
    computerFailed: 'A computer player could not move, so Medium is playing for it.',
    noTablesHere: 'This site has no online tables. To have your own, run npx chickenfoot-dominoes.',
    noNewTable: 'A table could not be opened. Check your connection, and try again in a while.',
    tooManyTables: 'Too many tables have been made from here. Use one of those, or try tomorrow.',
    notABackup: 'That is not a whole file from Export everything, so nothing has changed.',
    newerBackup: 'That file is from a newer version of this page, so nothing has changed.',
    noRoomForBackup: 'This browser has no room for that file, so nothing has changed.',
  },

  lesson: {
    center:
      'Get rid of your tiles. The double in the middle is the center. It first needs four tiles, its spokes. Tap a tile with a 6.',
    double:
      'The center is full, so any open end can take a tile with its number. Your 4-4 fits the 4.',
    foot: 'A double starts a chicken foot. Until it has three more 4s, its toes, nobody may play anywhere else.',
    draw: 'If no tile of yours fits, you draw one from the boneyard, the face-down pile. Tap it, and play the new tile if it fits.',
    goOut:
      'The foot has its three toes, so the whole table is open again. Play your last tile to go out.',
    scoring:
      'Everyone scores the dots left in their hand, and the double blank costs 50. The lowest score wins.',
    next: 'Go on',
  },

  settings: 'Settings',
  pace: 'Pace',
  paces: { Slow: 'Slow', Normal: 'Normal', Fast: 'Fast' },
  language: 'Language',
  sound: 'Sound',
  on: 'On',
  off: 'Off',
  howToPlay: 'How to play',
  howToPlayLines: [
    'Get rid of your tiles. On your turn, lay one on an open end that shows one of its numbers. A double starts a chicken foot, which freezes the rest of the table.',
    'Tap a tile, or drag it to a glowing end. Tap the boneyard to draw. Drag tiles along your hand to arrange them.',
    'Drag the table to move it. Pinch or scroll to zoom.',
    'By keyboard: Tab and the arrow keys move, Enter picks a tile or an end, and Esc puts the tile back. Shift and an arrow key arrange.',
  ],

  newGame: 'New game',
  people: 'People on this device',
  nameOf: (number: number) => `Name of person ${number}`,
  removePerson: (number: number) => `Remove person ${number}`,
  addPerson: 'Add a person',
  repeatedName: (name: string) =>
    `Two people are called ${name}. Add an initial to tell them apart.`,
  computers: 'Computer players',
  level: 'Level',
  skillDial: 'Or a skill, from 0 to 100',
  contest: 'A fair contest: no hints, undo or tracker',
  endsGame: (game: string) =>
    `The game in progress (${game}) is kept under Past games, to open again.`,
  loseGameQuestion: 'Lose the last game?',
  noRoom: 'This browser has no room to keep it.',
  loseGame: 'Lose it',
  deal: 'Deal',

  skipDraws: 'Skip the draws',
  yourTurn: 'Your turn',
  tracker: 'Tracker',
  unseen: 'Tiles you have not seen, by number',
  unseenWith: (count: number, number: number) => `${count} with a ${number}`,
  seatLacks: (name: string, numbers: readonly number[]) => `${name} has no ${numbers.join(', ')}`,
  thisRound: 'This round',

  review: 'Review',
  reviewOfRound: (round: number) => `Review of round ${round}`,
  reviewOfGame: 'Review of the game',
  player: 'Player',
  reviewing: 'Going through the moves…',
  reviewFailed: 'The review could not be worked out.',
  reviewSummary: (choices: number, mistakes: number) =>
    `You had ${counted(choices, 'real choice')}, and there was a clearly better move in ${mistakes || 'none'}.`,
  reviewHelp:
    'Each move is judged by playing the round out many times, with only what you could see. Points are counted against the others’ average.',
  move: (action: Action, number?: number) =>
    action.type === 'play'
      ? `${action.tile}${number === undefined ? '' : ` on the ${number}`}`
      : `a ${action.type}`,
  mistake: (round: number, played: string, best: string, saved: number) =>
    `In round ${round} you chose ${played}, and ${best} would have saved about ${counted(saved, 'point')}`,

  record: {
    title: 'Past games',
    noGames: 'Each game that you finish or keep score of will be here.',
    columns: ['Against', 'Games', 'Wins', 'Mean score'],
    keptAside: 'Games to go on with',
    realTables: 'With real tiles',
    finished: 'Finished games',
    noDate: 'No date',
    notFinished: 'Not finished',
    faults: { damaged: 'Damaged', newer: 'From a newer version' },
    sheet: 'Score sheet',
    askDelete: 'Delete this game for good?',
    backup: 'Keep a copy',
    backupHelp: 'The file also opens your seats at online tables, so keep it to yourself.',
    export: 'Export everything',
    import: 'Bring a file back',
  },

  keeper: {
    title: 'Keep score',
    save: 'Save',
    names: 'Players, one to a line or with commas',
    playerCount: (count: number) => `${count} ${count === 1 ? 'player' : 'players'}`,
    lastGameIsKept: 'The last game stays under Past games.',
    start: 'Start',

    gameOver: 'Game over',
    target: (score: number) => `The game ends when anyone reaches ${score}. Lowest wins.`,
    wins: 'wins',
    hasLeft: '(left)',
    scoreRound: (center: string) => `Score the ${center} round`,
    tapRound: 'Tap a round to correct it',
    round: (round: number, center: string) => `Round ${round}: ${center}`,
    afterEnd: '(after the end)',
    tapPlayer: 'Tap a player who leaves, comes back or needs correcting',
    addPlayer: 'Add a player',
    thisGame: 'This game',
    changeRules: 'Change the rules',
    skip: (center: string) => `Skip ${center}`,
    askSkip: (center: string) =>
      `Leave the ${center} round out of this game? This cannot be undone.`,
    end: 'End the game now',
    askEnd: 'End the game now? The lowest total wins. You can reopen it later.',
    reopen: 'Reopen the game',
    howToPlayOn: 'To play on, change the rules: add rounds, or raise the target score.',

    howToEnter: 'Type each player’s points, or tap Tiles to have them counted.',
    pointsFor: (name: string) => `Points for ${name}`,
    points: 'Points',
    pointCount: (points: number) => `${points} ${points === 1 ? 'point' : 'points'}`,
    tiles: 'Tiles',
    wentOut: 'Went out',
    noTiles: 'No tiles',
    blocked: 'No one went out: the round was blocked',
    onDouble: 'Went out on a double',
    notPoints: (name: string) => `${name}: Use a whole number, such as 17, or tap Tiles.`,
    askDoubt: 'Is that right?',
    saveAnyway: 'Save it anyway',
    discard: 'Throw it away',
    askDiscard: 'Throw away what you have entered for this round?',
    takeBack: 'Take this round back',
    askTakeBack: (round: number) => `Take back round ${round}?`,

    name: 'Name',
    startingTotal: 'Starting total',
    totalHelp: {
      join: 'Leave it empty to start on the highest total at the table.',
      return: 'Type one to bring them back on it.',
      total: 'Type one only to correct the total that they sat down with.',
    },
    remove: 'Was added by mistake',
    join: 'Join',
    leave: 'Leaves the game',
    leaveHelp: 'Their scores stay on the card. They cannot win unless they come back.',
    lastTwo: 'Two players must stay. Add another first, or end the game.',
    returnTotal: 'Total on coming back',
    comeBack: 'Comes back',
    rulesHelp: 'Rounds that were entered as tiles are scored again. Typed points stay as they are.',
  },
};

export type Text = typeof en;
