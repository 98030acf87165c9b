// The site's menu: each group with its pages, in order. The API's modules follow the Reference.

const manual = (...names) => names.map((name) => `docs/${name}.md`);

export const MENU = {
  Start: manual('getting-started', 'play', 'how-to-play', 'glossary'),
  Guides: manual(
    'building-a-ui',
    'sessions',
    'computer-players',
    'online',
    'hosting',
    'real-tables',
    'drawing-the-table',
    'writing-a-variant',
    'testing-variants',
    'languages',
    'saved-games',
  ),
  Reference: [...manual('rules', 'errors', 'figures'), 'CHANGELOG.md'],
  Contributing: manual('architecture', 'how-hard-works', 'releasing'),
};

/** The pages of a group, as TypeDoc has read them. */
export function pagesOf(project, group) {
  const order = Object.values(MENU).flat();
  return MENU[group].map((path) => project.documents[order.indexOf(path)]);
}
