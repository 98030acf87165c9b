// The score keeper's page as it stands. It is stored at every change, and follows other tabs.

import { type AnywayOptions, ChickenFootError, type Scorecard } from 'chickenfoot-dominoes';
import { describeError } from 'chickenfoot-dominoes/words';
import { ask, hasNotice, setNotice } from '../shell/messages';
import { language } from '../shell/preferences';
import { createStore, onOtherTabs, read, write } from '../shell/store';
import { KEEPER_KEY, type KeeperPage, NO_FORM, readPage } from './page';

/** One of the app's own refusals. Its message is for the players. */
export class Refusal extends Error {
  constructor(
    message: string,
    /** The seat whose box is at fault, if one is. */
    readonly seat?: number,
  ) {
    super(message);
  }
}

/** `refusal` is why the last thing that was asked for was not done. */
const store = createStore<{ page: KeeperPage; refusal: Refusal | null }>({
  page: {},
  refusal: null,
});
let lastStored: string | null = null;

export const useKeeper = store.useValue;

/** Takes up what another tab has stored, and returns whether there was anything. */
function load(): boolean {
  const text = read(KEEPER_KEY);
  if (text === lastStored) return false;
  lastStored = text;
  const { page, fault } = readPage(text);
  // An open question is about the scores as they were, and a yes would put those back.
  ask(null);
  store.change({ page, refusal: null });
  if (fault) setNotice({ kind: fault === 'newer' ? 'newerScores' : 'damagedScores' });
  return true;
}

export function update(changes: KeeperPage): void {
  if (load()) return setNotice({ kind: 'changedElsewhere' });
  const page = { ...store.get().page, ...changes };
  const text = JSON.stringify(page);
  if (write(KEEPER_KEY, text)) lastStored = text;
  else if (!hasNotice()) setNotice({ kind: 'notSaving' });
  store.change({ page, refusal: null });
}

/** Closes any form, and makes these changes, which may open another. */
export function show(changes: KeeperPage = {}): void {
  update({ ...NO_FORM, ...changes });
}

/** Shows the changed card. If the library doubts the change the players are asked, and if it refuses, told. */
export function saveCard(
  change: (options: AnywayOptions) => Scorecard,
  rest: KeeperPage = {},
  anyway = false,
): void {
  const { words, text } = language();
  try {
    show({ ...rest, card: change({ anyway }) });
  } catch (error) {
    if (error instanceof Refusal) return store.change({ refusal: error });
    if (!(error instanceof ChickenFootError)) throw error;
    const detail = describeError(error, { words });
    const seat = /^entries\[(\d+)\]/.exec(error.field ?? '')?.[1];
    if (error.code !== 'doubtful') {
      return store.change({
        refusal: new Refusal(detail, seat ? Number(seat) : error.facts?.player?.seat),
      });
    }
    const onYes = () => saveCard(change, rest, true);
    ask({ title: text.keeper.askDoubt, detail, yes: text.keeper.saveAnyway, onYes });
  }
}

load();
onOtherTabs(load);
