import { readStrategy } from '../../ai/strategy.js';
import { readRecord } from '../../core/base/input.js';
import { readEngine } from '../../core/engine.js';
import { readAction } from '../../core/game/validate/read-input.js';
import { readAnyState, readState } from '../../core/game/validate/read-state.js';
import { hooksOf } from '../../core/game/variant.js';
import { actionsOf } from '../../core/record/replay.js';
import {
  acceptedExactlyWhenListed,
  actionsTakeEffect,
  eventsTellWhatHappened,
  hostActionsAreJudged,
  listedActionsAreRight,
} from './action-laws.js';
import { everyRoundEnds, gameEndsOnTime, scoresAddUp } from './ending-laws.js';
import { type Law, lawBroken, type Moment } from './law.js';
import { answersRepeat, savesLoad, statesAreFrozenJson } from './record-laws.js';
import { strategyChangesNothing, strategyIsLegal, strategyRepeats } from './strategy-laws.js';
import {
  dealsFollowTheRules,
  feetFreezeTheBoard,
  joinsMatch,
  tilesAreConserved,
} from './tile-laws.js';
import {
  newsKeepsViewsCurrent,
  trackerTellsTheTruth,
  viewsLeakNothing,
  viewsShowTheTable,
} from './view-laws.js';

/**
 * One of the kit's laws. It can also be called by itself, with only a `state`, and then throws a
 * {@link LawBrokenError}. What it says about an action is checked only with `before` and `action`.
 */
export type BuiltInLaw = (moment: Pick<Moment, 'state'> & Partial<Moment>) => void;

/** The kit's laws, by name. Later releases may add laws, and make these more searching. */
export interface Laws {
  /** The same question gets the same answer, so no hook depends on chance or on earlier calls. */
  readonly answersRepeat: BuiltInLaw;
  /** Each tile of the set is in exactly one place: none is lost or doubled. */
  readonly tilesAreConserved: BuiltInLaw;
  /** Each tile lies on an end that was open and that it matches, and the open ends follow. */
  readonly joinsMatch: BuiltInLaw;
  /** While the center or a foot is unfinished, no tile goes, or is offered, anywhere else. */
  readonly feetFreezeTheBoard: BuiltInLaw;
  /** A round has the center, the hand sizes, the lead and the first turn that the options give. */
  readonly dealsFollowTheRules: BuiltInLaw;
  /** A round ends as soon as a seat goes out or it is blocked, and not before. */
  readonly everyRoundEnds: BuiltInLaw;
  /** Each score, with its items and the round's winners, follows from the hands. */
  readonly scoresAddUp: BuiltInLaw;
  /** The game ends after its last round, at `targetScore` or when the host ends it, and the lowest total wins. */
  readonly gameEndsOnTime: BuiltInLaw;
  /** The legal actions are the plays that fit, and then any draw or pass that the rules give. */
  readonly listedActionsAreRight: BuiltInLaw;
  /** Each listed action is accepted, and a sample of every kind of other action is refused. */
  readonly acceptedExactlyWhenListed: BuiltInLaw;
  /** The host's actions are accepted exactly when they are due, and never from a seat. */
  readonly hostActionsAreJudged: BuiltInLaw;
  /** An action moves its tile and the turn as it should, and changes nothing else. */
  readonly actionsTakeEffect: BuiltInLaw;
  /** The log gains exactly the events of each action. */
  readonly eventsTellWhatHappened: BuiltInLaw;
  /** Two states that differ only in what a seat cannot see give it equal views. */
  readonly viewsLeakNothing: BuiltInLaw;
  /** A view has all of the public table, its seat's hand, and its seat's legal actions. */
  readonly viewsShowTheTable: BuiltInLaw;
  /** The tracker's counts are exact, and no seat holds a number that it is said to lack. */
  readonly trackerTellsTheTruth: BuiltInLaw;
  /** States and views are plain frozen JSON, and a copy plays on and is left as it was. */
  readonly statesAreFrozenJson: BuiltInLaw;
  /** A loaded game equals the saved one, and an undo gives the state before. */
  readonly savesLoad: BuiltInLaw;
  /** A view that observes its seat's news equals that seat's later view, and the news names no hidden tile. */
  readonly newsKeepsViewsCurrent: BuiltInLaw;
  /** The strategy leaves its view as it was. Without a strategy, this and the next two hold. */
  readonly strategyChangesNothing: BuiltInLaw;
  /** The strategy returns a legal action. */
  readonly strategyIsLegal: BuiltInLaw;
  /** The strategy makes the same choice from the same view and the same random numbers. */
  readonly strategyRepeats: BuiltInLaw;
}

// One fault often breaks several laws, and the first is named, so the most specific come first.
const CHECKS: Record<keyof Laws, Law> = {
  answersRepeat,
  tilesAreConserved,
  joinsMatch,
  feetFreezeTheBoard,
  dealsFollowTheRules,
  everyRoundEnds,
  scoresAddUp,
  gameEndsOnTime,
  listedActionsAreRight,
  acceptedExactlyWhenListed,
  hostActionsAreJudged,
  actionsTakeEffect,
  eventsTellWhatHappened,
  viewsLeakNothing,
  viewsShowTheTable,
  trackerTellsTheTruth,
  statesAreFrozenJson,
  savesLoad,
  newsKeepsViewsCurrent,
  strategyChangesNothing,
  strategyIsLegal,
  strategyRepeats,
};

/** These replay or copy the whole game, or do their work once for each seat. */
const COSTLY: readonly Law[] = [
  viewsLeakNothing,
  viewsShowTheTable,
  trackerTellsTheTruth,
  statesAreFrozenJson,
  savesLoad,
  newsKeepsViewsCurrent,
];

function readMoment(given: Parameters<BuiltInLaw>[0]): Moment {
  readRecord(given, 'moment', ['state', 'before', 'action', 'engine', 'strategy']);
  const { before, action, strategy } = given;
  const engine = readEngine(given.engine);
  const state = readState(hooksOf(engine), given.state);
  return {
    state,
    before: before ? readAnyState(before) : null,
    action: action ? readAction(action, state) : null,
    engine,
    strategy: strategy ? readStrategy(strategy, 'strategy') : null,
  };
}

function standalone(name: string, check: Law): BuiltInLaw {
  return (given) => {
    const moment = readMoment(given);
    try {
      check(moment);
    } catch (cause) {
      const { state } = moment;
      throw lawBroken(name, cause, state, actionsOf(state), state.results);
    }
  };
}

/**
 * What is true of every game, under every option and in every variant. `checkLaws` runs them all.
 *
 * @example
 * ```ts
 * import { arbitraryState, laws } from 'chickenfoot-dominoes/testing';
 * import * as fc from 'fast-check';
 *
 * await fc.assert(fc.property(arbitraryState(), (state) => laws.joinsMatch({ state })));
 * ```
 */
export const laws: Laws = Object.freeze(
  Object.fromEntries(Object.entries(CHECKS).map(([name, one]) => [name, standalone(name, one)])),
) as Record<keyof Laws, BuiltInLaw>;

/** How `checkLaws` runs a law. One of ours needs no checking of its input there. */
export function planFor(law: Law): { check: Law; isCostly: boolean } {
  const name = (Object.keys(laws) as (keyof Laws)[]).find((one) => laws[one] === law);
  const check = name ? CHECKS[name] : law;
  return { check, isCostly: COSTLY.includes(check) };
}
