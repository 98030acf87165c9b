import type { PlayerView } from 'chickenfoot-dominoes';
import { Choices } from '../Choices';
import { type Pace, PACES } from '../game/game';
import { setPace, useLanguage } from '../game/store';
import { LanguageChoice } from '../LanguageChoice';
import { Tracker } from './Tracker';

interface Props {
  readonly view: PlayerView;
  readonly turns: readonly string[];
  readonly pace: Pace;
  /** On a narrow screen it lies over the table, in the element's slot. */
  readonly isOverTable: boolean;
}

export function Panel({ view, turns, pace, isOverTable }: Props) {
  const { text } = useLanguage();
  const paces = (Object.keys(PACES) as Pace[]).map((value) => ({
    value,
    label: text.paces[value],
  }));
  return (
    <div className="panel" slot={isOverTable ? 'overlay' : undefined}>
      <Tracker view={view} />
      <Choices legend={text.pace} options={paces} value={pace} onChange={setPace} />
      <LanguageChoice />
      <section className="moves">
        <h2 id="moves-title">{text.thisRound}</h2>
        <ol reversed tabIndex={0} aria-labelledby="moves-title">
          {turns.map((line, index) => <li key={index}>{line}</li>).reverse()}
        </ol>
      </section>
    </div>
  );
}
