import { amendCard, type CardChange, ChickenFootError, type Scorecard } from 'chickenfoot-dominoes';
import { describeError } from 'chickenfoot-dominoes/words';
import { goTo } from './store';
import { text, words } from './text/languages';

/** Shows the changed card. If the library doubts the change, the players are asked first. */
export function saveCard(change: (options: { anyway: boolean }) => Scorecard): void {
  try {
    goTo({ card: change({ anyway: false }) });
  } catch (error) {
    if (!(error instanceof ChickenFootError) || error.code !== 'doubtful') throw error;
    const doubt = describeError(error, { words: words() });
    if (confirm(`${doubt}\n\n${text().askDoubt}`)) goTo({ card: change({ anyway: true }) });
  }
}

export function saveChange(card: Scorecard, change: CardChange): void {
  saveCard((options) => amendCard(card, change, options));
}
