// Writes each entry point's public API to api/, so that any change to it shows in a diff.
// With --check, it fails if a report is out of date, and writes nothing there.

import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';

const root = fileURLToPath(new URL('..', import.meta.url));
const isCheck = process.argv.includes('--check');
mkdirSync(`${root}temp`, { recursive: true });

for (const entry of [
  'index',
  'ai',
  'ui',
  'words',
  'session',
  'element',
  'react',
  'online',
  'online-node',
  'online-cloudflare',
  'testing',
]) {
  const types = entry === 'online-node' ? ['node'] : [];
  const compilerOptions = { module: 'node16', target: 'es2022', strict: true, types };
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: `${root}package.json`,
    configObject: {
      projectFolder: root,
      mainEntryPointFilePath: `dist/${entry}.d.ts`,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [`dist/${entry}.d.ts`] } },
      apiReport: {
        enabled: true,
        reportFileName: entry,
        reportFolder: `${root}api`,
        reportTempFolder: `${root}temp`,
      },
      // typedoc checks the comments, and that every type in the API is exported from some entry.
      messages: {
        compilerMessageReporting: { default: { logLevel: 'error' } },
        extractorMessageReporting: { default: { logLevel: 'none' } },
        tsdocMessageReporting: { default: { logLevel: 'none' } },
      },
    },
  });
  const messageCallback = (message) => (message.handled = message.logLevel === 'info');
  if (!Extractor.invoke(config, { localBuild: !isCheck, messageCallback }).succeeded) {
    console.error(`api/${entry}.api.md is out of date. If the change is meant, run npm run api.`);
    process.exitCode = 1;
  }
}
