// The parts that every screen is made of. lit-html keeps whatever was typed as text.

import { ChickenFootError } from 'chickenfoot-dominoes';
import { describeError } from 'chickenfoot-dominoes/words';
import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { problem, showProblem } from './store';
import { text, words } from './text/languages';
import { Refusal } from './typing';

/** Does something that may be refused, and shows why if it is. */
export function attempt(action: () => void): void {
  try {
    action();
  } catch (error) {
    if (error instanceof Refusal) showProblem(error.message);
    else if (error instanceof ChickenFootError)
      showProblem(describeError(error, { words: words() }));
    else throw error;
  }
}

export function button(label: unknown, action: () => void, kind = ''): TemplateResult {
  return html`<button type="button" class=${kind} @click=${() => attempt(action)}>
    ${label}
  </button>`;
}

export const valueOf = ({ target }: Event) => (target as HTMLInputElement).value;

export function checkbox(
  id: string,
  label: string,
  isChecked: boolean,
  toggle: () => void,
): TemplateResult {
  return html`<label class="check">
    <input id=${id} type="checkbox" .checked=${live(isChecked)} @change=${toggle} />${label}
  </label>`;
}

export function problemLine(): TemplateResult {
  return html`<p class="problem" role="alert">${problem}</p>`;
}

interface FormActions {
  readonly submit: () => void;
  readonly submitLabel?: string;
  readonly cancel?: () => void;
}

/** A form whose buttons, and any refusal, stay in sight at the foot of the screen. */
export function form(
  fields: TemplateResult,
  { submit, submitLabel = text().save, cancel }: FormActions,
): TemplateResult {
  const onSubmit = (event: Event) => {
    event.preventDefault();
    attempt(submit);
  };
  return html`<form novalidate autocomplete="off" @submit=${onSubmit}>
    ${fields}
    <footer>
      ${problemLine()} ${cancel && button(text().cancel, cancel)}
      <button class="main">${submitLabel}</button>
    </footer>
  </form>`;
}
