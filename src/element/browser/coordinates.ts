// Converts the screen's pixels to the element's own. They differ under a parent with a CSS transform
// or `zoom`, and everything that the element positions is in its own.

import { html } from 'lit-html';
import type { Point } from '../../ui/layout/geometry.js';
import { ancestorsOf } from './ancestors.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Markers with no size, at the corners of the element. Where they land shows how it is transformed. */
export const CORNER_MARKERS = html`
  <i class="corner top left"></i><i class="corner top right"></i>
  <i class="corner bottom left"></i><i class="corner bottom right"></i>
`;

export function screenPointOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}

/**
 * The zoom that a node's bounding box leaves out. Browsers from before `zoom` was standardised, which
 * brought `currentCSSZoom` too, give a box without it and a pointer with it. WebKit is one of them.
 */
function unreportedZoomOf(node: Element): number {
  if ('currentCSSZoom' in Element.prototype) return 1;
  return ancestorsOf(node).reduce(
    (zoom, one) => zoom * (Number(getComputedStyle(one).zoom) || 1),
    1,
  );
}

export function screenMiddleOf(node: Element): Point {
  const { x, y, width, height } = node.getBoundingClientRect();
  const zoom = unreportedZoomOf(node);
  return { x: (x + width / 2) * zoom, y: (y + height / 2) * zoom };
}

/**
 * The projective transform that takes the unit square to four corners (Heckbert's square-to-quad
 * mapping). It covers scaling, rotation, skew and perspective.
 */
function squareTo(
  topLeft: Point,
  topRight: Point,
  bottomRight: Point,
  bottomLeft: Point,
): DOMMatrix {
  const minus = (a: Point, b: Point) => ({ x: a.x - b.x, y: a.y - b.y });
  const cross = (a: Point, b: Point) => a.x * b.y - a.y * b.x;
  const rightSide = minus(topRight, bottomRight);
  const bottomSide = minus(bottomLeft, bottomRight);
  // This is zero for a parallelogram, which is to say without perspective.
  const taper = minus(minus(topLeft, topRight), bottomSide);

  const matrix = new DOMMatrix();
  matrix.m14 = cross(taper, bottomSide) / cross(rightSide, bottomSide);
  matrix.m24 = cross(rightSide, taper) / cross(rightSide, bottomSide);
  matrix.m11 = topRight.x * (1 + matrix.m14) - topLeft.x;
  matrix.m12 = topRight.y * (1 + matrix.m14) - topLeft.y;
  matrix.m21 = bottomLeft.x * (1 + matrix.m24) - topLeft.x;
  matrix.m22 = bottomLeft.y * (1 + matrix.m24) - topLeft.y;
  matrix.m41 = topLeft.x;
  matrix.m42 = topLeft.y;
  return matrix;
}

/** Gives points in the element's own pixels, from its top left corner. */
export class Coordinates {
  constructor(private shadow: ShadowRoot) {}

  ofPointer(event: MouseEvent): Point {
    return this.fromScreen(screenPointOf(event));
  }

  middleOf(node: Element): Point {
    return this.fromScreen(screenMiddleOf(node));
  }

  private fromScreen(point: Point): Point {
    const root = this.shadow.querySelector<HTMLElement>('.root')!;
    const corner = (name: string) => screenMiddleOf(root.querySelector(`.corner.${name}`)!);
    const toScreen = squareTo(
      corner('top.left'),
      corner('top.right'),
      corner('bottom.right'),
      corner('bottom.left'),
    );
    const { x, y, w } = toScreen.inverse().transformPoint(point);
    // An element that is not displayed has all its corners in one place.
    return { x: (x / w) * root.offsetWidth || 0, y: (y / w) * root.offsetHeight || 0 };
  }
}
