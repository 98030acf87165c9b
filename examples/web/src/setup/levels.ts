// How well the computer players play.

import { computer, easy, hard, medium, type Strategy } from 'chickenfoot-dominoes/ai';

export const LEVELS = ['Easy', 'Medium', 'Hard'] as const;
/** One of the three named players, or a skill from 0 to 100. */
export type Level = (typeof LEVELS)[number] | number;

/** Where the named players stand on the dial: see the ladder in docs/computer-players.md. */
const SKILLS = { Easy: 0, Medium: 90, Hard: 100 };

export const skillOf = (level: Level) => (typeof level === 'number' ? level : SKILLS[level]);

export function strategyFor(level: Level): Strategy {
  if (typeof level === 'number') return computer({ skill: level });
  return { Easy: easy, Medium: medium, Hard: hard }[level]();
}
