import { describe, expect, it } from 'vitest';
import { engineOf } from '../../../src/core/engine.js';
import { cases } from '../../effort.js';
import { simulate } from './simulation.js';

it('survives evenings of drops, repeats, delays, kills and a failing store', async () => {
  const happened = new Set();
  for (let seed = 0; seed < cases(5, 60); seed++) {
    const { problems, counts } = await simulate(seed);
    expect(problems, `seed ${seed}`).toEqual([]);
    for (const what of Object.keys(counts)) happened.add(what);
  }
  const troubles = ['cut', 'freeze', 'repeat', 'reload', 'kill', 'kill part-way', 'hibernate'];
  const writes = ['stored', 'failed', 'stored, but failed'];
  const seats = ['sitDown', 'leave', 'askFor', 'letIn', 'turnAway', 'freeSeat', 'lose a phone'];
  const games = ['setUp', 'start', 'call', 'goOnWithout', 'comeBack', 'playAgain', 'say'];
  expect(happened).toEqual(
    new Set([...troubles, ...writes, ...seats, ...games, 'put a phone down']),
  );
}, 600_000);

it('runs the same way for the same seed', async () => {
  expect(await simulate(1)).toEqual(await simulate(1));
});

describe('catches a planted fault', () => {
  const engine = engineOf(null);
  const changingMessages = (change) => (options) => ({
    ...options,
    send: (id, text) => options.send(id, text === 'pong' ? text : change(JSON.parse(text))),
  });

  /** As if an old draw were sent again and again, each time with the latest step. */
  function restampMoves(world) {
    for (const link of world.network.links) {
      const { game, view, seat } = link.device.seat?.getSnapshot() ?? {};
      if (!view || seat === null) continue;
      const action = { type: 'draw', seat };
      const text = JSON.stringify({ type: 'act', id: 0, game, step: view.step, action });
      if (link.socket.readyState === 1) link.up.push({ type: 'message', text });
    }
  }

  /** As a host that gives every table a clock, and keeps that to itself. */
  const withSecretClock = (options) => ({
    ...options,
    load: () => options.load().map((record) => record.replace('"turnMs":null', '"turnMs":1000')),
    save: (record, mode) => options.save(record.replace('"turnMs":1000', '"turnMs":null'), mode),
  });

  const FAULTS = {
    'a move was sent before it was stored': {
      wrap: (options) => ({
        ...options,
        save: (...given) => void options.save(...given).catch(() => {}),
      }),
    },
    'a move that was seen is lost': {
      // As a store that does not flush: a kill takes its latest writes.
      tamper(world) {
        if (!world.isUp() && world.records.length > 1) world.records = world.records.slice(0, -1);
      },
    },
    'a move was lost in silence': { show: (snapshot) => ({ ...snapshot, error: null }) },
    'a hidden tile was sent': {
      wrap: (options) => ({
        ...options,
        engine: { ...engine, viewFor: (state, seat) => engine.viewFor(state, seat ?? 0) },
      }),
    },
    'a secret was sent': {
      wrap: (options, world) =>
        changingMessages((message) => JSON.stringify({ ...message, debug: world.records[0] }))(
          options,
        ),
    },
    'a view is out of date': {
      wrap: changingMessages((message) =>
        message.type === 'update' && message.step && !message.waitingFor
          ? 'pong'
          : JSON.stringify(message),
      ),
    },
    'a tile was played for a person, unasked: a repeated move': { tamper: restampMoves },
    'a tile was played for a person, unasked: a clock': { wrap: withSecretClock },
    'the game cannot be finished: nothing is offered against a wait': {
      isOffered: ({ type }) => type !== 'goOnWithout',
    },
    'the game cannot be finished: no alarm': {
      wrap: (options) => ({ ...options, setAlarm: () => {} }),
    },
  };

  it.each(Object.keys(FAULTS))('%s', async (fault) => {
    const [problem] = fault.split(':');
    const found = [];
    for (let seed = 0; seed < 5 && !found.includes(problem); seed++) {
      found.push(...(await simulate(seed, FAULTS[fault])).problems);
    }
    expect(found).toContain(problem);
  });
});
