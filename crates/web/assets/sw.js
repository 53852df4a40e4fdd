// The service worker: one cache for each build of the site, whole or not there at all.
// A language, or the reader of pictures, joins it once it has been used.
// The build fills in its own hash, and the addresses and checksums of its files.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const HOME = scope.registration.scope;
/** Two copies of the site may share an origin, under different paths. */
const PREFIX = `freecell ${HOME} `;
const CACHE = `${PREFIX}{{build}}`;
/**
 * Each file, by its address. A page has no checksum, since `--url` and some hosts add to it: it is
 * whole, and of this build, if it holds all its `parts`. A file in a `group` is kept on demand.
 * @type {Record<string, {integrity?: string, parts?: string[], group?: string}>}
 */
const FILES = JSON.parse(`{{files}}`);
const BOOT = "{{url:boot.js}}";

/** @type {Set<string | undefined>} The groups that are wanted. Files in none always are. */
const used = new Set([undefined]);

/** @param {string} url */
const fileAt = (url) =>
  url.startsWith(HOME) ? `./${url.slice(HOME.length).replace(/(index\.html)?([?#].*)?$/, "")}` : "";

/** @param {string} file */
const withoutHash = (file) => file.replace(/\.\w+(?=\.\w+$)/, "");
const GROUPS = new Map(Object.entries(FILES).map(([file, { group }]) => [withoutHash(file), group]));

/**
 * Notes the groups of these addresses, of any build. Returns whether any is new.
 * @param {string[]} urls
 */
function noteUse(urls) {
  const before = used.size;
  for (const url of urls) used.add(GROUPS.get(withoutHash(fileAt(url))));
  return used.size > before;
}

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** What any build has kept is still wanted. */
async function noteEarlierUse() {
  for (const name of await ownCaches()) noteUse((await (await caches.open(name)).keys()).map(({ url }) => url));
}

/** The copy is checked after each visit, once the page has had the processor to itself. */
const CHECK_DELAY_MS = 3000;

/**
 * @param {string} file
 * @param {Response | undefined} response
 */
async function isWhole(file, response) {
  if (!response?.ok) return false;
  const { integrity, parts } = FILES[file];
  if (parts) {
    const html = await response.clone().text();
    return parts.every((part) => html.includes(part));
  }
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return integrity === `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/**
 * A whole copy of a file, from the browser's cache or else from the host.
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function download(file) {
  // Some hosts have no directory index, and others know a page only by its folder.
  for (const url of FILES[file].parts ? [`${file}index.html`, file] : [file]) {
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
  const wanted = Object.keys(FILES).filter((file) => used.has(FILES[file].group));
  const fresh = await Promise.all(
    wanted.map(async (file) => {
      const kept = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
      return (await isWhole(file, kept).catch(() => false)) ? [] : [{ file, response: await download(file) }];
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(fresh.flat().map(({ file, response }) => cache.put(file, response)));
}

/** The game cannot start without one, so where no tab or copy has named any it is the browser's. */
function wantSomeLanguage() {
  const isLanguage = (/** @type {string | undefined} */ group) => `./${group}/` in FILES;
  const tags = [...navigator.languages, "en"].map((tag) => tag.split("-")[0]);
  if (![...used].some(isLanguage)) used.add(tags.find(isLanguage));
}

/** While it is set, the installation will itself fetch whatever comes to be wanted. */
let isInstalling = false;

async function install() {
  isInstalling = true;
  await noteEarlierUse();
  // After a rollback this cache may exist already, and `tidy` needs it to be the latest.
  await caches.delete(CACHE);
  try {
    // Tabs go on saying what they have used.
    for (let done = 0; done < used.size; ) {
      done = used.size;
      await completeCopy();
      wantSomeLanguage();
    }
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  } finally {
    isInstalling = false;
  }
}

/** Offline, or once the host has moved on, the copy stays as it is. */
const repair = () =>
  noteEarlierUse()
    .then(completeCopy)
    .catch(() => {});

let nextCheck = 0;
function checkSoon() {
  clearTimeout(nextCheck);
  nextCheck = setTimeout(repair, CHECK_DELAY_MS);
}

/** Deletes earlier builds, unless another tab may still be running one. */
async function tidy() {
  const tabs = await scope.clients.matchAll({ type: "window" });
  if (tabs.length > 1) return;
  // Caches are listed in order of creation; later ones belong to updates that are waiting.
  const names = await ownCaches();
  await Promise.all(names.slice(0, Math.max(names.indexOf(CACHE), 0)).map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function respond(request, file) {
  const isPage = file.endsWith("/");
  // This is how the page and its worker ask again for a file that they found damaged.
  if (request.cache === "reload" && !isPage) await repair();
  const own = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  // A tab that has not been updated asks for the hashed files of its own build.
  const older = own || isPage ? undefined : await caches.match(file, { ignoreVary: true });
  return own ?? older ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(scope.clients.claim()));
scope.addEventListener("message", (event) => {
  if (event.data === "activate") scope.skipWaiting();
  if (event.data.used && noteUse(event.data.used) && !isInstalling) event.waitUntil(repair());
  // Each tab sends its loader's address once it is running; this one is of this build.
  if (event.data === new URL(BOOT, HOME).href) event.waitUntil(tidy());
});
scope.addEventListener("fetch", (event) => {
  const { request } = event;
  const file = fileAt(request.url);
  // A folder that is not ours may hold another copy of the site.
  if (request.method !== "GET" || !(file in FILES || /^\.\/[^/]+$/.test(file))) return;
  const isNewUse = noteUse([request.url]);
  event.respondWith(respond(request, file));
  // Not with `waitUntil`, which would hold up an update.
  if (isNewUse || file.endsWith("/")) checkSoon();
});
