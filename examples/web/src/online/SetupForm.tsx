import { ChickenFootError, resolveRules, type Rules } from 'chickenfoot-dominoes';
import { onlineLimits, type OnlineSnapshot } from 'chickenfoot-dominoes/online';
import { describeError } from 'chickenfoot-dominoes/words';
import { useEffect, useMemo, useState } from 'react';
import { useLanguage } from '../preferences';
import { type Computers, ComputersForm } from '../setup/ComputersForm';
import { attempt, type Fields, fieldsOf, optionAtFault, rulesOf, tableRules } from '../setup/form';
import { levelOf, skillOf } from '../setup/levels';
import { RulesForm } from '../setup/RulesForm';
import type { JoinedTable } from './joined-table';

interface Draft {
  readonly fields: Fields;
  readonly computers: Computers;
}

function draftOf({ rules, players }: OnlineSnapshot): Draft {
  const skills = players.flatMap(({ skill }) => skill ?? []);
  const level = skills[0] === undefined ? 'Medium' : levelOf(skills[0]);
  return { fields: fieldsOf(tableRules(rules)), computers: { count: skills.length, level } };
}

function setupOf({ fields, computers: { count, level } }: Draft) {
  return { rules: rulesOf(fields), computers: Array<number>(count).fill(skillOf(level)) };
}

/** The owner's form. Each change that makes sense goes to the host, so that everyone sees it. */
export function SetupForm({ table, firstRules }: { table: JoinedTable; firstRules: Rules | null }) {
  const { words, text } = useLanguage();
  const { seat, snapshot } = table;
  /** Until something is changed here, the form shows what the table has. */
  const [edited, setEdited] = useState(() => {
    const isUntouched = Object.keys(snapshot.rules).length === 0;
    return firstRules && isUntouched
      ? { ...draftOf(snapshot), fields: fieldsOf(firstRules) }
      : null;
  });
  const draft = edited ?? draftOf(snapshot);
  const setup = setupOf(draft);
  const people = snapshot.players.filter(({ skill }) => skill === null).length;
  const seats = people + draft.computers.count;
  const resolved = attempt(() => resolveRules(setup.rules, Math.max(2, seats)));
  const error = resolved instanceof ChickenFootError ? resolved : null;

  const { rounds } = setup.rules;
  const roundCount = Array.isArray(rounds) ? rounds.length : Number(rounds);
  const isTooLong = roundCount > onlineLimits.rounds;
  const isSound = error === null && !isTooLong;
  const isConnected = snapshot.connection === 'open';
  const toSend = useMemo(() => edited && setupOf(edited), [edited]);
  useEffect(() => {
    if (toSend && isSound && isConnected) seat.setUp(toSend);
  }, [seat, toSend, isSound, isConnected]);

  function problem(): string {
    if (error) return describeError(error, { words });
    if (isTooLong) return text.tooManyRounds(onlineLimits.rounds);
    return seats < 2 ? text.needsTwo : '';
  }

  function start() {
    if (problem()) return;
    // Another tab of the owner's may have changed the table, and what is shown here is what counts.
    seat.setUp(setup);
    seat.start();
  }

  return (
    <>
      <ComputersForm
        computers={draft.computers}
        fewest={0}
        people={people}
        rules={setup.rules}
        onChange={(computers) => setEdited({ ...draft, computers })}
      />
      <RulesForm
        fields={draft.fields}
        wrong={isTooLong ? 'rounds' : optionAtFault(error)}
        onChange={(fields) => setEdited({ ...draft, fields })}
      />
      <div className="buttons">
        <p className={isSound ? 'aside' : 'error'} role="status">
          {problem()}
        </p>
        <button className="primary" aria-disabled={problem() !== ''} onClick={start}>
          {text.start}
        </button>
      </div>
    </>
  );
}
