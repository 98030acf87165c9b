// The manual's charts: mean total against skill, and wins against time.

const [WIDTH, HEIGHT] = [560, 320];
const PLOT = { left: 56, right: 490, top: 16, bottom: 272 };
/** A label may stand this far past the first or last point, as a share of the axis. */
const MARK_OVERHANG = 0.03;

const text = (left, top, anchor, words, more = '') =>
  `<text x="${left}" y="${top}" dy=".35em" text-anchor="${anchor}"${more}>${words}</text>`;

/**
 * A line through points, each a `mean` with its `margin`, at a `place` from 0 to 1 along the bottom.
 *
 * @param marks - The labels along the bottom, each with its place.
 * @param levels - By name, the heights of some dashed lines.
 */
function lineChart({ points, marks, levels, tick, across, up }) {
  const least =
    tick * Math.floor(Math.min(...points.map(({ mean, margin }) => mean - margin)) / tick);
  const most =
    tick * Math.ceil(Math.max(...points.map(({ mean, margin }) => mean + margin)) / tick);
  const x = (place) =>
    (PLOT.left + ((100 * place + 4) / 108) * (PLOT.right - PLOT.left)).toFixed(1);
  const y = (value) =>
    (PLOT.bottom - ((value - least) / (most - least)) * (PLOT.bottom - PLOT.top)).toFixed(1);
  const rule = (value, style) => `<path d="M${PLOT.left} ${y(value)}H${PLOT.right}" ${style}/>`;
  const ticks = Array.from({ length: (most - least) / tick + 1 }, (_, at) => least + tick * at);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" width="${WIDTH}" font-family="system-ui, sans-serif" font-size="13" fill="#222">`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    ...ticks.map(
      (value) => rule(value, 'stroke="#e4e4e4"') + text(PLOT.left - 6, y(value), 'end', value),
    ),
    ...Object.entries(levels).map(
      ([name, { mean }]) =>
        rule(mean, 'stroke="#a5480f" stroke-dasharray="5 4"') +
        text(PLOT.right + 6, y(mean), 'start', name, ' fill="#a5480f"'),
    ),
    `<polyline points="${points.map(({ place, mean }) => `${x(place)},${y(mean)}`).join(' ')}" fill="none" stroke="#17613c" stroke-width="2"/>`,
    ...points.map(
      ({ place, mean, margin }) =>
        `<path d="M${x(place)} ${y(mean - margin)}V${y(mean + margin)}" stroke="#17613c"/>` +
        `<circle cx="${x(place)}" cy="${y(mean)}" r="3.5" fill="#17613c"/>`,
    ),
    ...marks.map(({ place, label }) => text(x(place), PLOT.bottom + 14, 'middle', label)),
    text(x(0.5), HEIGHT - 12, 'middle', across),
    text(-(PLOT.top + PLOT.bottom) / 2, 12, 'middle', up, ' transform="rotate(-90)"'),
    '</svg>\n',
  ].join('\n');
}

/** @param scores - By the player's name, its mean total as the arena estimates it. */
export function ladderChart(skills, scores) {
  return lineChart({
    points: skills.map((skill) => ({ place: skill / 100, ...scores[`Skill ${skill}`] })),
    marks: skills.map((skill) => ({ place: skill / 100, label: skill })),
    levels: { Easy: scores.Easy, Medium: scores.Medium, Hard: scores['Skill 100'] },
    tick: 20,
    across: 'Skill',
    up: 'Mean total (lower is better)',
  });
}

/**
 * @param curve - From the least work up: the mean `time` of a choice over Hard's, and the wins gained on Hard.
 * @param levels - By a player's name, the wins that it gains.
 */
export function effortChart(curve, levels) {
  const [least, most] = [curve[0].time, curve.at(-1).time];
  const placeOf = (time) => Math.log(time / least) / Math.log(most / least);
  return lineChart({
    points: curve.map((point) => ({ ...point, place: placeOf(point.time) })),
    marks: [0.25, 0.5, 1, 2, 4, 8, 16, 32]
      .map((time) => ({ place: placeOf(time), label: `${time} ×` }))
      .filter(({ place }) => place > -MARK_OVERHANG && place < 1 + MARK_OVERHANG),
    levels,
    tick: 2,
    across: "Mean time for a choice, over Hard's",
    up: 'More wins than Hard, in 100 games',
  });
}
