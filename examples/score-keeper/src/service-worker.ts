// Keeps a copy of the page, so that it opens with no network.

declare const self: ServiceWorkerGlobalScope;
declare const BUILD_TIME: number;

const FILES = ['./', 'keeper.js', 'keeper.css', 'manifest.json', 'icon.svg', 'icon.png'];
/** Other pages of the site share its caches, so ours are named for this folder. */
const PREFIX = `score keeper at ${self.registration.scope} `;
const CACHE = `${PREFIX}${BUILD_TIME}`;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: 'reload' })));
  await self.skipWaiting();
}

async function dropOlderCopies(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function answer(request: Request): Promise<Response> {
  const cache = await caches.open(CACHE);
  const address = request.mode === 'navigate' ? './' : request;
  return (await cache.match(address, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(dropOlderCopies()));
self.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));

export {};
