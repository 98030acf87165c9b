import { describeRules, type Rules } from 'chickenfoot-dominoes';
import type { OnlineSnapshot } from 'chickenfoot-dominoes/online';
import { useState } from 'react';
import { useLanguage } from '../preferences';
import { tableRules } from '../setup/form';
import { Bar, BarButton } from '../table/Bar';
import { Settings } from '../table/Settings';
import { Invitation } from './Invitation';
import { isOwner, type JoinedTable } from './joined-table';
import { NameForm } from './NameForm';
import { LeaveButtons, PlayerList } from './PlayerList';
import { SetupForm } from './SetupForm';
import { useIsOnlineOffered } from './tables';

function AgreedRules({ snapshot }: { snapshot: OnlineSnapshot }) {
  const { words, text } = useLanguage();
  return (
    <section>
      <h3>{text.rules}</h3>
      <ul className="sentences">
        {describeRules(tableRules(snapshot.rules), { words }).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </section>
  );
}

/** An online table before its first deal, or a link that leads to none. */
export function WaitingRoom({
  table,
  firstRules,
}: {
  table: JoinedTable;
  firstRules: Rules | null;
}) {
  const { words, text } = useLanguage();
  const isOffered = useIsOnlineOffered();
  const [showsSettings, setShowsSettings] = useState(false);
  const { id, snapshot } = table;
  const { connection, error, players, seat } = snapshot;
  const owner = players.find((player) => player.isOwner);
  const isOpen = connection !== 'closed' && (seat !== null || connection === 'open');
  const isSeated = isOpen && seat !== null;

  function problem(): string {
    if (isOffered === false && connection !== 'open') return text.noTablesHere;
    if (error) return error.message;
    return connection === 'open' ? '' : words['table.connection']({ state: connection });
  }

  return (
    <div className="waiting-room">
      <Bar subtitle={text.onlineTable}>
        <BarButton icon="settings" label={text.settings} onClick={() => setShowsSettings(true)} />
      </Bar>
      <main className="card">
        <h2>{isOpen ? text.waitingRoom : text.onlineTable}</h2>
        <p className="warning" role="alert">
          {problem()}
        </p>
        {isOpen && !isSeated && <NameForm onSit={table.sitDown} />}
        {isSeated && !isOwner(snapshot) && owner && <p>{text.waitingFor(owner.name)}</p>}
        {isSeated && <Invitation id={id} />}
        {isOpen && players.length > 0 && <PlayerList table={table} />}
        {isSeated && isOwner(snapshot) ? (
          <SetupForm table={table} firstRules={firstRules} />
        ) : (
          isOpen && owner && <AgreedRules snapshot={snapshot} />
        )}
        <LeaveButtons table={table} />
      </main>
      {showsSettings && <Settings onClose={() => setShowsSettings(false)} />}
    </div>
  );
}
