import { ChickenFootError } from 'chickenfoot-dominoes';

/** What the library answers, or the reason that it refuses to. */
export function attempt<T>(ask: () => T): T | ChickenFootError {
  try {
    return ask();
  } catch (error) {
    if (error instanceof ChickenFootError) return error;
    throw error;
  }
}
