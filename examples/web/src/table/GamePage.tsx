import type { PlayerView } from 'chickenfoot-dominoes';
import type { Playable } from 'chickenfoot-dominoes/session';
import { type ReactNode, useRef, useState } from 'react';
import { useLanguage } from '../preferences';
import { Bar, BarButton } from './Bar';
import { HowToPlay } from './HowToPlay';
import { Panel } from './Panel';
import { PrintButtons } from './PrintButtons';
import { Settings } from './Settings';
import { Table } from './Table';

interface Props {
  readonly session: Playable;
  /** Everything on the page is drawn from this view, so it cannot show a hidden tile. */
  readonly view: PlayerView;
  readonly paceMs: number;
  readonly subtitle: string;
  /** More buttons for the bar. */
  readonly buttons: ReactNode;
  /** More controls for the settings. */
  readonly settings?: ReactNode;
  readonly notice?: ReactNode;
  /** More content for the table's slots. */
  readonly children?: ReactNode;
}

/** A game in progress, on this device or online: the table, with the bar and the tracker. */
export function GamePage(props: Props) {
  const { session, view, paceMs, subtitle, buttons, settings, notice, children } = props;
  const { text } = useLanguage();
  const [dialog, setDialog] = useState<'settings' | 'howToPlay' | null>(null);
  /** On a wide screen, the style sheet shows the panel whatever this says. */
  const [isPanelOpen, setPanelOpen] = useState(false);
  const panelButton = useRef<HTMLButtonElement>(null);

  function closePanel() {
    setPanelOpen(false);
    panelButton.current?.focus();
  }

  const close = () => setDialog(null);
  return (
    <div className="game">
      <Bar subtitle={subtitle}>
        <BarButton
          ref={panelButton}
          icon="tracker"
          label={text.tracker}
          aria-expanded={isPanelOpen}
          onClick={() => setPanelOpen(!isPanelOpen)}
        />
        <BarButton icon="settings" label={text.settings} onClick={() => setDialog('settings')} />
        {buttons}
      </Bar>
      {notice}
      <main>
        <Panel view={view} isOpen={isPanelOpen} onClose={closePanel} />
        <Table session={session} view={view} paceMs={paceMs}>
          <button slot="rules-actions" onClick={() => setDialog('howToPlay')}>
            {text.howToPlay}
          </button>
          <PrintButtons view={view} />
          {children}
        </Table>
      </main>
      {dialog === 'settings' && <Settings onClose={close}>{settings}</Settings>}
      {dialog === 'howToPlay' && <HowToPlay onClose={close} />}
    </div>
  );
}
