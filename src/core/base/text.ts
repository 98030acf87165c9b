// Control characters can send commands to a terminal, U+2028 and U+2029 break lines, and bidi controls
// reorder the text that follows. Lone surrogates and non-characters are not valid in XML.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** Users' text, safe to print on one line. It still needs escaping in markup. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '\ufffd');
}

/** `1 tile`, `2 tiles`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** `a`, `a and b`, `a, b and c`. */
export function listed(items: readonly (string | number)[], last = 'and'): string {
  return items.length < 2
    ? items.join()
    : `${items.slice(0, -1).join(', ')} ${last} ${items[items.length - 1]}`;
}

/** Any value as an error message shows it: short, printable, and without running its code. */
export function shown(value: unknown): string {
  if (typeof value === 'string') {
    return `'${printable(value.length > 40 ? `${value.slice(0, 40)}…` : value)}'`;
  }
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  return typeof value === 'object' && value ? 'an object' : printable(String(value));
}

/**
 * Whether `typed` looks like a slip for `meant`. Case, `_` and `-` are ignored. After the same first
 * letter, it may have one letter more, one less, one wrong, or two swapped.
 */
export function isMisspelling(typed: string, meant: string): boolean {
  const simplified = (text: string) => text.toLowerCase().replace(/[\s_-]/g, '');
  const [a, b] = [simplified(typed), simplified(meant)];
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const restsMatch = (skipA: number, skipB: number) => a.slice(at + skipA) === b.slice(at + skipB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && restsMatch(2, 2);
  return at > 0 && (restsMatch(1, 0) || restsMatch(0, 1) || restsMatch(1, 1) || isSwap);
}

/** What was thrown, as a phrase. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? printable(thrown.message) : shown(thrown);
}

/** JSON with everything outside ASCII escaped. Seeds and commitments depend on its exact output. */
export function asciiJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\x80-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
