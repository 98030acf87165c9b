import { type EndId, eventsSince, type PlayerView } from 'chickenfoot-dominoes';
import { layout, type LayoutOptions, renderSvg } from 'chickenfoot-dominoes/ui';
import {
  type KeyboardEvent,
  type MouseEvent,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { Turn } from '../game/useTurn';
import { Icon } from '../Icon';
import { animate, litEndNear, litEnds, middleOf, stepFocus } from './screen';
import { useCamera } from './useCamera';

/** Pixels to a tile's width in the picture, before the camera scales it. */
const UNIT = 40;
const ZOOM = 1.3;
const PANS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [60, 0],
  ArrowRight: [-60, 0],
  ArrowUp: [0, 60],
  ArrowDown: [0, -60],
};

function shapeOfWindow(): LayoutOptions['shape'] {
  const aspect = innerWidth / innerHeight;
  return aspect > 1.15 ? 'landscape' : aspect > 0.5 ? 'square' : 'portrait';
}

/** Tiles stay put for one shape, so it changes only when the screen is turned. */
function useShape() {
  const [shape, setShape] = useState(shapeOfWindow);
  useEffect(() => {
    const orientation = matchMedia('(orientation: portrait)');
    const update = () => setShape(shapeOfWindow());
    orientation.addEventListener('change', update);
    return () => orientation.removeEventListener('change', update);
  }, []);
  return shape;
}

/** Slides the newest tile, and its shadow, from the seat that laid it. */
function slideIn(frame: HTMLElement, seat: number, isYours: boolean, scale: number): void {
  const tile = [...frame.querySelectorAll('.cf-tile')].at(-1)!;
  const from = middleOf(document.querySelector(`[data-seat="${seat}"]`)!);
  const to = middleOf(tile);
  const start = isYours ? '0 1px' : `${(from.x - to.x) / scale}px ${(from.y - to.y) / scale}px`;
  for (const part of [tile, frame.querySelector('.cf-shadows > :last-child')!]) {
    const frames = [
      { translate: start, opacity: 0.2 },
      { opacity: 1, offset: 0.3 },
      { translate: '0 0' },
    ];
    animate(part, frames, isYours ? 200 : 600);
  }
}

interface Props {
  readonly view: PlayerView;
  readonly turn: Turn;
  readonly foot: string | null;
}

export function Table({ view, turn, foot }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const shape = useShape();
  const { bounds, ends } = useMemo(() => layout(view, { shape }), [view, shape]);
  const { lit, ready } = turn;
  const picture = useMemo(() => {
    const options = { shape, highlight: lit, tileWidth: UNIT, theme: { table: 'none' } };
    return { __html: renderSvg(view, options) };
  }, [view, shape, lit]);
  const { camera, isFitted, isMeasured, fit, move, fromMiddle, shows, wasPanned, handlers } =
    useCamera(frame, bounds);

  const shownStep = useRef(view.step);
  const animateMove = useEffectEvent(() => {
    const played = eventsSince(view, shownStep.current).find(({ type }) => type === 'played');
    shownStep.current = view.step;
    if (played?.type !== 'played') return;
    slideIn(frame.current!, played.seat, played.seat === view.seat, camera.scale);
  });
  useLayoutEffect(() => animateMove(), [view]);

  const showLitEnds = useEffectEvent(() => {
    if (ends.some((end) => lit.includes(end.id) && !shows(end))) fit();
  });
  useEffect(() => showLitEnds(), [lit]);

  // React's own wheel listener is passive, so it could not stop the page from zooming too.
  const onWheel = useEffectEvent((event: WheelEvent) => {
    event.preventDefault();
    move(ZOOM ** -Math.max(-1, Math.min(1, event.deltaY / 100)), fromMiddle(event));
  });
  useEffect(() => {
    const element = frame.current!;
    const listener = (event: WheelEvent) => onWheel(event);
    element.addEventListener('wheel', listener, { passive: false });
    return () => element.removeEventListener('wheel', listener);
  }, []);

  const endOf = (target: EventTarget) =>
    (target as Element).closest<SVGElement>('.cf-lit')?.dataset.end as EndId | undefined;

  function onClick({ target, clientX: x, clientY: y, detail }: MouseEvent) {
    if (detail > 0 && wasPanned()) return;
    const end = endOf(target) ?? litEndNear({ x, y });
    if (end && ready) turn.play(ready, end);
    else turn.pickUp(null);
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, target } = event;
    const end = endOf(target);
    const pan = PANS[key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (end && ready && (key === 'Enter' || key === ' ')) {
      if (!event.repeat) turn.play(ready, end);
    } else if (end && pan) stepFocus(key, litEnds());
    else if (pan) move(1, undefined, { x: pan[0], y: pan[1] });
    else if (key === '+' || key === '=') move(ZOOM);
    else if (key === '-') move(1 / ZOOM);
    else if (key === '0') fit();
    else return;
    event.preventDefault();
  }

  const middle = { x: bounds.x + bounds.width / 2, y: bounds.y + bounds.height / 2 };
  const transform = `scale(${camera.scale / UNIT}) translate(${-camera.x * UNIT}px, ${-camera.y * UNIT}px)`;
  return (
    <section className="table" aria-label="Table" data-frozen={foot !== null}>
      <div className="table-top">
        <div role="status">
          {foot && (
            <p className="frozen">
              <Icon name="lock" /> {foot}
            </p>
          )}
        </div>
        <div className="zoom" data-repeats>
          <button aria-label="Zoom out" onClick={() => move(1 / ZOOM)}>
            <Icon name="minus" />
          </button>
          <button aria-label="Zoom in" onClick={() => move(ZOOM)}>
            <Icon name="plus" />
          </button>
          <button aria-label="Fit the table" aria-disabled={isFitted} onClick={fit}>
            <Icon name="fit" />
          </button>
        </div>
      </div>
      <div
        ref={frame}
        className="frame"
        role="group"
        aria-label="Table view. Arrow keys pan, plus and minus zoom, and 0 fits."
        tabIndex={0}
        onClick={onClick}
        onKeyDown={onKeyDown}
        {...handlers}
      >
        {isMeasured && (
          <div className="camera" data-fitted={isFitted} style={{ transform }}>
            <div
              className="picture"
              style={{ left: middle.x * UNIT, top: middle.y * UNIT }}
              dangerouslySetInnerHTML={picture}
            />
          </div>
        )}
      </div>
    </section>
  );
}
