// Turns the player's taps and drops into actions. One that can make no action says why.

import type { Action } from '../game/actions.js';
import type { EndId } from '../game/board.js';
import type { Tile } from '../tiles/tile.js';
import type { Point } from '../ui/layout/geometry.js';
import type { Drag } from './hand/tile-drag.js';
import { whyIllegal, whyUnplayable, whyWaiting } from './prompts.js';
import { may, playsOf, type Scene, type Selection } from './scene.js';

interface MoveInputHost {
  scene(): Scene;
  select(selection: Selection): void;
  act(action: Action): void;
  endUnder(drag: Drag): EndId | null;
  /** Where a tile of the hand is, in the element's own pixels. */
  locate(tile: Tile): Point;
}

export const NO_SELECTION: Selection = { picked: null, refusal: null };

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
    else this.liftTile(tile);
  }

  /** Returns whether the tile has anywhere to go. */
  liftTile(tile: Tile): boolean {
    const scene = this.host.scene();
    const fits = playsOf(scene.view, tile).length > 0;
    if (fits) this.host.select({ picked: tile, refusal: null });
    else this.putBack(whyUnplayable(scene, tile));
    return fits;
  }

  dropTile(drag: Drag | null): void {
    const end = drag && this.host.endUnder(drag);
    if (end) this.play(drag.tile, end, drag.ghost);
    else this.putBack();
  }

  tapEnd(end: EndId | null): void {
    const scene = this.host.scene();
    const { view, picked, activeTile, litEnds, say } = scene;
    if (!end) this.putBack();
    else if (picked || litEnds.includes(end)) this.play(activeTile!, end);
    else this.putBack(may(view, 'play') ? say('table.pickTile') : whyWaiting(scene));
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

  putBack(refusal: string | null = null): void {
    this.host.select({ picked: null, refusal });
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
    if (refusal !== null) return this.host.select({ picked: pickedIfRefused, refusal });
    this.putBack();
    this.host.act({ ...action, step: scene.view.step });
  }
}
