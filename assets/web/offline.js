// Keeps the offline copy (sw.js) up to date, and lets go of it when the site has moved.
const lesenkaOffline = (() => {
  "use strict";
  const folderOf = (address) => new URL(".", address).href;
  const HOME = location.protocol.startsWith("http") && folderOf(location);

  // A browser never updates a worker through a redirect, so the stored release would answer here for ever.
  // The worker leaves HEAD to the server, and neither request follows a redirect to another origin.
  async function findMove() {
    const ask = (options) => fetch(location.pathname, { method: "HEAD", cache: "no-store", ...options });
    if ((await ask({ redirect: "manual" })).type !== "opaqueredirect") return null;
    const reply = await ask({ mode: "same-origin" }).catch(() => null);
    if (!reply) return "origin";
    return reply.ok && folderOf(reply.url) !== HOME ? "folder" : null;
  }

  // Saves belong to the origin, so the next load finds them in the new folder.
  async function forget(registration) {
    await registration.unregister();
    for (const name of await caches.keys()) if (name.startsWith(`lesenka ${HOME} `)) await caches.delete(name);
  }

  async function keep() {
    document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));
    try {
      const registration = await navigator.serviceWorker.getRegistration();
      const stored = registration?.scope === HOME && navigator.serviceWorker.controller;
      const move = stored && navigator.onLine && (await findMove());
      if (move === "folder") await forget(registration);
      // Saves can't follow to another origin, and this copy is the only way left to export them.
      else if (move === "origin") lesenkaPage.showMove();
      else await (await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" })).update();
    } catch {
      // Plain http, a private window, a strict iframe or no network: the game runs all the same.
    }
  }

  return { keep };
})();
