// The service worker: one cache for each build of the site, whole or not there at all.
// The build fills in its own hash, and the addresses and checksums of its files.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const HOME = scope.registration.scope;
/** Two copies of the site may share an origin, under different paths. */
const PREFIX = `freecell ${HOME} `;
const CACHE = `${PREFIX}{{build}}`;
const PAGE = "./";
/** The checksum of each file but the page, which `freecell export --url` and some hosts add to. */
const CHECKSUMS = Object.fromEntries("{{files}}".split(" ").map((entry) => entry.split(",")));
const FILES = [PAGE, ...Object.keys(CHECKSUMS)];
const BOOT = "{{url:boot.js}}";
/** Every other file is named by one of these, so a page that has them all is whole and of this build. */
const PAGE_PARTS = ["{{url:rescue.js}}", "{{url:worker.js}}", "{{url:style.css}}", BOOT, "</html>"];

/** The copy is checked after each visit, once the page has had the processor to itself. */
const CHECK_DELAY_MS = 3000;

/**
 * @param {string} file
 * @param {Response | undefined} response
 */
async function isWhole(file, response) {
  if (!response?.ok) return false;
  if (file === PAGE) {
    const html = await response.clone().text();
    return PAGE_PARTS.every((part) => html.includes(part));
  }
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return CHECKSUMS[file] === `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/**
 * A whole copy of a file, from the browser's cache or else from the host.
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function download(file) {
  // Some hosts have no directory index, and others know the page only by its folder.
  for (const url of file === PAGE ? ["./index.html", PAGE] : [file]) {
    for (const cache of /** @type {const} */ (["default", "reload"])) {
      const response = await fetch(url, { cache });
      if (!(await isWhole(file, response))) continue;
      // A response that was redirected may not answer a navigation.
      return response.redirected ? new Response(await response.blob(), { headers: response.headers }) : response;
    }
  }
  throw new Error(`${file} is missing from the host, incomplete, or of another build`);
}

/** Downloads the files that the copy lacks or holds damaged, and keeps all of them or none. */
async function completeCopy() {
  const fresh = await Promise.all(
    FILES.map(async (file) => {
      const kept = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
      return (await isWhole(file, kept).catch(() => false)) ? [] : [{ file, response: await download(file) }];
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(fresh.flat().map(({ file, response }) => cache.put(file, response)));
}

async function install() {
  // After a rollback this cache may exist already, and `tidy` needs it to be the latest.
  await caches.delete(CACHE);
  try {
    await completeCopy();
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

/** Offline, or once the host has moved on, the copy stays as it is. */
const repair = () => completeCopy().catch(() => {});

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
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function respond(request, file) {
  // This is how the page and its worker ask again for a file that they found damaged.
  if (request.cache === "reload" && file !== PAGE) await repair();
  const own = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  // A tab that has not been updated asks for the hashed files of its own build.
  const older = own || file === PAGE ? undefined : await caches.match(file, { ignoreVary: true });
  return own ?? older ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(scope.clients.claim()));
scope.addEventListener("message", (event) => {
  if (event.data === "activate") scope.skipWaiting();
  // Each tab sends its loader's address once it is running; this one is of this build.
  if (event.data === new URL(BOOT, HOME).href) event.waitUntil(tidy());
});
scope.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.split(/[?#]/)[0].slice(HOME.length);
  // A folder below this one may hold another copy of the site.
  if (request.method !== "GET" || !request.url.startsWith(HOME) || name.includes("/")) return;
  const file = name === "" || name === "index.html" ? PAGE : `./${name}`;
  event.respondWith(respond(request, file));
  // Not with `waitUntil`, which would hold up an update.
  if (file === PAGE) setTimeout(repair, CHECK_DELAY_MS);
});
