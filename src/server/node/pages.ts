// Serves the built app. Its files are few and never change, so they are read once, and a request only
// ever picks one of them: no path from outside reaches the disk.

import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join, sep } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { lookup } from 'mrmime';
import { mendedLink } from '../routes.js';

interface Page {
  readonly plain: Buffer;
  readonly gzipped: Buffer;
  readonly headers: Record<string, string> & { readonly etag: string };
}

async function readPage(file: string, type: string, path: string): Promise<Page> {
  const plain = await readFile(file);
  const headers = {
    'content-type': type.startsWith('text/') ? `${type}; charset=utf-8` : type,
    // The build puts a hash of its content in the name of each file there.
    'cache-control': path.includes('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
    etag: `W/"${createHash('sha256').update(plain).digest('base64url')}"`,
    vary: 'accept-encoding',
    'x-content-type-options': 'nosniff',
  };
  return { plain, gzipped: await promisify(gzip)(plain), headers };
}

export async function readPages(folder: string) {
  const pages = new Map<string, Page>();
  for (const name of await readdir(folder, { recursive: true })) {
    const type = lookup(name);
    if (!type || !name.includes('.')) continue;
    const path = `/${name.split(sep).join('/')}`;
    const page = await readPage(join(folder, name), type, path);
    pages.set(path, page).set(path.replace(/index\.html$/, ''), page);
  }

  return function servePage(
    { method, url = '', headers }: IncomingMessage,
    response: ServerResponse,
  ) {
    const [path = ''] = url.split('?');
    const page = pages.get(path);
    // Relative addresses, since a proxy may have put the whole app under a path of its own.
    const location = pages.has(`${path}/`) ? `.${path.replace(/.*\//, '/')}/` : mendedLink(path);
    if (method !== 'GET' && method !== 'HEAD') return response.writeHead(405).end();
    if (!page && location) return response.writeHead(302, { location }).end();
    if (!page) return response.writeHead(404).end('There is nothing here.');
    if (headers['if-none-match'] === page.headers.etag) {
      return response.writeHead(304, page.headers).end();
    }
    const isGzipped = /\bgzip\b(?!;q=0(?![.\d]))/.test(headers['accept-encoding'] ?? '');
    const body = isGzipped ? page.gzipped : page.plain;
    const encoding = isGzipped && { 'content-encoding': 'gzip' };
    return response
      .writeHead(200, { ...page.headers, ...encoding, 'content-length': body.length })
      .end(body);
  };
}
