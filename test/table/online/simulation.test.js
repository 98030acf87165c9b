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
  expect([...happened].sort()).toEqual([
    'call',
    'cut',
    'failed',
    'free a seat',
    'freeze',
    'hibernate',
    'kill',
    'kill part-way',
    'play again',
    'reload',
    'repeat',
    'stored',
    'stored, but failed',
  ]);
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
    const { room } = JSON.parse(world.records.at(-1));
    const step = JSON.parse(world.sent.findLast(({ text }) => text !== 'pong')?.text ?? '{}').step;
    for (const link of world.network.links) {
      if (!link.device.name || !step) continue;
      const seat = room.people.findIndex(({ name }) => name === link.device.name);
      const action = { type: 'draw', seat };
      const text = JSON.stringify({ type: 'act', id: 0, game: room.game, step, action });
      if (link.socket.readyState === 1) link.up.push({ type: 'message', text });
    }
  }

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
    'a move was played that no one chose': { tamper: restampMoves },
    'the game cannot be finished': { wrap: (options) => ({ ...options, setAlarm: () => {} }) },
  };

  it.each(Object.keys(FAULTS))('%s', async (problem) => {
    const found = [];
    for (let seed = 0; seed < 5 && !found.includes(problem); seed++) {
      found.push(...(await simulate(seed, FAULTS[problem])).problems);
    }
    expect(found).toContain(problem);
  });
});
