import { invalid, isRecord } from '../input.js';
import { counted, listed, printable } from '../text.js';
import { halvesOf, type Tile, tileOf } from '../tiles/tile.js';
import type { GameEvent } from './events.js';
import { readTable } from './intake.js';
import type { Table } from './state.js';

const PLURALS =
  'blanks ones twos threes fours fives sixes sevens eights nines tens elevens twelves ' +
  'thirteens fourteens fifteens sixteens seventeens eighteens';

/** What is called out for a double, in quotes. */
export function callFor(double: Tile): string {
  return `"chickie ${PLURALS.split(' ')[halvesOf(double)[0]]}"`;
}

/**
 * An event as an English sentence, such as `East calls "chickie fours": 4-4 needs 3 toes.` It is
 * one line of plain text: control characters in names are replaced, and markup is not escaped.
 *
 * @example
 * ```ts
 * import { createGame, describeEvent, eventsSince } from 'chickenfoot-dominoes';
 *
 * const state = createGame({ players: ['North', 'South'] });
 * for (const event of eventsSince(state)) console.log(describeEvent(state, event));
 * ```
 */
export function describeEvent(stateOrView: Table, event: GameEvent): string {
  const { names, rules } = readTable(stateOrView);
  const notAnEvent = () => invalid('invalid-argument', 'event', event, "one of this game's events");
  const name = (seat: number) => {
    const found = names[seat];
    if (typeof found !== 'string') throw notAnEvent();
    return printable(found);
  };
  if (!isRecord(event)) throw notAnEvent();
  switch (event.type) {
    case 'dealt': {
      const double = tileOf(event.center, event.center);
      const laid =
        event.laidBy === null ? `${double} is` : `${name(event.laidBy)} lays ${double} as`;
      return `Round ${event.round + 1}: ${laid} the center. ${name(event.first)} plays first.`;
    }
    case 'played':
      return `${name(event.seat)} plays ${event.tile}.`;
    case 'foot-opened': {
      const call = callFor(event.tile);
      return `${name(event.seat)} calls ${call}: ${event.tile} needs ${counted(rules.toes, 'toe')}.`;
    }
    case 'foot-closed':
      return `${name(event.seat)} finishes the ${event.isCenter ? 'center' : `foot on ${event.tile}`}.`;
    case 'drew':
      return `${name(event.seat)} draws ${event.tile ?? 'a tile'}.`;
    case 'passed':
      return `${name(event.seat)} passes.`;
    case 'went-out':
      return `${name(event.seat)} goes out.`;
    case 'blocked':
      return 'No one can play: the round is blocked.';
    case 'scored': {
      if (!Array.isArray(event.scores)) throw notAnEvent();
      const scores = names.map((_, seat) => `${name(seat)} ${event.scores[seat]}`);
      return `Round ${event.round + 1} scores: ${listed(scores)}.`;
    }
    default:
      throw notAnEvent();
  }
}
