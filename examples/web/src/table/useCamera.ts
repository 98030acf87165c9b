import type { Bounds, Point } from 'chickenfoot-dominoes/ui';
import { type PointerEvent, type RefObject, useLayoutEffect, useRef, useState } from 'react';

/** The point of the table that is in the middle of the frame, and pixels to a tile's width. */
interface Camera extends Point {
  readonly scale: number;
}

const LARGEST_FIT = 46;
const LARGEST_SCALE = 120;
const PADDING = 0.9;
/** Pixels that a pointer can slip and still be a tap. */
export const SLIP = 6;

const clamp = (value: number, min: number, max: number) => Math.min(max, Math.max(min, value));

/** Fits `bounds` to the frame, until the player pans or zooms. */
export function useCamera(frame: RefObject<HTMLElement | null>, bounds: Bounds) {
  const [size, setSize] = useState({ width: 0, height: 0 });
  const [chosen, setChosen] = useState<Camera | null>(null);
  const pointers = useRef(new Map<number, Point>());
  const travelled = useRef(0);

  useLayoutEffect(() => {
    const element = frame.current!;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, [frame]);

  const fitted = {
    x: bounds.x + bounds.width / 2,
    y: bounds.y + bounds.height / 2,
    scale: clamp(
      Math.min(size.width / (bounds.width + PADDING), size.height / (bounds.height + PADDING)),
      1,
      LARGEST_FIT,
    ),
  };
  const camera = chosen ?? fitted;

  /** Zooms about a point, given in pixels from the middle of the frame, and then pans. */
  function move(factor: number, about: Point = { x: 0, y: 0 }, pan: Point = { x: 0, y: 0 }) {
    setChosen((last) => {
      const from = last ?? fitted;
      const scale = clamp(from.scale * factor, fitted.scale / 2, LARGEST_SCALE);
      const x = from.x + about.x / from.scale - (about.x + pan.x) / scale;
      const y = from.y + about.y / from.scale - (about.y + pan.y) / scale;
      return {
        x: clamp(x, bounds.x, bounds.x + bounds.width),
        y: clamp(y, bounds.y, bounds.y + bounds.height),
        scale,
      };
    });
  }

  function fromMiddle({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { x, y, width, height } = frame.current!.getBoundingClientRect();
    return { x: clientX - x - width / 2, y: clientY - y - height / 2 };
  }

  function onPointerMove(event: PointerEvent) {
    const from = pointers.current.get(event.pointerId);
    if (!from) return;
    const to = fromMiddle(event);
    const other = [...pointers.current].find(([id]) => id !== event.pointerId)?.[1];
    pointers.current.set(event.pointerId, to);
    const pan = { x: to.x - from.x, y: to.y - from.y };
    travelled.current += Math.hypot(pan.x, pan.y);
    if (travelled.current < 2 * SLIP) return;
    frame.current!.setPointerCapture(event.pointerId);
    const reach = (point: Point) => Math.hypot(point.x - other!.x, point.y - other!.y) || 1;
    if (!other) move(1, to, pan);
    else {
      const middle = { x: (from.x + other.x) / 2, y: (from.y + other.y) / 2 };
      move(reach(to) / reach(from), middle, { x: pan.x / 2, y: pan.y / 2 });
    }
  }

  const release = (event: PointerEvent) => void pointers.current.delete(event.pointerId);

  return {
    camera,
    isFitted: chosen === null,
    isMeasured: size.width > 0,
    fit: () => setChosen(null),
    move,
    fromMiddle,
    shows: ({ x, y }: Point) =>
      Math.abs(x - camera.x) * camera.scale < size.width / 2 &&
      Math.abs(y - camera.y) * camera.scale < size.height / 2,
    /** Whether the click that has just come was the end of a pan. */
    wasPanned: () => travelled.current >= 2 * SLIP,
    handlers: {
      onPointerDown(event: PointerEvent) {
        if (pointers.current.size === 0) travelled.current = 0;
        if (event.button === 0) pointers.current.set(event.pointerId, fromMiddle(event));
      },
      onPointerMove,
      onPointerUp: release,
      onPointerCancel: release,
      onPointerLeave: release,
    },
  };
}
