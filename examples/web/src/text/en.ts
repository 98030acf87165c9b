// The page's own words. Everything about the game itself comes from the library's catalogue.

import type { Action } from 'chickenfoot-dominoes';

export const en = {
  you: 'You',
  round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  levels: { Easy: 'Easy', Medium: 'Medium', Hard: 'Hard' },
  skill: (skill: number) => `Skill ${skill}`,
  menu: 'Game',
  tracker: 'Tracker',
  scores: 'Scores',
  rules: 'Rules',
  newGame: 'New game',
  close: 'Close',

  hint: 'Hint',
  thinking: 'Thinking…',
  undo: 'Undo',
  undone: (revealsTiles: boolean) =>
    `Taken back.${revealsTiles ? ' The hidden tiles have not been shuffled.' : ''}`,
  skipDraws: 'Skip the draws',
  summary: 'Summary',
  callLastTile: 'Last tile!',
  callNow: 'One tile left. Call it!',
  called: 'Called.',
  handOver: (name: string) => `Pass the device to ${name}.`,
  showTiles: 'Show my tiles',
  lacks: (numbers: readonly number[]) => `no ${numbers.join(' ')}`,

  notices: {
    damaged: 'Your saved game is damaged, so this is a new one.',
    newer: 'Your saved game is from a newer version of this page, so this is a new one.',
    notSaving: 'This browser is not saving the game, so a reload will lose it.',
    computerFailed: 'A computer player could not move, so Medium is playing for it.',
  },
  isKept: 'The old one is kept, under New game.',
  downloadIt: 'Download it',
  dismiss: 'Dismiss',

  unseen: 'Tiles you have not seen',
  unseenWith: (count: number, number: number) => `${count} with a ${number}`,
  seatLacks: (name: string) => `${name} lacks`,
  nothingKnown: 'nothing known',
  pace: 'Pace',
  paces: { Slow: 'Slow', Normal: 'Normal', Fast: 'Fast' },
  language: 'Language',
  thisRound: 'This round',

  newGameTitle: 'New game',
  people: 'People on this device',
  nameOf: (number: number) => `Name of person ${number}`,
  removePerson: (number: number) => `Remove person ${number}`,
  addPerson: 'Add a person',
  computers: 'Computer players',
  level: 'Level',
  skillDial: 'Or a skill, from 0 to 100',
  length: 'Length',
  lengths: { full: 'Full', short: 'Short', quick: 'Quick' },
  roundCount: (rounds: number) => `${rounds} rounds`,
  presets: {
    threeSpoke: ['3 spokes', 'Draw to play'],
    standard: ['Standard', '0-0 costs 50'],
    sixSpoke: ['6 spokes', 'Blanks cost 25'],
  },
  houseRules: (areChanged: boolean) => `House rules${areChanged ? ' (changed)' : ''}`,
  ownRules: 'Your own',
  centersHelp: 'Or list the centers: 9, 8, 7.',
  endsGame: 'Dealing ends the game in progress. It is kept here until another takes its place.',
  deal: 'Deal',
  keptAside: 'Games kept aside',
  kept: { replaced: 'Unfinished', newer: 'From a newer version', damaged: 'Damaged' },
  open: 'Open',
  download: 'Download',

  leftInHand: 'Left in hand',
  roundNumber: (round: number) => `Round ${round}`,
  winner: 'Winner',
  wentOut: 'Went out',
  pips: (pips: number) => `${pips} in pips`,
  penalty: (points: number, tile: string | null) =>
    ` + ${points} for ${tile ?? 'going out on a double'}`,
  scoreSheet: 'Score sheet',
  blankSheet: 'Blank sheet',
  print: 'Print',
  playAgain: 'Play again',

  review: 'Review',
  player: 'Player',
  reviewing: 'Going through the moves…',
  reviewFailed: 'The review could not be worked out.',
  reviewSummary: (choices: number, mistakes: number) =>
    `Real choices: ${choices}. Clearly worse than the best: ${mistakes}.`,
  move: (action: Action, number?: number) =>
    action.type === 'play' ? `${action.tile} on a ${number}` : `a ${action.type}`,
  mistake: (played: string, best: string, lost: string, margin: string) =>
    `${played} cost ${lost} ± ${margin} points. Better: ${best}`,

  howToPlay: 'How to play',
  backToGame: 'Back to the game',
  aim:
    'Get rid of your tiles. On your turn, lay one on an open end that shows one of its numbers. A ' +
    'double lies crosswise and starts a chicken foot, which freezes the rest of the table.',
  theseRules: 'The rules of this game',
  controls: 'Controls',
  controlList: [
    'Tap a tile, or drag it to a glowing end. Tap the boneyard to draw.',
    'Drag the table to move it. Pinch or scroll to zoom.',
    'By keyboard: Tab and the arrow keys move, Enter picks a tile or an end, and Esc puts the tile back.',
  ],
};

export type Text = typeof en;
