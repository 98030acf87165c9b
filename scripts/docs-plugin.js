// For typedoc: names the manual's pages, puts the game on the Play page, tunes the search, and
// checks that the API has its comments.

import { Application, Converter, IndexEvent, JSX, ReflectionKind } from 'typedoc';

const { Class, Constructor, Document, Interface, Module } = ReflectionKind;
const h = JSX.createElement;

function namePagesByHeading({ project }) {
  for (const page of project.getReflectionsByKind(Document)) {
    page.name = /^# (.+)/m.exec(page.content.map(({ text }) => text).join(''))[1];
  }
}

function embedGame({ page, relativeURL }) {
  if (page.model.name !== 'Play') return h(JSX.Fragment, null);
  // Relative, for any base path. A folder and not its index.html: some servers cut that name off
  // with its slash, and the page's own relative addresses then miss.
  const [game, scoreKeeper] = ['game/', 'score-keeper/'].map(relativeURL);
  return h(
    JSX.Fragment,
    null,
    h(
      'ul',
      null,
      h('li', null, h('a', { href: game }, 'Fill the window with the game')),
      h('li', null, h('a', { href: scoreKeeper }, 'Open the score keeper'), ', for real tiles'),
    ),
    h('iframe', { src: game, title: 'Chicken Foot', class: 'game' }),
  );
}

const isExport = (reflection) => reflection.parent?.kindOf(Module);
const isMember = (reflection) => reflection.parent?.kindOf([Class, Interface]);

/** Exports come before members, `Engine`'s stubs are left out, and each error code is a result. */
function tuneSearch(event, router) {
  const errors = event.searchResults.find(({ name }) => name === 'Errors and limits');
  const table = errors.content
    .map(({ text }) => text)
    .join('')
    .split('## Codes')[1]
    .split('\n## ')[0];
  const codes = [...table.matchAll(/^\| `([a-z-]+)`/gm)].map(([, name]) => {
    const result = Object.assign(Object.create(errors), {
      name,
      content: [],
      parent: errors,
      relevanceBoost: 20,
    });
    router.fullUrls.set(result, `${router.getFullUrl(errors)}#codes`);
    return result;
  });
  const kept = event.searchResults.filter(
    (one) =>
      one.kindOf([Module, Document]) ||
      isExport(one) ||
      (isMember(one) && one.parent.name !== 'Engine'),
  );
  for (const one of kept.filter(isExport)) one.relevanceBoost = 4;
  event.searchResults = [...kept, ...codes];
}

/** typedoc's own check also asks for a comment on each fact of each sentence. */
function checkComments(project, logger) {
  for (const one of Object.values(project.reflections)) {
    const isOwn =
      !one.kindOf([Document, Constructor]) && !one.flags.isInherited && !one.flags.isExternal;
    const parts = [
      one,
      one.getSignature,
      ...(one.signatures ?? []),
      ...(one.type?.declaration?.signatures ?? []),
    ];
    if (isOwn && (isExport(one) || isMember(one)) && !parts.some((part) => part?.hasComment())) {
      logger.warn(`${one.getFriendlyFullName()} has no comment.`);
    }
  }
}

export function load(app) {
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, namePagesByHeading);
  app.on(Application.EVENT_VALIDATE_PROJECT, (project) => checkComments(project, app.logger));
  app.renderer.hooks.on('content.end', embedGame);
  app.renderer.on(IndexEvent.PREPARE_INDEX, (event) => tuneSearch(event, app.renderer.router));
}
