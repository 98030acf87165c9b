import { invalid } from '../../core/base/input.js';
import { last } from '../../core/base/values.js';
import type { Action, GameEvent } from '../../core/game/actions.js';
import { openFoot } from '../../core/game/queries.js';
import type { PublicState } from '../../core/game/state.js';
import { hasGoneOut, ruleHoldingBack } from '../../core/game/turn.js';
import { readPublicState } from '../../core/game/validate/read-state.js';
import { halvesOf, tileOf } from '../../core/tiles/tile.js';
import { type PlayerView, readView } from '../../core/view/view.js';
import { winners } from '../../scorecard/standings.js';
import { nameOf, readWordsOptions, type Say, type WordsOptions } from '../../words/say.js';
import type { Deed, Who } from '../../words/words.js';

/** What a screen has to say. It is all plain text: markup in a name is not escaped. */
export interface Captions {
  /** The deal and then each turn of this round, oldest first: `East draws 2 tiles and plays 9-4.` */
  readonly turns: readonly string[];
  /** What is awaited, or how the round or the game ended: `Nothing fits. Draw a tile.` */
  readonly status: string;
  /** What freezes the board, or `null` if nothing does: `4-4 needs 2 more toes.` */
  readonly foot: string | null;
}

/** The game, its reader and the reader's language. */
interface CaptionContext {
  readonly table: PublicState;
  readonly say: Say;
  readonly who: (seat: number) => Who;
}

/** Adds an event to the list of what a seat did in its turn. */
function withDeed(deeds: readonly Deed[], event: GameEvent, isYours: boolean): readonly Deed[] {
  const latest = last(deeds);
  const draw = latest?.type === 'draw' ? latest : null;
  switch (event.type) {
    case 'drew':
      if (draw) return [...deeds.slice(0, -1), { type: 'draw', count: draw.count + 1, tile: null }];
      // A state's log names every drawn tile, and a caption is shown to the whole table.
      return [...deeds, { type: 'draw', count: 1, tile: isYours ? event.tile : null }];
    case 'played':
      return [
        ...deeds,
        { type: 'play', tile: event.tile, wasJustNamed: draw?.tile === event.tile },
      ];
    case 'foot-opened':
      return [...deeds, { type: 'call', number: halvesOf(event.tile)[0] }];
    case 'foot-closed':
      return [...deeds, { type: 'finish', isCenter: event.isCenter }];
    case 'passed':
      return [...deeds, { type: 'pass' }];
    case 'went-out':
      return [...deeds, { type: 'go-out' }];
    default:
      return deeds;
  }
}

/** The events that are no part of a turn's sentence, and have a line of their own. */
function lineOfItsOwn({ say, who }: CaptionContext, event: GameEvent): string | null {
  if (event.type === 'dealt') {
    const center = tileOf(event.center, event.center);
    const laidBy = event.laidBy === null ? null : who(event.laidBy);
    return `${say('turn.center', { center, laidBy })} ${say('turn.first', { who: who(event.first) })}`;
  }
  if (event.type === 'missed-call') {
    return say('turn.missedCall', { who: who(event.seat), count: event.count });
  }
  if (event.type === 'foot-closed' && event.released) return say('event.footReleased', event);
  return event.type === 'game-ended' ? say('event.gameEnded') : null;
}

function describeTurns(context: CaptionContext): string[] {
  const entries: (string | { seat: number; deeds: readonly Deed[] })[] = [];
  for (const event of context.table.round.events) {
    const line = lineOfItsOwn(context, event);
    if (line !== null) entries.push(line);
    else if ('seat' in event) {
      const { seat } = event;
      let turn = last(entries);
      if (typeof turn !== 'object' || turn.seat !== seat)
        entries.push((turn = { seat, deeds: [] }));
      turn.deeds = withDeed(turn.deeds, event, context.who(seat).isYou);
    }
  }
  return entries.map((entry) =>
    typeof entry === 'string'
      ? entry
      : context.say('turn.deeds', { who: context.who(entry.seat), deeds: entry.deeds }),
  );
}

const STATUS_BY_RULE = {
  'last-double': 'status.lastDouble',
  'drawn-tile-waits': 'status.drawnTileWaits',
  'not-allowed': 'status.notAllowed',
} as const;

/** What the reader, who is on turn, may do. */
function describeChoice(view: PlayerView, say: Say): string {
  const may = (type: Action['type']) => view.legalActions.some((action) => action.type === type);
  if (!may('play')) {
    const rule = ruleHoldingBack(view, view.hand);
    const then = may('draw') ? 'draw' : 'pass';
    return say(rule ? STATUS_BY_RULE[rule] : 'status.nothingFits', { then });
  }
  if (may('draw')) return say('status.playOrDraw');
  if (may('pass')) return say('status.playOrKeep');
  return say(view.round.hasPlayed ? 'status.playAgain' : 'status.play');
}

function describeStatus({ table, say, who }: CaptionContext, view: PlayerView | null): string {
  const { phase, round, results } = table;
  if (phase === 'playing') {
    if (view?.legalActions.length) return describeChoice(view, say);
    return hasGoneOut(round) ? say('status.showHands') : say('status.waiting', who(round.turn));
  }
  const result = results[round.index];
  const blocked = result?.wentOut === null ? `${say('status.blocked')} ` : '';
  if (phase === 'game-over')
    return blocked + say('status.gameWon', { winners: winners(table).map(who) });
  if (!result) throw invalid('invalid-state', 'state.results', results, 'the finished rounds');
  return blocked + say('status.roundWon', { winners: result.winners.map(who) });
}

/**
 * The game in words, for a status line, a list of moves or a screen reader. A view's own seat is
 * "you". Where `describeEvent` tells one event, this tells a whole turn in one sentence.
 *
 * @example
 * ```ts
 * import { createGame, viewFor } from 'chickenfoot-dominoes';
 * import { captions } from 'chickenfoot-dominoes/ui';
 *
 * const { turns, status, foot } = captions(viewFor(createGame({ players: 2 }), 0));
 * console.log(turns.at(-1), status, foot ?? '');
 * ```
 */
export function captions(stateOrView: PublicState, options?: WordsOptions): Captions {
  const table = readPublicState(stateOrView);
  const say = readWordsOptions(options);
  return captionsWith(table, say, (seat) => nameOf(table.names, seat, say));
}

/** The captions of a table that has been checked, with each seat called what `nameFor` gives. */
export function captionsWith(
  table: PublicState,
  say: Say,
  nameFor: (seat: number) => string,
): Captions {
  const view = 'legalActions' in table ? readView(table as PlayerView) : null;
  const who = (seat: number) => ({
    name: nameFor(seat),
    isYou: seat === view?.seat,
  });
  const context = { table, say, who };
  const foot = table.phase === 'playing' ? openFoot(table) : null;
  return {
    turns: describeTurns(context),
    status: describeStatus(context, view),
    foot: foot && say('status.foot', foot),
  };
}
