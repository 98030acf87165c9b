import type { PlayerView } from 'chickenfoot-dominoes';
import type { Hint } from 'chickenfoot-dominoes/ai';
import { useEffect, useState } from 'react';
import { notify } from './store';

/** Asks Hard about one view. A hint lasts only as long as the view that it is for. */
export function useHint(view: PlayerView) {
  const [request, setRequest] = useState<{ view: PlayerView; hint?: Hint } | null>(null);
  const current = request?.view === view ? request : null;
  const isThinking = current !== null && !current.hint;

  useEffect(() => {
    if (!isThinking) return;
    const worker = new Worker(new URL('./hint.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data: hint }: MessageEvent<Hint>) => setRequest({ view, hint });
    worker.onerror = () => {
      setRequest(null);
      notify({ text: 'The hint could not be worked out. Try again.' });
    };
    worker.postMessage(view);
    return () => worker.terminate();
  }, [view, isThinking]);

  return { hint: current?.hint ?? null, isThinking, ask: () => setRequest(current ?? { view }) };
}
