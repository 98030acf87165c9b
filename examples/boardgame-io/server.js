// A boardgame.io server with its lobby, on this machine only unless --host says otherwise.
//   node examples/boardgame-io/server.js [--port 8000] [--origin http://localhost:5173]

import { parseArgs } from 'node:util';
import { Server, SocketIO } from 'boardgame.io/dist/cjs/server.js';
import { chickenFoot } from './game.js';

const { values } = parseArgs({
  options: {
    host: { type: 'string', default: '127.0.0.1' },
    port: { type: 'string', default: '8000' },
    origin: { type: 'string', multiple: true, default: [] },
  },
});

// boardgame.io's `origins` only sets the lobby's CORS headers, which stop neither a WebSocket nor a
// form. A request with no Origin is not from a page.
const isAllowed = ({ headers: { origin } }) =>
  origin === undefined || values.origin.includes(origin);
const socketOpts = {
  cors: { origin: values.origin },
  allowRequest: (request, answer) => answer(null, isAllowed(request)),
};
const server = Server({
  games: [chickenFoot],
  origins: values.origin,
  transport: new SocketIO({ socketOpts }),
});
server.app.use((context, next) => (isAllowed(context) ? next() : context.throw(403)));

// boardgame.io does not catch what a malformed message makes its socket handlers throw.
process.on('unhandledRejection', (error) => console.error(`A message was dropped: ${error}`));

// `port` goes to Node's `listen` as it is, and that is the only way to name a host.
const { appServer } = await server.run({ port: { host: values.host, port: Number(values.port) } });
const { address, port } = appServer.address();
console.log(`The lobby is open at http://${address}:${port}`);
