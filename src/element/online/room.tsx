// The room: who is at an online table, and how it is set up. Between games it is the waiting room.

import { h } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { presets } from '../../core/rules/options.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../core/rules/rules.js';
import { sayError } from '../../words/describe-error.js';
import { describeRules } from '../../words/describe-rules.js';
import { define } from '../browser.js';
import { playAgain } from '../moves.js';
import { Button, Sentence } from '../parts.js';
import { ChickenFootRules } from '../rules-element.js';
import { type ScreenContent, SentenceList } from '../screens/screens.js';
import type { Stage } from '../stage.js';
import { isBetweenGames, type OnVisit, type Visit, whyNoDeal } from './offers.js';
import {
  AskFirst,
  Chat,
  Link,
  NameForm,
  NotifySwitch,
  OwnLink,
  Results,
  Section,
} from './sections.js';

define('chickenfoot-rules', ChickenFootRules);

/** Where the named players stand among the skills: see the ladder in docs/computer-players.md. */
const SKILLS = { easy: 0, medium: 90, hard: 100 } as const;
const TURN_SECONDS = [30, 60, 120, 300];
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

interface ChoiceProps {
  readonly label: string;
  readonly value: number;
  readonly values: readonly number[];
  readonly textOf: (value: number) => string;
  readonly onChoose: (value: number) => void;
}

/** A value that an app has set is among the choices, even if it is none of the usual ones. */
function Choice({ label, value, values, textOf, onChoose }: ChoiceProps) {
  const onChange = ({ target }: Event) => onChoose(Number((target as HTMLSelectElement).value));
  return (
    <select aria-label={label} value={value} onChange={onChange}>
      {[...new Set([...values, value])].map((one) => (
        <option value={one}>{textOf(one)}</option>
      ))}
    </select>
  );
}

const skillsAt = ({ snapshot }: Visit) => snapshot.players.map(({ skill }) => skill);
const computersIn = (skills: readonly (number | null)[]) => skills.flatMap((skill) => skill ?? []);

function sayLevel({ say }: Visit, skill: number): string {
  const level = (['easy', 'medium', 'hard'] as const).find((name) => SKILLS[name] === skill);
  return say('room.level', { level: level ?? null, skill });
}

/** The owner's controls for one seat: a computer's level, taking it away, and the order of play. */
function SeatSetup({ visit, seat }: OnVisit & { seat: number }) {
  const { game, say, players } = visit;
  const name = players[seat]!;
  const skills = skillsAt(visit);
  const skill = skills[seat]!;
  const setSkill = (chosen: number | null) =>
    game.setUp({ computers: computersIn(skills.map((one, at) => (at === seat ? chosen : one))) });
  const moveUp = () => game.setUp({ order: [...Array(seat - 1).keys(), seat] });
  return (
    <>
      {skill !== null && (
        <>
          <Choice
            label={say('room.levelOf', { name })}
            value={skill}
            values={Object.values(SKILLS)}
            textOf={(one) => sayLevel(visit, one)}
            onChoose={setSkill}
          />
          <Button
            part="remove"
            label="×"
            aria-label={say('room.remove', { name })}
            onClick={() => setSkill(null)}
          />
        </>
      )}
      {seat > 0 && (
        <Button
          part="move-up"
          label="↑"
          aria-label={say('room.moveUp', { name })}
          onClick={moveUp}
        />
      )}
    </>
  );
}

function Player({ visit, seat }: OnVisit & { seat: number }) {
  const { game, snapshot, say, players, has } = visit;
  const { skill, isOwner, isFree, isHere, isReady, wins } = snapshot.players[seat]!;
  const name = players[seat]!;
  const presence = isFree ? 'free' : isHere ? skill === null && isReady && 'ready' : 'away';
  const notes = [
    seat === snapshot.seat && say('table.yourSeat'),
    isOwner && say('room.inCharge'),
    skill !== null && say('room.computer'),
    skill !== null && !has('setUp') && sayLevel(visit, skill),
    presence && say('table.presence', { presence }),
    wins > 0 && say('room.wins', { wins }),
  ];
  return (
    <li class="line" part="player">
      <p>
        <b>
          <Sentence text={name} />
        </b>
        <small>{notes.filter(Boolean).join(' · ')}</small>
      </p>
      {has('askFor', seat) && (
        <Button part="ask-for" label={say('room.askFor')} onClick={() => game.askFor(seat)} />
      )}
      {has('setUp') && <SeatSetup visit={visit} seat={seat} />}
      {has('freeSeat', seat) && (
        <AskFirst
          key={name}
          visit={visit}
          part="free-seat"
          label={say('room.freeSeat')}
          warning={say('room.freeSeatWarning', { name })}
          onYes={() => game.freeSeat(seat)}
        />
      )}
    </li>
  );
}

function Players({ visit }: OnVisit) {
  const { game, snapshot, say, isolate, players, has } = visit;
  const add = () => game.setUp({ computers: [...computersIn(skillsAt(visit)), SKILLS.medium] });
  const next = snapshot.nextPlayers.map(isolate);
  return (
    <Section name="players" title={say('table.seats')}>
      <ol>
        {players.map((_, seat) => (
          <Player visit={visit} seat={seat} />
        ))}
      </ol>
      {next.length > 0 && <Sentence text={say('room.nextPlayers', { names: next })} />}
      {has('setUp') && players.length < MAX_PLAYERS && (
        <Button part="add-computer" label={say('room.addComputer')} onClick={add} />
      )}
    </Section>
  );
}

