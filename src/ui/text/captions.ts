import type { GameEvent } from '../../game/events.js';
import { readTable } from '../../game/intake.js';
import { callFor } from '../../game/narrate.js';
import { winners } from '../../game/standings.js';
import type { Table } from '../../game/state.js';
import { type OpenFoot, openFoot } from '../../game/table.js';
import { invalid } from '../../input.js';
import { counted, listed, printable } from '../../text.js';
import { type PlayerView, readView } from '../../view/view.js';

/** What a screen has to say. It is all plain text: markup in a name is not escaped. */
export interface Captions {
  /** The deal and then each turn of this round, oldest first: `East draws 2 tiles and plays 9-4.` */
  readonly turns: readonly string[];
  /** What is awaited, or how the round or the game ended: `Nothing fits. Draw a tile.` */
  readonly status: string;
  /** What freezes the board, or `null` if nothing does: `4-4 needs 2 more toes.` */
  readonly foot: string | null;
}

/** Who is spoken of, and to whom. */
interface Voice {
  readonly table: Table;
  readonly you: number | null;
}

/** A verb, and the rest of its clause. */
type Deed = readonly [verb: string, rest?: string];

function nameOf({ table }: Voice, seat: number): string {
  const name = table.names[seat];
  if (typeof name === 'string') return printable(name);
  throw invalid('invalid-state', 'seat', seat, 'a state or a view as the library made it');
}

function sentence(voice: Voice, seats: readonly number[], deeds: readonly Deed[]): string {
  const others = seats.filter((seat) => seat !== voice.you).map((seat) => nameOf(voice, seat));
  const subjects = others.length < seats.length ? ['You', ...others] : others;
  const isThirdPerson = seats.length === 1 && others.length === 1;
  const clauses = deeds.map(([verb, rest]) => {
    const ending = !isThirdPerson ? '' : /(s|sh|o)$/.test(verb) ? 'es' : 's';
    return `${verb}${ending}${rest ? ` ${rest}` : ''}`;
  });
  return `${listed(subjects)} ${listed(clauses)}.`;
}

/** `named` is a tile that the sentence has already named. */
function deedsOf(event: GameEvent, named: unknown): Deed[] {
  switch (event.type) {
    case 'played':
      return [['play', event.tile === named ? 'it' : event.tile]];
    case 'foot-opened':
      return [['call', callFor(event.tile)]];
    case 'foot-closed':
      return [['finish', event.isCenter ? 'the center' : 'the foot']];
    case 'passed':
      return [['pass']];
    case 'went-out':
      return [['go', 'out']];
    default:
      return [];
  }
}

function describeTurn(voice: Voice, seat: number, events: readonly GameEvent[]): string {
  const drawn = events.flatMap((event) => (event.type === 'drew' ? [event.tile] : []));
  // A state's log names every drawn tile, and a caption is shown to the whole table.
  const what = drawn.length > 1 ? `${drawn.length} tiles` : seat === voice.you && drawn[0];
  const draws: Deed[] = drawn.length ? [['draw', what || 'a tile']] : [];
  return sentence(voice, [seat], [...draws, ...events.flatMap((event) => deedsOf(event, what))]);
}

function describeDeal(voice: Voice, deal: GameEvent & { type: 'dealt' }): string {
  const double = `${deal.center}-${deal.center}`;
  const center =
    deal.laidBy === null
      ? `${double} is the center.`
      : sentence(voice, [deal.laidBy], [['lay', `${double} as the center`]]);
  return `${center} ${sentence(voice, [deal.first], [['play', 'first']])}`;
}

function describeTurns(voice: Voice): string[] {
  const lines: string[] = [];
  let turn: GameEvent[] = [];
  let seat: number | undefined;
  for (const event of voice.table.round.events) {
    if (event.type === 'dealt') lines.push(describeDeal(voice, event));
    if (!('seat' in event)) continue;
    if (event.seat === seat) lines.pop();
    else [seat, turn] = [event.seat, []];
    turn.push(event);
    lines.push(describeTurn(voice, event.seat, turn));
  }
  return lines;
}

const PROMPTS: Readonly<Record<string, string>> = {
  play: 'Your turn. Play a tile.',
  draw: 'Nothing fits. Draw a tile.',
  pass: 'Nothing fits. Pass.',
};

function describeStatus(voice: Voice, view: PlayerView | null): string {
  const { phase, round, results } = voice.table;
  if (phase === 'playing') {
    return PROMPTS[view?.legalActions[0]?.type ?? ''] ?? `${nameOf(voice, round.turn)} to play.`;
  }
  if (phase === 'game-over') return sentence(voice, winners(voice.table), [['win', 'the game']]);
  const result = results.at(-1);
  if (!result) throw invalid('invalid-state', 'state.results', results, 'the finished rounds');
  const won = sentence(voice, result.winners, [['win', 'the round']]);
  return result.wentOut === null ? `Blocked. ${won}` : won;
}

export function describeFoot({ tile, isCenter, missing, unplayed, canFinish }: OpenFoot): string {
  const needs = `${tile} needs ${counted(missing, isCenter ? 'more spoke' : 'more toe')}`;
  if (canFinish) return `${needs}.`;
  return `${needs}, but ${unplayed ? `only ${unplayed}` : 'none'} can come: it cannot be finished.`;
}

/**
 * The game in English, for a status line, a list of moves or a screen reader. A view's own seat is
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
export function captions(stateOrView: Table): Captions {
  const table = readTable(stateOrView);
  const view = 'legalActions' in table ? readView(table as PlayerView) : null;
  const voice = { table, you: view?.seat ?? null };
  const foot = table.phase === 'playing' ? openFoot(table) : null;
  return {
    turns: describeTurns(voice),
    status: describeStatus(voice, view),
    foot: foot && describeFoot(foot),
  };
}
