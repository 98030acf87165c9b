// Keeps a control that has just appeared from taking a tap, or an Enter, that was meant for the one
// before it. People tap twice and tap late, so every click in the element comes through here first.

import { distance, type Point } from '../ui/layout/geometry.js';
import { screenPointOf } from './browser/coordinates.js';
import { isFromKeyboard } from './browser/pointer.js';
import type { ShadowDom } from './shadow-dom.js';

/**
 * How long each area ignores clicks after its content has changed. Showing a hand to the wrong
 * person cannot be undone, so that button waits longest.
 */
const HOLD_MS = { status: 600, screen: 600, handOver: 1200 };

export type GuardedArea = keyof typeof HOLD_MS;

/** A tap that follows another within this time and distance is the second half of a double tap. */
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 24;

const CONTROLS = '.frame, button:not(.cf-end), a, label, summary';

interface Tap {
  readonly control: Element | undefined;
  readonly point: Point;
  readonly time: number;
}

export class TapGuard {
  private contents = new Map<GuardedArea, string>();
  private holds = new Map<GuardedArea, number>();
  private lastTap: Tap | null = null;

  constructor(private dom: ShadowDom) {}

  /** Notes what an area is about to show. If that has changed, the area is held for a moment. */
  noteContent(area: GuardedArea, content: string): void {
    if (content === (this.contents.get(area) ?? '')) return;
    this.contents.set(area, content);
    clearTimeout(this.holds.get(area));
    const release = () => {
      this.holds.delete(area);
      this.dom.render();
    };
    this.holds.set(area, setTimeout(release, HOLD_MS[area]));
  }

  /** An area's template passes this on as `data-held`, which also covers what is slotted into it. */
  isHeld(area: GuardedArea): boolean {
    return this.holds.has(area);
  }

  readonly onClick = {
    capture: true,
    handleEvent: (event: MouseEvent): void => {
      // `instanceof Element` would be false for the nodes of another document.
      const path = event.composedPath().filter((node): node is Element => 'matches' in node);
      const control = path.find((node) => node.matches(CONTROLS));
      const tap = isFromKeyboard(event)
        ? null
        : { control, point: screenPointOf(event), time: event.timeStamp };
      if (
        path.some((node) => node.hasAttribute('data-held')) ||
        (tap && this.landsOnNewControl(tap))
      ) {
        event.preventDefault();
        event.stopPropagation();
      } else {
        this.lastTap = tap;
      }
    },
  };

  /** Whether this is a double tap whose first half has put another control under the finger. */
  private landsOnNewControl({ control, point, time }: Tap): boolean {
    const first = this.lastTap;
    if (!first?.control || first.control === control) return false;
    const isDoubleTap =
      time - first.time < DOUBLE_TAP_MS && distance(point, first.point) < DOUBLE_TAP_PIXELS;
    return (
      isDoubleTap &&
      !first.control.contains(this.dom.shadow.elementFromPoint(first.point.x, first.point.y))
    );
  }
}
