// What the buttons of a table with a session do.

import { eventsSince } from '../../core/game/queries.js';
import type { Playable } from '../../table/session/index.js';
import type { MoveInput } from '../move-input.js';
import { whyWaiting } from '../prompts.js';
import type { Scene } from '../scene.js';
import type { OpenedScreen, ScreenState } from '../screens/screen-state.js';
import { hasSeveralPeople } from './snapshot-facts.js';

export interface SessionActionsHost {
  readonly input: MoveInput;
  readonly screens: ScreenState;
  scene(): Scene;
  session(): Playable;
  setHintShown(isShown: boolean): void;
  /** Tells the page, and returns whether it left the next game to the session. */
  announcePlayAgain(): boolean;
}

export class SessionActions {
  constructor(private host: SessionActionsHost) {}

  toggleScreen(name: OpenedScreen): void {
    this.host.screens.toggle(name);
  }

  closeScreen(): void {
    this.host.screens.close();
  }

  showSummary(): void {
    this.host.screens.showSummary();
  }

  nextRound(): void {
    this.host.input.nextRound();
  }

  playAgain(): void {
    if (this.host.announcePlayAgain()) this.host.session().playAgain?.();
  }

  /** Asks for a hint, or clears the one that is shown. */
  hint(): void {
    const scene = this.host.scene();
    const refusal = whyWaiting(scene);
    this.host.input.putBack(refusal);
    if (refusal !== null) return;
    this.host.setHintShown(!scene.hint);
    if (!scene.hint) void this.host.session().hint();
  }

  /** Everyone has seen every hand of a round that has ended, so with several people this asks first. */
  undo(): void {
    const scene = this.host.scene();
    const preview = scene.snapshot?.undo;
    const passesRoundEnd =
      preview && eventsSince(scene.view, preview.step).some(({ type }) => type === 'scored');
    if (passesRoundEnd && hasSeveralPeople(scene)) this.host.screens.open('undo-question');
    else this.undoWithoutAsking();
  }

  undoWithoutAsking(): void {
    const { snapshot, say } = this.host.scene();
    const revealsTiles = snapshot?.undo?.revealsTiles ?? false;
    if (this.host.session().undo?.())
      this.host.input.putBack(say('table.undone', { revealsTiles }));
  }

  call(): void {
    const { snapshot, say } = this.host.scene();
    const isAfterThePlay = snapshot?.waitingFor?.type === 'call';
    if (this.host.session().call?.() && isAfterThePlay)
      this.host.input.putBack(say('table.called'));
  }

  reveal(seat: number): void {
    this.host.session().reveal?.(seat);
  }

  conceal(): void {
    if (this.host.scene().view.seat === null)
      this.host.input.putBack(this.host.scene().say('table.concealed'));
    else this.host.session().conceal?.();
  }

  /** Gives a computer player that has failed its seat again, which starts its turn afresh. */
  retry(): void {
    const { snapshot, view } = this.host.scene();
    const player = snapshot?.seats?.[view.round.turn];
    if (player) this.host.session().setSeat?.(view.round.turn, player);
  }
}
