import { MENU } from './scripts/docs/menu.js';

export default {
  entryPoints: [
    'src/index.ts',
    'src/ai/index.ts',
    'src/ui/index.ts',
    'src/words/index.ts',
    'src/table/session/index.ts',
    'src/element/index.ts',
    'src/react/index.ts',
    'src/table/online/index.ts',
    'src/testing/index.ts',
  ],
  projectDocuments: Object.values(MENU).flat(),
  plugin: ['./scripts/docs/plugin.js'],
  theme: 'manual',
  customCss: 'scripts/docs/site.css',
  customJs: 'scripts/docs/search-box.js',
  favicon: 'examples/web/src/icon.svg',
  // Or the name boardgame.io would become a link.
  markdownItOptions: { html: true, linkify: false },
  out: 'site',
  sort: ['documents-first', 'source-order'],
  // A module's page starts with what a program calls, and says in a line what each export is.
  groupOrder: ['Functions', 'Classes', 'Variables', '*'],
  useFirstParagraphOfCommentAsSummary: true,
  headings: { readme: false },
  navigation: { includeFolders: false },
  sortEntryPoints: false,
  disableSources: true,
  excludeExternals: true,
  excludeInternal: true,
  hideGenerator: true,
  includeVersion: true,
  searchInDocuments: true,
  treatWarningsAsErrors: true,
  validation: { notExported: true, invalidLink: true, invalidPath: true },
};
