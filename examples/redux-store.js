// A game in a Redux Toolkit store. States and actions are plain JSON, so the default middleware
// and the DevTools take them as they are.
//   node examples/redux-store.js

import { configureStore, createSelector, createSlice } from '@reduxjs/toolkit';
import { createGame, legalActions, previewUndo, randomSeed } from 'chickenfoot-dominoes';
import { totals, tryReduce, undo, viewFor } from 'chickenfoot-dominoes';

const table = createSlice({
  name: 'table',
  initialState: { game: null, refusal: null },
  reducers: {
    started: {
      // A reducer has to be pure, so the seed is picked here and travels in the action.
      prepare: (options) => ({ payload: { seed: randomSeed(), ...options } }),
      reducer: (_, { payload }) => ({ game: createGame(payload), refusal: null }),
    },
    acted(draft, { payload }) {
      // The library takes the store's draft as it is.
      const result = tryReduce(draft.game, payload);
      if (result.ok) draft.game = result.state;
      // An Error is not JSON, so keep only its message.
      draft.refusal = result.ok ? null : result.error.message;
    },
    undone(draft) {
      if (previewUndo(draft.game)) draft.game = undo(draft.game);
    },
  },
});
const { started, acted, undone } = table.actions;

const selectGame = (root) => root.table.game;
// Give components a view, so that they cannot show a hidden tile by mistake.
const selectView = createSelector([selectGame, (_, seat) => seat], viewFor);

const store = configureStore({
  reducer: { table: table.reducer },
  // These checks walk the whole game. A slow machine would have them warn about their own time.
  middleware: (defaults) =>
    defaults({ immutableCheck: { warnAfter: 10_000 }, serializableCheck: { warnAfter: 10_000 } }),
});
const game = () => selectGame(store.getState());

store.dispatch(started({ players: 3, rules: { rounds: 2 } }));
console.log(`Seat 0 holds ${selectView(store.getState(), 0).hand.join(' ')}`);

store.dispatch(acted({ type: 'next-round' }));
console.log(`Refused: ${store.getState().table.refusal}`);

store.dispatch(acted(legalActions(game())[0]));
console.log(`After an action, the step is ${game().step}`);
store.dispatch(undone());
console.log(`After an undo, the step is ${game().step}`);

while (game().phase !== 'game-over') store.dispatch(acted(legalActions(game())[0]));
console.log(`Totals: ${totals(game()).join(', ')}`);
