// Has the service worker store the site. Where the browser allows no storage, only that is lost.
"use strict";

async function keepForOffline(downloaded) {
  const folder = new URL(".", location);
  try {
    if (!navigator.serviceWorker) return;
    // It is given what is already here, so that a visit downloads nothing twice.
    for (const [url, chunks] of downloaded) {
      if (await caches.match(url)) continue;
      await (await caches.open(`tictactoe ${folder} handover`)).put(url, new Response(new Blob(chunks)));
    }
    const known = await navigator.serviceWorker.getRegistration();
    // The browser may have emptied the cache, and kept the worker.
    known?.active?.postMessage("refill");
    if (known?.scope.startsWith(folder.href.slice(0, -1))) return;
    // The folder's address without its slash is in its reach only if the host says so.
    const { headers } = await fetch("service-worker.js", { method: "HEAD" });
    const [allowed, bare] = [headers.get("Service-Worker-Allowed"), folder.href.slice(0, -1)];
    const scope = allowed && bare.startsWith(new URL(allowed, folder)) ? bare : folder.href;
    await navigator.serviceWorker.register("service-worker.js", { scope });
  } catch (error) {
    console.warn("The game will not be available offline:", error);
  }
}