/** The owner's form. Each change that makes sense goes to the host at once, so that everyone sees it. */
function Setup({ visit: { game, snapshot, say, words } }: OnVisit) {
  const form = useRef<ChickenFootRules>(null);
  // The host's answer to one key must not undo the next.
  useLayoutEffect(() => {
    if (!form.current!.matches(':focus-within')) form.current!.value = snapshot.rules;
  }, [JSON.stringify(snapshot.rules)]);
  function onChange(): void {
    const { error, value } = form.current!;
    if (!error || error.code === 'deal-too-large') game.setUp({ rules: value });
  }
  const players = Math.max(MIN_PLAYERS, snapshot.players.length);
  return (
    <Section name="setup" title={say('table.rules')}>
      {h(
        'chickenfoot-rules',
        { ref: form, players, words, onChange },
        <span slot="players" hidden />,
      )}
      <div class="line">
        <p>{say('room.turnClock')}</p>
        <Choice
          label={say('room.turnClock')}
          value={(snapshot.turnMs ?? 0) / 1000}
          values={[0, ...TURN_SECONDS]}
          textOf={(seconds) => say('room.turnTime', { seconds: seconds || null })}
          onChoose={(seconds) => game.setUp({ turnMs: seconds * 1000 || null })}
        />
      </div>
    </Section>
  );
}

/** What the owner has chosen, for the others. */
function AgreedSetup({ visit: { snapshot, say, words } }: OnVisit) {
  const seconds = snapshot.turnMs && snapshot.turnMs / 1000;
  const clock = `${say('room.turnClock')}: ${say('room.turnTime', { seconds })}`;
  const rules = describeRules({ ...presets.standard, ...snapshot.rules }, { words });
  return (
    <Section name="setup" title={say('table.rules')}>
      <SentenceList sentences={[...rules, clock]} />
    </Section>
  );
}

function Room({ visit }: OnVisit) {
  const { game, snapshot, say, has } = visit;
  const { seat, view, players, results, ownLink } = snapshot;
  const link = snapshot.link ?? location.href;
  const isSeated = seat !== null;
  const invitation = isSeated && (
    <Section key="invitation" name="invitation" title={say('room.invitation')}>
      <Link visit={visit} link={link} label={say('room.invitation')} />
      {LOOPBACK.includes(new URL(link).hostname) && <small>{say('room.onlyThisDevice')}</small>}
    </Section>
  );
  const Rules = has('setUp') ? Setup : AgreedSetup;
  return (
    <>
      {has('sitDown') && <NameForm visit={visit} />}
      {!view && invitation}
      {players.length > 0 && <Players visit={visit} />}
      {results.length > 0 && <Results visit={visit} />}
      {view && invitation}
      {isBetweenGames(snapshot) && players.length > 0 && <Rules visit={visit} />}
      {isSeated && !view && (
        <Section name="chat" title={say('room.chat')}>
          <Chat visit={visit} />
        </Section>
      )}
      {isSeated && ownLink && <OwnLink visit={visit} link={ownLink} />}
      {isSeated && isSecureContext && 'Notification' in window && <NotifySwitch visit={visit} />}
      {has('leave') && (
        <AskFirst
          visit={visit}
          part="leave"
          label={say('room.leave', { isSeated })}
          warning={say('room.leaveWarning', { isSeated })}
          onYes={game.leave}
        />
      )}
    </>
  );
}

/** What the next game is waiting for. */
function noteOf({ snapshot, say, players, awaited, has }: Visit): string | null {
  if (snapshot.seat === null) return snapshot.access === 'watch' ? say('table.notStarted') : null;
  if (players.length < MIN_PLAYERS) return say('room.needsTwo');
  const error = whyNoDeal(snapshot);
  if (error) return sayError(error, say);
  if (snapshot.view) return awaited.length > 0 ? say('table.notReady', { names: awaited }) : null;
  const owner = players[snapshot.players.findIndex(({ isOwner }) => isOwner)];
  return owner && !has('start') ? say('room.ownerStarts', { name: owner }) : null;
}

/** @param stage - There is none before the first game. */
export function roomContentOf(visit: Visit, stage?: Stage): ScreenContent {
  const { game, snapshot, say, has } = visit;
  /** A game never starts under other rules than the owner's form shows. */
  function start({ currentTarget }: Event): void {
    const form = (currentTarget as Element).closest('.screen')!.querySelector('chickenfoot-rules')!;
    const isReplaced = form.getClientRects().length === 0;
    if (form.error && !isReplaced) form.focus();
    else if (has('start')) game.start();
  }
  const starter = has('setUp') && {
    part: 'start',
    label: say('room.start'),
    'aria-disabled': !has('start'),
    onClick: start,
  };
  const again = has('playAgain') && {
    part: 'play-again',
    label: say('room.playAgain'),
    onClick: () => playAgain(stage!),
  };
  return {
    title: say(isBetweenGames(snapshot) ? 'room.title' : 'room.room'),
    body: <Room visit={visit} />,
    note: isBetweenGames(snapshot) ? noteOf(visit) : stage!.scene.captions.status,
    main: again || starter || null,
  };
}
