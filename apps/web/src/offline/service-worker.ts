// Keeps one whole build in a cache, and answers from it. It never calls `skipWaiting`: a new build
// takes over only when every tab of the old one has closed, so no game loses its files.
export {};

/** The build fills these in. */
declare const FILES: string[];
declare const VERSION: string;

// The little that is needed of the service worker types, which cannot be loaded beside the DOM's.
interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

// Other sites may share this origin and its caches, as they do on GitHub Pages.
const PREFIX = `minesweeper ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function fillCache(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: 'no-cache' })));
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/\/index\.html\b/, '/');
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(address, options)) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(fillCache()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
