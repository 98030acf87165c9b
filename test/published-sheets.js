// The settings of 28 published rule sheets, each with the table sizes that it provides for. They are
// model-labelled, about half from only the start of the sheet. What a sheet leaves unsaid is left out.

export const SHEETS = [
  {
    name: 'wikipedia',
    players: [2, 3, 4],
    rules: {
      handSize: 7,
      spokes: 4,
      center: 'set-aside',
      firstLead: 'highest-draw',
      missedCall: 1,
    },
  },
  {
    name: 'fundex',
    players: [2, 3, 4, 5, 6],
    rules: {
      center: 'dealt',
      spokes: 6,
      blankHalf: 25,
      doubleBlank: 50,
      handSize: { 2: 11, 3: 11, 4: 9, 5: 7, 6: 7 },
      firstLead: 'first-seat',
      playAgain: 'after-center',
    },
  },
  {
    name: 'flash-net',
    players: [2, 8],
    rules: {
      center: 'dealt',
      spokes: 6,
      blankHalf: 25,
      handSize: { 2: 20, 8: 6 },
      firstLead: 'first-seat',
    },
  },
  {
    name: 'ourpastimes-2122477',
    players: [2, 3, 4, 5, 6],
    rules: { center: 'dealt', handSize: { 2: 27, 3: 18, 4: 13, 5: 11, 6: 9 }, playAgain: 'always' },
  },
  {
    name: 'ourpastimes-4530953',
    players: [2, 3, 4],
    rules: { center: 'highest-held', set: 6, handSize: 5, drawnTile: 'waits' },
  },
  {
    name: 'htfbw-76108',
    players: [4, 5],
    rules: { center: 'highest-held', draw: 'until-playable', handSize: { 4: 7, 5: 7 } },
  },
  { name: 'reference-play', players: [2, 3, 4], rules: { center: 'dealt', handSize: 7 } },
  {
    name: 'reference-basic',
    players: [2, 3, 4],
    rules: { center: 'highest-held', set: 6, handSize: 5 },
  },
  {
    name: 'cardsdicedominoes',
    players: [4, 5],
    rules: { center: 'highest-held', handSize: { 4: 7, 5: 7 }, drawnTile: 'may-keep' },
  },
  {
    name: 'onlinedominogames',
    players: [2, 3, 4],
    rules: { center: 'dealt', set: 6, handSize: 5, doubleBlank: 0, nextLead: 'highest-draw' },
  },
  { name: 'blog-2010-11', players: [2, 3, 4], rules: { spokes: 6, doubleBlank: 100, handSize: 7 } },
  {
    name: 'blog-2010-01',
    players: [2, 3],
    rules: { center: 'dealt', set: 6, handSize: { 2: 7, 3: 7 } },
  },
  { name: 'blog-2008-12', players: [2, 3, 4], rules: { handSize: { 2: 8, 3: 6, 4: 6 } } },
  {
    name: 'blog-2014-05',
    players: [4],
    rules: { handSize: { 4: 10 }, firstLead: 'highest-draw', nextLead: 'rotate' },
  },
  { name: 'familygameblog', players: [2, 3, 4], rules: { handSize: 7, rounds: [0] } },
  {
    name: 'docslib-handout',
    players: [2, 3, 4, 5, 6, 7, 8, 9],
    rules: {
      center: 'dealt',
      spokes: 6,
      doubleBlank: 25,
      handSize: { 2: 21, 3: 14, 4: 11, 5: 8, 6: 7, 7: 6, 8: 5, 9: 5 },
      missedCall: 1,
      centerSearch: 'together',
    },
  },
  { name: 'spruce-translations', players: [2, 3, 4], rules: { center: 'dealt', handSize: 7 } },
  {
    name: 'dazmou',
    players: [2, 3, 4, 5, 6, 7, 8],
    rules: {
      center: 'dealt',
      handSize: { 2: 21, 3: 14, 4: 11, 5: 8, 6: 7, 7: 6, 8: 5 },
      centerSearch: 'together',
    },
  },
  {
    name: 'nathanlong-rules',
    players: [2, 3, 4, 5, 6],
    rules: {
      center: 'set-aside',
      handSize: { 2: 14, 3: 10, 4: 7, 5: 6, 6: 5 },
      nextLead: 'rotate',
      block: 'one-stuck',
      missedCall: 1,
    },
  },
  {
    name: 'chicken-foot-scoring',
    players: [2, 3, 4],
    rules: { center: 'highest-held', goOutOnDouble: 'penalty', goOutPenalty: 50 },
  },
  {
    name: 'baize',
    players: [2, 3, 4, 5, 6, 7],
    rules: { center: 'dealt', doubleBlank: 0, handSize: { 2: 21, 3: 14, 4: 11, 5: 9, 6: 9, 7: 7 } },
  },
  {
    name: 'pokarats',
    players: [2, 3, 4],
    rules: { center: 'highest-held', handSize: 7, rounds: 'all' },
  },
  {
    name: 'veggie13',
    players: [6],
    rules: {
      center: 'highest-held',
      set: 12,
      spokes: 6,
      handSize: { 6: 6 },
      firstLead: 'first-seat',
    },
  },
  { name: 'scraped-reserve', players: [2, 3, 4], rules: { reserve: 1 } },
  {
    name: 'scraped-pdf',
    players: [2, 3, 4],
    rules: {
      center: 'highest-held',
      spokes: 6,
      draw: 'by-choice',
      drawnTile: 'may-keep',
      missedCall: 1,
    },
  },
  {
    name: 'thehowtodo',
    players: [2, 3, 4, 5],
    rules: { set: 6, handSize: { 2: 10, 3: 7, 4: 7, 5: 5 }, center: 'dealt' },
  },
  { name: 'coololdgames', players: [2, 3, 4], rules: { handSize: 7, firstLead: 'highest-draw' } },
  { name: 'domino-duel', players: [2, 3, 4], rules: { set: 12, handSize: 7 } },
];
