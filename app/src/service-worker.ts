// Keeps a copy of the app, so that it opens with no network. It answers for the app's own files
// alone, since other pages may share its folder.

declare const self: ServiceWorkerGlobalScope;
/** The build puts this at the top of the file. */
declare const BUILD: { readonly files: readonly string[]; readonly hash: string };

const { scope } = self.registration;
/** Other pages of the site share its caches, so ours are named for this folder. */
const OURS = ` at ${scope} `;
const CACHE = `chickenfoot${OURS}${BUILD.hash}`;
// The page is asked for by its folder, as some servers redirect from its own name.
const FILES = BUILD.files.map((file) => (file === 'index.html' ? scope : scope + file));

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: 'no-cache' })));
  await self.skipWaiting();
}

/** The copy before this one stays, for a page that is still open and has yet to load a part of it. */
async function dropOlderCopies(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.includes(OURS) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(dropOlderCopies()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, '');
  const isOfThisBuild = FILES.includes(address);
  if (request.method !== 'GET' || !(isOfThisBuild || address.startsWith(`${scope}assets/`))) return;
  const options = { ignoreVary: true, cacheName: isOfThisBuild ? CACHE : undefined };
  event.respondWith(caches.match(address, options).then((copy) => copy ?? fetch(request)));
});

export {};
