// What is seen and heard as the game moves on: tiles that slide from where they were, a click for
// each one that is laid, and a chime for one's turn. Sounds are synthesised, so there is no file to load.

import type { GameEvent } from '../core/game/actions.js';
import type { Tile } from '../core/tiles/tile.js';
import type { Point } from '../ui/layout/geometry.js';
import { wantsMotion } from './browser.js';
import { isOnTurn, type Scene } from './scene.js';
import { heldTile, type Stage } from './stage.js';

/** The player's own move needs no time to be noticed. */
const OWN_MOVE_MS = 250;
const OTHER_MOVE_MS = 600;

function animate(node: Element, frames: Keyframe[], duration: number): void {
  node.animate(frames, { duration, easing: 'cubic-bezier(.3, .6, .3, 1)' });
}

/** From a node to a point, as a CSS `translate`. `scale` is the pixels to one of the node's units. */
function offsetTo({ dom }: Stage, node: Element, { x, y }: Point, scale = 1): string {
  const middle = dom.middleOf(node);
  return `${(x - middle.x) / scale}px ${(y - middle.y) / scale}px`;
}

function slideIn(node: Element, translate: string, duration: number): void {
  const start = { translate, opacity: 0.3 };
  animate(node, [start, { opacity: 1, offset: 0.3 }, { translate: '0 0' }], duration);
}

function middleOfSeat({ dom }: Stage, seat: number): Point {
  return dom.middleOf(dom.find(`[data-seat="${seat}"]`)!);
}

/** A tile slides from its seat, or from where the player let go of it. */
function animatePlay(stage: Stage, seat: number, tile: Tile): void {
  const { dom, viewport, letGo } = stage;
  const node = dom.find(`.frame [data-tile="${tile}"]`);
  if (!node) return;
  const isOwn = letGo?.tile === tile;
  const from = isOwn ? letGo.point : middleOfSeat(stage, seat);
  const offset = offsetTo(stage, node, from, viewport.camera.scale);
  slideIn(node, offset, isOwn ? OWN_MOVE_MS : OTHER_MOVE_MS);
}

/** A tile slides from the boneyard into the hand, or face down to another seat. */
function animateDraw(stage: Stage, seat: number, tile: Tile | null): void {
  const held = heldTile(stage, tile);
  const faceDown = stage.dom.find('.drawn-tile')!;
  if (held) return slideIn(held, offsetTo(stage, held, stage.dom.middleOf(faceDown)), OWN_MOVE_MS);
  const translate = offsetTo(stage, faceDown, middleOfSeat(stage, seat));
  const start = { translate: '0 0', opacity: 1 };
  animate(faceDown, [start, { translate, opacity: 1, scale: 0.6 }], OTHER_MOVE_MS);
}

export function animateEvents(stage: Stage, events: readonly GameEvent[]): void {
  if (!wantsMotion() || events.some(({ type }) => type === 'dealt')) return;
  for (const event of events) {
    if (event.type === 'played') animatePlay(stage, event.seat, event.tile);
    if (event.type === 'drew') animateDraw(stage, event.seat, event.tile);
    if (event.type === 'missed-call') {
      for (const tile of event.tiles ?? [null]) animateDraw(stage, event.seat, tile);
    }
  }
}

interface Note {
  readonly hertz: number;
  /** When it starts and how long it takes to die away, in seconds. */
  readonly delay: number;
  readonly length: number;
}

const SOUNDS = {
  click: [
    { hertz: 1900, delay: 0, length: 0.03 },
    { hertz: 620, delay: 0, length: 0.06 },
  ],
  // E5 and A5, after the click of the tile that ended the turn before.
  chime: [
    { hertz: 659, delay: 0.2, length: 0.35 },
    { hertz: 880, delay: 0.32, length: 0.5 },
  ],
} satisfies Record<string, readonly Note[]>;

const VOLUME = 0.2;
/** An exponential fade cannot reach zero. */
const SILENCE = 0.001;

let context: AudioContext | undefined;

/** Browsers keep a page silent until it has had a tap or a key. Call this from such an event. */
export function allowSound(): void {
  context ??= new AudioContext();
  // With no output device this fails, and the game goes on in silence.
  context.resume().catch(() => {});
}

function playSound(name: keyof typeof SOUNDS): void {
  if (!context) return;
  for (const { hertz, delay, length } of SOUNDS[name]) {
    const start = context.currentTime + delay;
    const tone = new OscillatorNode(context, { type: 'triangle', frequency: hertz });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(SILENCE, start + length);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/** Whether the game waits for someone at this screen to move, or to take the device. */
function waitsForPerson({ view, snapshot }: Scene): boolean {
  const type = snapshot.waitingFor?.type;
  return type === 'reveal' || (type === 'person' && isOnTurn(view));
}

export function soundEvents(before: Scene, scene: Scene, events: readonly GameEvent[]): void {
  if (events.some(({ type }) => type === 'played')) playSound('click');
  const isSameTurn = waitsForPerson(before) && before.view.round.turn === scene.view.round.turn;
  if (waitsForPerson(scene) && !isSameTurn) playSound('chime');
}
