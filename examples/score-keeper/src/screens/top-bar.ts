import { html, type TemplateResult } from 'lit-html';
import { button, valueOf } from '../controls';
import { update } from '../store';
import { type Language, language, LANGUAGES, text } from '../text/languages';

/** The way to the list of games, and the choice of language, after any other button. */
export function topBar(first?: TemplateResult): TemplateResult {
  const choose = (event: Event) => update({ language: valueOf(event) as Language });
  const options = Object.entries(LANGUAGES).map(
    ([code, { name }]) =>
      html`<option value=${code} lang=${code} .selected=${code === language()}>${name}</option>`,
  );
  return html`<nav class="row">
    ${first} ${button(text().pastGames, () => update({ showsGames: true }))}
    <select id="language" aria-label=${text().language} @change=${choose}>
      ${options}
    </select>
  </nav>`;
}
