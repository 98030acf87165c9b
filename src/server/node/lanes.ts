// Shares the server between clients. Each network has a lane, in which its jobs wait for each other.
// So however many tables and sockets one client has, anyone else waits for only a few of its jobs.

import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

/** Two, so that one job can work while another waits for the disk. Node has four threads for that. */
const JOBS_AT_ONCE = 2;

/** The share of the time that one network may keep on using while others want the server too. */
const SHARE = 0.2;
/** How far ahead of that share it may get first, as the time that the share takes to catch up. */
const BURST_MS = 5000;
/** A network that has had a job this recently still wants the server. */
const RECENT_MS = 2000;

/** A lane with more jobs waiting than this takes no more. */
const LONGEST_QUEUE = 2000;

interface Lane {
  running: number;
  readonly waiting: (() => void)[];
  /** When its share will have caught up with what it has used. */
  evenAt: number;
}

export class Lanes {
  private readonly lanes = new Map<string, Lane>();
  /** The network of the latest job, and when any other last had one. */
  private latest = { network: '', time: -Infinity, timeOfOther: -Infinity };

  isBackedUp(network: string): boolean {
    return (this.lanes.get(network)?.waiting.length ?? 0) > LONGEST_QUEUE;
  }

  /** Forgets the lanes that are idle, and owe nothing. */
  tidy(): void {
    for (const [network, { running, evenAt }] of this.lanes) {
      if (running === 0 && evenAt < performance.now()) this.lanes.delete(network);
    }
  }

  /** Jobs of one network start in the order that they came. */
  async run(network: string, job: () => Promise<void>): Promise<void> {
    const lane = this.lanes.get(network) ?? { running: 0, waiting: [], evenAt: 0 };
    this.lanes.set(network, lane);
    if (lane.running < JOBS_AT_ONCE) lane.running++;
    else await new Promise<void>((resolve) => lane.waiting.push(resolve));
    const start = performance.now();
    try {
      await job();
    } finally {
      void this.restAfter(network, lane, performance.now() - start).then(() => {
        const next = lane.waiting.shift();
        if (next) next();
        else lane.running--;
      });
    }
  }

  /** Even with no rest due, the sockets are read before the lane's next job. */
  private restAfter(network: string, lane: Lane, jobMs: number): Promise<void> {
    const now = performance.now();
    const { time, timeOfOther } = this.latest;
    const isSame = network === this.latest.network;
    this.latest = { network, time: now, timeOfOther: isSame ? timeOfOther : time };
    // What it owes is capped, so that a client which calms down is soon let off.
    lane.evenAt = Math.min(Math.max(lane.evenAt, now) + jobMs / SHARE, now + 2 * BURST_MS);
    const isOverShare = lane.evenAt > now + BURST_MS && now - this.latest.timeOfOther < RECENT_MS;
    if (!isOverShare) return nextTurn();
    return sleep(Math.min(RECENT_MS, (jobMs * JOBS_AT_ONCE) / SHARE - jobMs));
  }
}
