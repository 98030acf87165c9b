import type { TablePlayer } from 'chickenfoot-dominoes/session';
import { useState } from 'react';
import { Question } from '../controls/Question';
import { useLanguage } from '../preferences';
import { levelOf } from '../setup/levels';
import { namesIn } from '../text/languages';
import { isOwner, type JoinedTable } from './joined-table';
import { goToOwnGame } from './tables';

/** Who has each seat. The owner can free that of someone who is away. */
export function PlayerList({ table: { seat, snapshot } }: { table: JoinedTable }) {
  const { words, text } = useLanguage();
  const [nameToFree, setNameToFree] = useState<string | null>(null);
  const { players } = snapshot;
  const names = namesIn({ names: players.map(({ name }) => name) }, words);

  function noteOn(player: TablePlayer, index: number): string {
    if (player.skill !== null) return text.computerAt(text.levelName(levelOf(player.skill)));
    if (player.isFree) return words['table.presence']({ presence: 'free' });
    if (!player.isHere) return words['table.presence']({ presence: 'away' });
    return [index === snapshot.seat && text.you, player.isOwner && text.owner]
      .filter(Boolean)
      .join(' · ');
  }

  // Seats are renumbered when someone leaves before the start, so the question goes by name.
  const seatToFree = players.findIndex(({ name, isAway }) => isAway && name === nameToFree);
  return (
    <section>
      <h3>{text.players}</h3>
      <ol className="players">
        {players.map((player, index) => (
          <li key={index} className="line">
            <bdi>{names[index]}</bdi>
            <small>{noteOn(player, index)}</small>
            {isOwner(snapshot) && player.isAway && !player.isFree && (
              <button onClick={() => setNameToFree(player.name)}>{text.freeSeat}</button>
            )}
          </li>
        ))}
      </ol>
      {nameToFree !== null && seatToFree >= 0 && (
        <Question
          title={text.freeSeatQuestion}
          yes={text.freeSeat}
          onYes={() => seat.freeSeat(seatToFree)}
          onClose={() => setNameToFree(null)}
        >
          {text.freeSeatWarning(nameToFree)}
        </Question>
      )}
    </section>
  );
}

/** Going back to one's own game keeps the seat. Giving it up is for good. */
export function LeaveButtons({ table: { seat, snapshot } }: { table: JoinedTable }) {
  const { text } = useLanguage();
  const [isAsking, setAsking] = useState(false);
  return (
    <div className="leave">
      <button onClick={goToOwnGame}>{text.toOwnGame}</button>
      {snapshot.seat !== null && snapshot.connection === 'open' && (
        <button onClick={() => setAsking(true)}>{text.giveUpSeat}</button>
      )}
      {isAsking && (
        <Question
          title={text.giveUpQuestion}
          yes={text.giveUpSeat}
          onYes={seat.leave}
          onClose={() => setAsking(false)}
        >
          {text.giveUpWarning}
        </Question>
      )}
    </div>
  );
}
