// What the player's taps and drops do. One that can do nothing says why.

import type { Action } from '../core/game/actions.js';
import type { EndId } from '../core/game/board.js';
import type { Tile } from '../core/tiles/tile.js';
import type { Point } from '../ui/layout/geometry.js';
import type { Aim } from './board/end-circles.js';
import { emit } from './browser.js';
import { undoneBy, whyIllegal, whyUnplayable, whyWaiting } from './prompts.js';
import { hasSeveralPeople, may, playsOf } from './scene.js';
import { heldTile, type Stage } from './stage.js';

export function putBack(stage: Stage, feedback: string | null = null): void {
  stage.select({ picked: null, feedback });
}

/** Tells the page of an action, and gives it to the game. */
function act({ element, scene }: Stage, action: Action): void {
  const stamped = { ...action, step: scene.view.step };
  emit(element, 'action', stamped);
  scene.game.act(stamped);
}

function attempt(stage: Stage, action: Action, pickedIfRefused: Tile | null = null): void {
  const refusal = whyIllegal(stage.scene, action);
  if (refusal !== null) return stage.select({ picked: pickedIfRefused, feedback: refusal });
  putBack(stage);
  act(stage, action);
}

/** After a tap on a wrong end the tile stays picked up. One that is dropped there goes back. */
function play(stage: Stage, tile: Tile, end: EndId, droppedAt?: Point): void {
  const seat = stage.scene.view.round.turn;
  stage.letGo = { tile, point: droppedAt ?? stage.dom.middleOf(heldTile(stage, tile)!) };
  attempt(stage, { type: 'play', seat, tile, end }, droppedAt ? null : tile);
}

/** Picks a tile up, if it has anywhere to go, and returns whether it has. */
export function liftTile(stage: Stage, tile: Tile): boolean {
  const { view, activeTile, hint } = stage.scene;
  if (playsOf(view, tile).length === 0) return false;
  if (hint && tile !== activeTile) stage.setHintShown(false);
  stage.select({ picked: tile, feedback: null });
  return true;
}

export function tapTile(stage: Stage, tile: Tile): void {
  const { view, picked, activeTile, litEnds } = stage.scene;
  const plays = playsOf(view, tile);
  if (plays.length === 1) play(stage, tile, plays[0]!.end);
  else if (tile === picked) putBack(stage);
  else if (tile === activeTile) play(stage, tile, litEnds[0]!);
  else if (!liftTile(stage, tile)) putBack(stage, whyUnplayable(stage.scene, tile));
}

/** A tile has been let go outside the hand. */
export function dropTile(stage: Stage, tile: Tile, aim: Aim): void {
  const { scene, viewport } = stage;
  if (playsOf(scene.view, tile).length === 0) return putBack(stage, whyUnplayable(scene, tile));
  const end = viewport.endUnder(aim);
  if (end) play(stage, tile, end, aim.ghost);
  else putBack(stage, scene.say('table.missedDrop', { tile }));
}

export function tapBoard(stage: Stage, event: MouseEvent): void {
  const { scene, viewport, dom } = stage;
  const { view, activeTile, picked, say } = scene;
  const target = event.target as HTMLElement;
  const pressed = target.dataset.end as EndId | undefined;
  const end = pressed ?? viewport.endUnder({ pointer: dom.pointOf(event) });
  if (end && activeTile) play(stage, activeTile, end);
  else if (end) putBack(stage, may(view, 'play') ? say('table.pickTile') : whyWaiting(scene));
  else if (!target.closest('.cf-tile')) clear(stage);
  else if (activeTile) stage.select({ picked, feedback: say('error.end-not-open', {}) });
}

/** Puts the picked tile back, or else clears the hint. */
export function clear(stage: Stage): void {
  if (stage.scene.hint && !stage.scene.picked) stage.setHintShown(false);
  putBack(stage);
}

export function drawOrPass(stage: Stage, type: 'draw' | 'pass'): void {
  attempt(stage, { type, seat: stage.scene.view.round.turn });
}

export function nextRound(stage: Stage): void {
  act(stage, { type: 'next-round' });
}

/** Returns whether the page left the next game to the table, and the game took the request. */
export function playAgain({ element, scene }: Stage): boolean {
  return emit(element, 'playagain', null, true) && scene.game.playAgain();
}

/** Asks for a hint, or clears the one that is shown. */
export function toggleHint(stage: Stage): void {
  const { scene } = stage;
  const refusal = whyWaiting(scene);
  putBack(stage, refusal);
  if (refusal !== null) return;
  stage.setHintShown(!scene.hint);
  if (!scene.hint) void scene.game.hint();
}

export function undo(stage: Stage): void {
  const { game, snapshot, say } = stage.scene;
  const revealsTiles = snapshot.undo?.revealsTiles ?? false;
  if (game.undo?.()) putBack(stage, say('table.undone', { revealsTiles }));
}

/** Among several people, only one's own move that showed no tile is taken back with no question. */
export function askOrUndo(stage: Stage): void {
  const { scene, screens } = stage;
  const preview = scene.snapshot.undo;
  if (!preview || !hasSeveralPeople(scene)) return undo(stage);
  const isOwnMove = undoneBy(scene).move.seat === scene.view.seat;
  if (isOwnMove && !preview.revealsTiles) undo(stage);
  else screens.toggle('undo-question');
}

export function call(stage: Stage): void {
  const { game, snapshot, say } = stage.scene;
  const isAfterThePlay = snapshot.waitingFor?.type === 'call';
  if (game.call() && isAfterThePlay) putBack(stage, say('table.called'));
}

export function conceal(stage: Stage): void {
  const { game, view, say } = stage.scene;
  if (view.seat === null) putBack(stage, say('table.concealed'));
  else game.conceal?.();
}

/** Gives a computer player that has failed its seat again, which starts its turn afresh. */
export function retry({ scene: { game, snapshot, view } }: Stage): void {
  game.setSeat?.(view.round.turn, snapshot.seats![view.round.turn]!);
}
