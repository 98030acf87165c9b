import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { ChickenFootError } from '../base/errors.js';
import { invalid, limits, readWhole } from '../base/input.js';
import { hasShape, isCount, isText, optional, type Shape, testOf } from '../base/shape.js';
import { asciiJson } from '../base/text.js';
import type { GameEvent } from '../game/actions.js';
import type { Placement } from '../game/board.js';
import { dealRound } from '../game/deal/deal.js';
import type { GameState, PublicState } from '../game/state.js';
import { isOursFromStart } from '../game/validate/ownership.js';
import { PLACEMENT, readAnyState, readPublicState, TILE } from '../game/validate/read-state.js';
import { centersOf } from '../rules/rules.js';
import { setSize, type Tile, tileOf, tilesExcept } from '../tiles/tile.js';
import { checkNotSampled, editedState } from './replay.js';

/** A finished round's deal, face up. It says nothing about any other round. */
export interface DealOpening {
  /** Which round, from 0. */
  readonly round: number;
  /** The number on the center. */
  readonly center: number;
  /** Each seat's tiles before the first move. */
  readonly hands: readonly (readonly Tile[])[];
  /** The boneyard at that moment, in the order of drawing. */
  readonly boneyard: readonly Tile[];
  /** The tiles that were down besides the center, if the round began from a position. */
  readonly board?: readonly Placement[];
  /** Keeps anyone from testing guesses against the commitment. It does not give the seed away. */
  readonly salt: string;
}

/** SHA-256, in hex. It is not Web Crypto's, which is async and is missing on plain-HTTP pages. */
export function digest(...parts: unknown[]): string {
  return bytesToHex(sha256(Uint8Array.from(asciiJson(parts), (letter) => letter.charCodeAt(0))));
}

/** A round's whole log. A host may have trimmed the history to make a view smaller. */
function eventsOfRound({ history, round }: PublicState, index: number): readonly GameEvent[] {
  const isOfRound = ([first]: readonly GameEvent[]) =>
    first?.type === 'dealt' && first.round === index;
  const events = [...history, round.events].find(isOfRound);
  if (events) return events;
  throw invalid(
    'invalid-state',
    'state.history',
    history,
    `one with the events of round ${index + 1}`,
  );
}

function openingOf(state: GameState, index: number | undefined): DealOpening {
  const latest = checkNotSampled(state).round.index;
  const round = index === undefined ? latest : readWhole(index, 'round', 0, latest);
  const before = { ...state, results: state.results.slice(0, round) };
  const { center, hands, boneyard, events } = dealRound(before, 0);
  const board = positionIn(events);
  const salt = digest(state.seed, 'salt', round);
  const opening = { round, center, hands, boneyard, ...(board && { board }), salt };
  if (isOursFromStart(state)) return opening;
  const handsNow = round === latest ? state.round.hands : shownHands(state, round);
  if (leadsTo(opening, eventsOfRound(state, round), handsNow)) return opening;
  throw editedState('state.round');
}

function positionIn([dealt]: readonly GameEvent[]): readonly Placement[] | undefined {
  return dealt?.type === 'dealt' ? dealt.board : undefined;
}

function shownHands({ results }: PublicState, round: number): (readonly Tile[])[] {
  return results[round]?.hands.map(({ tiles }) => tiles) ?? [];
}

/** A position as text, whatever order its keys came in. */
function positionText(board: readonly Placement[] = []): string {
  return board.map(({ tile, end }) => `${tile}@${end}`).join(' ');
}

function hashOf({ round, center, hands, boneyard, board, salt }: DealOpening): string {
  return board
    ? digest('chickenfoot-deal-2', salt, round, center, hands, boneyard, positionText(board))
    : digest('chickenfoot-deal-1', salt, round, center, hands, boneyard);
}

/**
 * A salted SHA-256 of a round's deal, in hex, for a host to publish before play starts. It hides
 * the deal only as well as the seed does, so leave the seed to `randomSeed`.
 *
 * @param round - Which round, from 0. The default is the current one.
 * @example
 * ```ts
 * import { commitDeal, createGame, legalActions, openDeal } from 'chickenfoot-dominoes';
 * import { reduce, verifyDeal, viewFor } from 'chickenfoot-dominoes';
 *
 * let state = createGame({ players: 3 });
 * const commitment = commitDeal(state);
 * while (state.phase === 'playing') state = reduce(state, legalActions(state)[0]);
 * console.log(verifyDeal(viewFor(state, 0), commitment, openDeal(state))); // true
 * ```
 */
