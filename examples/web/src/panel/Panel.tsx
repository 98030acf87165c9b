import type { PlayerView } from 'chickenfoot-dominoes';
import { Choices } from '../Choices';
import { type Pace, PACES } from '../game/session';
import { setPace } from '../game/store';
import { Tracker } from './Tracker';

interface Props {
  readonly view: PlayerView;
  readonly turns: readonly string[];
  readonly pace: Pace;
  /** On a wide screen the panel is always shown. */
  readonly isOpen: boolean;
}

export function Panel({ view, turns, pace, isOpen }: Props) {
  return (
    <div className="panel" data-open={isOpen}>
      <Tracker view={view} />
      <Choices
        legend="Pace"
        options={(Object.keys(PACES) as Pace[]).map((value) => ({ value, label: value }))}
        value={pace}
        onChange={setPace}
      />
      <section className="moves">
        <h2 id="moves-title">This round</h2>
        <ol reversed tabIndex={0} aria-labelledby="moves-title">
          {turns.map((line, index) => <li key={index}>{line}</li>).reverse()}
        </ol>
      </section>
    </div>
  );
}
