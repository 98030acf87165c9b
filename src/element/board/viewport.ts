// The board in its frame: its layout, the camera on it, and the toolbar above it.

import { html } from 'lit-html';
import { openFoot } from '../../core/game/queries.js';
import type { EndId } from '../../core/game/board.js';
import type { Tile } from '../../core/tiles/tile.js';
import type { Point } from '../../ui/layout/geometry.js';
import { type Layout, layout, type LayoutOptions } from '../../ui/layout/layout.js';
import type { PlayerView } from '../../core/view/view.js';
import { screenMiddleOf, type Size } from '../browser/coordinates.js';
import { stepFocus } from '../browser/keyboard.js';
import { slideIn } from '../browser/motion.js';
import type { Scene } from '../scene.js';
import type { ShadowDom } from '../shadow-dom.js';
import { boardPicture, endButtons } from './board-templates.js';
import {
  type Camera,
  fitted,
  type Gesture,
  isInFrame,
  movedBy,
  pannedTo,
  showsAll,
  toBoard,
} from './camera.js';
import {
  type Aim,
  circleAimedAt,
  type EndCircle,
  endCirclesOf,
  endsOfHalfAt,
} from './end-circles.js';
import { Gestures } from './gestures.js';
import { toolbar } from './toolbar.js';

interface ViewportHandlers {
  tapEnd(end: EndId): void;
  tapLaidTile(): void;
  /** A tap on nothing. */
  clear(): void;
}

/** A new shape moves every tile, so it is chosen only when the frame's aspect changes by this factor. */
const ASPECT_CHANGE = 1.6;

/** The limits lie midway, as ratios, between the aspects of the layout's three shapes. */
function shapeFor(aspect: number): LayoutOptions['shape'] {
  if (aspect > 1.32) return 'landscape';
  return aspect > 0.82 ? 'square' : 'portrait';
}

export class Viewport {
  readonly gestures = new Gestures({
    move: (gesture) => this.move(gesture),
    fit: () => this.fit(),
    tap: (event) => this.tap(event),
    locate: (event) => this.inFrame(this.dom.coordinates.ofPointer(event)),
    isWhollyInSight: () => this.isWhollyInSight(),
  });
  /** These are set by `update`, which comes before anything is rendered. */
  private scene!: Scene;
  private layout!: Layout;
  private circles: readonly EndCircle[] = [];
  private size: Size = { width: 0, height: 0 };
  /** The aspect that the shape was chosen for, once the frame has been measured. */
  private aspect: number | null = null;
  /** Where the player has moved the camera to. Until they do, it fits the board. */
  private chosenCamera: Camera | null = null;
  /** Whether the camera moves smoothly. It follows a finger, or goes to a new round, at once. */
  private isSmooth = false;

  constructor(
    private dom: ShadowDom,
    private on: ViewportHandlers,
    private switchNumerals: () => void,
  ) {}

  /** Throws for a board that cannot be laid out, before it has changed anything. */
  update(scene: Scene, before: Scene | null): void {
    const { round } = scene.view;
    if (scene.view !== before?.view) this.layout = this.layOut(scene.view);
    const isDealtAgain =
      round.board.tiles.length === 1 && before?.view.round.board.tiles.length !== 1;
    const isAnotherRound = before?.view.round.index !== round.index || isDealtAgain;
    if (isAnotherRound) this.chosenCamera = null;
    this.scene = scene;
    this.placeEnds({ isSmooth: !isAnotherRound });
  }

