// The API reference. scripts/docs/build.js makes it part of the docs site.

export default {
  entryPoints: [
    'src/index.ts',
    'src/ai/index.ts',
    'src/ui/index.ts',
    'src/words/index.ts',
    'src/table/session/index.ts',
    'src/element/index.ts',
    'src/element/react/index.ts',
    'src/table/online/index.ts',
    'src/server/node/index.ts',
    'src/server/cloudflare/index.ts',
    'src/testing/index.ts',
  ],
  plugin: ['typedoc-plugin-markdown'],
  readme: 'none',
  entryFileName: 'index',
  sort: ['source-order'],
  sortEntryPoints: false,
  // A module's page starts with what a program calls, and says in a line what each export is.
  groupOrder: ['Functions', 'Classes', 'Variables', '*'],
  useFirstParagraphOfCommentAsSummary: true,
  indexFormat: 'table',
  pageTitleTemplates: { member: '{name}' },
  useCodeBlocks: true,
  sanitizeComments: true,
  hidePageHeader: true,
  disableSources: true,
  excludeExternals: true,
  excludeInternal: true,
  validation: { notExported: true, invalidLink: true, invalidPath: true },
};
