// Starts the page, and keeps the offline copy up to date.
// The build pastes in wasm-bindgen's glue, the shared parts and the files' addresses.

/* {{include:page-glue.js}} */
/* {{include:languages.js}} */
/* {{include:register.js}} */

/**
 * What crates/web exports.
 * @typedef {(options: {module_or_path: Response}) => Promise<unknown>} Load
 * @typedef {(tag: string, text: string, fetch: typeof fetchLanguage, firstDeal: string) => void} Start
 * @type {Load & {start: Start, offerUpdate: (accept: () => void) => void}}
 */
// @ts-expect-error: the glue declares it.
const page = wasm_bindgen;

const root = document.documentElement;

/** The offline copy is fetched once the first game has had the network to itself. */
const OFFLINE_DELAY_MS = 1000;

/** Deals that the solver won during the build, each with its win. A new player is given one. */
const FIRST_DEALS = "{{include:deals.txt}}".split(" ");

/**
 * The page may be in a language's folder, but this script is at the site's root.
 * @param {string} url
 */
const fromRoot = (url) => new URL(url, import.meta.url);

/**
 * Tells rescue.js, which may run before or after this script, how the start is going.
 * @param {"loading" | "running" | "failed"} stage
 */
function reach(stage) {
  root.dataset.boot = stage;
  dispatchEvent(new Event("boot"));
}

/** @param {string} tag */
async function fetchLanguage(tag) {
  const { url, integrity } = CATALOGUES[tag];
  const address = fromRoot(url);
  // The browser's own copy may be the damaged one.
  const response = await fetch(address, { integrity }).catch(() => fetch(address, { integrity, cache: "reload" }));
  return response.text();
}

/** The most wanted language that can be had, which offline may be any. It travels beside the wasm. */
async function firstLanguage() {
  for (const tag of wantedLanguages()) {
    const text = await fetchLanguage(tag).catch(() => undefined);
    if (text) return { tag, text };
  }
  throw new Error("Failed to fetch any language");
}

/** Gives the page its language's manifest, and takes it out of the folder of any other language. */
function followLanguage() {
  const manifest = fromRoot(`${root.lang}/manifest.webmanifest`).href;
  const link = document.querySelector("link[rel=manifest]");
  if (link instanceof HTMLLinkElement && link.href !== manifest) link.href = manifest;
  if (root.dataset.pageLang && root.dataset.pageLang !== root.lang) {
    delete root.dataset.pageLang;
    history.replaceState(history.state, "", fromRoot(`./${location.search}`));
  }
}

async function boot() {
  // These must outlast a change of folder.
  for (const meta of document.querySelectorAll("meta")) {
    if ("address" in meta.dataset) meta.content = new URL(meta.content, location.href).href;
  }
  const loadPage = async () => {
    // These are the options of the page's preload: with any others, WebKit downloads it twice.
    const wasm = await fetch(fromRoot("{{url:page.wasm}}"), { mode: "no-cors", credentials: "include" });
    await page({ module_or_path: wasm });
  };
  const [{ tag, text }] = await Promise.all([firstLanguage(), loadPage()]);
  document.getElementById("splash")?.remove();
  new MutationObserver(followLanguage).observe(root, { attributeFilter: ["lang"] });
  page.start(tag, text, fetchLanguage, FIRST_DEALS[Math.floor(Math.random() * FIRST_DEALS.length)]);
  reach("running");
  setTimeout(() => keepOffline().catch(() => {}), OFFLINE_DELAY_MS);
}

/** Fails where there is no service worker; the game needs none. */
async function keepOffline() {
  const registration = await register(fromRoot("{{url:sw.js}}"));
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
