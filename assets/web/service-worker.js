// @ts-check
// Keeps one whole version of the site, so that it works offline.
/// <reference lib="webworker" />

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const version = '@VERSION@';
const needed = '@FILES@'.split(' ').map((name) => `${version}/${name}`);
// Other copies of the game may lie in other folders of this host.
const cachePrefix = `minesweeper ${worker.registration.scope} `;
const cacheName = cachePrefix + version;

/** Fetches this version of the fonts that earlier ones fetched on demand, so that they still work offline. @param {Cache} cache */
async function keepFonts(cache) {
  for (const name of (await caches.keys()).filter((each) => each.startsWith(cachePrefix) && each !== cacheName)) {
    for (const { url } of await (await caches.open(name)).keys()) {
      const font = url.match(/\/fonts\/[^/]+$/)?.[0];
      if (font && !needed.includes(version + font)) await cache.add(version + font).catch(() => {}); // It may be no more.
    }
  }
}

/** If any file is missing, this fails and the last version stays. */
async function install() {
  const page = await fetch('index.html', { cache: 'no-cache' });
  const html = await page.text();
  if (!page.ok || !html.includes(version)) throw new Error('The page is of another version.');
  const cache = await caches.open(cacheName);
  await cache.addAll([...needed, new Request('manifest.json', { cache: 'no-cache' })]);
  await keepFonts(cache);
  // A new response, since one that was redirected cannot answer a navigation.
  await cache.put('index.html', new Response(html, { headers: { 'Content-Type': 'text/html; charset=utf-8' } }));
  await worker.skipWaiting();
}

async function dropOtherVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** A port of this machine is soon used for something else. @param {Request} request @returns {Promise<Response | null>} */
async function pageOfAnotherSite(request) {
  const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(worker.location.hostname);
  const response = isLocal && request.mode === 'navigate' ? await fetch(request).catch(() => null) : null;
  if (!response || (await response.clone().text()).includes('<title>Minesweeper</title>')) return null;
  await caches.delete(cacheName);
  await worker.registration.unregister();
  return response;
}

/** @param {Request} request @returns {Promise<Response>} */
async function answer(request) {
  const url = new URL(request.url);
  const path = (url.origin + url.pathname).slice(worker.registration.scope.length);
  const isPage = path === '' || path === 'index.html';
  const kept = (isPage && (await pageOfAnotherSite(request))) || (await caches.match(isPage ? 'index.html' : request, { cacheName }));
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && path.startsWith(`${version}/`)) {
    const copy = response.clone();
    await caches.open(cacheName).then((cache) => cache.put(request, copy)).catch(() => {}); // It may be full.
  }
  return response;
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener('fetch', (event) => {
  const isOurs = event.request.method === 'GET' && event.request.url.startsWith(worker.registration.scope);
  if (isOurs) event.respondWith(answer(event.request));
});
