// The form for one round: for each player, type their points, or tap the tiles that they have left.

import { absentSeats, halves, recordRound, type Scorecard, tileSet } from 'chickenfoot-dominoes';
import { useEffect, useRef } from 'react';
import { Checkbox, TilePicture } from '../shell/controls';
import { ask } from '../shell/messages';
import { useLanguage } from '../shell/preferences';
import { Form } from './forms';
import type { RoundEntry } from './page';
import {
  centersOnOffer,
  doubleOf,
  hasChanges,
  readBox,
  readEntry,
  withTileToggled,
} from './round-entry';
import { saveCard, show, update, useKeeper } from './store';

interface Props {
  readonly card: Scorecard;
  readonly entry: RoundEntry;
}

const edit = (entry: RoundEntry, changes: Partial<RoundEntry>) =>
  update({ entry: { ...entry, ...changes } });

/** What a seat's box holds. Going out only hides it, so a mistaken tap loses nothing. */
const boxOf = ({ typed, wentOut }: RoundEntry, seat: number) =>
  seat === wentOut ? '' : typed[seat]!;

function type(entry: RoundEntry, seat: number, content: string): void {
  const typed = entry.typed.map((old, at) => (at === seat ? content : old));
  edit(entry, { typed, wentOut: entry.wentOut === seat ? undefined : entry.wentOut });
}

/** Every tile of the set, a row to a number. The center, and those in other hands, cannot be tapped. */
function TilePicker({ card: { rules, names }, entry, seat }: Props & { seat: number }) {
  const tilesOf = (one: number) => readBox(boxOf(entry, one), rules).tiles;
  const held = tilesOf(seat);
  const taken = [doubleOf(entry.center), ...[...names.keys()].flatMap(tilesOf)];
  const numbers = [...Array(rules.set + 1).keys()];
  return numbers.map((number) => (
    <div key={number} className="picker">
      <b>{number}</b>
      <div>
        {tileSet(rules.set)
          .filter((tile) => halves(tile)[0] === number)
          .map((tile) => (
            <button
              key={tile}
              type="button"
              id={`tile-${tile}`}
              aria-pressed={held.includes(tile)}
              disabled={!held.includes(tile) && taken.includes(tile)}
              onClick={() => type(entry, seat, withTileToggled(boxOf(entry, seat), tile, rules))}
            >
              <TilePicture tile={tile} />
            </button>
          ))}
      </div>
    </div>
  ));
}

function SeatFields({ card, entry, seat }: Props & { seat: number }) {
  const { keeper } = useLanguage().text;
  const { refusal } = useKeeper();
  const group = useRef<HTMLDivElement>(null);
  const name = card.names[seat]!;
  const [isOut, isPicking, isAtFault] = [
    entry.wentOut === seat,
    entry.picking === seat,
    refusal?.seat === seat,
  ];
  const { points } = readBox(boxOf(entry, seat), card.rules);

  useEffect(() => {
    if (isAtFault) group.current?.querySelector('input')?.focus();
  }, [isAtFault, refusal]);
  useEffect(() => {
    if (isPicking) group.current?.scrollIntoView({ block: 'nearest' });
  }, [isPicking]);

  const toggleOut = () =>
    edit(entry, { wentOut: isOut ? undefined : seat, picking: isPicking ? null : entry.picking });
  return (
    <div ref={group} role="group" aria-label={name} className={isPicking ? 'picking' : ''}>
      <div className="seat">
        <p className="line">
          <b dir="auto">{name}</b>
          <output>{points === null ? '' : keeper.pointCount(points)}</output>
        </p>
        <div className="line">
          <input
            id={`points-${seat}`}
            aria-label={keeper.pointsFor(name)}
            aria-invalid={isAtFault}
            aria-describedby={isAtFault ? 'problem' : undefined}
            inputMode="numeric"
            placeholder={isOut ? keeper.noTiles : keeper.points}
            value={boxOf(entry, seat)}
            onChange={({ target }) => type(entry, seat, target.value)}
          />
          <button
            type="button"
            id={`pick-${seat}`}
            aria-expanded={isPicking}
            onClick={() => edit(entry, { picking: isPicking ? null : seat })}
          >
            {keeper.tiles}
          </button>
          <button type="button" id={`out-${seat}`} aria-pressed={isOut} onClick={toggleOut}>
            {keeper.wentOut}
          </button>
        </div>
      </div>
      {isPicking && <TilePicker card={card} entry={entry} seat={seat} />}
    </div>
  );
}

export function RoundForm({ card, entry }: Props) {
  const { words, text } = useLanguage();
  const { keeper } = text;
  const { round, center, wentOutOnDouble } = entry;
  const seats = [...card.names.keys()].filter((seat) => !absentSeats(card, round).includes(seat));
  const isBlocked = entry.wentOut === null;
  const asksOfDouble = !isBlocked && (card.rules.goOutOnDouble === 'penalty' || wentOutOnDouble);

  const save = () =>
    saveCard(({ anyway }) => {
      const { entries, options } = readEntry(card, entry);
      return recordRound(card, entries, { ...options, anyway });
    });

  function cancel() {
    if (hasChanges(card, entry))
      ask({ title: keeper.askDiscard, yes: keeper.discard, onYes: () => show() });
    else show();
  }

  function takeBack() {
    const onYes = () => saveCard(({ anyway }) => recordRound(card, null, { round, anyway }));
    ask({ title: keeper.askTakeBack(round + 1), yes: keeper.takeBack, onYes });
  }

  return (
    <Form title={keeper.round(round + 1, doubleOf(center))} onSubmit={save} onCancel={cancel}>
      <p>{keeper.howToEnter}</p>
      {card.rules.center === 'highest-held' && (
        <label className="field">
          <b>{words['sheet.center']()}</b>
          <select
            id="center"
            value={center}
            onChange={({ target }) => edit(entry, { center: Number(target.value) })}
          >
            {centersOnOffer(card, round).map((one) => (
              <option key={one} value={one}>
                {doubleOf(one)}
              </option>
            ))}
          </select>
        </label>
      )}
      {seats.map((seat) => (
        <SeatFields key={seat} card={card} entry={entry} seat={seat} />
      ))}
      <Checkbox
        id="blocked"
        label={keeper.blocked}
        checked={isBlocked}
        onChange={() => edit(entry, { wentOut: isBlocked ? undefined : null })}
      />
      {asksOfDouble && (
        <Checkbox
          id="double"
          label={keeper.onDouble}
          checked={wentOutOnDouble}
          onChange={() => edit(entry, { wentOutOnDouble: !wentOutOnDouble })}
        />
      )}
      {card.rounds[round] && (
        <button type="button" onClick={takeBack}>
          {keeper.takeBack}
        </button>
      )}
    </Form>
  );
}
