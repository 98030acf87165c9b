// VitePress's settings for the docs site. build.js puts the pages in place first.

import { readFileSync } from 'node:fs';

export const PAGES = 'temp/site';

const MENU = {
  'Play tonight': ['play', 'online', 'how-to-play', 'real-tables'],
  'Put a game on a page': [
    'building-a-ui',
    'frameworks',
    'sessions',
    'drawing-the-table',
    'languages',
  ],
  'Embed an opponent': ['computer-players', 'how-hard-works'],
  'Write and test a variant': ['rules', 'writing-a-variant', 'testing-variants'],
  'Host tables in an app': ['hosting'],
  Reference: ['getting-started', 'saved-games', 'errors', 'glossary', 'figures', '../CHANGELOG'],
  Contributing: ['architecture', 'releasing'],
};

function menuItem(name) {
  const [, text] = /^# (.+)/.exec(readFileSync(`docs/${name}.md`, 'utf8'));
  return { text, link: new URL(name, 'file:///docs/').pathname };
}

/** Gives a row of the manual's tables an anchor, if it starts with a name in code or in bold. */
function anchorRows({ tokens, env }) {
  if (env.relativePath?.startsWith('reference/')) return;
  const ids = new Set();
  for (const [at, row] of tokens.entries()) {
    if (row.type !== 'tr_open') continue;
    const [, name] = /^(?:`|\*\*)([\w. -]+)/.exec(tokens[at + 2].content) ?? [];
    const id = name && `row-${name.replace(/\W/g, '-')}`;
    if (id && !ids.has(id)) row.attrSet('id', id);
    ids.add(id);
  }
}

/** Links each exported type that the manual names to its page of the reference. */
function linkTypes(names, { tokens, env, Token }) {
  if (env.relativePath?.startsWith('reference/')) return;
  for (const [at, line] of tokens.entries()) {
    if (!line.children || tokens[at - 1].type === 'heading_open') continue;
    line.children = line.children.flatMap((token) => {
      const isType = token.type === 'code_inline' && /^([A-Z]|\w*[lL]imits$)/.test(token.content);
      if (!isType || !Object.hasOwn(names, token.content) || token.level > 0) return token;
      const link = new Token('link_open', 'a', 1);
      link.attrSet('href', names[token.content]);
      return [link, token, new Token('link_close', 'a', -1)];
    });
  }
}

/** The search finds sections by their headings, so for it each such row gets one. */
function renderForSearch(source, env, markdown) {
  const html = markdown.render(source, env);
  // An export is found by its name and its first paragraph. Its members would bury the manual.
  if (env.relativePath.startsWith('reference/')) return html.split('<h2')[0];
  if (env.relativePath === 'CHANGELOG.md') return '';
  const heading = (row, id, name) => `<h3>${name}<a href="#${id}"></a></h3>${row}`;
  return html.replace(/<tr id="([^"]+)">\s*<td[^>]*>(.*?)<\/td>/g, heading);
}

export default function site() {
  const { modules, names } = JSON.parse(readFileSync(`${PAGES}/exported.json`, 'utf8'));
  const groups = Object.entries(MENU).map(([text, pages]) => ({
    text,
    items: pages.map(menuItem),
  }));
  const api = {
    text: 'API',
    items: Object.entries(modules).map(([text, link]) => ({ text, link })),
  };
  return {
    title: 'Chicken Foot',
    description: 'The rules engine for Chicken Foot dominoes.',
    head: [['link', { rel: 'icon', href: 'data:,' }]],
    markdown: {
      // Or the name boardgame.io would become a link.
      linkify: false,
      // As GitHub makes them, so that one link to a heading serves both.
      anchor: {
        slugify: (text) =>
          text
            .toLowerCase()
            .replace(/[^\w -]/g, '')
            .replaceAll(' ', '-'),
      },
      config({ core }) {
        core.ruler.push('rows', anchorRows);
        core.ruler.push('types', (state) => linkTypes(names, state));
      },
    },
    themeConfig: {
      sidebar: [...groups.slice(0, -1), api, ...groups.slice(-1)],
      search: {
        provider: 'local',
        options: {
          _render: renderForSearch,
          miniSearch: {
            searchOptions: {
              // A page comes before its own sections.
              boostDocument: (id, term, section) => (section.titles.length === 0 ? 2 : 1),
            },
          },
        },
      },
    },
  };
}
