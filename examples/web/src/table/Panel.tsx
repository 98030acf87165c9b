import type { PlayerView } from 'chickenfoot-dominoes';
import { captions } from 'chickenfoot-dominoes/ui';
import { useState } from 'react';
import { Icon } from '../controls/Icon';
import { useLanguage } from '../preferences';
import { Lacks, UnseenTiles } from './Tracker';

interface Props {
  readonly view: PlayerView;
  readonly isOpen: boolean;
  readonly onClose: () => void;
}

/** The tracker and the round's moves. On a phone it is a strip that leaves the board in sight. */
export function Panel({ view, isOpen, onClose }: Props) {
  const { words, text } = useLanguage();
  const [showsMore, setShowsMore] = useState(false);
  const { turns } = captions(view, { words });
  return (
    <section className="panel" aria-labelledby="panel-title" data-open={isOpen}>
      <div className="panel-title">
        <h2 id="panel-title">{text.unseen}</h2>
        <button aria-expanded={showsMore} onClick={() => setShowsMore(!showsMore)}>
          {showsMore ? text.less : text.more}
        </button>
        <button aria-label={text.closeTracker} onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      <UnseenTiles view={view} />
      <div className="panel-more" data-open={showsMore} tabIndex={0}>
        <Lacks view={view} />
        <h2 id="moves-title">{text.thisRound}</h2>
        <ol className="moves" reversed aria-labelledby="moves-title">
          {turns.map((line, index) => <li key={index}>{line}</li>).reverse()}
        </ol>
      </div>
    </section>
  );
}
