import { eventsSince, type PlayerView } from 'chickenfoot-dominoes';
import { useLayoutEffect, useRef } from 'react';
import { animate, middleOf } from '../table/screen';
import { TilePicture } from '../TilePicture';

/** Tap it to draw, or to pass when that is all that is left. Drawn tiles fly from it. */
export function Boneyard({ view, onTap }: { view: PlayerView; onTap: () => void }) {
  const flier = useRef<HTMLSpanElement>(null);
  const shownStep = useRef(view.step);

  useLayoutEffect(() => {
    const [event] = eventsSince(view, shownStep.current);
    shownStep.current = view.step;
    if (event?.type !== 'drew') return;
    const from = middleOf(flier.current!.parentElement!);
    const yours = event.tile && document.querySelector(`.hand [data-tile="${event.tile}"]`);
    const to = middleOf(yours ?? document.querySelector(`[data-seat="${event.seat}"]`)!);
    const [x, y] = [to.x - from.x, to.y - from.y];
    if (yours) {
      animate(yours, [{ translate: `${-x}px ${-y}px` }, { translate: '0 0' }], 350);
    } else {
      const end = { translate: `${x}px ${y}px`, opacity: 1, scale: 0.6 };
      animate(flier.current!, [{ translate: '0 0', opacity: 1 }, end], 600);
    }
  }, [view]);

  const size = view.round.boneyardSize;
  const due = view.legalActions.find(({ type }) => type !== 'play')?.type;
  const label = due === 'draw' ? 'Draw' : due === 'pass' ? 'Pass' : 'Boneyard';
  return (
    <button className="boneyard" data-repeats aria-disabled={!due} onClick={onTap}>
      <span className="pile">
        {Array.from({ length: Math.min(size, 3) }, (_, index) => (
          <TilePicture key={index} tile={null} />
        ))}
        <span className="flier" ref={flier}>
          <TilePicture tile={null} />
        </span>
      </span>
      <span>
        <b>{label}</b> <small>{size} left</small>
      </span>
    </button>
  );
}
