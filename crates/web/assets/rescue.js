// Says why the game does not start, and replaces files that the browser cached in a damaged state.
// It stands apart from boot.js, since that may be the damaged file.
// The build fills in the files' addresses and checksums.

/* {{include:languages.js}} */

/** What the game needs in order to start. */
const FILES = [
  { url: "{{url:boot.js}}", integrity: "{{integrity:boot.js}}" },
  { url: "{{url:style.css}}", integrity: "{{integrity:style.css}}" },
  { url: "{{url:page.wasm}}", integrity: "{{integrity:page.wasm}}" },
  CATALOGUES[wantedLanguages()[0]],
];

/** How long the page may stay blank while boot.js is on its way. */
const BLANK_MS = 1000;

/** How long the game may take to download before the page says so. */
const SLOW_MS = 8000;

/** A module that declares one function type, with a reference and a SIMD vector as its parameters. */
const PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 2, 111, 123, 0]);

const root = document.documentElement;
let hasFailed = false;

/**
 * Shows one of the page's messages, in the most wanted language that it has, or none.
 * @param {"unsupported" | "slow" | "incomplete" | "broken"} [id]
 */
function show(id) {
  const versions = wantedLanguages().map((tag) => document.querySelector(`[data-failure="${id}"][lang="${tag}"]`));
  const shown = versions.find(Boolean);
  for (const message of document.querySelectorAll(".failure")) message.toggleAttribute("hidden", message !== shown);
}

/**
 * @param {(typeof FILES)[number]} file
 * @param {RequestCache} cache
 */
async function isWhole({ url, integrity }, cache) {
  try {
    return (await fetch(new URL(url, import.meta.url), { integrity, cache })).ok;
  } catch {
    return false;
  }
}

/**
 * Checks the browser's copy of a file, and downloads it again if it is damaged.
 * @param {(typeof FILES)[number]} file
 * @returns {Promise<"whole" | "repaired" | "damaged">}
 */
async function repair(file) {
  if (await isWhole(file, "default")) return "whole";
  return (await isWhole(file, "reload")) && (await isWhole(file, "default")) ? "repaired" : "damaged";
}

/** Reloading alone would never leave an offline copy that cannot start. */
async function takeAnyUpdate() {
  const registration = await navigator.serviceWorker.register(new URL("{{url:sw.js}}", import.meta.url));
  registration.waiting?.postMessage("activate");
  await registration.update();
}

async function fail() {
  hasFailed = true;
  if (!globalThis.WebAssembly?.validate(PROBE)) return show("unsupported");
  show("broken");
  const states = await Promise.all(FILES.map(repair));
  if (states.includes("damaged")) show("incomplete");
  else if (states.includes("repaired")) location.reload();
  await takeAnyUpdate().catch(() => {});
}

function watch() {
  if (hasFailed) return;
  const stage = root.dataset.boot;
  // Once the page has loaded, a boot.js that has said nothing never will.
  if (stage === "failed" || (!stage && document.readyState === "complete")) fail();
  else if (stage === "running") show();
}

addEventListener("boot", watch);
addEventListener("load", watch);
watch();

setTimeout(() => document.querySelector("script[blocking]")?.removeAttribute("blocking"), BLANK_MS);
setTimeout(() => hasFailed || root.dataset.boot === "running" || show("slow"), SLOW_MS);

addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-retry]")) location.reload();
});
