// The page's own words. Everything about the game itself comes from the library's catalogue.

import type { Action } from 'chickenfoot-dominoes';
import type { Level } from '../setup/levels';

export const en = {
  you: 'You',
  round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  levelName: (level: Level): string => (typeof level === 'number' ? `Skill ${level}` : level),
  menu: 'Game',
  tracker: 'Tracker',
  settings: 'Settings',
  newGame: 'New game',
  close: 'Close',

  skipDraws: 'Skip the draws',
  lacks: (numbers: readonly number[]) => `no ${numbers.join(' ')}`,

  notices: {
    damaged: 'Your saved game is damaged, so this is a new one.',
    newer: 'Your saved game is from a newer version of this page, so this is a new one.',
    notSaving: 'This browser is not saving the game, so a reload will lose it.',
    computerFailed: 'A computer player could not move, so Medium is playing for it.',
    noNewTable: 'The server could not open a table just now. Try again in a while.',
  },
  isKept: 'The old one is kept, under New game.',
  downloadIt: 'Download it',
  dismiss: 'Dismiss',

  unseen: 'Tiles you have not seen',
  unseenWith: (count: number, number: number) => `${count} with a ${number}`,
  seatLacks: (name: string) => `${name} lacks`,
  nothingKnown: 'nothing known',
  thisRound: 'This round',
  more: 'More',
  less: 'Less',
  closeTracker: 'Close the tracker',

  pace: 'Pace',
  paces: { Slow: 'Slow', Normal: 'Normal', Fast: 'Fast' },
  language: 'Language',
  sound: 'Sound',
  on: 'On',
  off: 'Off',

  newGameTitle: 'New game',
  people: 'People on this device',
  nameOf: (number: number) => `Name of person ${number}`,
  removePerson: (number: number) => `Remove person ${number}`,
  addPerson: 'Add a person',
  repeatedName: (name: string) => `Two people are called ${name}. Give each a name of their own.`,
  computers: 'Computer players',
  level: 'Level',
  skillDial: 'Or a skill, from 0 to 100',
  roundCount: (rounds: number) => `${rounds} rounds`,
  endsGame: (game: string) =>
    `Dealing ends the game in progress (${game}). It is kept here, to open again.`,
  clearsGame: (game: string) => `Dealing clears the finished game (${game}).`,
  loseGameQuestion: 'Lose the game in progress?',
  noRoomFor: (game: string) => `This browser has no room to keep it aside: ${game}.`,
  loseGame: 'Lose it',
  deal: 'Deal',
  keptAside: 'Games kept aside',
  kept: { newer: 'From a newer version', damaged: 'Damaged' },
  open: 'Open',
  download: 'Download',
  delete: 'Delete',
  deleteQuestion: 'Delete this game for good?',

  print: 'Print',
  printBlank: 'Print blank',

  review: 'Review',
  reviewOfRound: (round: number) => `Review of round ${round}`,
  reviewOfGame: 'Review of the game',
  roundNumber: (round: number) => `Round ${round}`,
  player: 'Player',
  reviewing: 'Going through the moves…',
  reviewFailed: 'The review could not be worked out.',
  reviewSummary: (choices: number, mistakes: number) =>
    `Real choices: ${choices}. Clearly worse than the best: ${mistakes}.`,
  reviewHelp:
    'A cost is measured against the other seats: it is how much worse your score is likely to be, ' +
    'compared with their average. It comes from playing the round out many times, with only what ' +
    'you could see. The ± is its margin of error: the true cost is that close 19 times in 20.',
  move: (action: Action, number?: number) =>
    action.type === 'play' ? `${action.tile} on the ${number}` : `a ${action.type}`,
  mistake: (played: string, best: string, lost: string, margin: string) =>
    `${played} cost ${lost} ± ${margin} points. Better: ${best}`,

  howToPlay: 'How to play',
  backToGame: 'Back to the game',
  aim:
    'Get rid of your tiles. On your turn, lay one on an open end that shows one of its numbers. A ' +
    'double lies crosswise and starts a chicken foot, which freezes the rest of the table.',
  controls: 'Controls',
  controlList: [
    'Tap a tile, or drag it to a glowing end. Tap the boneyard to draw.',
    'Drag the table to move it. Pinch or scroll to zoom.',
    'By keyboard: Tab and the arrow keys move, Enter picks a tile or an end, and Esc puts the tile back.',
  ],

  playOnline: 'Play online',
  onlineTable: 'Online table',
  noTablesHere: 'This link is for an online table, and this site is not offering any.',
  notDownloaded: 'The page did not load in full. Check your connection.',
  tryAgain: 'Try again',
  waitingFor: (name: string) => `You have a seat. ${name} will start the game.`,
  yourTurn: 'Your turn',
  toOwnGame: 'Play on this device',
};

export type Text = typeof en;
