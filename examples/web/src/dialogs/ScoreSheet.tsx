import type { PlayerView } from 'chickenfoot-dominoes';
import { scoreSheet } from 'chickenfoot-dominoes/ui';
import { useRef, useState } from 'react';
import { Dialog } from './Dialog';

export function ScoreSheet({ view, onClose }: { view: PlayerView; onClose: () => void }) {
  const frame = useRef<HTMLIFrameElement>(null);
  const [blank, setBlank] = useState(false);
  const buttons = (
    <>
      <label className="check">
        <input type="checkbox" checked={blank} onChange={() => setBlank(!blank)} /> Blank sheet
      </label>
      <button className="primary" onClick={() => frame.current?.contentWindow?.print()}>
        Print
      </button>
    </>
  );
  return (
    <Dialog title="Scores" buttons={buttons} onClose={onClose}>
      <iframe
        ref={frame}
        title="Score sheet"
        srcDoc={scoreSheet(view, { format: 'html', blank })}
        onLoad={({ currentTarget: sheet }) => {
          // The sheet is shown whole, and the dialog scrolls to its scores.
          sheet.style.height = `${sheet.contentDocument!.documentElement.offsetHeight}px`;
          sheet.contentDocument!.querySelector('thead')?.scrollIntoView();
        }}
      />
    </Dialog>
  );
}
