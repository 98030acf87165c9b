import { type PlayerView, sortTiles, type Tile } from 'chickenfoot-dominoes';
import type { Point } from 'chickenfoot-dominoes/ui';
import {
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  useEffect,
  useRef,
  useState,
} from 'react';
import type { Turn } from '../game/useTurn';
import { litEndNear, litEnds, stepFocus } from '../table/screen';
import { SLIP } from '../table/useCamera';
import { TilePicture } from '../TilePicture';

const pointOf = ({ clientX: x, clientY: y }: PointerEvent): Point => ({ x, y });

function markTarget(point: Point | null): void {
  const target = point && litEndNear(point);
  for (const end of litEnds()) end.classList.toggle('target', end.dataset.end === target);
}

export function Hand({ view, turn }: { view: PlayerView; turn: Turn }) {
  const [drag, setDrag] = useState<(Point & { tile: Tile }) | null>(null);
  const press = useRef<(Point & { hasMoved: boolean }) | null>(null);

  // A very large hand scrolls, and must not hide the tiles that fit.
  useEffect(() => {
    const fitting = document.querySelector<HTMLElement>('.hand [aria-disabled="false"]');
    fitting?.parentElement!.scrollTo({ top: fitting.offsetTop - 10 });
  }, [view]);

  function dragging(tile: Tile) {
    return {
      onPointerDown(event: PointerEvent) {
        if (event.button === 0) event.currentTarget.setPointerCapture(event.pointerId);
      },
      onPointerMove(event: PointerEvent) {
        const start = press.current;
        const point = pointOf(event);
        if (!start || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
        if (!start.hasMoved && Math.hypot(point.x - start.x, point.y - start.y) < 2 * SLIP) return;
        if (!start.hasMoved) turn.pickUp(tile);
        start.hasMoved = true;
        setDrag({ ...point, tile });
        markTarget(point);
      },
      onPointerUp(event: PointerEvent) {
        if (!press.current?.hasMoved) return;
        const end = litEndNear(pointOf(event));
        if (end && turn.endsFor(tile).includes(end)) turn.play(tile, end);
        else turn.pickUp(null);
      },
      onLostPointerCapture() {
        setDrag(null);
        markTarget(null);
      },
    };
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const tiles = [...event.currentTarget.querySelectorAll('button')];
    // A key that is held down must not play a tile on each of your turns.
    if (stepFocus(event.key, tiles) || (event.repeat && event.key === 'Enter'))
      event.preventDefault();
  }

  const dragged = drag?.tile === turn.picked ? drag : null;
  return (
    <div
      className="hand"
      role="group"
      aria-label="Your hand"
      data-yours={turn.isYours}
      style={{ '--count': view.hand.length } as CSSProperties}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => (press.current = { ...pointOf(event), hasMoved: false })}
    >
      {sortTiles(view.hand).map((tile) => {
        const fits = turn.endsFor(tile).length > 0;
        return (
          <button
            key={tile}
            aria-disabled={!fits}
            aria-pressed={turn.ready === tile}
            data-dragged={dragged?.tile === tile}
            // A drag ends in a click too. One from the keyboard has no `detail`.
            onClick={({ detail }) => (detail > 0 && press.current?.hasMoved) || turn.tap(tile)}
            {...(fits && dragging(tile))}
          >
            <TilePicture tile={tile} />
          </button>
        );
      })}
      {dragged && (
        <div className="ghost" aria-hidden="true" style={{ left: dragged.x, top: dragged.y }}>
          <TilePicture tile={dragged.tile} />
        </div>
      )}
    </div>
  );
}
