// The worker. In a browser, pass `self` in place of `parentPort`.

import { parentPort } from 'node:worker_threads';
import { hard, serveStrategy } from 'chickenfoot-dominoes/ai';

serveStrategy(parentPort, hard());
