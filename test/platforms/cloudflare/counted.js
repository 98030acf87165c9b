// A Worker with accounts, that counts what Cloudflare bills: rows read, rows written and alarms. After
// /counts?forget, its objects forget their memory before each event, as they would
// between slow moves.

import { createTableWorker } from 'chickenfoot-dominoes/online/cloudflare';

let counts = { read: 0, written: 0, alarms: 0 };
let isForgetful = false;
const phases = {};

const worker = createTableWorker({
  identify({ headers }) {
    const name = headers.get('user');
    return name && { id: name, name };
  },
  onChange: (id, { phase }) => (phases[id] = phase),
});

function counted(state) {
  const { storage } = state;
  const { kv } = storage;
  function list(options) {
    const rows = [...kv.list(options)];
    // The row that ends a range is read too.
    counts.read += rows.length + 1;
    return rows;
  }
  const countedStorage = {
    kv: {
      list,
      get: (key) => (counts.read++, kv.get(key)),
      put: (key, value) => (counts.written++, kv.put(key, value)),
      delete: (key) => (counts.written++, kv.delete(key)),
    },
    setAlarm: (time) => (counts.written++, storage.setAlarm(time)),
    transactionSync: (job) => storage.transactionSync(job),
    sync: () => storage.sync(),
  };
  return new Proxy(state, {
    get: (_, name) => (name === 'storage' ? countedStorage : state[name].bind(state)),
  });
}

export class TableObject {
  jobs = 0;

  constructor(state, env) {
    this.make = () => new worker.TableObject(counted(state), env);
    this.object = this.make();
  }

  pass(name, given) {
    if (isForgetful && this.jobs === 0) this.object = this.make();
    if (name === 'alarm') counts.alarms++;
    this.jobs++;
    return this.object[name](...given).finally(() => this.jobs--);
  }
}

for (const name of ['fetch', 'alarm', 'webSocketMessage', 'webSocketClose']) {
  TableObject.prototype[name] = function (...given) {
    return this.pass(name, given);
  };
}

export default {
  fetch(request, env) {
    if (!request.url.includes('/counts')) return worker.fetch(request, env);
    const answer = Response.json({ ...counts, phases });
    counts = { read: 0, written: 0, alarms: 0 };
    isForgetful = request.url.endsWith('?forget');
    return answer;
  },
};
