// The manual's chart of mean total against skill.

import { SKILLS } from './matches.js';

const [WIDTH, HEIGHT] = [560, 320];
const PLOT = { left: 56, right: 490, top: 16, bottom: 272 };
const TICK = 20;

/** @param scores - By the player's name, its mean total as the arena estimates it. */
export function ladderChart(scores) {
  const ladder = SKILLS.map((skill) => ({ skill, ...scores[`Skill ${skill}`] }));
  const least =
    TICK * Math.floor(Math.min(...ladder.map(({ mean, margin }) => mean - margin)) / TICK);
  const most =
    TICK * Math.ceil(Math.max(...ladder.map(({ mean, margin }) => mean + margin)) / TICK);
  const x = (skill) => (PLOT.left + ((skill + 4) / 108) * (PLOT.right - PLOT.left)).toFixed(1);
  const y = (total) =>
    (PLOT.bottom - ((total - least) / (most - least)) * (PLOT.bottom - PLOT.top)).toFixed(1);
  const across = (total, style) => `<path d="M${PLOT.left} ${y(total)}H${PLOT.right}" ${style}/>`;
  const text = (left, top, anchor, words, more = '') =>
    `<text x="${left}" y="${top}" dy=".35em" text-anchor="${anchor}"${more}>${words}</text>`;
  const totals = Array.from(
    { length: (most - least) / TICK + 1 },
    (_, tick) => least + TICK * tick,
  );
  const levels = { Easy: scores.Easy, Medium: scores.Medium, Hard: scores['Skill 100'] };
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" width="${WIDTH}" font-family="system-ui, sans-serif" font-size="13" fill="#222">`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    ...totals.map(
      (total) => across(total, 'stroke="#e4e4e4"') + text(PLOT.left - 6, y(total), 'end', total),
    ),
    ...Object.entries(levels).map(
      ([name, { mean }]) =>
        across(mean, 'stroke="#a5480f" stroke-dasharray="5 4"') +
        text(PLOT.right + 6, y(mean), 'start', name, ' fill="#a5480f"'),
    ),
    `<polyline points="${ladder.map(({ skill, mean }) => `${x(skill)},${y(mean)}`).join(' ')}" fill="none" stroke="#17613c" stroke-width="2"/>`,
    ...ladder.map(
      ({ skill, mean, margin }) =>
        `<path d="M${x(skill)} ${y(mean - margin)}V${y(mean + margin)}" stroke="#17613c"/>` +
        `<circle cx="${x(skill)}" cy="${y(mean)}" r="3.5" fill="#17613c"/>` +
        text(x(skill), PLOT.bottom + 14, 'middle', skill),
    ),
    text(x(50), HEIGHT - 12, 'middle', 'Skill'),
    text(
      -(PLOT.top + PLOT.bottom) / 2,
      12,
      'middle',
      'Mean total (lower is better)',
      ' transform="rotate(-90)"',
    ),
    '</svg>\n',
  ].join('\n');
}
