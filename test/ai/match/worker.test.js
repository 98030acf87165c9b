import { EventEmitter } from 'node:events';
import { Worker } from 'node:worker_threads';
import { createGame, viewFor } from 'chickenfoot-dominoes';
import {
  easy,
  playGame,
  playGameAsync,
  serveStrategy,
  workerStrategy,
} from 'chickenfoot-dominoes/ai';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { refusal, throughJson } from '../../helpers.js';

function channel() {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  return [port1, port2];
}

/** A port with the web's interface alone. */
const onTheWeb = (port) => ({
  postMessage: (message) => port.postMessage(message),
  addEventListener: (...args) => port.addEventListener(...args),
  removeEventListener: (...args) => port.removeEventListener(...args),
});

function silentWebWorker() {
  vi.useFakeTimers();
  return Object.assign(new EventTarget(), { postMessage() {} });
}

afterEach(() => vi.useRealTimers());

const view = viewFor(createGame({ players: 2, seed: 1, rules: { firstLead: 'first-seat' } }), 0);
const random = () => 0.5;
const decision = { seed: 'one', signal: new AbortController().signal };

describe('a strategy behind a port', () => {
  it.each([
    ["Node's", (port) => port],
    ["the web's", onTheWeb],
  ])(
    'plays the same game as on one thread, with %s interface, among other messages',
    async (_, wrap) => {
      const [here, there] = channel().map(wrap);
      serveStrategy(there, easy());
      const remote = workerStrategy(here);
      for (const junk of [null, 'hello', { view: 1 }])
        [here, there].forEach((port) => port.postMessage(junk));
      const options = { rules: { set: 6, rounds: 2 }, seed: 5 };
      expect(await playGameAsync({ ...options, strategies: [remote, remote] })).toEqual(
        playGame({ ...options, strategies: [easy(), easy()] }),
      );
    },
  );

  it('passes on what the strategy threw', async () => {
    const [here, there] = channel();
    serveStrategy(there, { name: 'bad', choose: () => JSON.parse('{') });
    await expect(workerStrategy(here).choose(view, random, decision)).rejects.toMatchObject({
      code: 'strategy-failed',
      message: expect.stringContaining('JSON'),
    });
  });

  it.each(['error', 'exit'])('does not wait for a worker after its %s', async (event) => {
    const worker = Object.assign(new EventEmitter(), { postMessage() {} });
    const remote = workerStrategy(worker);
    const waiting = remote.choose(view, random, decision);
    worker.emit(event, new Error('gone'));
    await expect(waiting).rejects.toMatchObject({ code: 'strategy-failed' });
    await expect(remote.choose(view, random, decision)).rejects.toMatchObject({
      code: 'strategy-failed',
    });
  });

  it('drops the late answer to an aborted decision', async () => {
    const [here, there] = channel();
    let asked = 0;
    serveStrategy(there, { name: 'counter', choose: () => ({ answer: ++asked }) });
    const remote = workerStrategy(here);
    const controller = new AbortController();
    const dropped = remote.choose(view, random, { ...decision, signal: controller.signal });
    controller.abort('no longer');
    await expect(dropped).rejects.toBe('no longer');
    expect(await remote.choose(view, random, decision)).toEqual({ answer: 2 });
  });

  it.each([
    ['has exited', ''],
    ['has failed to load', 'throw new Error("no")'],
  ])('does not wait for a Node worker that %s already', async (_, script) => {
    const worker = new Worker(script, { eval: true }).on('error', () => {});
    await new Promise((exited) => worker.on('exit', exited));
    const remote = workerStrategy(worker, 'Gone', { timeoutMs: Infinity });
    await expect(remote.choose(view, random, decision)).rejects.toMatchObject({
      code: 'strategy-failed',
    });
  });

  it('answers, once each, the questions that came before it served and as it began', async () => {
    const [here, there] = channel();
    const remote = workerStrategy(here);
    const lost = [remote.choose(view, random, decision), remote.choose(view, random, decision)];
    let dropped = 0;
    await new Promise((done) => there.on('message', () => ++dropped === 2 && done()));
    const heard = remote.choose(view, random, decision);
    let asked = 0;
    serveStrategy(there, { name: 'counter', choose: () => ++asked });
    expect(await Promise.all([heard, ...lost])).toEqual([1, 2, 3]);
    expect(await remote.choose(view, random, decision)).toBe(4);
  });

  it.each([
    [{ timeoutMs: 500 }, 500],
    [undefined, 60_000],
  ])('gives a silent worker up, with the options %j', async (options, ms) => {
    const worker = silentWebWorker();
    const failed = vi.fn();
    workerStrategy(worker, 'Silent', options).choose(view, random, decision).catch(failed);
    await vi.advanceTimersByTimeAsync(ms - 1);
    expect(failed).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(1);
    expect(failed.mock.calls).toMatchObject([[{ code: 'strategy-failed' }]]);
  });

  it('leaves no timer behind an answer', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const [here, there] = channel();
    serveStrategy(there, easy());
    await workerStrategy(here).choose(view, random, decision);
    expect(vi.getTimerCount()).toBe(0);
  });

  it('gives up a Web Worker that threw and never served, and takes it back if it does', async () => {
    const worker = silentWebWorker();
    const remote = workerStrategy(worker, 'Late', { timeoutMs: Infinity });
    const first = remote.choose(view, random, decision).catch((error) => error);
    worker.dispatchEvent(Object.assign(new Event('error'), { message: 'oops' }));
    await vi.runAllTimersAsync();
    expect((await first).message).toContain('oops');
    const reply = (data) => worker.dispatchEvent(new MessageEvent('message', { data }));
    reply({ chickenfoot: 'ready' });
    worker.postMessage = ({ chickenfoot }) => reply({ chickenfoot, action: 'late' });
    expect(await remote.choose(view, random, decision)).toBe('late');
  });

  it('listens to a worker once, however many players share it', () => {
    const worker = Object.assign(new EventEmitter(), { postMessage() {} });
    for (let count = 0; count < 11; count++) workerStrategy(worker);
    expect(worker.eventNames().map((name) => worker.listenerCount(name))).toEqual([1, 1, 1, 1]);
  });

  it("takes a view inside a store's proxies", async () => {
    const reactive = (value) =>
      typeof value === 'object' && value
        ? new Proxy(value, { get: (target, key) => reactive(target[key]) })
        : value;
    const [here, there] = channel();
    serveStrategy(there, easy());
    const remote = workerStrategy(here);
    const expected = await remote.choose(view, random, decision);
    expect(await remote.choose(reactive(throughJson(view)), random, decision)).toEqual(expected);
    expect(await remote.choose(new Proxy(view, {}), random, decision)).toEqual(expected);
  });

  it.each([[{ timeoutMs: 0 }], [{ timeoutMs: '5' }], [{ timeoutMs: NaN }], [{ timeout: 5 }]])(
    'refuses the options %j',
    (options) => {
      expect(refusal(() => workerStrategy(channel()[0], 'A', options)).field).toMatch(/timeout/);
    },
  );

  it('needs a port', () => {
    expect(refusal(() => serveStrategy(null, easy())).field).toBe('port');
    expect(refusal(() => workerStrategy({})).field).toBe('port');
  });
});
