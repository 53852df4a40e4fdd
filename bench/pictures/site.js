// Takes screenshots of our own site, each with its board, for score.py. Then times the page's reader on the
// one of 1920x1080, and weighs what it downloads:
//   cargo build --release && node bench/pictures/site.js FOLDER

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";

process.env.FREECELL ??= join(import.meta.dirname, "../../target/release/freecell");
const { chromiumOptions, serve } = await import("../../e2e/support/programs.js");

/** Width, height, and pixels for each of the page's. */
const SCREENS = [
  [1920, 1080, 1],
  [1440, 900, 1],
  [1024, 600, 1],
  [768, 1024, 2],
  [390, 844, 3],
  [320, 568, 1],
  [844, 390, 2],
  [568, 320, 1],
];
const LOOKS = [
  { lang: "fr", theme: "light", hasFourColours: false },
  { lang: "en", theme: "dark", hasFourColours: true },
  { lang: "de", theme: "dark", hasFourColours: false },
];

const folder = process.argv[2];
mkdirSync(folder, { recursive: true });
const count = String(SCREENS.length * LOOKS.length);
const boards = execFileSync("python3", [join(import.meta.dirname, "boards.py"), count], { encoding: "utf8" }).split(
  "\n\n",
);
const server = await serve();
const browser = await chromium.launch(chromiumOptions());
try {
  for (const [index, [width, height, deviceScaleFactor]] of SCREENS.entries()) {
    const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor, reducedMotion: "reduce" });
    page.setDefaultTimeout(120_000);
    for (const [turn, look] of LOOKS.entries()) {
      const board = boards[index * LOOKS.length + ((turn + index) % LOOKS.length)];
      await page.goto(`${server.url}?lang=${look.lang}&board=${encodeURIComponent(board)}`);
      await page.locator("[data-card]").nth(51).waitFor({ state: "attached" });
      await page.evaluate(({ theme, hasFourColours }) => {
        document.documentElement.dataset.theme = theme;
        document.documentElement.toggleAttribute("data-four-colours", hasFourColours);
      }, look);
      const name = join(folder, `${width}x${height}-${look.lang}`);
      await page.screenshot({ path: `${name}.png`, animations: "disabled" });
      writeFileSync(`${name}.txt`, board);
    }
    await page.close();
  }

  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(server.url);
  const picture = readFileSync(join(folder, "1920x1080-fr.png")).toString("base64");
  const { script, times } = await page.evaluate(timeReader, picture);
  console.log(`1920x1080, from a new worker to its answer: ${times.map(Math.round).join(", ")} ms`);
  const wasm = (await (await fetch(script)).text()).match(/picture\.\w+\.wasm/)?.[0] ?? "";
  let bytes = 0;
  for (const url of [script, new URL(wasm, script)]) {
    bytes += Number((await fetch(url, { headers: { "accept-encoding": "br" } })).headers.get("content-length"));
  }
  console.log(`Download: ${Math.round(bytes / 1000)} KB`);
} finally {
  await browser.close();
  server.stop();
}

/** @param {string} base64 */
async function timeReader(base64) {
  const file = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
  const script = document.querySelector("meta[name=picture]")?.getAttribute("content") ?? "";
  const times = [];
  while (times.length < 5) {
    const start = performance.now();
    const worker = new Worker(script);
    worker.postMessage(file);
    const { data } = await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
    // A refusal takes three bytes.
    if (data.length < 100) throw new Error("the reader found no board");
    times.push(performance.now() - start);
    worker.terminate();
  }
  return { script, times };
}