  /** @param isCovered - Whether a screen lies over the board. */
  template(drag: Aim | null, isCovered: boolean) {
    const { scene, layout, circles, gestures } = this;
    const { say, captions } = scene;
    const summary = say('picture.table', { tiles: layout.tiles.length, ends: layout.ends.length });
    const controls = {
      canFit: this.chosenCamera !== null,
      fit: () => this.fit(),
      zoom: (zoom: number) => this.move({ zoom }),
      switchNumerals: this.switchNumerals,
    };
    return html`
      <div
        class="board"
        part="table"
        ?data-frozen=${captions.foot !== null}
        ?data-dead-foot=${captions.foot !== null && openFoot(scene.view)?.canFinish === false}
        ?inert=${isCovered}
      >
        ${toolbar(scene, controls)}
        <div
          class="frame"
          role="group"
          tabindex="0"
          aria-label="${summary} ${say('table.keys')}"
          ?data-smooth=${this.isSmooth}
          ?data-all-in-sight=${this.isWhollyInSight()}
          @click=${gestures.onClick}
          @keydown=${gestures.onKeyDown}
          @wheel=${gestures.onWheel}
          @touchmove=${gestures.onTouchMove}
          @pointerdown=${gestures.onPointerDown}
          @pointermove=${gestures.onPointerMove}
          @pointerup=${gestures.onPointerEnd}
          @pointercancel=${gestures.onPointerEnd}
          @pointerleave=${gestures.onPointerEnd}
        >
          ${boardPicture(layout, scene, this.camera(), circles)}
          <div class="origin ends" @keydown=${this.onKeyDownOnEnd}>
            ${endButtons(circles, scene, drag && this.endUnder(drag))}
          </div>
        </div>
      </div>
    `;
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
      this.chosenCamera = null;
    }
    this.placeEnds({ isSmooth: !needsNewShape });
    this.dom.render();
    // This makes the browser apply the new shape now. A smooth update in the same frame would animate it.
    if (needsNewShape) frame.getBoundingClientRect();
  }

  /** Slides a tile that has just been laid from a point of the element, and brings it into view. */
  slideTileIn(tile: Tile, from: Point, duration: number): void {
    const node = this.dom.find(`.frame [data-tile="${tile}"]`);
    const laid = this.layout.tiles.find((one) => one.tile === tile);
    if (!node || !laid) return;
    if (this.chosenCamera) this.setCamera(pannedTo(laid, this.chosenCamera, this.size), true);
    const to = this.dom.coordinates.middleOf(node);
    const { scale } = this.camera();
    slideIn(node, { x: (from.x - to.x) / scale, y: (from.y - to.y) / scale }, duration);
  }

  /** The end that the player aims at, unless something of the page's, such as a panel, covers it. */
  endUnder({ pointer, ghost }: Aim): EndId | null {
    const inSight = this.circles.filter((circle) => isInFrame(circle, this.size));
    const aim = {
      pointer: this.inFrame(pointer),
      ghost: ghost && { ...ghost, ...this.inFrame(ghost) },
    };
    const id = circleAimedAt(inSight, aim, (point) => this.endsOfHalfAt(point))?.end.id;
    const button = id && this.dom.find(`[data-end="${id}"]`);
    if (!button) return null;
    const { x, y } = screenMiddleOf(button);
    return this.dom.shadow.elementFromPoint(x, y)?.closest('.frame') ? id : null;
  }

  private layOut(view: PlayerView): Layout {
    return layout(view, { shape: shapeFor(this.aspect ?? 1) });
  }

  /** A point of the element, from the middle of the frame. */
  private inFrame({ x, y }: Point): Point {
    const middle = this.dom.coordinates.middleOf(this.dom.find('.ends')!);
    return { x: x - middle.x, y: y - middle.y };
  }

  /** The open ends of the half of a tile that is at a point of the frame. */
  private endsOfHalfAt(point: Point): EndId[] {
    return isInFrame(point, this.size)
      ? endsOfHalfAt(this.layout, toBoard(point, this.camera()))
      : [];
  }

  private camera(): Camera {
    return this.chosenCamera ?? fitted(this.layout.bounds, this.size);
  }

  private isWhollyInSight(): boolean {
    return showsAll(this.layout.bounds, this.camera(), this.size);
  }

  private placeEnds({ isSmooth }: { isSmooth: boolean }): void {
    this.isSmooth = isSmooth;
    this.circles = endCirclesOf(this.layout, this.scene.litEnds, this.camera(), this.size);
  }

  private setCamera(camera: Camera | null, isSmooth: boolean): void {
    this.chosenCamera = camera;
    this.placeEnds({ isSmooth });
    this.dom.render();
  }

  private move(gesture: Gesture): void {
    this.setCamera(movedBy(gesture, this.camera(), this.layout.bounds, this.size), false);
  }

  private fit(): void {
    this.setCamera(null, true);
  }

  private tap(event: MouseEvent): void {
    const target = event.target as HTMLElement;
    const pressed = target.dataset.end as EndId | undefined;
    const end = pressed ?? this.endUnder({ pointer: this.dom.coordinates.ofPointer(event) });
    if (end) this.on.tapEnd(end);
    else if (target.closest('.cf-tile')) this.on.tapLaidTile();
    else this.on.clear();
  }

  private onKeyDownOnEnd = (event: KeyboardEvent): void => {
    stepFocus(event, this.dom.findAll('.cf-lit'));
  };
}
