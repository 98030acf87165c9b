// Random evenings, against a model that shares no code with the card: one list of what happened, in
// which people have names and no seats, read from the top after every step.

import {
  absentSeats,
  createEngine,
  loadScorecard,
  nextCenter,
  totals,
  winners,
} from 'chickenfoot-dominoes';
import * as core from 'chickenfoot-dominoes';
import { scoreSheet } from 'chickenfoot-dominoes/ui';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { cases } from '../effort.js';

const ROUNDS = 6;
const ANYWAY = { anyway: true };

/** A rule by the totals that comes up often: a total that lands on a multiple of 5 drops by 3. */
const dropOf = (total) => (total % 5 === 0 ? 3 : 0);
const drops = createEngine({
  name: 'drops',
  scoreRound: (scores, { totals }) =>
    scores.map((score, seat) => score - dropOf(totals[seat] + score)),
});

function read({ list, target, isEnded, hasDrops }) {
  const total = {};
  const here = new Set();
  const missed = new Set();
  const rounds = [];
  const now = () => ({ total: { ...total }, here: new Set(here) });
  let isAtTarget = false;
  let atEnd;
  for (const item of list) {
    const { type, name } = item;
    if (type === 'round') {
      if (isAtTarget) atEnd ??= now();
      rounds.push({ item, here: new Set(here), counts: !isAtTarget });
      for (const one of Object.keys(total)) {
        if (!here.has(one)) missed.add(one);
        else if (item.points) {
          total[one] += item.points[one];
          if (hasDrops) total[one] -= dropOf(total[one]);
        }
      }
      isAtTarget ||= Boolean(item.points) && Object.values(total).some((one) => one >= target);
    } else if (type === 'leave') {
      here.delete(name);
      missed.delete(name);
    } else {
      const others = [...here].map((one) => total[one]);
      const highest = others.length ? Math.max(...others) : (total[name] ?? 0);
      const own = missed.has(name) ? Math.max(total[name], highest) : total[name];
      total[name] = item.total ?? { start: 0, join: highest, return: own }[type];
      here.add(name);
    }
  }
  atEnd ??= now();
  const stayed = [...atEnd.here].filter((one) => here.has(one));
  const gap = rounds.findIndex(({ item, counts }) => counts && !item.points);
  const goesOn = !isAtTarget && rounds.length < ROUNDS;
  return {
    rounds,
    here,
    left: Object.keys(total).filter((one) => !here.has(one)),
    total: atEnd.total,
    canWin: stayed.length ? stayed : [...atEnd.here],
    next: isEnded ? null : gap >= 0 ? gap : goesOn ? rounds.length : null,
    isPastEnd: rounds.some(({ counts }) => !counts),
  };
}

/** One step on both. It returns the card's next call, and whether the model allows it. */
function stepOf(engine, model, card, { kind, pick, points, typed }) {
  const { list, names } = model;
  const { rounds, here, next, isPastEnd } = read(model);
  const seat = pick % names.length;
  const name = names[seat];
  const mayMove = next !== null && !isPastEnd;
  const amend = (change) => () => engine.amendCard(card, change, ANYWAY);
  const enter = (item, present, options) => {
    const entries = names.map((one, at) => (present.has(one) ? points[at % points.length] : null));
    item.points = Object.fromEntries(names.map((one, at) => [one, entries[at]]));
    return () => engine.recordRound(card, entries, { ...options, ...ANYWAY });
  };
  const round = pick % Math.max(1, rounds.length);
  switch (kind) {
    case 'round':
      if (next === rounds.length) list.push({ type: 'round' });
      if (next === null) return [enter({}, here), false];
      return [enter(rounds[next]?.item ?? list.at(-1), rounds[next]?.here ?? here), true];
    case 'correct':
      return rounds.length ? [enter(rounds[round].item, rounds[round].here, { round }), true] : [];
    case 'take back':
      if (!rounds.length) return [() => engine.recordRound(card, null), false];
      rounds[round].item.points = null;
      while (rounds.at(-1)?.item.points === null) list.splice(list.indexOf(rounds.pop().item), 1);
      return [() => engine.recordRound(card, null, { round, ...ANYWAY }), true];
    case 'join': {
      const change = { type: 'join', name: `P${model.joined++}`, total: typed };
      list.push(change);
      names.push(change.name);
      return [amend({ ...change }), mayMove && names.length <= 12];
    }
    case 'leave':
      list.push({ type: 'leave', name });
      return [amend({ type: 'leave', seat }), mayMove && here.has(name) && here.size > 2];
    case 'return':
      list.push({ type: 'return', name, total: typed });
      return [amend({ type: 'return', seat, total: typed }), mayMove && !here.has(name)];
    case 'total':
      list.findLast((item) => item.name === name && item.type !== 'leave').total = typed;
      return [amend({ type: 'total', seat, total: typed }), true];
    case 'remove': {
      model.list = list.filter((item) => item.name !== name);
      names.splice(seat, 1);
      const without = read(model);
      const isEnough = [without, ...without.rounds].every((one) => one.here.size >= 2);
      return [amend({ type: 'remove', seat }), isEnough];
    }
    default: {
      const wasEnded = model.isEnded;
      model.isEnded = !wasEnded;
      const isAllowed = (wasEnded ? read(model).next : next) !== null;
      return [amend({ type: wasEnded ? 'reopen' : 'end' }), isAllowed];
    }
  }
}

