// For typedoc: names each page of the manual after its heading, and puts the game on the Play page.

import { Converter, JSX, ReflectionKind } from 'typedoc';

export function load(app) {
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const page of project.getReflectionsByKind(ReflectionKind.Document)) {
      page.name = /^# (.+)/m.exec(page.content.map(({ text }) => text).join(''))[1];
    }
  });
  app.renderer.hooks.on('content.end', ({ page, relativeURL }) => {
    if (page.model.name !== 'Play') return JSX.createElement(JSX.Fragment, null);
    // A relative address, so that the site works under any base path.
    const game = relativeURL('game/index.html');
    return JSX.createElement(
      JSX.Fragment,
      null,
      JSX.createElement(
        'p',
        null,
        JSX.createElement('a', { href: game }, 'Fill the window with it'),
      ),
      JSX.createElement('iframe', { src: game, title: 'Chicken Foot', class: 'game' }),
    );
  });
}
