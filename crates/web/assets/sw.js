// The service worker: one cache for each build of the site, complete or not there at all.
// The build fills in its own hash and the list of its files.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Two copies of the site may share an origin, under different paths. */
const PREFIX = `freecell ${scope.registration.scope} `;
const CACHE = `${PREFIX}{{build}}`;
const PAGE = "./";
const FILES = "{{files}}".split(" ").filter((file) => file !== "./index.html");
/** Every other file is named by one of these, so a page that names them all is of this build. */
const ROOTS = ["{{url:boot.js}}", "{{url:style.css}}"];

async function install() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  const html = await page.clone().text();
  if (!page.ok || !ROOTS.every((file) => html.includes(file))) {
    throw new Error("the page on the server is of another build");
  }
  // After a rollback this cache may exist already, and `tidy` needs it to be the latest.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll(FILES);
    await cache.put(PAGE, page);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

/** Deletes earlier builds, unless another tab may still be running one. */
async function tidy() {
  const tabs = await scope.clients.matchAll({ type: "window" });
  if (tabs.length > 1) return;
  // Caches are listed in order of creation; later ones belong to updates that are waiting.
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(names.slice(0, Math.max(names.indexOf(CACHE), 0)).map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const { pathname } = new URL(request.url);
  const home = new URL(scope.registration.scope).pathname;
  const isPage = pathname === home || pathname === `${home}index.html`;
  const own = await caches.match(isPage ? PAGE : request, { cacheName: CACHE, ignoreVary: true });
  // A tab that has not been updated asks for the hashed files of its own build.
  const older = own || isPage ? undefined : await caches.match(request, { ignoreVary: true });
  return own ?? older ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(scope.clients.claim()));
scope.addEventListener("message", (event) => {
  if (event.data === "activate") scope.skipWaiting();
  // Each tab sends its loader's address once it is running; this one is of this build.
  if (event.data === new URL(ROOTS[0], location.href).href) event.waitUntil(tidy());
});
scope.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