function expectAgreement(model, card) {
  const { names } = model;
  const { rounds, here, left, total, canWin, next } = read(model);
  const namesOf = (seats) => seats.map((seat) => names[seat]);
  const lowest = Math.min(...canWin.map((one) => total[one]));
  const won = names.filter((one) => next === null && canWin.includes(one) && total[one] === lowest);
  const sheet = scoreSheet(card, { format: 'csv' });
  const noted = (label) => sheet.match(RegExp(`${label}.*`))?.[0].match(/P\d+/g) ?? [];
  const inNextRound = rounds[next]?.here ?? here;
  expect({
    names: card.names,
    totals: totals(card),
    absent: namesOf(absentSeats(card)),
    form: next === null ? null : namesOf(absentSeats(card, next)),
    center: nextCenter(card),
    winners: namesOf(winners(card)),
    sheet: [noted('Winner'), noted('Left')],
  }).toEqual({
    names,
    totals: names.map((one) => total[one] ?? 0),
    absent: names.filter((one) => !canWin.includes(one)),
    form: next === null ? null : names.filter((one) => !inNextRound.has(one)),
    center: next === null ? null : 9 - next,
    winners: won,
    sheet: [won, names.filter((one) => left.includes(one) && !canWin.includes(one))],
  });
}

const KINDS =
  'round,round,round,correct,take back,take back,join,leave,leave,return,return,total,remove,end';
const step = fc.record({
  kind: fc.constantFrom(...KINDS.split(',')),
  pick: fc.nat(59),
  points: fc.array(fc.nat(60), { minLength: 5, maxLength: 5 }),
  typed: fc.option(fc.nat(90), { nil: undefined, freq: 2 }),
  isStored: fc.boolean(),
});
const evening = fc.record({
  players: fc.integer({ min: 2, max: 4 }),
  target: fc.constantFrom(Infinity, 110),
  hasDrops: fc.boolean(),
  steps: fc.array(step, { maxLength: 30, size: 'max' }),
});

it('agrees with the model on every total, on who is at the table, and on who wins', () => {
  fc.assert(
    fc.property(evening, ({ players, target, hasDrops, steps }) => {
      const names = Array.from({ length: players }, (_, seat) => `P${seat}`);
      const list = names.map((name) => ({ type: 'start', name }));
      const engine = hasDrops ? drops : core;
      const rules = { rounds: ROUNDS, targetScore: target < Infinity ? target : null };
      let model = { names, list, target, hasDrops, isEnded: false, joined: players };
      let card = engine.createScorecard({ players: names, rules });
      for (const one of steps) {
        const changed = structuredClone(model);
        const [call, isAllowed] = stepOf(engine, changed, card, one);
        if (!call) continue;
        if (isAllowed) [model, card] = [changed, call()];
        else expect(call).toThrow(core.ChickenFootError);
        if (one.isStored) card = loadScorecard(JSON.stringify(card));
        expectAgreement(model, card);
      }
    }),
    { numRuns: cases(300, 5000) },
  );
});
