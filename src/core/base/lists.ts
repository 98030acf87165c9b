/** The last item. Older Safari and Hermes have no `Array.prototype.at`. */
export function last<T>(items: readonly T[]): T | undefined {
  return items[items.length - 1];
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
