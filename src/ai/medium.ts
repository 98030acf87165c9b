import type { PlayAction } from '../game/actions.js';
import { tileCost } from '../game/scoring.js';
import { carries, halvesOf, tileOf } from '../tiles/tile.js';
import { distinctActions } from '../view/choices.js';
import { type Tracker, tracker } from '../view/tracker.js';
import type { PlayerView } from '../view/view.js';
import { prospectOf } from './prospect.js';
import { readViewOnTurn, type Strategy } from './strategy.js';

/** What each habit is worth, in points shed. */
const HABITS = {
  /** A double fits one number only, so it goes while it can. */
  double: 12,
  /** ...and the sooner for each of its toes that the hand could lay. */
  cover: 4,
  /** A foot that cannot be finished has everyone draw the boneyard out. */
  deadFoot: -10,
  /** Each number that the hand still holds. */
  variety: 2,
  /** The new end is one that the hand can follow. */
  followUp: 2,
  /** ...and it lets the hand's own double in, by the point that the double costs. */
  ownDouble: 0.3,
  /** Each opponent that lacks the new end. */
  lacked: 1,
  /** Each unseen tile that would fit the new end. */
  unseen: -0.3,
  /** It gives up the hand's last tile of a number whose double may yet be laid. */
  lastOfLiveDouble: -1,
  /** It covers the last end that the hand's own double could use, by the point. */
  strandsOwnDouble: -0.3,
};

function merit(view: PlayerView, known: Tracker, play: PlayAction): number {
  const { rules, round } = view;
  const prospect = prospectOf(view, known, play);
  const { inner, outer, kept, followUps } = prospect;
  const holds = (number: number) => kept.some((tile) => carries(tile, number));
  const doubleCost = (number: number) => tileCost(tileOf(number, number), rules);
  const showing = (number: number) => round.board.ends.filter((end) => end.value === number).length;

  let points = prospect.sheds + HABITS.variety * new Set(kept.flatMap(halvesOf)).size;
  points += HABITS.lacked * prospect.lacking.length + HABITS.unseen * known.unseen[outer]!;
  if (prospect.isDouble) {
    points += HABITS.double + HABITS.cover * Math.min(followUps, rules.toes);
    return points + (prospect.isDeadFoot && round.boneyardSize > 0 ? HABITS.deadFoot : 0);
  }
  if (followUps > 0) points += HABITS.followUp;
  if (prospect.opensForOwnDouble && !showing(outer)) points += HABITS.ownDouble * doubleCost(outer);
  if (kept.includes(tileOf(inner, inner)) && showing(inner) === 1) {
    points += HABITS.strandsOwnDouble * doubleCost(inner);
  }
  for (const number of [inner, outer]) {
    if (!holds(number) && known.unseenTiles.includes(tileOf(number, number))) {
      points += HABITS.lastOfLiveDouble;
    }
  }
  return points;
}

/**
 * Plays as a careful person does, without looking ahead. It sheds heavy tiles and a costly 0-0
 * early, lays a double when it can cover it, keeps a varied hand, leaves ends that others lack,
 * counts the numbers, and minds a foot that could not be finished.
 */
export function medium(): Strategy {
  return {
    name: 'Medium',
    choose(input) {
      const view = readViewOnTurn(input);
      const choices = distinctActions(view);
      if (choices.length === 1) return choices[0]!;
      const known = tracker(view);
      const merits = choices.map((play) => merit(view, known, play as PlayAction));
      return choices[merits.indexOf(Math.max(...merits))]!;
    },
  };
}
