// The rules as the form holds them: each option as the text that was typed or chosen.

import { ChickenFootError, presets, type RuleOption, ruleOptions } from 'chickenfoot-dominoes';
import type { Rules, RulesInput } from 'chickenfoot-dominoes';

export type Fields = Readonly<Record<keyof Rules, string>>;

/** An empty box stands for an option's special value. A comma makes a list of one center no count. */
function textOf(option: RuleOption, value: unknown): string {
  if (option.kind === 'number' && value === option.special?.value) return '';
  if (!Array.isArray(value)) return String(value);
  return value.length === 1 ? `${value[0]},` : value.join(', ');
}

export function fieldsOf(rules: Rules): Fields {
  const entries = ruleOptions.map((option) => [option.name, textOf(option, rules[option.name])]);
  return Object.fromEntries(entries);
}

/** Anything but digits is `NaN`, which the library then refuses with the option's range. */
const numberIn = (text: string) => (/^\d+$/.test(text) ? Number(text) : NaN);

function valueOf(option: RuleOption, typed: string): unknown {
  // Some keyboards type full-width digits.
  const text = typed.normalize('NFKC').trim();
  if (option.kind === 'choice') return text;
  if (text === '' && option.special) return option.special.value;
  const isList = option.name === 'rounds' && /[,\s]/.test(text);
  return isList ? (text.match(/[^,\s]+/g)?.map(numberIn) ?? NaN) : numberIn(text);
}

export const isShown = ({ onlyWhen }: RuleOption, fields: Fields) =>
  !onlyWhen || fields[onlyWhen.name] === onlyWhen.value;

/** A field that is hidden has no effect, so it takes its default and cannot stand in the way. */
export function rulesOf(fields: Fields): RulesInput {
  const shown = ruleOptions.filter((option) => isShown(option, fields));
  return Object.fromEntries(shown.map((one) => [one.name, valueOf(one, fields[one.name])]));
}

/** The option that an error is about, if any. */
export const optionAtFault = (error: ChickenFootError | null) =>
  error?.field?.match(/^rules\.(\w+)/)?.[1];

/** What the library answers, or the reason that it refuses to. */
export function attempt<T>(ask: () => T): T | ChickenFootError {
  try {
    return ask();
  } catch (error) {
    if (error instanceof ChickenFootError) return error;
    throw error;
  }
}

/** An online table holds only the options that its owner has set. */
export function tableRules(given: RulesInput): Rules {
  const set = Object.entries(given).filter(([, value]) => value !== undefined);
  return { ...presets.standard, ...Object.fromEntries(set) };
}