export function commitDeal(state: GameState, round?: number): string {
  return hashOf(openingOf(readAnyState(state), round));
}

/**
 * What {@link commitDeal} committed to, for a host to publish once that round is over.
 *
 * @param round - Which round, from 0. The default is the current one.
 * @throws `wrong-phase` while that round is being played.
 */
export function openDeal(state: GameState, round?: number): DealOpening {
  const checked = readAnyState(state);
  const opening = openingOf(checked, round);
  if (opening.round < checked.results.length) return opening;
  throw new ChickenFootError(
    'wrong-phase',
    `Round ${opening.round + 1} is not over, and its deal would show every hand. ` +
      (checked.phase === 'playing'
        ? 'Play it out first.'
        : 'The game was ended, so it stays hidden.'),
  );
}

const OPENING: Shape<DealOpening> = {
  round: isCount,
  center: isCount,
  hands: [[TILE]],
  boneyard: [TILE],
  board: optional([PLACEMENT]),
  // Hashing a text of any length could fill the memory.
  salt: testOf((salt) => isText(salt) && salt.length <= limits.seedLength),
};

/** Whether an opening has each tile of the set once, a hand for each seat, and a possible center. */
function isWholeDeal(given: unknown, { rules, names, results }: PublicState): given is DealOpening {
  if (!hasShape<DealOpening>(given, OPENING)) return false;
  const { round, center, hands, boneyard, board = [] } = given;
  const planned = centersOf(rules);
  const isPlanned =
    rules.center === 'highest-held' ? planned.includes(center) : planned[round] === center;
  if (!isPlanned || round >= planned.length || (results[round]?.center ?? center) !== center)
    return false;
  const tiles = [
    tileOf(center, center),
    ...board.map(({ tile }) => tile),
    ...hands.flat(),
    ...boneyard,
  ];
  const isWholeSet = tiles.length === setSize(rules.set) && !tilesExcept(rules.set, tiles).length;
  return hands.length === names.length && isWholeSet;
}

/** True if these events, played from that deal, leave these hands. */
function leadsTo(
  opening: DealOpening,
  events: readonly GameEvent[],
  handsLeft: readonly (readonly Tile[])[],
): boolean {
  const hands = opening.hands.map((hand) => new Set(hand));
  const boneyard = [...opening.boneyard];
  /** Takes the top tile, which has to be the one that the log names, if it names one. */
  const take = (seat: number, named?: Tile | null) => {
    const tile = boneyard.shift();
    return tile !== undefined && (named ?? tile) === tile && hands[seat]?.add(tile) !== undefined;
  };
  const follows = (event: GameEvent) => {
    if (event.type === 'played') return hands[event.seat]?.delete(event.tile);
    if (event.type === 'drew') return take(event.seat, event.tile);
    for (let taken = 0; event.type === 'missed-call' && taken < event.count; taken++) {
      if (!take(event.seat, event.tiles?.[taken])) return false;
    }
    return true;
  };
  const isLeft = (hand: Set<Tile>, seat: number) =>
    handsLeft[seat]?.length === hand.size && handsLeft[seat].every((tile) => hand.has(tile));
  const isSamePosition = positionText(opening.board) === positionText(positionIn(events));
  return isSamePosition && events.every(follows) && hands.every(isLeft);
}

/**
 * Whether an opening is the deal that was committed to, and the one that was really played: every
 * draw came off the top, every tile came from its player's hand, and the hands left over agree.
 * Anything malformed from the host gives `false`.
 *
 * @throws `wrong-phase` if the view is from before the end of that round, and `invalid-state` if its
 * `history` lacks the round. Such a view cannot tell either way.
 */
export function verifyDeal(
  stateOrView: PublicState,
  commitment: string,
  opening: DealOpening,
): boolean {
  const table = readPublicState(stateOrView);
  if (!isWholeDeal(opening, table) || hashOf(opening) !== commitment) return false;
  const { round } = opening;
  if (round >= table.results.length) {
    const message = `This view is from before the end of round ${round + 1}. Use a later one.`;
    throw new ChickenFootError('wrong-phase', message);
  }
  const events = eventsOfRound(table, round);
  if (events.some(({ type }) => type === 'scored'))
    return leadsTo(opening, events, shownHands(table, round));
  throw invalid(
    'invalid-state',
    'state.history',
    table.history,
    `one with all of round ${round + 1}`,
  );
}
