// Takes a seat, plays it as Medium would, and checks each deal against its commitment.
//   node examples/networked-table/client.js ws://127.0.0.1:8080 [--wait] [--token TOKEN]
// It starts the game, unless --wait leaves that to a later client.

import { parseArgs } from 'node:util';
import { describeEvent, eventsSince, observe, totals, verifyDeal } from 'chickenfoot-dominoes';
import { medium } from 'chickenfoot-dominoes/ai';
import { WebSocket } from 'ws';

const { values, positionals } = parseArgs({
  options: { wait: { type: 'boolean' }, token: { type: 'string' } },
  allowPositionals: true,
});
const socket = new WebSocket(positionals[0] ?? 'ws://127.0.0.1:8080');
const send = (message) => socket.send(JSON.stringify(message));

const commitments = [];
const openings = [];
let view;

function noteDeal({ commitment, opening }, round) {
  // Keep the first commitment seen for each round. One that could change would prove nothing.
  commitments[round] ??= commitment;
  openings[round] = opening;
}

function moveTo(next) {
  const shown = view?.step;
  view = next;
  for (const event of eventsSince(view, shown)) {
    console.log(describeEvent(view, event));
    if (event.type !== 'scored') continue;
    const isFair = verifyDeal(view, commitments[event.round], openings[event.round]);
    console.log(isFair ? 'The deal was as committed.' : 'THE DEAL WAS NOT AS COMMITTED.');
  }
  if (view.legalActions.length > 0) {
    // With its step, an action that arrives late or twice is refused and not played.
    send({ type: 'act', action: { ...medium().choose(view, Math.random), step: view.step } });
  } else if (view.phase === 'game-over') {
    console.log(`Totals: ${totals(view).join(', ')}`);
    socket.close();
  }
}

socket.on('open', () => send({ type: 'join', token: values.token, news: true }));
socket.on('message', (data) => {
  const message = JSON.parse(data);
  // A whole view comes once, on joining. After that, news of a few bytes keeps it up to date.
  if (message.type === 'view') {
    message.deals.forEach(noteDeal);
    moveTo(message.view);
  }
  if (message.type === 'news') {
    if (message.deal) noteDeal(message.deal, message.deal.round);
    moveTo(observe(view, message.news));
  }
  if (message.type === 'seated') {
    console.log(`You have seat ${message.seat}. To come back to it: --token ${message.token}`);
    if (!values.wait && !message.hasStarted) send({ type: 'start' });
  }
  if (message.type === 'refused') {
    console.error(`Refused: ${message.message}`);
    if (['no-seat', 'bad-token', 'not-stored'].includes(message.code)) process.exit(1);
  }
});
socket.on('error', (error) => {
  console.error(`No connection: ${error.message}`);
  process.exit(1);
});
socket.on('close', (code, reason) => {
  if (view?.phase === 'game-over') return;
  console.error(`The connection closed before the game was over (${code}). ${reason}`.trim());
  process.exitCode = 1;
});
