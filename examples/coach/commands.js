// Turns a typed line into news for `observe`. What a line says about tiles, the library checks.

import { openEnds } from 'chickenfoot-dominoes';

export const HELP = `Type what happens at the table. The coach knows whose turn it is.
  deal 9-4 8-8 3-0 ...   your hand, once the center is down. If need be, go on with:
      first 2            the player who plays first, counting from 1
      center 7           the number on the center
      sizes 7 6 8        how many tiles each player holds
  9-4                    a tile is played. If it fits two numbers: 9-4 on 4
  draw, or draw 6-2      a draw, with the tile if it is yours
  pass
  missed, or missed 6-2  a last tile was not called, with the tiles taken if they are yours
  show 6-4 0-0; 17 points    the round is over: what each other player has left, in order
  undo, help, quit`;

/** A line that is not in the coach's own grammar. */
export class TypingError extends Error {}

/** What follows `deal`, as `createView` and the news of the next round both take it. */
export function readDeal(text) {
  const [hand, ...parts] = text.split(/\b(?=first|center|sizes)/);
  const deal = { hand };
  for (const part of parts) {
    const [, word, rest] = /^([a-z]+)(.*)/.exec(part);
    const numbers = rest.match(/[^\s,]+/g)?.map(Number) ?? [];
    if (word === 'sizes') deal.handSizes = numbers;
    else if (numbers.length !== 1) throw new TypingError(`Put one number after "${word}".`);
    else if (word === 'first') deal.lead = numbers[0] - 1;
    else deal.center = numbers[0];
  }
  return deal;
}

/** The coach knows its own hand, and that a player who went out has none. */
function readShown(view, text) {
  const typed = text.split(';').filter((entry) => entry.trim());
  const isOwed = (seat) => seat !== view.seat && view.round.handSizes[seat] > 0;
  const owed = view.names.filter((_, seat) => isOwed(seat));
  if (typed.length !== owed.length) {
    throw new TypingError(
      `Show ${owed.join('; ') || 'nothing more'}, like this: show 6-4 0-0; 17 points`,
    );
  }
  return view.names.map((_, seat) => {
    if (!isOwed(seat)) return seat === view.seat ? view.hand : [];
    const entry = typed.shift();
    const points = /^\s*(\d+)\s*p(oints?|ts?)?\s*$/.exec(entry);
    return points ? Number(points[1]) : entry;
  });
}

function readPlay(view, line) {
  const [tile, number] = line.split(/\s+on\s+/);
  const play = { type: 'play', seat: view.round.turn, tile };
  if (number === undefined) return play;
  const value = number === 'blank' ? 0 : Number(number);
  const ends = openEnds(view).filter((end) => end.value === value);
  if (ends.length === 0) throw new TypingError(`No open end shows ${number}.`);
  return { ...play, end: (ends.find((end) => end.playable) ?? ends[0]).id };
}

export function readNews(view, line) {
  const [, word, rest] = /^([a-z]*)\s*(.*)/.exec(line);
  const seat = view.round.turn;
  if (word === '') return readPlay(view, line);
  if (word === 'draw') return { type: 'draw', seat, tile: rest };
  if (word === 'pass') return { type: 'pass', seat };
  if (word === 'missed') return { type: 'missed-call', tiles: rest };
  if (word === 'show') return { type: 'shown', hands: readShown(view, rest) };
  if (word === 'deal') return { type: 'next-round', ...readDeal(rest) };
  throw new TypingError(`"${word}" is not a command. Type help.`);
}
