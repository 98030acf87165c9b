// A score keeper for a game played with real tiles. All its arithmetic is the library's scorecard.

import { absentSeats, amendCard, type CardChange, type CardRound } from 'chickenfoot-dominoes';
import { nextCenter, roundCount, type Scorecard, totals, winners } from 'chickenfoot-dominoes';
import { Component, type ReactNode } from 'react';
import { Page } from '../shell/controls';
import { ask } from '../shell/messages';
import { goTo } from '../shell/navigation';
import { useLanguage } from '../shell/preferences';
import { exportSheet, printSheet, useSheetOf } from '../shell/sheets';
import { Problem, RulesChange, setupFor, SetupForm } from './forms';
import { type KeptGame, typedRules } from './page';
import { PlayerForm } from './PlayerForm';
import { doubleOf, entryFor } from './round-entry';
import { RoundForm } from './RoundForm';
import { saveCard, show, useKeeper } from './store';

const MOST_PLAYERS = 12;

interface StandingsProps {
  readonly names: readonly string[];
  readonly totals: readonly number[];
  readonly winners: readonly number[];
  readonly absent?: readonly number[];
}

/** The lowest total first, and those who have left last. */
export function Standings({ names, totals, winners, absent = [] }: StandingsProps) {
  const { keeper } = useLanguage().text;
  const hasLeft = (seat: number) => absent.includes(seat);
  const noteFor = (seat: number) =>
    winners.includes(seat) ? keeper.wins : hasLeft(seat) ? keeper.hasLeft : '';
  const seats = [...names.keys()].sort(
    (a, b) => Number(hasLeft(a)) - Number(hasLeft(b)) || totals[a]! - totals[b]!,
  );
  return (
    <table>
      <tbody>
        {seats.map((seat) => (
          <tr key={seat} className={hasLeft(seat) ? 'absent' : ''}>
            <th scope="row">
              <bdi>{names[seat]}</bdi> <span>{noteFor(seat)}</span>
            </th>
            <td>{totals[seat]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function CardStandings({ card }: { card: Scorecard }) {
  return (
    <Standings
      names={card.names}
      totals={totals(card)}
      winners={winners(card)}
      absent={absentSeats(card)}
    />
  );
}

function RoundButton({ card, round, index }: { card: Scorecard; round: CardRound; index: number }) {
  const { keeper } = useLanguage().text;
  const { center, scores, absent } = round;
  // A correction may have ended the game before this round.
  const seatChanges = card.seatChanges.map((one) => ({
    ...one,
    round: Math.min(one.round, index),
  }));
  const before = { ...card, rounds: card.rounds.slice(0, index), seatChanges, isEnded: false };
  const isAfterEnd = nextCenter(card) === null && nextCenter(before) === null;
  return (
    <button className="round" onClick={() => show({ entry: entryFor(card, index, center) })}>
      <b>{`${keeper.round(index + 1, doubleOf(center))} ${isAfterEnd ? keeper.afterEnd : ''}`}</b>
      {card.names.map((name, seat) => (
        <span key={seat} hidden={absent?.includes(seat)}>
          <bdi>{name}</bdi> <span>{`${scores[seat]} `}</span>
        </span>
      ))}
    </button>
  );
}

/** The buttons that shorten the game, or the way to play on once it is over. */
function LengthButtons({ card }: { card: Scorecard }) {
  const { keeper } = useLanguage().text;
  const center = nextCenter(card);

  function amend(change: CardChange) {
    saveCard((options) => amendCard(card, change, options));
    scrollTo(0, 0);
  }

  const asking = (yes: string, title: string, change: CardChange) => (
    <button onClick={() => ask({ title, yes, onYes: () => amend(change) })}>{yes}</button>
  );
  if (card.isEnded)
    return <button onClick={() => amend({ type: 'reopen' })}>{keeper.reopen}</button>;
  if (center === null) return <p>{keeper.howToPlayOn}</p>;
  const double = doubleOf(center);
  return (
    <>
      {roundCount(card) > 1 &&
        asking(keeper.skip(double), keeper.askSkip(double), { type: 'skip' })}
      {card.rounds.length > 0 && asking(keeper.end, keeper.askEnd, { type: 'end' })}
    </>
  );
}

function Scores({ card, date }: KeptGame) {
  const { text } = useLanguage();
  const { keeper } = text;
  const { names, rounds, rules } = card;
  const center = nextCenter(card);
  const next = [...rounds, null].indexOf(null);
  return (
    <Page title={center === null ? keeper.gameOver : text.roundOf(next + 1, roundCount(card))}>
      {rules.targetScore !== null && <p>{keeper.target(rules.targetScore)}</p>}
      <CardStandings card={card} />
      {center !== null && (
        <button className="primary" onClick={() => show({ entry: entryFor(card, next, center) })}>
          {keeper.scoreRound(doubleOf(center))}
        </button>
      )}
      {rounds.length > 0 && <h2>{keeper.tapRound}</h2>}
      {rounds.map(
        (round, index) => round && <RoundButton key={index} {...{ card, round, index }} />,
      )}
      <h2>{keeper.tapPlayer}</h2>
      <div className="buttons">
        {names.map((name, seat) => (
          <button key={seat} onClick={() => show({ player: { seat, name, total: '' } })}>
            <bdi>{name}</bdi>
          </button>
        ))}
        {center !== null && names.length < MOST_PLAYERS && (
          <button onClick={() => show({ player: { name: '', total: '' } })}>
            {keeper.addPlayer}
          </button>
        )}
      </div>
      <h2>{keeper.thisGame}</h2>
      <div className="buttons">
        <LengthButtons card={card} />
        <button onClick={() => show({ newRules: typedRules(rules) })}>{keeper.changeRules}</button>
        <button onClick={() => printSheet(card)}>{text.print}</button>
        <button onClick={() => exportSheet(card, date)}>{text.exportCsv}</button>
        <button onClick={() => show({ setup: setupFor(card) })}>{text.newGame}</button>
        <button onClick={() => goTo('record')}>{text.record.title}</button>
      </div>
      <Problem />
    </Page>
  );
}

/** A stored form that is damaged must not stand between the players and their scores. */
class UnlessDamaged extends Component<{ children: ReactNode }, { isDamaged: boolean }> {
  override state = { isDamaged: false };
  static getDerivedStateFromError = () => ({ isDamaged: true });
  override componentDidCatch = () => show();
  override render = () => (this.state.isDamaged ? null : this.props.children);
}

export function Keeper() {
  const { card, date, setup, entry, player, newRules } = useKeeper().page;
  useSheetOf(card ?? null);
  if (card && !(setup ?? newRules ?? player ?? entry)) return <Scores card={card} date={date} />;
  if (!card || setup) {
    return (
      <UnlessDamaged key={card ? 'another' : 'first'}>
        <SetupForm setup={setup ?? setupFor()} />
      </UnlessDamaged>
    );
  }
  return (
    <UnlessDamaged>
      {newRules && <RulesChange card={card} typed={newRules} />}
      {player && <PlayerForm card={card} player={player} />}
      {entry && <RoundForm card={card} entry={entry} />}
    </UnlessDamaged>
  );
}
