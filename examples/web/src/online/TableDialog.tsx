import { Dialog } from '../controls/Dialog';
import { useLanguage } from '../preferences';
import { Invitation } from './Invitation';
import type { JoinedTable } from './joined-table';
import { NameForm } from './NameForm';
import { LeaveButtons, PlayerList } from './PlayerList';

interface Props {
  readonly table: JoinedTable;
  readonly maySit: boolean;
  readonly onClose: () => void;
}

/** During a game: who is at the table, its link, and the ways to come and go. */
export function TableDialog({ table, maySit, onClose }: Props) {
  const { text } = useLanguage();
  const { error } = table.snapshot;
  return (
    <Dialog title={text.onlineTable} onClose={onClose}>
      <p className="warning" role="alert">
        {error?.message ?? ''}
      </p>
      {maySit && <NameForm onSit={table.sitDown} />}
      <PlayerList table={table} />
      <Invitation id={table.id} />
      <LeaveButtons table={table} />
    </Dialog>
  );
}
