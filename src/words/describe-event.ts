import { invalid } from '../core/base/input.js';
import type { GameEvent } from '../core/game/actions.js';
import type { PublicState } from '../core/game/state.js';
import { isEvent, readPublicState } from '../core/game/validate/read-state.js';
import { halvesOf, tileOf } from '../core/tiles/tile.js';
import { nameOf, readWordsOptions, type WordsOptions } from './say.js';

/**
 * An event as a sentence, such as `East calls "chickie fours": 4-4 needs 3 toes.` It is one line of
 * plain text: control characters in names are replaced, and markup is not escaped.
 *
 * @example
 * ```ts
 * import { createGame, describeEvent, eventsSince } from 'chickenfoot-dominoes';
 *
 * const state = createGame({ players: ['North', 'South'] });
 * for (const event of eventsSince(state)) console.log(describeEvent(state, event));
 * ```
 */
export function describeEvent(
  stateOrView: PublicState,
  event: GameEvent,
  options?: WordsOptions,
): string {
  const { names, rules } = readPublicState(stateOrView);
  const say = readWordsOptions(options);
  const notAnEvent = () => invalid('invalid-argument', 'event', event, "one of this game's events");
  const named = (seat: number) => {
    if (seat >= names.length) throw notAnEvent();
    return nameOf(names, seat, say);
  };
  // No sentence tells the step, so an event that a program wrote out may leave it off.
  if (!isEvent({ ...event, step: 0 })) throw notAnEvent();
  const name = 'seat' in event ? named(event.seat) : '';
  switch (event.type) {
    case 'dealt':
      return say('event.dealt', {
        round: event.round + 1,
        center: tileOf(event.center, event.center),
        laidBy: event.laidBy === null ? null : named(event.laidBy),
        first: named(event.first),
      });
    case 'played':
      return say('event.played', { name, tile: event.tile });
    case 'foot-opened': {
      const { tile } = event;
      return say('event.footOpened', { name, tile, number: halvesOf(tile)[0], toes: rules.toes });
    }
    case 'foot-closed':
      if (event.released) return say('event.footReleased', { tile: event.tile });
      if (event.isCenter) return say('event.centerClosed', { name });
      return say('event.footClosed', { name, tile: event.tile });
    case 'drew':
      return say('event.drew', { name, tile: event.tile });
    case 'passed':
      return say('event.passed', { name });
    case 'missed-call':
      return say('event.missedCall', { name, count: event.count });
    case 'went-out':
      return say('event.wentOut', { name });
    case 'blocked':
      return say('event.blocked', { byOneSeat: rules.block === 'one-stuck' });
    case 'scored': {
      if (event.scores.length !== names.length) throw notAnEvent();
      const scores = event.scores.map((points, seat) => ({ name: named(seat), points }));
      return say('event.scored', { round: event.round + 1, scores });
    }
    case 'game-ended':
      return say('event.gameEnded');
    default:
      throw notAnEvent();
  }
}
