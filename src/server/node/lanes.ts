// Shares the server between clients. Each network has a lane, in which its jobs wait for each other.
// So however many tables and sockets one client has, anyone else waits for only a few of its jobs.

import { setImmediate as nextTurn } from 'node:timers/promises';

/** Two, so that one job can work while another waits for the disk. Node has four threads for that. */
const JOBS_AT_ONCE = 2;

interface Lane {
  running: number;
  readonly waiting: (() => void)[];
}

export class Lanes {
  private readonly lanes = new Map<string, Lane>();

  async run(network: string, job: () => Promise<void>): Promise<void> {
    const lane = this.lanes.get(network) ?? { running: 0, waiting: [] };
    this.lanes.set(network, lane);
    if (lane.running < JOBS_AT_ONCE) lane.running++;
    else await new Promise<void>((resolve) => lane.waiting.push(resolve));
    try {
      await job();
    } finally {
      // A job that never waited would otherwise be followed by the next before any socket is read.
      await nextTurn();
      const next = lane.waiting.shift();
      if (next) next();
      else if (--lane.running === 0) this.lanes.delete(network);
    }
  }
}
