// How the Node server shares its time between addresses. The benchmark shows what that gains.

import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { Lanes } from '../../src/server/node/lanes.ts';

/** Gives one network this many jobs, none of which ends until `finish` is called. */
function flood(lanes, count) {
  const started = [];
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const jobs = Array.from({ length: count }, (_, number) =>
    lanes.run('flooder', () => (started.push(number), released)),
  );
  return { started, finish: () => (release(), Promise.all(jobs)) };
}

it("runs another network's job at once, and a flooder's two at a time and in order", async () => {
  const lanes = new Lanes();
  const { started, finish } = flood(lanes, 6);
  await lanes.run('family', async () => started.push('family'));
  await nextTurn();
  expect(started).toEqual([0, 1, 'family']);
  await finish();
  expect(started).toEqual([0, 1, 'family', 2, 3, 4, 5]);
});

it('says that a network has too much waiting, until that is done, and of no other', async () => {
  const lanes = new Lanes();
  const { finish } = flood(lanes, 2100);
  expect([lanes.isBackedUp('flooder'), lanes.isBackedUp('family')]).toEqual([true, false]);
  await finish();
  expect(lanes.isBackedUp('flooder')).toBe(false);
});

it('goes on after jobs that fail', async () => {
  const lanes = new Lanes();
  const fail = () => Promise.reject(new Error('Failed'));
  const jobs = [fail, fail, fail, async () => {}].map((job) => lanes.run('family', job));
  const statuses = (await Promise.allSettled(jobs)).map(({ status }) => status);
  expect(statuses).toEqual(['rejected', 'rejected', 'rejected', 'fulfilled']);
});
