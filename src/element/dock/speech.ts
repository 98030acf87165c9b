// What has just happened and what to do next, shown and announced, with the button that goes on.

import { last } from '../../base/lists.js';
import { html, setAttributes, setText } from '../dom.js';
import { may, promptOf, type Scene } from '../scene.js';

export class Speech {
  /** Turns that came in the same view as the latest one, for a listener who would miss them. */
  private earlier = html('p', { class: 'unseen' });
  private news = html('p', { class: 'news', part: 'news' });
  private prompt = html('p', { class: 'prompt', part: 'prompt' });
  readonly pass = html('button', { class: 'primary', part: 'button pass' });
  readonly nextRound = html('button', { class: 'primary', part: 'button next-round' });
  readonly node = html(
    'div',
    { class: 'speech' },
    html('div', { 'aria-live': 'polite' }, this.earlier, this.news, this.prompt),
    this.pass,
    this.nextRound,
    html('slot', { name: 'prompt' }),
  );
  private shown: Scene | null = null;

  /** `refusal` says why the player's last tap did nothing. */
  show(scene: Scene, refusal: string | null): void {
    const { view, say, captions, message, hideNextRound } = scene;
    const before = this.shown;
    this.shown = scene;
    if (before?.view.step !== view.step) {
      const isSameRound = before?.view.round.index === view.round.index;
      const heard = isSameRound ? before.captions.turns : [];
      const missed = captions.turns.slice(0, -1).filter((turn, index) => turn !== heard[index]);
      setText(this.earlier, before ? missed.join(' ') : '');
    }
    const alert = refusal ?? message;
    setText(this.news, alert ?? last(captions.turns) ?? '');
    this.news.toggleAttribute('data-alert', alert !== null);
    setText(this.prompt, promptOf(scene));
    this.prompt.toggleAttribute('data-on-turn', view.legalActions.length > 0);

    const keeps = may(view, 'play');
    setText(this.pass, say('table.pass', { keeps }));
    setAttributes(this.pass, { hidden: !may(view, 'pass') && '', class: !keeps && 'primary' });
    setText(this.nextRound, say('table.nextRound'));
    this.nextRound.hidden = view.phase !== 'round-over' || hideNextRound;
  }
}
