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
export function readDeal(text, seats) {
  const [hand, ...parts] = text.split(/\b(?=(?:first|center|sizes)(?![a-z]))/);
  const typed = {};
  for (const part of parts) {
    const [, word, rest] = /^([a-z]+)(.*)/.exec(part);
    if (word in typed) throw new TypingError(`"${word}" is there twice.`);
    const numbers = rest.match(/[^\s,]+/g) ?? [];
    const count = word === 'sizes' ? seats : 1;
    if (numbers.length !== count || !numbers.every((number) => /^\d+$/.test(number))) {
      throw new TypingError(
        `Put ${count > 1 ? `${count} numbers` : 'one number'} after "${word}".`,
      );
    }
    typed[word] = numbers.map(Number);
  }
  const { first, center, sizes } = typed;
  // The library counts seats from 0, so its own refusal would mislead.
  if (first && !(first[0] >= 1 && first[0] <= seats)) {
    throw new TypingError(`After "first", put a player's number, from 1 to ${seats}.`);
  }
  return { hand, lead: first && first[0] - 1, center: center?.[0], handSizes: sizes };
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
  const [tile, number] = line.split(/\s+on\s+(.*)/);
  const play = { type: 'play', seat: view.round.turn, tile };
  if (number === undefined) return play;
  const value = number === 'blank' ? 0 : Number(number);
  const ends = openEnds(view).filter((end) => end.value === value);
  if (ends.length === 0) throw new TypingError(`No open end shows ${number}.`);
  return { ...play, end: (ends.find((end) => end.playable) ?? ends[0]).id };
}

/** `observe` ignores tiles that its seat cannot see, so words typed in their place would be lost. */
function checkNothingMore(word, rest, why = '') {
  if (!rest) return;
  throw new TypingError(
    `Nothing was noted, as "${rest}" cannot follow "${word}"${why}. Type one thing on each line.`,
  );
}

export function readNews(view, line) {
  const [, word, rest] = /^([a-z]*)\s*(.*)/.exec(line);
  const seat = view.round.turn;
  const checkOwnTiles = (taker) =>
    taker === view.seat || checkNothingMore(word, rest, ` for ${view.names[taker]}`);
  switch (word) {
    case '':
      return readPlay(view, line);
    case 'draw':
      checkOwnTiles(seat);
      return { type: 'draw', seat, tile: rest };
    case 'pass':
      checkNothingMore(word, rest);
      return { type: 'pass', seat };
    case 'missed':
      checkOwnTiles(view.round.board.tiles.at(-1).seat ?? view.seat);
      return { type: 'missed-call', tiles: rest };
    case 'show':
      return { type: 'shown', hands: readShown(view, rest) };
    case 'deal':
      return { type: 'next-round', ...readDeal(rest, view.names.length) };
    default:
      if (['undo', 'help', 'quit'].includes(word)) checkNothingMore(word, rest);
      throw new TypingError(`"${word}" is not a command. Type help.`);
  }
}
