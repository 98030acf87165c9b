// A boardgame.io server with its lobby, on this machine only unless --host says otherwise.
//   node examples/boardgame-io/server.js [--port 8000] [--origin http://localhost:5173]

import { parseArgs } from 'node:util';
import { Server } from 'boardgame.io/dist/cjs/server.js';
import { chickenFoot } from './game.js';

const { values } = parseArgs({
  options: {
    host: { type: 'string', default: '127.0.0.1' },
    port: { type: 'string', default: '8000' },
    origin: { type: 'string', multiple: true, default: [] },
  },
});

const server = Server({ games: [chickenFoot], origins: values.origin });
// `port` goes to Node's `listen` as it is, and that is the only way to name a host.
const { appServer } = await server.run({ port: { host: values.host, port: Number(values.port) } });
const { address, port } = appServer.address();
console.log(`The lobby is open at http://${address}:${port}`);
