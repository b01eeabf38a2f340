/* global self, caches */
// The service worker runs this. Version 1.0 named its cache after its address, which Workbox does not
// know to look for. A copy of the client at another path of the same host keeps its own.
self.addEventListener('activate', (event) => {
  const prefix = `minesweeper ${self.registration.scope} `;
  const removeOld = (names) =>
    Promise.all(names.filter((name) => name.startsWith(prefix)).map((name) => caches.delete(name)));
  event.waitUntil(caches.keys().then(removeOld));
});
