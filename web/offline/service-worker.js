// Keeps the site for use without a network: the page and the engine at once, and each language once it is fetched.

/* global BUILD */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** @param {string} path */
const urlOf = (path) => new URL(path, scope).href;

// Caches belong to the origin, which other sites may share.
const SHELL_PREFIX = `dedale shell ${scope} `;
const SHELL = SHELL_PREFIX + BUILD.version;
/** Runtimes have their hash in their name, so they outlive a new version of the page. */
const RUNTIMES = `dedale runtimes ${scope}`;

const shellUrls = BUILD.shell.map(urlOf);
const runtimeUrls = BUILD.runtimes.map(urlOf);

async function install() {
  const cache = await caches.open(SHELL);
  await cache.addAll(shellUrls.map((url) => new Request(url, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate() {
  await worker.clients.claim();
  for (const name of await caches.keys()) {
    if (name.startsWith(SHELL_PREFIX) && name !== SHELL) await caches.delete(name);
  }
  const runtimes = await caches.open(RUNTIMES);
  for (const request of await runtimes.keys()) {
    if (!runtimeUrls.includes(request.url)) await runtimes.delete(request);
  }
}

/**
 * @param {FetchEvent} event
 * @param {string} url
 * @param {string} cacheName
 */
async function cacheFirst(event, url, cacheName) {
  const cache = await caches.open(cacheName);
  const kept = await cache.match(url);
  // Some hosts redirect `index.html` to its folder, and a page may not be answered with a redirected response.
  if (kept) return kept.redirected ? new Response(kept.body, kept) : kept;
  const response = await fetch(event.request);
  // A full disk only means that it will be downloaded again.
  if (response.ok) event.waitUntil(cache.put(url, response.clone()).catch(() => {}));
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname === scope ? urlOf("index.html") : origin + pathname;
  if (shellUrls.includes(url)) event.respondWith(cacheFirst(event, url, SHELL));
  else if (runtimeUrls.includes(url)) event.respondWith(cacheFirst(event, url, RUNTIMES));
});
