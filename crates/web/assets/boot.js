// Starts the page and its worker, and keeps the offline copy up to date.
// The build pastes in wasm-bindgen's glue and the files' addresses.

/* {{include:page-glue.js}} */

/**
 * What crates/web exports.
 * @typedef {(options: {module_or_path: Response}) => Promise<unknown>} Load
 * @typedef {(worker: Worker | undefined, tag: string, text: string, fetch: typeof fetchLanguage) => void} Start
 * @type {Load & {start: Start, offerUpdate: (accept: () => void) => void}}
 */
// @ts-expect-error: the glue declares it.
const page = wasm_bindgen;

/** The offline copy is fetched once the first game has had the network to itself. */
const OFFLINE_DELAY_MS = 1000;

/**
 * On a first visit, the worker is asked for once this much of the page's wasm is in. Asked for
 * sooner, it would delay the page; this way it arrives while the page is being drawn.
 */
const HEAD_START_BYTES = 0.5 * Number("{{size:page.wasm}}");

/**
 * Tells rescue.js, which may run before or after this script, how the start is going.
 * @param {"loading" | "running" | "failed"} stage
 */
function reach(stage) {
  document.documentElement.dataset.boot = stage;
  dispatchEvent(new Event("boot"));
}

/** @param {Response} response */
async function headStart(response) {
  const reader = response.clone().body?.getReader();
  for (let received = 0; received < HEAD_START_BYTES; ) {
    const chunk = (await reader?.read())?.value;
    received += chunk?.length ?? Infinity;
  }
}

/**
 * The address and the checksum of each language's catalogue, by tag.
 * @type {Record<string, {url: string, integrity: string}>}
 */
const CATALOGUES = JSON.parse(`{{include:catalogues.json}}`);

/** @param {string} tag */
async function fetchLanguage(tag) {
  const { url, integrity } = CATALOGUES[tag];
  const address = new URL(url, import.meta.url);
  // The browser's own copy may be the damaged one.
  const response = await fetch(address, { integrity }).catch(() => fetch(address, { integrity, cache: "reload" }));
  return response.text();
}

function savedLanguage() {
  try {
    return JSON.parse(localStorage["freecell.3.settings"] ?? localStorage["freecell.settings"]).lang;
  } catch {
    return undefined;
  }
}

/**
 * The most wanted language that can be had, which offline may be any. The core has the last word;
 * choosing here as it does lets the catalogue travel beside it.
 */
async function firstLanguage() {
  const linked = new URLSearchParams(location.search).get("lang");
  const wishes = [linked, document.documentElement.dataset.pageLang, savedLanguage(), ...navigator.languages, "en"];
  const tags = wishes.map((wish) => String(wish).toLowerCase().split(/[-_]/)[0]);
  for (const tag of new Set([...tags, ...Object.keys(CATALOGUES)])) {
    const text = Object.hasOwn(CATALOGUES, tag) && (await fetchLanguage(tag).catch(() => undefined));
    if (text) return { tag, text };
  }
  throw new Error("Failed to fetch any language");
}

async function boot() {
  /** @type {Worker | undefined} */
  let worker;
  const startWorker = () => {
    try {
      worker = new Worker("{{url:worker.js}}");
      worker.addEventListener("error", () => {
        worker = undefined;
      });
    } catch {
      // The page tries again when it first needs the coach, and says so if it cannot.
    }
  };
  // A later visit has a game or a vetted deal in storage, and starts the worker after its first frame.
  const isLaterVisit = Boolean(navigator.serviceWorker?.controller);
  const loadPage = async () => {
    // These are the options of the preload in index.html: with any others, WebKit downloads it twice.
    const wasm = await fetch("{{url:page.wasm}}", { mode: "no-cors", credentials: "include" });
    await Promise.all([isLaterVisit || headStart(wasm).then(startWorker), page({ module_or_path: wasm })]);
  };
  const [{ tag, text }] = await Promise.all([firstLanguage(), loadPage()]);
  document.getElementById("splash")?.remove();
  page.start(worker, tag, text, fetchLanguage);
  reach("running");
  setTimeout(() => keepOffline().catch(() => {}), OFFLINE_DELAY_MS);
}

/** Fails where there is no service worker, as over plain http; the game needs none. */
async function keepOffline() {
  const registration = await navigator.serviceWorker.register("sw.js");
  registration.active?.postMessage(import.meta.url);
  /** @param {ServiceWorker | null} version */
  const offerWhenReady = (version) => {
    // With none active it is a first install, even if a site in a parent folder controls this tab.
    if (!version || !registration.active) return;
    const offer = () => version.state === "installed" && page.offerUpdate(() => switchTo(version));
    version.addEventListener("statechange", offer);
    offer();
  };
  offerWhenReady(registration.waiting ?? registration.installing);
  registration.addEventListener("updatefound", () => offerWhenReady(registration.installing));
  // An installed app may stay open for weeks without ever loading a page.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

/**
 * Reloads this tab alone into a new version; the others keep their files until they close.
 * @param {ServiceWorker} version
 */
function switchTo(version) {
  const reloadOnceTaken = () => version.state !== "installed" && location.reload();
  version.addEventListener("statechange", reloadOnceTaken);
  version.postMessage("activate");
  reloadOnceTaken();
}

if (typeof WebAssembly === "object") {
  reach("loading");
  // A panic in the page's wasm surfaces as one of these.
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && reach("failed"));
  boot().catch((error) => {
    console.error(error);
    reach("failed");
  });
} else {
  reach("failed");
}
