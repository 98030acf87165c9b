import type { PlayerView } from 'chickenfoot-dominoes';
import { scoreSheet } from 'chickenfoot-dominoes/ui';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { useLanguage } from '../preferences';

/** The buttons for the table's scores. They and the browser's own Print give the library's sheet. */
export function PrintButtons({ view }: { view: PlayerView }) {
  const { words, text } = useLanguage();
  const [blank, setBlank] = useState(false);
  const sheet = useRef<HTMLDivElement>(null);
  const html = scoreSheet(view, { format: 'html', blank, words });

  // The sheet has a style sheet of its own, which a shadow root keeps from the page.
  useLayoutEffect(() => {
    const host = sheet.current!;
    (host.shadowRoot ?? host.attachShadow({ mode: 'open' })).innerHTML = html;
  }, [html]);

  useEffect(() => {
    const fillIn = () => setBlank(false);
    addEventListener('afterprint', fillIn);
    return () => removeEventListener('afterprint', fillIn);
  }, []);

  function printSheet(isBlank: boolean) {
    flushSync(() => setBlank(isBlank));
    print();
  }

  return (
    <>
      <button slot="scores-actions" onClick={() => printSheet(false)}>
        {text.print}
      </button>
      <button slot="scores-actions" onClick={() => printSheet(true)}>
        {text.printBlank}
      </button>
      {createPortal(<div ref={sheet} className="printed-sheet" />, document.body)}
    </>
  );
}
