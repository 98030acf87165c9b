// The API reference, which TypeDoc writes as Markdown. Any warning fails the build.

import {
  Application,
  Converter,
  ParameterReflection,
  ReflectionFlag,
  ReflectionKind,
} from 'typedoc';

const { Constructor, Module, Reference, TypeParameter } = ReflectionKind;

const isExport = (one) => one.parent?.kindOf(Module);
const isMember = (one) =>
  one.parent && isExport(one.parent) && one.kindOf(ReflectionKind.SomeMember);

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

/** TypeDoc's own check also asks for a comment on each fact of each sentence. */
function checkComments(project, logger) {
  for (const one of Object.values(project.reflections)) {
    const needsNone = one.kindOf([Constructor, Reference, TypeParameter]);
    const isOwn = !needsNone && !one.flags.isInherited && !one.flags.isExternal;
    const signatures = [...(one.signatures ?? []), ...(one.type?.declaration?.signatures ?? [])];
    const hasComment = [one, one.getSignature, ...signatures].some((part) => part?.hasComment());
    if (isOwn && (isExport(one) || isMember(one)) && !hasComment) {
      logger.warn(`${one.getFriendlyFullName()} has no comment.`);
    }
  }
}

/** Returns the page of each module, and of each name that is exported. */
export async function writeReference(out) {
  const app = await Application.bootstrapWithPlugins({ out });
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, spreadParameters);
  const project = await app.convert();
  app.validate(project);
  checkComments(project, app.logger);
  const pages = { modules: {}, names: {} };
  app.renderer.on('beginPage', ({ model, url }) => {
    if (model.kindOf(Module)) pages.modules[model.name] = `/reference/${url}`;
    else if (isExport(model)) pages.names[model.name] ??= `/reference/${url}`;
  });
  await app.generateOutputs(project);
  if (app.logger.hasErrors() || app.logger.hasWarnings()) throw new Error('TypeDoc has warned.');
  return pages;
}
