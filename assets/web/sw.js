// Keeps one whole release for offline play. A new one takes over only when every file of it has arrived intact.
"use strict";
const RELEASE = __RELEASE__;
const HOME = registration.scope;
const FAMILY = `lesenka ${HOME} `; // other games, or other copies of this one, may share the origin
const CACHE = FAMILY + RELEASE.version;

async function isIntact(name, reply) {
  // Some hosts add their own markup to a page, so a page is known by its version and its end.
  if (name.endsWith(".html")) {
    const page = await reply.text();
    return page.includes(RELEASE.version) && page.includes("</html>");
  }
  if (!name.endsWith(".bin")) return true; // hosts also recompress pictures
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await reply.arrayBuffer()));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("") === RELEASE.files[name];
}

async function obtain(name) {
  // A file that is named by its content can come from an older release, or from the visit that has just loaded it.
  const attempts = [() => fetch(name, { cache: "reload" })];
  if (name.endsWith(".bin")) attempts.unshift(() => caches.match(name), () => fetch(name, { cache: "force-cache" }));
  for (const attempt of attempts) {
    try {
      const reply = await attempt();
      // A fresh Response, because a browser refuses a page that was cached with its redirect.
      const whole = reply?.ok && new Response(await reply.blob());
      if (whole && (await isIntact(name, whole.clone()))) return [name, whole];
    } catch {
      // A reply that broke off is one more bad copy.
    }
  }
  throw new Error(`${name} is missing or belongs to another release`);
}

async function install() {
  const files = await Promise.all(Object.keys(RELEASE.files).map(obtain));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([name, reply]) => cache.put(name, reply)));
  await skipWaiting();
}

async function activate() {
  // The release before this one stays, for a tab that is loading it right now.
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(name, request) {
  // The page asks in this way when the copy that it got was bad.
  if (name.endsWith(".bin") && request.cache === "reload") return fetch(request);
  // The link to a site that has moved to another origin: the server's redirect leads there.
  const sent = new URL(request.url).searchParams.has("moved") && (await fetch(request).catch(() => null));
  if (sent) return sent;
  const kept = await caches.match(name, name.endsWith(".bin") ? {} : { cacheName: CACHE });
  return kept ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.method !== "GET" || !address.startsWith(HOME)) return;
  // The page itself mends a link whose # has become %23. Some hosts drop ".html" from an address.
  const asked = address.slice(HOME.length).replace(/%(25)*23.*/, "") || "index.html";
  const name = Object.hasOwn(RELEASE.files, `${asked}.html`) ? `${asked}.html` : asked;
  if (Object.hasOwn(RELEASE.files, name) || name.endsWith(".bin")) event.respondWith(answer(name, event.request));
});
