// Compiled as ESM and as CommonJS, under each module resolution.

import { createGame, type GameState, reduce, viewFor } from 'chickenfoot-dominoes';
import { hard, playGame } from 'chickenfoot-dominoes/ai';
import 'chickenfoot-dominoes/element';
import { joinTable } from 'chickenfoot-dominoes/online';
import { createSession } from 'chickenfoot-dominoes/session';
import { arbitraryState } from 'chickenfoot-dominoes/testing';
import { renderSvg } from 'chickenfoot-dominoes/ui';

const state: GameState = playGame({ strategies: [hard(), hard()] });
export const picture: string = renderSvg(viewFor(state, 0));
export const steps = arbitraryState().map(({ step }) => step.toFixed());

const table = document.querySelector('chickenfoot-table')!;
const session = createSession({ state, seats: ['person', hard()] });
session.subscribe(({ view, hints }) => ([table.view, table.hint] = [view, hints]));
table.addEventListener('action', ({ detail }) => session.act(detail));

table.session = session;
table.session = joinTable('wss://example.com/tables/id', { name: 'North' });
table.addEventListener('gameevents', ({ detail }) => detail.map(({ type }) => type));

// @ts-expect-error -- no such option
createGame({ players: 2, rules: { spoke: 3 } });
// @ts-expect-error -- a view is not a state
reduce(viewFor(state, 0), { type: 'next-round' });
// @ts-expect-error -- hands are frozen
state.round.hands[0].sort();
