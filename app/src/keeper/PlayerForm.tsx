// The form for one player: who joins, leaves, comes back, or has their name or starting total corrected.

import { absentSeats, amendCard, type CardChange, ChickenFootError } from 'chickenfoot-dominoes';
import { nextCenter, type Scorecard, totals } from 'chickenfoot-dominoes';
import { useLanguage } from '../shell/preferences';
import { attempt, wholeNumber } from '../shell/typing';
import { checkNames, Form } from './forms';
import type { PlayerEntry } from './page';
import { saveCard, update } from './store';

const FEWEST_PLAYERS = 2;

export function PlayerForm({ card, player }: { card: Scorecard; player: PlayerEntry }) {
  const { keeper } = useLanguage().text;
  const { seat } = player;
  const name = player.name.trim();
  /** An empty box leaves the total to the library. */
  const total = player.total.trim() ? wholeNumber(player.total) : undefined;
  const absent = absentSeats(card);
  const isOver = nextCenter(card) === null;
  const kind = seat === undefined ? 'join' : absent.includes(seat) && !isOver ? 'return' : 'total';

  /** The change that the box for the total belongs to. */
  const changeWith = (given?: number, as = name): CardChange =>
    seat === undefined
      ? { type: 'join', name: as, total: given }
      : { type: kind === 'return' ? 'return' : 'total', seat, total: given };

  /** Saves the name as it is typed, and then these changes. */
  function save(...changes: CardChange[]) {
    // A stored card may have two players of one name, and either may keep it.
    const isNewName = seat === undefined || name !== card.names[seat];
    const rename: CardChange[] =
      seat !== undefined && isNewName ? [{ type: 'rename', seat, name }] : [];
    saveCard((options) => {
      for (const [at, other] of card.names.entries())
        if (isNewName && at !== seat) checkNames([other, name]);
      return [...rename, ...changes].reduce(
        (before, change) => amendCard(before, change, options),
        card,
      );
    });
  }

  const typedChanges = seat === undefined || total !== undefined ? [changeWith(total)] : [];
  const usual =
    kind === 'total' ? null : attempt(() => amendCard(card, changeWith(undefined, '?')));
  const usualTotal =
    !usual || usual instanceof ChickenFootError
      ? ''
      : `${totals(usual)[seat ?? card.names.length]}`;
  const button = (label: string, ...changes: CardChange[]) => (
    <button type="button" onClick={() => save(...changes)}>
      {label}
    </button>
  );
  const mayGo = card.names.length - absent.length > FEWEST_PLAYERS;
  const isAtTable = seat !== undefined && !absent.includes(seat) && !isOver;
  return (
    <Form
      title={card.names[seat ?? -1] ?? keeper.addPlayer}
      submitLabel={seat === undefined ? keeper.join : keeper.save}
      onSubmit={() => save(...typedChanges)}
    >
      <label className="field">
        <b>{keeper.name}</b>
        <input
          id="name"
          autoCapitalize="words"
          spellCheck={false}
          value={player.name}
          onChange={({ target }) => update({ player: { ...player, name: target.value } })}
        />
      </label>
      <label className="field">
        <b>{kind === 'return' ? keeper.returnTotal : keeper.startingTotal}</b>
        <input
          id="total"
          inputMode="numeric"
          placeholder={usualTotal}
          value={player.total}
          onChange={({ target }) => update({ player: { ...player, total: target.value } })}
        />
        <small>{keeper.totalHelp[kind]}</small>
      </label>
      {kind === 'return' && button(keeper.comeBack, changeWith(total))}
      {isAtTable && mayGo && button(keeper.leave, ...typedChanges, { type: 'leave', seat })}
      {isAtTable && <small>{mayGo ? keeper.leaveHelp : keeper.lastTwo}</small>}
      {seat !== undefined &&
        (mayGo || absent.includes(seat)) &&
        button(keeper.remove, { type: 'remove', seat })}
    </Form>
  );
}
