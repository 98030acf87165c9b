import { EventEmitter } from 'node:events';
import { createGame, viewFor } from 'chickenfoot-dominoes';
import {
  easy,
  playGame,
  playGameAsync,
  serveStrategy,
  workerStrategy,
} from 'chickenfoot-dominoes/ai';
import { describe, expect, it, onTestFinished } from 'vitest';
import { refusal } from '../helpers.js';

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

const view = viewFor(createGame({ players: 2, seed: 1, rules: { firstLead: 'first-seat' } }), 0);
const decision = { seed: 'one', signal: new AbortController().signal };

describe('a strategy behind a port', () => {
  it.each([
    ["Node's", (port) => port],
    ["the web's", onTheWeb],
  ])('plays the same game as in line, with %s interface, among other messages', async (_, wrap) => {
    const [here, there] = channel().map(wrap);
    serveStrategy(there, easy());
    const remote = workerStrategy(here);
    for (const junk of [null, 'hello', { view: 1 }])
      [here, there].forEach((port) => port.postMessage(junk));
    const options = { rules: { rounds: 2 }, seed: 5 };
    expect(await playGameAsync({ ...options, strategies: [remote, remote] })).toEqual(
      playGame({ ...options, strategies: [easy(), easy()] }),
    );
  });

  it('passes on what the strategy threw', async () => {
    const [here, there] = channel();
    serveStrategy(there, { name: 'bad', choose: () => JSON.parse('{') });
    await expect(workerStrategy(here).choose(view, decision)).rejects.toMatchObject({
      code: 'strategy-failed',
      message: expect.stringContaining('JSON'),
    });
  });

  it.each(['error', 'exit'])('does not wait for a worker after its %s', async (event) => {
    const worker = Object.assign(new EventEmitter(), { postMessage() {} });
    const remote = workerStrategy(worker);
    const waiting = remote.choose(view, decision);
    worker.emit(event, new Error('gone'));
    await expect(waiting).rejects.toMatchObject({ code: 'strategy-failed' });
    await expect(remote.choose(view, decision)).rejects.toMatchObject({ code: 'strategy-failed' });
  });

  it('drops the late answer to an aborted decision', async () => {
    const [here, there] = channel();
    let asked = 0;
    serveStrategy(there, { name: 'counter', choose: () => ({ answer: ++asked }) });
    const remote = workerStrategy(here);
    const controller = new AbortController();
    const dropped = remote.choose(view, { ...decision, signal: controller.signal });
    controller.abort('no longer');
    await expect(dropped).rejects.toBe('no longer');
    expect(await remote.choose(view, decision)).toEqual({ answer: 2 });
  });

  it('needs a port', () => {
    expect(refusal(() => serveStrategy(null, easy())).field).toBe('port');
    expect(refusal(() => workerStrategy({})).field).toBe('port');
  });
});
