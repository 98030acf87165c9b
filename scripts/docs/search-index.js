// What the site's search can find, and in what order. A query that is exactly a name gets that
// name first, from TypeDoc's own script. For any other, the manual comes before the API.

import { ReflectionKind } from 'typedoc';
import { pagesOf } from './menu.js';

const { Class, Document, Interface, Module } = ReflectionKind;

const BOOSTS = { manual: 4, aboutTheProject: 0.5, export: 1.5, member: 0.3, errorCode: 1 };
const NAME_WEIGHT = 3;

export const isExport = (reflection) => reflection.parent?.kindOf(Module);
export const isMember = (reflection) => reflection.parent?.kindOf([Class, Interface]);

export const textOf = (page) => page.content.map(({ text }) => text).join('');

/** As TypeDoc makes it, which leaves out any code in the heading. */
const anchorOf = (heading) =>
  heading
    .replace(/`.*?`/g, '')
    .trim()
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

/** A result that leads to a heading of a page. */
function resultIn(page, router, { name, heading, text, relevanceBoost }) {
  const content = [{ kind: 'text', text }];
  const result = Object.assign(Object.create(page), { name, content, relevanceBoost });
  if (heading) result.parent = page;
  router.fullUrls.set(result, router.getFullUrl(page) + (heading ? `#${anchorOf(heading)}` : ''));
  return result;
}

/** One result for the top of the page, and one for each of its sections. */
function sectionsOf(page, router, relevanceBoost) {
  const [top, ...sections] = textOf(page).split(/^## /m);
  return [
    resultIn(page, router, { name: page.name, text: top, relevanceBoost }),
    ...sections.map((text) => {
      const [heading] = text.split('\n');
      const name = heading.replaceAll('`', '');
      return resultIn(page, router, { name, heading, text, relevanceBoost });
    }),
  ];
}

/** One result for each row of the tables under a heading, such as each option. */
function rowsOf(page, heading, router, relevanceBoost) {
  const section = textOf(page).split(`\n## ${heading}\n`)[1].split('\n## ')[0];
  return [...section.matchAll(/^\| `([\w-]+)`.*/gm)].map(([text, name]) =>
    resultIn(page, router, { name, heading, text, relevanceBoost }),
  );
}

export function tuneSearch(event, router) {
  const { project } = event.searchResults[0];
  const pageNamed = (title) => project.documents.find(({ name }) => name === title);
  const aboutTheProject = [pageNamed('Changelog'), ...pagesOf(project, 'Contributing')];
  const manual = event.searchResults
    .filter((one) => one.kindOf(Document))
    .flatMap((page) => {
      const boost = aboutTheProject.includes(page) ? BOOSTS.aboutTheProject : BOOSTS.manual;
      return sectionsOf(page, router, boost);
    });
  // The members of `Engine` only repeat the exports.
  const api = event.searchResults.filter(
    (one) => one.kindOf(Module) || isExport(one) || (isMember(one) && one.parent.name !== 'Engine'),
  );
  for (const one of api) one.relevanceBoost = isMember(one) ? BOOSTS.member : BOOSTS.export;
  event.searchFieldWeights.name = NAME_WEIGHT;
  event.searchResults = [
    ...manual,
    ...rowsOf(pageNamed('Rules and options'), 'Options', router, BOOSTS.manual),
    ...api,
    ...rowsOf(pageNamed('Errors and limits'), 'Codes', router, BOOSTS.errorCode),
  ];
}
