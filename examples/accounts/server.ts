// Online tables in an Express app that has accounts, "my tables", and a notice on one's turn.
// Run it with: npx tsx examples/accounts/server.ts

import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Person } from 'chickenfoot-dominoes/online';
import { createTableServer } from 'chickenfoot-dominoes/online/node';
import express from 'express';

// Your own sign-in goes here. This one takes anybody's word for who they are.
const signedIn = new Map<string, Person>();

function identify({ headers }: IncomingMessage): Person | null {
  const cookie = /\bvisitor=([\w-]+)/.exec(headers.cookie ?? '')?.[1];
  return signedIn.get(cookie ?? '') ?? null;
}

/** By table, the accounts that have been told that it waits for them. */
const told = new Map<string, (string | null)[]>();

const tables = await createTableServer({
  data: process.env.DATA ?? 'online-tables',
  identify,
  onChange(id, { players, waitingFor }) {
    const waitedFor = waitingFor.map((seat) => players[seat]!.personId);
    for (const personId of waitedFor.filter((one) => !told.get(id)?.includes(one))) {
      // Send a push message or an email here.
      console.log(`To ${JSON.stringify(personId)}: it is your turn at table ${id}.`);
    }
    told.set(id, waitedFor);
  },
});

const app = express().use(tables.handle);

app.post('/sign-in/:name', ({ params: { name } }, response) => {
  const cookie = randomUUID();
  signedIn.set(cookie, { id: name.toLowerCase(), name });
  response.cookie('visitor', cookie, { httpOnly: true, sameSite: 'lax' }).end();
});

app.get('/my-tables', async (request, response) => {
  const person = identify(request);
  const ids = person ? await tables.tablesOf(person.id) : [];
  response.json(await Promise.all(ids.map(async (id) => ({ id, ...(await tables.status(id)) }))));
});

const server = app.listen(Number(process.env.PORT ?? 8080), '127.0.0.1', (error) => {
  if (error) throw error;
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
server.on('upgrade', tables.upgrade);
