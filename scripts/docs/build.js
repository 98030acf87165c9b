// Builds the docs site into site/: the manual, TypeDoc's reference, and the app. For a site that is
// not at the root of its domain, give its path: npm run docs -- /some/path/

import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'vitepress';
import { PAGES } from './site.js';
import { writeReference } from './reference.js';

const [base = '/'] = process.argv.slice(2);

rmSync(PAGES, { recursive: true, force: true });
cpSync('docs', `${PAGES}/docs`, { recursive: true });
cpSync('CHANGELOG.md', `${PAGES}/CHANGELOG.md`);
cpSync('scripts/docs/site.css', `${PAGES}/.vitepress/theme/site.css`);
writeFileSync(
  `${PAGES}/.vitepress/theme/index.js`,
  "import './site.css';\nexport { default } from 'vitepress/theme-without-fonts';\n",
);
writeFileSync(
  `${PAGES}/.vitepress/config.js`,
  "export { default } from '../../../scripts/docs/site.js';\n",
);
const exported = await writeReference(`${PAGES}/reference`);
writeFileSync(`${PAGES}/exported.json`, JSON.stringify(exported));

// Each address names a folder and not its index.html: some servers cut that name off with its slash.
const folder = base.replace(/\/?$/, '/');
const APP_LINKS = `<p class="apps"><a href="${folder}game/" target="_self">Play the game</a>
<a href="${folder}score-keeper/" target="_self">Open the score keeper</a></p>`;
const WITH_APP_LINKS = ['README.md', 'docs/play.md', 'docs/real-tables.md'];

/** A page that is written to be read in the repository, as the site needs it. */
function pageForSite(path) {
  return readFileSync(path, 'utf8')
    .replaceAll('../README.md', '../index.md')
    .replaceAll('<img src="', '<img src="./')
    .replace(/^# .*\n/, (title) =>
      WITH_APP_LINKS.includes(path) ? `${title}\n${APP_LINKS}\n` : title,
    );
}

writeFileSync(`${PAGES}/index.md`, pageForSite('README.md'));
for (const name of readdirSync('docs').filter((one) => one.endsWith('.md'))) {
  writeFileSync(`${PAGES}/docs/${name}`, pageForSite(`docs/${name}`));
}

await build(PAGES, { base: folder, outDir: 'site' });
cpSync('dist/app', 'site/game', { recursive: true });
cpSync('dist/app/score-keeper', 'site/score-keeper', { recursive: true });
// The score keeper asks the folder above its own whether there are online tables.
cpSync('dist/app/tables', 'site/tables');
