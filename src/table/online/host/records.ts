// How a table is stored: a first record with a whole save, and then one record for each change, with
// the actions since. So storing a move costs the same however long the game is.

import { ChickenFootError } from '../../../core/base/errors.js';
import { invalid, isRecord, isWhole } from '../../../core/base/input.js';
import { last } from '../../../core/base/lists.js';
import {
  checkShape,
  type Fields,
  isCount,
  isFlag,
  isText,
  newerFormat,
} from '../../../core/base/shape.js';
import { oneOf, orNull, testOf } from '../../../core/base/shape.js';
import type { Engine } from '../../../core/engine.js';
import type { Action, HostAction } from '../../../core/game/actions.js';
import { actionsOf } from '../../../core/record/replay.js';
import { type HostedTable, namesOf, type Room } from './room.js';

const FORMAT = 'chickenfoot-table';
const VERSION = 1;
const CODE = 'invalid-save';
const WANTED = 'the records of a table, as its host stored them';

/** After this many records, the next replaces them all, so that people who come and go fill no disk. */
const MOST_RECORDS = 200;

interface FirstRecord {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly room: Room;
  /** What `saveGame` gave, or `null` before the start. */
  readonly save: string | null;
}

interface LaterRecord {
  readonly room: Room;
  readonly actions: readonly (Action | HostAction)[];
}

/** A function, so that a bundle without the host drops it. */
function recordShapes(): { first: Fields<FirstRecord>; later: Fields<LaterRecord> } {
  const isNumber = testOf<number>(Number.isFinite);
  const room: Fields<Room> = {
    game: isCount,
    people: [
      {
        name: isText,
        tokenHash: orNull(isText),
        awayAt: orNull(isNumber),
        isAway: isFlag,
        waitsForDeal: isFlag,
        isReady: isFlag,
      },
    ],
    computers: [isNumber],
    // `createGame` checks each option.
    rules: testOf(isRecord),
    visitors: [{ id: isText, tokenHash: orNull(isText) }],
    revoked: [isText],
    call: { owedBy: orNull(isCount), isMadeAhead: isFlag },
    timer: orNull({
      type: oneOf('person', 'computer', 'call', 'next-round'),
      step: isCount,
      endsAt: isNumber,
    }),
    expiresAt: isNumber,
  };
  return {
    first: { format: oneOf(FORMAT), version: oneOf(VERSION), room, save: orNull(isText) },
    // `reduce` checks each action.
    later: { room, actions: [testOf(isRecord)] },
  };
}

function readRecordText<T extends object>(text: string, shape: Fields<T>, index: number): T {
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

/** @throws If the records are damaged, from a later release, or of another variant. */
export function tableFrom(engine: Engine, records: readonly string[]): HostedTable {
  const shapes = recordShapes();
  const first = readRecordText(records[0]!, shapes.first, 0);
  const later = records.slice(1).map((text, at) => readRecordText(text, shapes.later, at + 1));
  const { room } = last(later) ?? first;
  const actions = later.flatMap((record) => record.actions);
  if (first.save === null && actions.length === 0) return { room, state: null };

  const saved = engine.loadGame(first.save ?? '');
  if (saved.names.length !== namesOf(room).length) {
    throw invalid(CODE, 'room.people', room.people, 'one for each seat of the game');
  }
  try {
    return { room, state: actions.reduce((state, action) => engine.reduce(state, action), saved) };
  } catch (cause) {
    throw new ChickenFootError('inconsistent-save', "The table's actions do not replay.", {
      cause,
    });
  }
}

export function wholeRecord(engine: Engine, { room, state }: HostedTable): string {
  const save = state && engine.saveGame(state);
  return JSON.stringify({ format: FORMAT, version: VERSION, room, save } satisfies FirstRecord);
}

/** The record to append for a change, or `null` if the table has to be stored whole. */
export function laterRecord(before: HostedTable, after: HostedTable, records: number) {
  // The list of names is shared by every state of one game, until someone is renamed.
  const isSameGame = before.state && after.state && before.state.names === after.state.names;
  if (!isSameGame || records >= MOST_RECORDS) return null;
  const actions = actionsOf(after.state, before.state.step);
  return JSON.stringify({ room: after.room, actions } satisfies LaterRecord);
}
