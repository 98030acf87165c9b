// A real host and real clients, on a network, a store and a clock that a test controls.

import { setImmediate as nextTask } from 'node:timers/promises';
import { createRandom } from 'chickenfoot-dominoes';
import { createHost, joinTable } from 'chickenfoot-dominoes/online';
import { onTestFinished, vi } from 'vitest';
import { createNetwork } from './network.js';

const NEVER = new Promise(() => {});

function useFakeClockAndSeeds(seed) {
  const toFake = ['setTimeout', 'clearTimeout', 'Date'];
  vi.useFakeTimers({ toFake, now: Date.UTC(2026, 0, 1) });
  const random = createRandom(`secrets ${seed}`);
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((words) =>
    words.map(() => random() * 2 ** 32),
  );
}

export function memoryStorage() {
  const items = new Map();
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}

/**
 * @param settings - The host's options, and these: `seed`; `records`, for a table that is already
 * stored; `setup`, for a new one; and `wrap`, which may change what the host is handed.
 */
export async function createWorld({
  seed = 0,
  records,
  setup,
  wrap = (given) => given,
  ...options
} = {}) {
  useFakeClockAndSeeds(seed);
  const open = new Map();
  const jobs = new Set();
  const seats = [];
  let host = null;
  let alarmTimer;

  const world = {
    records: records ?? [],
    /** What the host gave to `onError`. */
    errors: [],
    /** Every message from the host: `{ link, text }`. */
    sent: [],
    /** Every close by the host: `{ link, code }`. */
    closes: [],
    alarm: null,
    /** How writes end: `'stored'`, `'failed'`, `'stored, but failed'`, or `'held'` until `finishWrite`. */
    writes: 'stored',
    finishWrite: null,
    writeStartedAt: 0,
    /** If it is a number, the host is killed after that many more writes and messages. */
    killAfter: null,
    onReceive: () => {},
    onSend: () => {},
    onStore: () => {},
  };

  function track(job) {
    jobs.add(job);
    void job.then(() => jobs.delete(job));
  }

  const network = createNetwork({
    open: (link) =>
      host !== null &&
      open.set(link.id, Object.assign(link, { heardAt: Date.now(), person: link.device.person })),
    receive(link, text) {
      if (!open.has(link.id)) return;
      link.heardAt = Date.now();
      world.onReceive(link, text);
      track(host.receive(link.id, text));
    },
    closed: (link) => open.delete(link.id) && track(host.disconnect(link.id)),
  });

  function setAlarm(time) {
    world.alarm = time;
    clearTimeout(alarmTimer);
    const delay = Math.min(Math.max(0, time - Date.now()), 2 ** 31 - 1);
    alarmTimer = setTimeout(() => host && track(host.wake()), delay);
  }

  function write(record, mode, outcome) {
    if (outcome !== 'failed') {
      world.records = mode === 'append' ? [...world.records, record] : [record];
      world.onStore();
    }
    if (outcome !== 'stored') throw new Error('The disk is full.');
  }

  async function save(record, mode) {
    world.writeStartedAt = Date.now();
    let outcome = world.writes;
    if (outcome === 'held') {
      outcome = await new Promise((resolve) => (world.finishWrite = resolve));
      world.finishWrite = null;
    }
    write(record, mode, outcome);
  }

  function send(id, text) {
    const link = open.get(id);
    if (!link) return;
    world.sent.push({ link, text });
    world.onSend(link, text);
    link.down.push({ type: 'message', text });
  }

  function close(id, code) {
    world.closes.push({ link: open.get(id), code });
    open.get(id)?.down.push({ type: 'close', code });
  }

  function startHost() {
    /** A host that has been killed does nothing more. */
    const whileAlive =
      (operation, { canBeLast = false } = {}) =>
      (...given) => {
        if (host !== started) return NEVER;
        const result = operation(...given);
        if (canBeLast && world.killAfter !== null && world.killAfter-- === 0) world.kill();
        return result;
      };
    const given = {
      ...options,
      load: () => world.records,
      save: whileAlive(save, { canBeLast: true }),
      erase: whileAlive(() => (world.records = [])),
      connections: () => open.values(),
      send: whileAlive(send, { canBeLast: true }),
      close: whileAlive(close),
      setAlarm: whileAlive(setAlarm),
      now: () => Date.now(),
      onError: (error) => world.errors.push(error),
    };
    const started = createHost(wrap(given, world));
    host = started;
  }

  Object.assign(world, {
    network,
    host: () => host,
    isUp: () => host !== null,
    restart: startHost,
    /** As a process that is killed: its sockets, its timer and any write under way go with it. */
    kill() {
      host = null;
      jobs.clear();
      open.clear();
      clearTimeout(alarmTimer);
      Object.assign(world, { finishWrite: null, killAfter: null });
      // What it has already sent still arrives.
      for (const link of network.links) link.down.push({ type: 'close', code: 1006 });
    },
    /** As a Durable Object: it forgets everything, but its sockets and its alarm stay. */
    hibernate() {
      if (host && jobs.size === 0) startHost();
    },
    /** Waits until the host has nothing to do, or waits for a write that is held. */
    async settle() {
      do await nextTask();
      while (jobs.size > 0 && !world.finishWrite);
    },
    /** Delivers everything, and runs whatever is due now, until all is quiet. */
    async flush() {
      for (let isBusy = true; isBusy;) {
        await world.settle();
        await vi.advanceTimersByTimeAsync(0);
        await world.settle();
        const deliveries = network.deliveries();
        for (const deliver of deliveries) deliver();
        isBusy = deliveries.length > 0;
      }
    },
    /** Lets time pass on a network that has no delay. */
    async wait(ms) {
      const end = Date.now() + ms;
      await world.flush();
      while (Date.now() < end) {
        await vi.advanceTimersByTimeAsync(Math.min(250, end - Date.now()));
        await world.flush();
      }
    },
    /** Lets time pass in one jump, for days in which no one is connected. */
    async jump(ms) {
      await vi.advanceTimersByTimeAsync(ms);
      await world.flush();
    },
    join(joinOptions = {}, device = {}) {
      const WebSocket = network.socketClassFor(device);
      const seat = joinTable('ws://localhost/tables/1', {
        storage: null,
        WebSocket,
        ...joinOptions,
      });
      seats.push(seat);
      return seat;
    },
    stop() {
      for (const seat of seats) seat.dispose();
      host = null;
      vi.useRealTimers();
      vi.restoreAllMocks();
    },
  });
  onTestFinished(world.stop);

  startHost();
  if (!records) await host.create(setup);
  return world;
}
