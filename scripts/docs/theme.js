// TypeDoc's default theme, with a grouped menu, and API pages that start with their descriptions.

import { DefaultTheme, DefaultThemeRenderContext, JSX, ReflectionKind } from 'typedoc';
import { MENU, pagesOf } from './menu.js';

const h = JSX.createElement;

function menu(context, { project, model }) {
  function item(page) {
    const attributes = page === model ? { class: 'current', 'aria-current': 'page' } : {};
    return h('li', null, h('a', { href: context.urlTo(page), ...attributes }, page.name));
  }
  // TypeDoc's script fills this with the tree from `buildNavigation`.
  const api = h('ul', { class: 'tsd-small-nested-navigation', id: 'tsd-nav-container' });
  const groups = Object.keys(MENU).map((group) => [
    h('h2', null, group),
    h('ul', null, pagesOf(project, group).map(item)),
    group === 'Reference' && api,
  ]);
  return h('nav', { class: 'tsd-navigation', 'aria-label': 'Manual' }, groups);
}

class Context extends DefaultThemeRenderContext {
  navigation = (page) => menu(this, page);
  // An interface's whole type, and then a list of its members, would fill many screens of a phone.
  // Each member has its type beside its description, and "On This Page" lists them.
  reflectionPreview = () => undefined;
  index = () => undefined;
  // An inherited member says where it is from.
  hierarchy = () => undefined;
}

export class ManualTheme extends DefaultTheme {
  getRenderContext(page) {
    return new Context(this.router, this, page, this.application.options);
  }

  buildNavigation(project) {
    return super.buildNavigation(project).filter(({ kind }) => kind === ReflectionKind.Module);
  }
}
