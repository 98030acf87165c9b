// For TypeDoc: names the manual's pages, puts the game and the score keeper on the site, and checks
// that the API has its comments.

import {
  Application,
  Converter,
  IndexEvent,
  JSX,
  ParameterReflection,
  ReflectionFlag,
  ReflectionKind,
} from 'typedoc';
import { isExport, isMember, textOf, tuneSearch } from './search-index.js';
import { ManualTheme } from './theme.js';

const { Constructor, Document, Reference, TypeParameter } = ReflectionKind;
const h = JSX.createElement;

function namePagesByHeading({ project }) {
  for (const page of project.documents) page.name = /^# (.+)/m.exec(textOf(page))[1];
}

/** A function from `usesHooks` has one rest parameter, whose type names the real ones. This spreads it. */
function spreadParameters({ project }) {
  for (const signature of project.getReflectionsByKind(ReflectionKind.CallSignature)) {
    const [rest, another] = signature.parameters ?? [];
    if (another || !rest?.flags.isRest || rest.type.type !== 'tuple') continue;
    project.removeReflection(rest);
    signature.parameters = rest.type.elements.map(({ name, element, isOptional }) => {
      const parameter = new ParameterReflection(name, ReflectionKind.Parameter, signature);
      parameter.type = element;
      parameter.setFlag(ReflectionFlag.Optional, isOptional);
      project.registerReflection(parameter);
      return parameter;
    });
  }
}

// Their addresses are relative, for any base path. Each names a folder and not its index.html: some
// servers cut that name off with its slash, and the app's own relative addresses then miss.
function appLinks({ relativeURL }) {
  return h(
    'p',
    { class: 'apps' },
    h('a', { href: relativeURL('game/') }, 'Play the game'),
    h('a', { href: relativeURL('score-keeper/') }, 'Open the score keeper'),
  );
}

function aboveThePage(context) {
  const { model, url } = context.page;
  if (url === 'index.html' || model.name === 'Real tables') return appLinks(context);
  if (model.name !== 'Play') return h(JSX.Fragment, null);
  return h('iframe', { src: context.relativeURL('game/'), title: 'Chicken Foot', class: 'game' });
}

function belowThePage(context) {
  return context.page.model.name === 'Play' ? appLinks(context) : h(JSX.Fragment, null);
}

/** typedoc's own check also asks for a comment on each fact of each sentence. */
function checkComments(project, logger) {
  for (const one of Object.values(project.reflections)) {
    const needsNone = one.kindOf([Document, Constructor, Reference, TypeParameter]);
    const isOwn = !needsNone && !one.flags.isInherited && !one.flags.isExternal;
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
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, spreadParameters);
  app.on(Application.EVENT_VALIDATE_PROJECT, (project) => checkComments(project, app.logger));
  app.renderer.defineTheme('manual', ManualTheme);
  app.renderer.hooks.on('content.begin', aboveThePage);
  app.renderer.hooks.on('content.end', belowThePage);
  app.renderer.on(IndexEvent.PREPARE_INDEX, (event) => tuneSearch(event, app.renderer.router));
}
