// The board in its frame: its layout, the camera on it, and where its open ends are drawn.

import { last } from '../../core/base/values.js';
import type { EndId } from '../../core/game/board.js';
import type { PlayerView } from '../../core/view/view.js';
import type { Point } from '../../ui/layout/geometry.js';
import { type Layout, layout, type LayoutOptions } from '../../ui/layout/layout.js';
import { screenMiddleOf, type ShadowDom, type Size } from '../browser.js';
import type { Scene } from '../scene.js';
import { type Camera, closeUpOf, fitted, type Gesture, Gestures, isInFrame } from './camera.js';
import { movedBy, showsAll, SPECK_SCALE, toBoard } from './camera.js';
import { type Aim, circleAimedAt, type EndCircle, endCirclesOf } from './end-circles.js';
import { endsOfHalfAt } from './end-circles.js';

/** A new shape moves every tile, so it is chosen only when the frame's aspect changes by this factor. */
const ASPECT_CHANGE = 1.6;

/** The limits lie midway, as ratios, between the aspects of the layout's three shapes. */
function shapeFor(aspect: number): LayoutOptions['shape'] {
  if (aspect > 1.32) return 'landscape';
  return aspect > 0.82 ? 'square' : 'portrait';
}

export class Viewport {
  readonly gestures = new Gestures(this);
  /** These two are set by `update`, which comes before anything is drawn. */
  layout!: Layout;
  private scene!: Scene;
  circles: readonly EndCircle[] = [];
  size: Size = { width: 0, height: 0 };
  /** Whether the camera moves smoothly. It follows a finger, or goes to a new round, at once. */
  isSmooth = false;
  /** Where the player, or a close-up, has moved the camera to. Until then it fits the board. */
  movedCamera: Camera | null = null;
  /** The aspect that the shape was chosen for, once the frame has been measured. */
  private aspect: number | null = null;

  constructor(private dom: ShadowDom) {}

  get camera(): Camera {
    return this.movedCamera ?? fitted(this.layout.bounds, this.size);
  }

  /** Throws for a board that cannot be laid out, before it has changed anything. */
  update(scene: Scene, before: Scene | null): void {
    if (scene.view !== before?.view) this.layout = this.layOut(scene.view);
    this.scene = scene;
    const laid = scene.view.round.board.tiles.length;
    const laidBefore = before?.view.round.board.tiles.length ?? 0;
    const isDealtAgain = laid === 1 && laidBefore !== 1;
    if (before?.view.round.index !== scene.view.round.index || isDealtAgain)
      this.place(null, false);
    else if (laid > laidBefore) this.bringIntoView([last(this.layout.tiles)!]);
    else this.place(this.movedCamera, true);
  }

  bringLitEndsIntoView(): void {
    this.bringIntoView(this.layout.ends.filter(({ id }) => this.scene.litEnds.includes(id)));
  }

  /** Call this when the frame may have changed its size. */
  measure(): void {
    const frame = this.dom.find('.frame')!;
    const { clientWidth: width, clientHeight: height } = frame;
    if (!width || !height || (width === this.size.width && height === this.size.height)) return;
    this.size = { width, height };
    const aspect = width / height;
    const needsNewShape =
      this.aspect === null || Math.max(aspect / this.aspect, this.aspect / aspect) > ASPECT_CHANGE;
    if (needsNewShape) {
      this.aspect = aspect;
      this.layout = this.layOut(this.scene.view);
    }
    this.place(needsNewShape ? null : this.movedCamera, !needsNewShape);
    this.dom.render();
    // This makes the browser apply the new shape now. A smooth update in the same frame would animate it.
    if (needsNewShape) frame.getBoundingClientRect();
  }

  move(gesture: Gesture): void {
    this.place(movedBy(gesture, this.camera, this.layout.bounds, this.size), false);
    this.dom.render();
  }

  fit(): void {
    this.place(null, true);
    this.dom.render();
  }

  /** Where a pointer is, from the middle of the frame. */
  locate(event: MouseEvent): Point {
    return this.inFrame(this.dom.pointOf(event));
  }

  isWhollyInSight(): boolean {
    return showsAll(this.layout.bounds, this.camera, this.size);
  }

  /** The end that the player aims at, unless something of the page's, such as a panel, covers it. */
  endUnder({ pointer, ghost }: Aim): EndId | null {
    const inSight = this.circles.filter((circle) => isInFrame(circle, this.size));
    const aim = {
      pointer: this.inFrame(pointer),
      ghost: ghost && { ...ghost, ...this.inFrame(ghost) },
    };
    const endsAt = (point: Point) =>
      isInFrame(point, this.size) ? endsOfHalfAt(this.layout, toBoard(point, this.camera)) : [];
    const id = circleAimedAt(inSight, aim, endsAt)?.end.id;
    const button = id && this.dom.find(`[data-end="${id}"]`);
    return button && this.dom.isAt(screenMiddleOf(button), '.frame') ? id : null;
  }

  private layOut(view: PlayerView): Layout {
    return layout(view, { shape: shapeFor(this.aspect ?? 1) });
  }

  /** A point of the element, from the middle of the frame. */
  private inFrame({ x, y }: Point): Point {
    const middle = this.dom.middleOf(this.dom.find('.ends')!);
    return { x: x - middle.x, y: y - middle.y };
  }

  /** A board that can be read whole stays whole. */
  private bringIntoView(points: readonly Point[]): void {
    const staysWhole = !this.movedCamera && this.camera.scale >= SPECK_SCALE;
    this.place(staysWhole ? null : closeUpOf(points, this.camera, this.size), true);
  }

  private place(camera: Camera | null, isSmooth: boolean): void {
    this.movedCamera = camera;
    this.isSmooth = isSmooth;
    this.circles = endCirclesOf(this.layout, this.scene.litEnds, this.camera, this.size);
  }
}
