// Makes a table of format 1 current. That format kept people and computer players apart, with the
// people first, and had no results, chat or clock of its own.

import { isRecord } from '../../../core/base/input.js';
import {
  checkShape,
  type Fields,
  isCount,
  isFlag,
  isText,
  orNull,
  testOf,
} from '../../../core/base/shape.js';
import { defaultName } from '../../../core/game/validate/read-input.js';
import { emptyTable, newMember, type TableData } from './hosted-table.js';

/** Format 1 stored when a table would expire, which was this long after its last visit. */
const KEEP_MS = 30 * 86_400_000;

interface Room extends Pick<TableData, 'game' | 'rules' | 'revoked' | 'call'> {
  readonly people: readonly {
    readonly name: string;
    readonly tokenHash: string | null;
    readonly waitsForDeal: boolean;
    readonly isReady: boolean;
  }[];
  readonly computers: readonly number[];
  readonly expiresAt: number;
}

/** @param turnMs - The host's clock, which was that of every table. */
export function dataFromVersion1(given: unknown, turnMs: number | null, wanted: string): TableData {
  const isNumber = testOf<number>(Number.isFinite);
  const shape: Fields<Room> = {
    game: isCount,
    people: [{ name: isText, tokenHash: orNull(isText), waitsForDeal: isFlag, isReady: isFlag }],
    computers: [isNumber],
    rules: testOf(isRecord),
    revoked: [isText],
    call: { owedBy: orNull(isCount), isMadeAhead: isFlag },
    expiresAt: isNumber,
  };
  checkShape(given, shape, 'room', wanted, 'invalid-save');
  const { game, people, computers, rules, revoked, call, expiresAt } = given as Room;
  const visitedAt = expiresAt - KEEP_MS;
  const players = [
    ...people.map(({ name, tokenHash, waitsForDeal, isReady }) => ({
      ...newMember(name, tokenHash),
      ...(tokenHash !== null && { waitsForDeal, isReady }),
    })),
    ...computers.map((skill, at) => newMember(defaultName(people.length + at), null, skill)),
  ];
  const table = emptyTable(turnMs, visitedAt);
  return { ...table, game, gamesFinished: game, players, rules, revoked, call, isUsed: true };
}
