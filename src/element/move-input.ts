// Turns the player's taps and drops into actions. One that can make no action says why.

import type { Action } from '../core/game/actions.js';
import type { EndId } from '../core/game/board.js';
import type { Tile } from '../core/tiles/tile.js';
import type { Point } from '../ui/layout/geometry.js';
import type { Drag } from './hand/tile-drag.js';
import { whyIllegal, whyUnplayable, whyWaiting } from './prompts.js';
import { may, playsOf, type Scene, type Selection } from './scene.js';

interface MoveInputHost {
  scene(): Scene;
  select(selection: Selection): void;
  setHintShown(isShown: boolean): void;
  act(action: Action): void;
  endUnder(drag: Drag): EndId | null;
  /** Where a tile of the hand is, in the element's own pixels. */
  locate(tile: Tile): Point;
}

export class MoveInput {
  /** Where the tile that the player has just played was last seen, for it to slide from. */
  playedFrom: Point | null = null;

  constructor(private host: MoveInputHost) {}

  tapTile(tile: Tile): void {
    const { view, picked, activeTile, litEnds } = this.host.scene();
    const plays = playsOf(view, tile);
    if (plays.length === 1) this.play(tile, plays[0]!.end);
    else if (tile === picked) this.putBack();
    else if (tile === activeTile) this.play(tile, litEnds[0]!);
    else if (!this.liftTile(tile)) this.explainUnplayable(tile);
  }

  /** Picks a tile up, if it has anywhere to go, and returns whether it has. */
  liftTile(tile: Tile): boolean {
    const { view, activeTile, hint } = this.host.scene();
    if (playsOf(view, tile).length === 0) return false;
    if (hint && tile !== activeTile) this.host.setHintShown(false);
    this.host.select({ picked: tile, feedback: null });
    return true;
  }

  explainUnplayable(tile: Tile): void {
    this.putBack(whyUnplayable(this.host.scene(), tile));
  }

  dropTile(drag: Drag | null): void {
    if (!drag) return this.putBack();
    const end = this.host.endUnder(drag);
    if (end) this.play(drag.tile, end, drag.ghost);
    else this.putBack(this.host.scene().say('table.missedDrop', { tile: drag.tile }));
  }

  tapEnd(end: EndId): void {
    const scene = this.host.scene();
    const { view, activeTile, say } = scene;
    if (activeTile) this.play(activeTile, end);
    else this.putBack(may(view, 'play') ? say('table.pickTile') : whyWaiting(scene));
  }

  /** A tap on a part of a tile that has no open end. */
  tapLaidTile(): void {
    const { activeTile, picked, say } = this.host.scene();
    if (activeTile) this.host.select({ picked, feedback: say('error.end-not-open', {}) });
  }

  /** Puts the picked tile back, or else clears the hint. */
  clear(): void {
    const { picked, hint } = this.host.scene();
    if (hint && !picked) this.host.setHintShown(false);
    this.putBack();
  }

  draw(): void {
    this.attempt({ type: 'draw', seat: this.seatOnTurn() });
  }

  pass(): void {
    this.attempt({ type: 'pass', seat: this.seatOnTurn() });
  }

  nextRound(): void {
    this.host.act({ type: 'next-round', step: this.host.scene().view.step });
  }

  putBack(feedback: string | null = null): void {
    this.host.select({ picked: null, feedback });
  }

  private seatOnTurn(): number {
    return this.host.scene().view.round.turn;
  }

  /** After a tap on a wrong end the tile stays picked up. One that is dropped there goes back. */
  private play(tile: Tile, end: EndId, droppedAt?: Point): void {
    this.playedFrom = droppedAt ?? this.host.locate(tile);
    this.attempt({ type: 'play', seat: this.seatOnTurn(), tile, end }, droppedAt ? null : tile);
  }

  private attempt(action: Action, pickedIfRefused: Tile | null = null): void {
    const scene = this.host.scene();
    const refusal = whyIllegal(scene, action);
    if (refusal !== null) return this.host.select({ picked: pickedIfRefused, feedback: refusal });
    this.putBack();
    this.host.act({ ...action, step: scene.view.step });
  }
}
