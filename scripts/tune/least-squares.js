/** Ridge regression, from observations that are added one at a time and not kept. */
export function createFit(size) {
  // The normal equations: each row's last entry is its right-hand side.
  const sums = Array.from({ length: size }, () => new Float64Array(size + 1));
  const present = new Int32Array(size);
  return {
    add(terms, observed, weight) {
      let count = 0;
      for (let term = 0; term < size; term++) if (terms[term]) present[count++] = term;
      for (let i = 0; i < count; i++) {
        const row = sums[present[i]];
        const value = weight * terms[present[i]];
        for (let j = 0; j < count; j++) row[present[j]] += value * terms[present[j]];
        row[size] += value * observed;
      }
    },
    fade(share) {
      for (const row of sums) row.forEach((sum, column) => (row[column] = share * sum));
    },
    /** Gaussian elimination. Each weight is rounded as it is found, so the rest make up for that. */
    solveInWholeNumbers(ridge) {
      const rows = sums.map((row, index) =>
        row.map((sum, column) => sum + (column === index ? ridge : 0)),
      );
      rows.forEach((pivot, index) => {
        for (const row of rows.slice(index + 1)) {
          const factor = row[index] / pivot[index];
          for (let column = index; column <= size; column++) row[column] -= factor * pivot[column];
        }
      });
      const weights = new Int32Array(size);
      for (let index = size - 1; index >= 0; index--) {
        const known = weights.reduce(
          (sum, weight, column) => sum + weight * rows[index][column],
          0,
        );
        weights[index] = Math.round((rows[index][size] - known) / rows[index][index]);
      }
      return weights;
    },
  };
}
