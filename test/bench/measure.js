const SLICE_MS = 60;
const SLICES = 25;

export function median(numbers) {
  return [...numbers].sort((a, b) => a - b)[Math.floor(numbers.length / 2)];
}

export const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

export function percentile99(numbers) {
  return [...numbers].sort((a, b) => a - b)[Math.floor(0.99 * numbers.length)];
}

/** Processor time in milliseconds, which other work on the machine disturbs less than it does the clock. */
export function cpuTimeOf(task) {
  const start = process.cpuUsage();
  task();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/**
 * The median rate, in units a second, of each task. A task does a little work and returns how many
 * units that was. The tasks take turns, so that a busy spell slows them all alike.
 */
export function rates(tasks) {
  const samples = Object.fromEntries(Object.keys(tasks).map((name) => [name, []]));
  for (let slice = -3; slice < SLICES; slice++) {
    for (const [name, task] of Object.entries(tasks)) {
      const start = performance.now();
      let units = 0;
      while (performance.now() - start < SLICE_MS) units += task();
      // The first slices only warm the compiler up.
      if (slice >= 0) samples[name].push((1000 * units) / (performance.now() - start));
    }
  }
  return Object.fromEntries(Object.entries(samples).map(([name, all]) => [name, median(all)]));
}

/** Prints one line of the report. */
export function report(label, value, unit) {
  const digits = value < 100 ? 2 : 0;
  const figure = value.toLocaleString('en', {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  console.log(`  ${label.padEnd(52)}${figure.padStart(11)} ${unit}`);
}
