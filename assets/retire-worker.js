// Served as service-worker.js, this removes a built site's worker and its stored files. It retires a
// site, and the development server sends it in case a built site was once on the same port.
"use strict";

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil((async () => {
  await self.registration.unregister();
  for (const name of await caches.keys()) {
    if (name.startsWith(`tictactoe ${new URL(".", location)} `)) await caches.delete(name);
  }
  for (const page of await self.clients.matchAll({ type: "window" })) {
    const url = new URL(page.url);
    // With only its fragment to go to, a page would scroll and not reload.
    url.searchParams.set("fresh", Date.now());
    page.navigate(url);
  }
})()));
