import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { ChickenFootError } from '../errors.js';
import { dealRound } from '../game/deal.js';
import type { GameEvent } from '../game/events.js';
import { readAnyState, readTable } from '../game/intake.js';
import type { GameState, Table } from '../game/state.js';
import { isRecord, isWhole, readWhole } from '../input.js';
import { asciiJson } from '../text.js';
import { setSize, type Tile, tileOf, tilesExcept } from '../tiles/tile.js';
import { checkNotSampled } from './replay.js';

/** A finished round's deal, face up. It says nothing about any other round. */
export interface DealOpening {
  /** Which round, from 0. */
  readonly round: number;
  /** The number on the center. */
  readonly center: number;
  /** Each seat's tiles just after the center was laid. */
  readonly hands: readonly (readonly Tile[])[];
  /** The boneyard at that moment, in the order of drawing. */
  readonly boneyard: readonly Tile[];
  /** Keeps anyone from testing guesses against the commitment. It does not give the seed away. */
  readonly salt: string;
}

/** SHA-256, in hex. It is not Web Crypto's, which is async and is missing on plain-HTTP pages. */
function digest(...parts: unknown[]): string {
  return bytesToHex(sha256(Uint8Array.from(asciiJson(parts), (letter) => letter.charCodeAt(0))));
}

function eventsOfRound({ history, round }: Table, index: number): readonly GameEvent[] {
  return history[index] ?? round.events;
}

function openingOf(state: GameState, index: number | undefined): DealOpening {
  const latest = checkNotSampled(state).round.index;
  const round = index === undefined ? latest : readWhole(index, 'round', 0, latest);
  const before = { ...state, results: state.results.slice(0, round) };
  const { center, hands, boneyard } = dealRound(before, 0);
  return { round, center, hands, boneyard, salt: digest(state.seed, 'salt', round) };
}

function hashOf({ round, center, hands, boneyard, salt }: DealOpening): string {
  return digest('chickenfoot-deal-1', salt, round, center, hands, boneyard);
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
    `Round ${opening.round + 1} is not over, and its deal would show every hand. Play it out first.`,
  );
}

/** True if it deals each tile of the set once, to this many seats, for a finished round. */
function isWholeDeal(opening: unknown, { rules, names, results }: Table): opening is DealOpening {
  if (!isRecord(opening)) return false;
  const { round, center, hands, boneyard, salt } = opening;
  if (!isWhole(round, 0, results.length - 1) || center !== results[round]!.center) return false;
  if (typeof salt !== 'string' || !Array.isArray(boneyard) || !Array.isArray(hands)) return false;
  if (hands.length !== names.length || !hands.every(Array.isArray)) return false;
  const tiles = [tileOf(center, center), ...hands.flat(), ...boneyard] as Tile[];
  return tiles.length === setSize(rules.set) && tilesExcept(rules.set, tiles).length === 0;
}

/** True if the round, as this table saw it, was played from that deal. */
function wasPlayedFrom(opening: DealOpening, table: Table): boolean {
  const hands = opening.hands.map((hand) => new Set(hand));
  let drawn = 0;
  for (const event of eventsOfRound(table, opening.round)) {
    if (event.type === 'drew') {
      const tile = opening.boneyard[drawn++];
      if (!tile || (event.tile ?? tile) !== tile) return false;
      hands[event.seat]?.add(tile);
    } else if (event.type === 'played' && !hands[event.seat]?.delete(event.tile)) {
      return false;
    }
  }
  return table.results[opening.round]!.hands.every(
    ({ tiles }, seat) =>
      tiles.length === hands[seat]?.size && tiles.every((tile) => hands[seat]?.has(tile)),
  );
}

/**
 * Whether an opening is the deal that was committed to, and the one that was really played: every
 * draw came off the top, every tile came from its player's hand, and the hands left over agree.
 * Anything malformed from the host gives `false`.
 */
export function verifyDeal(stateOrView: Table, commitment: string, opening: DealOpening): boolean {
  const table = readTable(stateOrView);
  return (
    isWholeDeal(opening, table) && hashOf(opening) === commitment && wasPlayedFrom(opening, table)
  );
}
