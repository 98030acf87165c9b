// How a table is stored: a first record with all of it and a whole save, and then one record for each
// change, with the members that changed and the actions since. So storing a move costs the same
// however long the game is.

import { ChickenFootError } from '../../../core/base/errors.js';
import { invalid, isRecord, isWhole } from '../../../core/base/input.js';
import { checkShape, type Fields, isCount, isFlag, isText } from '../../../core/base/shape.js';
import { newerFormat, oneOf, optional, orNull, testOf } from '../../../core/base/shape.js';
import type { Action, HostAction } from '../../../core/game/actions.js';
import type { GameState } from '../../../core/game/state.js';
import { actionsOf } from '../../../core/record/replay.js';
import type { HostedTable, HostSettings, TableData } from './hosted-table.js';
import { renamed } from './seating.js';
import { dataFromVersion1 } from './version-1.js';

const FORMAT = 'chickenfoot-table';
const VERSION = 2;
const CODE = 'invalid-save';
const WANTED = 'the records of a table, as its host stored them';

interface FirstRecord {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly room: object;
  /** What `saveGame` gave, or `null` before the first game. */
  readonly save: string | null;
}

interface LaterRecord {
  readonly room: object;
  readonly actions: readonly (Action | HostAction)[];
  /** The names in the game, when someone has taken a free seat. */
  readonly names?: readonly string[] | undefined;
}

/** A function, so that a bundle without the host drops it. */
function shapes(): {
  first: Fields<FirstRecord>;
  later: Fields<LaterRecord>;
  data: Fields<TableData>;
} {
  const isNumber = testOf<number>(Number.isFinite);
  const room = testOf<object>(isRecord);
  return {
    first: { format: oneOf(FORMAT), version: oneOf(1, VERSION), room, save: orNull(isText) },
    // `reduce` checks each action.
    later: { room, actions: [testOf(isRecord)], names: optional([isText]) },
    data: {
      game: isCount,
      players: [
        {
          name: isText,
          key: orNull(isText),
          skill: orNull(isNumber),
          isPerson: isFlag,
          isOwner: isFlag,
          isHere: isFlag,
          isReady: isFlag,
          isExcused: isFlag,
          isAway: isFlag,
          waitsForDeal: isFlag,
          playedFor: orNull({ from: isCount, to: isCount }),
          absence: orNull({ seenAt: isNumber, awayAt: isNumber }),
          excusedBy: orNull(isText),
          askedBy: orNull(isText),
          lastSeat: orNull(isCount),
        },
      ],
      // `createGame` checks each option.
      rules: testOf(isRecord),
      turnMs: orNull(isCount),
      isPaused: isFlag,
      call: { owedBy: orNull(isCount), isMadeAhead: isFlag },
      wait: orNull({
        type: oneOf('person', 'computer', 'call', 'next-round', 'next-game'),
        step: isCount,
        since: isNumber,
        clockFrom: orNull(isNumber),
        isOverdue: isFlag,
      }),
      visitors: [{ id: isText, key: orNull(isText), access: oneOf('name', 'account', 'watch') }],
      queue: [{ key: isText, name: isText }],
      revoked: [isText],
      chat: { lines: [{ name: isText, text: isText }], count: isCount },
      notices: [
        {
          number: isCount,
          type: oneOf('went-on-without', 'let-in', 'seat-freed'),
          name: isText,
          by: orNull(isText),
        },
      ],
      results: [{ names: [isText], totals: [isNumber], winners: [isCount] }],
      gamesFinished: isCount,
      wins: [{ name: isText, count: isCount }],
      isUsed: isFlag,
      visitedAt: isNumber,
    },
  };
}

function parseRecord<T extends object>(text: string, shape: Fields<T>, index: number): T {
  const field = `records[${index}]`;
  let record: unknown;
  try {
    record = JSON.parse(text);
  } catch (cause) {
    throw new ChickenFootError(CODE, `${field} is not JSON. Use ${WANTED}.`, { field, cause });
  }
  if (isRecord(record) && isWhole(record.version, VERSION + 1, Infinity)) {
    throw newerFormat('table', record.version);
  }
  checkShape<object>(record, shape, field, WANTED, CODE);
  return record as T;
}

/**
 * Reads the records without replaying their game, which a server needs for tables that nobody is at.
 *
 * @throws If they are damaged, or from a later release.
 */
export function parseRecords(records: readonly string[], { turnMs }: HostSettings) {
  const shape = shapes();
  const first = parseRecord(records[0]!, shape.first, 0);
  const later = records.slice(1).map((text, at) => parseRecord(text, shape.later, at + 1));
  const room: unknown = Object.assign({}, first.room, ...later.map((record) => record.room));
  const isCurrent = first.version === VERSION;
  if (isCurrent) checkShape(room, shape.data, 'room', WANTED, CODE);
  const data = isCurrent ? (room as TableData) : dataFromVersion1(room, turnMs, WANTED);
  return { data, save: first.save, later, isCurrent };
}

function replayed({ engine }: HostSettings, start: GameState, later: readonly LaterRecord[]) {
  let state = start;
  try {
    for (const { actions, names } of later) {
      for (const action of actions) state = engine.reduce(state, action);
      if (names?.length === state.names.length) state = renamed(state, names);
    }
  } catch (cause) {
    const message = "The table's actions do not replay.";
    throw new ChickenFootError('inconsistent-save', message, { cause });
  }
  return state;
}

/** @throws If the game is damaged, from a later release, or of another variant. */
export function tableFrom(parsed: ReturnType<typeof parseRecords>, settings: HostSettings) {
  const { data, save, later } = parsed;
  const hasGame = save !== null || later.some(({ actions }) => actions.length > 0);
  const state = hasGame ? replayed(settings, settings.engine.loadGame(save ?? ''), later) : null;
  const areSeatsFixed = state && data.gamesFinished <= data.game;
  if (areSeatsFixed && state.names.length !== data.players.length) {
    throw invalid(CODE, 'room.players', data.players, 'one for each seat of the game');
  }
  return { ...data, settings, state } satisfies HostedTable;
}

/** The members of `after` that differ from those of `before`. */
export function changesBetween<T extends object>(before: T, after: T): Partial<T> {
  const changes: Partial<T> = {};
  for (const key of Object.keys(after) as (keyof T)[]) {
    const [was, is] = [before[key], after[key]];
    if (was !== is && JSON.stringify(was) !== JSON.stringify(is)) changes[key] = is;
  }
  return changes;
}

function dataOf(table: HostedTable): Partial<HostedTable> {
  return { ...table, settings: undefined, state: undefined };
}

export function isSameTable(a: HostedTable, b: HostedTable): boolean {
  return a.state === b.state && Object.keys(changesBetween(dataOf(a), dataOf(b))).length === 0;
}

export function wholeRecord(table: HostedTable): string {
  const save = table.state && table.settings.engine.saveGame(table.state);
  const record: FirstRecord = { format: FORMAT, version: VERSION, room: dataOf(table), save };
  return JSON.stringify(record);
}

/** The record to append for a change, or `null` if a new game means storing the table whole. */
export function laterRecord(before: HostedTable, after: HostedTable): string | null {
  const [was, is] = [before.state, after.state];
  if (before.game !== after.game || !was !== !is) return null;
  const record: LaterRecord = {
    room: changesBetween(dataOf(before), dataOf(after)),
    actions: was && is ? actionsOf(is, was.step) : [],
    names: was?.names === is?.names ? undefined : is?.names,
  };
  return JSON.stringify(record);
}
