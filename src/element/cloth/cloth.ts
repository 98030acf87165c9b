// The table itself: its picture, the camera on it, and the strip above it.

import type { EndId } from '../../game/board.js';
import type { Tile } from '../../tiles/tile.js';
import type { Point } from '../../ui/layout/geometry.js';
import { type Layout, layout, type LayoutOptions } from '../../ui/layout/layout.js';
import type { PlayerView } from '../../view/view.js';
import { html, pointOf, setAttributes, setText, svg } from '../dom.js';
import { slideFrom } from '../motion.js';
import type { Scene } from '../scene.js';
import { type Camera, fitted, type Gesture, movedBy, showing, type Size } from './camera.js';
import { inFrame, watchGestures, ZOOM_STEP } from './gestures.js';
import { Picture } from './picture.js';
import { aimedAt, type Spot, spotsOf } from './spots.js';

interface Handlers {
  /** `null` is a tap on the bare cloth. */
  tap(end: EndId | null): void;
  switchNumerals(): void;
}

/** Tiles stay put for one shape, so it changes only when the frame's aspect does by this factor. */
const TURNED = 1.6;

/** The limits lie midway, as ratios, between the aspects of the layout's three boxes. */
function shapeFor(aspect: number): LayoutOptions['shape'] {
  return aspect > 1.32 ? 'landscape' : aspect > 0.82 ? 'square' : 'portrait';
}

function iconButton(d: string, onClick: () => void): HTMLButtonElement {
  const icon = svg('svg', { viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d }));
  const button = html('button', { part: 'table-button' }, icon);
  button.addEventListener('click', onClick);
  return button;
}

export class Cloth {
  readonly picture = new Picture();
  readonly frame = html(
    'div',
    { class: 'frame', role: 'group', tabindex: 0 },
    ...this.picture.nodes,
  );
  readonly node: HTMLElement;
  readonly stopGesture: () => void;
  private foot = html('p', { class: 'foot', part: 'foot', role: 'status' });
  private buttons: Record<'numerals' | 'zoomOut' | 'zoomIn' | 'fit', HTMLButtonElement>;
  private shown: { scene: Scene; table: Layout } | null = null;
  private size: Size = { width: 0, height: 0 };
  /** The aspect that the shape was chosen for. It is 0 until the frame has been measured. */
  private aspect = 0;
  /** Where the player has moved the camera to. Until they do, it fits the table. */
  private chosen: Camera | null = null;
  private spots: readonly Spot[] = [];

  constructor({ tap, switchNumerals }: Handlers) {
    const move = (gesture: Gesture) => this.move(gesture);
    const fit = () => {
      this.chosen = null;
      this.place(true);
    };
    this.buttons = {
      numerals: iconButton('M4 9l3-3v12M13 9a3.5 3.5 0 1 1 6 2.5L13 18h7', switchNumerals),
      zoomOut: iconButton('M5 12h14', () => move({ zoom: 1 / ZOOM_STEP })),
      zoomIn: iconButton('M12 5v14M5 12h14', () => move({ zoom: ZOOM_STEP })),
      fit: iconButton('M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5', fit),
    };
    const strip = html('div', { class: 'strip' }, this.foot, ...Object.values(this.buttons));
    this.node = html('div', { class: 'cloth', part: 'table' }, strip, this.frame);
    this.stopGesture = watchGestures(this.frame, {
      move,
      fit,
      tap: (event) => {
        const id = (event.target as HTMLElement).dataset.end as EndId | undefined;
        tap(id ?? this.aim(pointOf(event))?.id ?? null);
      },
    });
  }

  /** This throws for a board that cannot be laid out, so it comes before anything is changed. */
  layOut(view: PlayerView): Layout {
    const isSame = this.shown?.scene.view === view;
    return isSame ? this.shown!.table : layout(view, { shape: shapeFor(this.aspect || 1) });
  }

  show(scene: Scene, table: Layout): void {
    const { view, say, captions, numerals } = scene;
    const before = this.shown;
    const isAnotherRound =
      before?.scene.view.round.index !== view.round.index ||
      (table.tiles.length === 1 && before.table.tiles.length > 1);
    if (isAnotherRound) this.chosen = null;
    this.shown = { scene, table };
    this.picture.show(table, scene);
    setText(this.foot, captions.foot ?? '');
    this.node.toggleAttribute('data-frozen', captions.foot !== null);
    const summary = say('picture.table', { tiles: table.tiles.length, ends: table.ends.length });
    setAttributes(this.frame, { 'aria-label': `${summary} ${say('table.keys')}` });
    for (const name of ['numerals', 'zoomOut', 'zoomIn', 'fit'] as const) {
      const label = say(`table.${name}`);
      setAttributes(this.buttons[name], { 'aria-label': label, title: label });
    }
    setAttributes(this.buttons.numerals, { 'aria-pressed': `${numerals}` });
    this.place(!isAnotherRound);
  }

  /** To be called once the frame may have changed its size. */
  measure(): void {
    const { clientWidth: width, clientHeight: height } = this.frame;
    if (!this.shown || !width || !height) return;
    if (width === this.size.width && height === this.size.height) return;
    this.size = { width, height };
    const change = width / height / this.aspect;
    const isTurned = Math.max(change, 1 / change) > TURNED;
    if (!isTurned) return this.place(true);
    const { scene } = this.shown;
    this.aspect = width / height;
    this.shown = null;
    this.show(scene, this.layOut(scene.view));
  }

  /** Slides a tile that has just been laid from a point of the screen, and brings it into view. */
  land(tile: Tile, from: Point, duration: number): void {
    const node = this.picture.tile(tile);
    const laid = this.shown?.table.tiles.find((one) => one.tile === tile);
    if (!node || !laid) return;
    this.chosen &&= showing(laid, this.chosen, this.size);
    this.place(true);
    slideFrom(from, node, duration, this.camera().scale);
  }

  /** The end that a point of the screen is on, or a tile that is dragged there. */
  aim(pointer: Point, tile?: Point & Size): Spot | null {
    const { width, height } = this.size;
    const inView = this.spots.filter(
      ({ x, y }) => Math.abs(x) < width / 2 && Math.abs(y) < height / 2,
    );
    const dragged = tile && { ...tile, ...inFrame(this.frame, tile) };
    return aimedAt(inView, inFrame(this.frame, pointer), dragged);
  }

  private camera(): Camera {
    return this.chosen ?? fitted(this.shown!.table.bounds, this.size);
  }

  private move(gesture: Gesture): void {
    if (!this.shown) return;
    this.chosen = movedBy(gesture, this.camera(), this.shown.table.bounds, this.size);
    this.place(false);
  }

  private place(glides: boolean): void {
    if (!this.shown) return;
    const camera = this.camera();
    this.spots = spotsOf(this.shown.table, this.shown.scene.lit, camera, this.size);
    this.frame.toggleAttribute('data-glides', glides);
    setAttributes(this.buttons.fit, { 'aria-disabled': `${!this.chosen}` });
    this.picture.place(camera, this.spots);
  }
}
