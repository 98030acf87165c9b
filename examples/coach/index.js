// A coach for one seat at a real table: type what happens, and it counts the tiles and gives hints.
//   node examples/coach/index.js [--players 4 | --players North,East,South] [--seat 1]
//                                [--preset standard] [--rules '{"toes":2}']

import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { ChickenFootError, createScorecard, createView, observe } from 'chickenfoot-dominoes';
import { describeEvent, eventsSince, openEnds, presets, tracker } from 'chickenfoot-dominoes';
import { hint } from 'chickenfoot-dominoes/ai';
import { captions, scoreSheet } from 'chickenfoot-dominoes/ui';
import { describeError } from 'chickenfoot-dominoes/words';
import { HELP, readDeal, readNews, TypingError } from './commands.js';

/** Control characters would drive the terminal when typed text is printed again. */
const cleaned = (text) => text.replace(/\p{Cc}/gu, ' ').trim();

function readTable() {
  const text = (value) => ({ type: 'string', default: value });
  const { values } = parseArgs({
    options: { players: text('4'), seat: text('1'), preset: text('standard'), rules: text('{}') },
  });
  if (!Object.hasOwn(presets, values.preset)) {
    throw new Error(`--preset is one of ${Object.keys(presets).join(', ')}.`);
  }
  const typedNames = values.players.split(',').map(cleaned);
  // A scorecard checks the players and the rules, before anyone has typed in a hand.
  const { names, rules } = createScorecard({
    players: typedNames.length > 1 ? typedNames : Number(values.players),
    rules: { ...presets[values.preset], ...JSON.parse(values.rules) },
  });
  const seat = Number(values.seat) - 1;
  if (!(seat in names)) throw new Error(`--seat is from 1 to ${names.length}.`);
  return { players: names, rules, seat };
}

function advise(view) {
  const ends = openEnds(view);
  const { unseen, lacks } = tracker(view);
  console.log(`  Your hand: ${view.hand.join(' ')}`);
  console.log(`  Unseen: ${unseen.map((count, number) => `${number}s ${count}`).join(', ')}`);
  for (const [seat, numbers] of lacks.entries()) {
    if (seat !== view.seat && numbers.length)
      console.log(`  ${view.names[seat]} has no ${numbers.join(', ')}`);
  }
  const [{ action, reasons }] = hint(view);
  const number = ends.find(({ id }) => id === action.end)?.value;
  const move = action.type === 'play' ? `${action.tile} on ${number}` : action.type;
  console.log(`  Hint: ${move} (${reasons.join('; ')})`);
}

function report(view) {
  if (!view) return console.log('Type deal, your hand, and who is first: deal 9-4 8-8 ... first 1');
  const { foot, status } = captions(view);
  if (view.phase !== 'playing') console.log(scoreSheet(view).replace(/^[^]*?(?=^\+)/m, ''));
  console.log([foot, status].filter(Boolean).join(' '));
  if (view.legalActions.length > 0) advise(view);
}

let table;
try {
  table = readTable();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

// A view never changes, so taking a line back is going back to the view before it.
const views = [];

function hear(line) {
  const before = views.at(-1);
  if (!before && !line.startsWith('deal')) throw new TypingError('The deal comes first.');
  const view = before
    ? observe(before, readNews(before, line))
    : createView({ ...table, ...readDeal(line.slice('deal'.length), table.players.length) });
  for (const event of eventsSince(view, before?.step)) console.log(describeEvent(view, event));
  views.push(view);
}

console.log(`${HELP}\n`);
report();
for await (const typed of createInterface({ input: process.stdin })) {
  const line = cleaned(typed).toLowerCase();
  if (line === 'quit') break;
  try {
    if (line === 'help') console.log(HELP);
    else if (line === 'undo') console.log(views.pop() ? 'Taken back.' : 'Nothing to take back.');
    else if (line) hear(line);
    report(views.at(-1));
  } catch (error) {
    if (!(error instanceof TypingError || error instanceof ChickenFootError)) throw error;
    console.log(error.facts ? describeError(error) : error.message);
  }
}
process.stdin.destroy();
