// Says why the game does not start, and replaces files that the browser cached in a damaged state.
// It stands apart from boot.js, since that may be the damaged file.
// The build fills in the files' addresses and checksums.

/** What the game needs in order to start. */
const FILES = [
  { url: "{{url:boot.js}}", integrity: "{{integrity:boot.js}}" },
  { url: "{{url:style.css}}", integrity: "{{integrity:style.css}}" },
  { url: "{{url:page.wasm}}", integrity: "{{integrity:page.wasm}}" },
];

/** How long the game may take to download before the page says so. */
const SLOW_MS = 8000;

/** A module that declares one function type, with a reference and a SIMD vector as its parameters. */
const PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 2, 111, 123, 0]);

const root = document.documentElement;
let hasFailed = false;

/**
 * Shows one of the messages of index.html, or none.
 * @param {"unsupported" | "slow" | "incomplete" | "broken"} [id]
 */
function show(id) {
  for (const message of document.querySelectorAll(".failure")) message.toggleAttribute("hidden", message.id !== id);
  if (id !== "unsupported") return;
  // Without the game, the help is the page.
  root.classList.add("unsupported");
  for (const packed of document.querySelectorAll(".packed")) packed.outerHTML = packed.textContent;
}

/**
 * @param {(typeof FILES)[number]} file
 * @param {RequestCache} cache
 */
async function isWhole({ url, integrity }, cache) {
  try {
    return (await fetch(url, { integrity, cache })).ok;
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
  const registration = await navigator.serviceWorker.register("sw.js");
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

setTimeout(() => hasFailed || root.dataset.boot === "running" || show("slow"), SLOW_MS);

addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-retry]")) location.reload();
});
