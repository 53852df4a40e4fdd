// The page's weight, start-up time and smoothness, beside those of an earlier commit:
//   cargo build --release && node bench/page.js [weight] [start] [game]
// It builds that commit in target/baseline, unless BASELINE names its binary, and exits 1 if a
// limit is passed. FREECELL names another binary to measure.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync } from "node:fs";
import { createServer, get } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";

const ROOT = join(import.meta.dirname, "..");
process.env.FREECELL ??= join(ROOT, "target/release/freecell");
const { binary, chromiumOptions, serve } = await import("../e2e/support/programs.js");
const { Table } = await import("../e2e/support/table.js");

const PARTS = ["weight", "start", "game"];
const BASELINE_COMMIT = "6251fdb";
const BYTES_PER_MS = 1_600_000 / 8 / 1000;
const LATENCY_MS = 150;
const CPU_SLOWDOWN = 4;
const VISITS = 9;
/** Opening and closing tabs keeps the browser's other processes busy for a moment. */
const SETTLE_MS = 1500;

/** @typedef {{url: string}} Build */

function buildBaseline() {
  const folder = join(ROOT, "target/baseline", BASELINE_COMMIT);
  const binary = join(folder, "target/release/freecell");
  if (!existsSync(binary)) {
    mkdirSync(folder, { recursive: true });
    execFileSync("git", ["archive", "--output", join(folder, "source.tar"), BASELINE_COMMIT], { cwd: ROOT });
    execFileSync("tar", ["-xf", "source.tar"], { cwd: folder });
    execFileSync("cargo", ["build", "--release", "--locked", "--target-dir", "target"], {
      cwd: folder,
      stdio: "inherit",
    });
  }
  return binary;
}

/** @type {(name: string, ...cells: string[]) => void} */
const printRow = (name, ...cells) => console.log(name.padEnd(56) + cells.map((cell) => cell.padStart(11)).join(""));

/**
 * @param {string} name
 * @param {number[]} figures This build's, then the baseline's.
 * @param {{most?: number, ratio?: number}} limit
 */
function report(name, [figure, baseline], { most, ratio } = {}) {
  const limit = ratio ? ratio * baseline : (most ?? Infinity);
  if (!(figure <= limit)) process.exitCode = 1;
  const share = baseline > 0 ? (figure / baseline).toFixed(2) : "";
  printRow(name, figure.toFixed(1), baseline.toFixed(1), share, String(ratio ?? most ?? ""));
}

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * A response as it is sent, still compressed.
 * @param {URL} url
 * @param {import("node:http").OutgoingHttpHeaders} headers
 */
async function fetchRaw(url, headers) {
  const [response] = /** @type {[import("node:http").IncomingMessage]} */ (
    await once(get(url, { headers }), "response")
  );
  return { response, body: Buffer.concat(await response.toArray()) };
}

/**
 * What a first visit downloads, offline copy included: KB as sent, by each file's name without its hash.
 * @param {import("@playwright/test").Browser} browser
 * @param {Build} build
 */
async function fileSizes(browser, { url }) {
  const line = await slowLine(url);
  const context = await browser.newContext();
  await visit(await slowTab(context), line.url);
  await sleep(SETTLE_MS);
  await context.close();
  line.stop();
  return line.sizes;
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {Build[]} builds
 */
async function weight(browser, builds) {
  /** @type {Record<string, number>[]} */
  const sizes = [];
  for (const build of builds) sizes.push(await fileSizes(browser, build));
  for (const name of new Set(sizes.flatMap(Object.keys))) {
    printRow(`  ${name}`, ...sizes.map((build) => build[name]?.toFixed(1) ?? ""));
  }
  const totals = sizes.map((build) => Object.values(build).reduce((total, size) => total + size));
  report("A first visit and its offline copy, with Brotli (KB)", totals);
}

/**
 * A slow line to the site. Chromium's own throttling would leave the workers' requests out.
 * @param {string} site
 */
async function slowLine(site) {
  let freeAt = 0;
  /** @type {Record<string, number>} */
  const sizes = {};
  const line = createServer(async (request, reply) => {
    const [{ response, body }] = await Promise.all([
      fetchRaw(new URL(request.url ?? "", site), request.headers),
      sleep(LATENCY_MS),
    ]);
    const name = new URL(request.url ?? "", site).pathname.replace(/\.[0-9a-f]{10}\./, ".");
    sizes[name] = (sizes[name] ?? 0) + body.length / 1000;
    reply.writeHead(response.statusCode ?? 500, response.headers);
    // Responses share the line, a packet at a time.
    for (let sent = 0; sent < body.length; sent += 4000) {
      const packet = body.subarray(sent, sent + 4000);
      freeAt = Math.max(freeAt, performance.now() - 2) + packet.length / BYTES_PER_MS;
      await sleep(freeAt - performance.now());
      reply.write(packet);
    }
    reply.end();
  });
  await once(line.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (line.address());
  return { url: `http://127.0.0.1:${port}/`, sizes, stop: () => line.close().closeAllConnections() };
}

/**
 * A slowed tab that logs the time of the first frame to show a vetted game.
 * @param {import("@playwright/test").BrowserContext} context
 */
async function slowTab(context) {
  const page = await context.newPage();
  await sleep(SETTLE_MS);
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(() => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector("[data-deal] [data-pile]")) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => console.log(performance.now())));
    });
    watcher.observe(document, { subtree: true, attributeFilter: ["data-deal", "data-pile"] });
  });
  return page;
}

/**
 * Milliseconds from asking for the page to that frame.
 * @param {import("@playwright/test").Page} page
 * @param {string} url
 */
async function visit(page, url) {
  const [message] = await Promise.all([page.waitForEvent("console"), page.goto(url, { waitUntil: "commit" })]);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  return Number(message.text());
}

/**
 * One player's first visit, and two later ones.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
async function threeVisits(browser, url) {
  const context = await browser.newContext({ viewport: { width: 390, height: 844 } });
  const page = await slowTab(context);
  const first = await visit(page, url);
  await sleep(SETTLE_MS);
  const sameTab = await visit(page, url);
  await sleep(SETTLE_MS);
  await page.close();
  const newTab = await visit(await slowTab(context), url);
  await context.close();
  return { first, sameTab, newTab };
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {Build[]} builds
 */
async function startUp(browser, builds) {
  const lines = await Promise.all(builds.map(({ url }) => slowLine(url)));
  /** @type {Awaited<ReturnType<typeof threeVisits>>[][]} */
  const times = builds.map(() => []);
  // The builds take turns, since the machine's speed drifts.
  for (let run = 0; run < VISITS; run++) {
    for (const [index, line] of lines.entries()) times[index].push(await threeVisits(browser, line.url));
  }
  for (const line of lines) line.stop();
  /** @param {"first" | "sameTab" | "newTab"} kind */
  const medians = (kind) => times.map((runs) => median(runs.map((run) => run[kind])));
  report(`First visit to a vetted game, median of ${VISITS} (ms)`, medians("first"), { ratio: 1.1 });
  report("Later visit, in the same tab (ms)", medians("sameTab"));
  report("Later visit, in a new tab (ms)", medians("newTab"), { ratio: 1.1 });
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 */
async function playGame(browser, site) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const table = await new Table(page).open(`${site}?deal=617`);
  await table.act("menu");
  // The baseline has this switch in the menu itself.
  if ((await table.sheet.getByRole("switch").count()) === 0)
    await table.sheet.locator("[data-same-as=settings]").click();
  await table.sheet.getByRole("switch", { name: /verdict/i }).click();
  await table.closeSheet();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const layouts = async () => {
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
    return (
      (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "LayoutCount")?.value ??
      Number.NaN
    );
  };

  // The first such call loads Playwright's own script into the page, which is no task of the game's.
  await page.waitForFunction(() => true);

  let dragLayouts = 0;
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "devtools.timeline"] });
  await table.win(async (card, target, _, index) => {
    await page.waitForFunction(() => document.getAnimations().length === 0);
    if (index % 2 === 0) return table.move(card, target);
    const [from, to] = [await table.pointOn(card), await table.pointOn(target)];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(from.x + 12, from.y + 12);
    const before = await layouts();
    await page.mouse.move(to.x, to.y, { steps: 12 });
    dragLayouts += (await layouts()) - before;
    await page.mouse.up();
  });
  await sleep(4000);

  /** @type {{name: string, pid: number, tid: number, dur?: number}[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const main = events.find(({ name }) => name === "Layout");
  const tasks = events.filter(({ name, pid, tid }) => name === "RunTask" && pid === main?.pid && tid === main?.tid);
  const longest = tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur), tasks.length > 0 ? 0 : Number.NaN);
  await page.close();
  return { longestTask: longest / 1000, dragLayouts };
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {Build[]} builds
 */
async function smoothness(browser, builds) {
  const games = [];
  for (const { url } of builds) games.push(await playGame(browser, url));
  const [tasks, layouts] = [games.map((game) => game.longestTask), games.map((game) => game.dragLayouts)];
  report("Longest main-thread task in a game, live verdict on (ms)", tasks, { most: 50 });
  report("Layouts while dragging", layouts, { most: 0 });
}

const { positionals } = parseArgs({ allowPositionals: true });
const unknown = positionals.find((part) => !PARTS.includes(part));
if (unknown) throw new Error(`${unknown} is not one of ${PARTS.join(", ")}`);
const parts = positionals.length > 0 ? positionals : PARTS;

const binaries = [binary, process.env.BASELINE ?? buildBaseline()];
const servers = await Promise.all(binaries.map((binary) => serve(binary)));
const browser = await chromium.launch(chromiumOptions());
try {
  printRow("", "this build", BASELINE_COMMIT, "ratio", "limit");
  if (parts.includes("weight")) await weight(browser, servers);
  if (parts.includes("start")) await startUp(browser, servers);
  if (parts.includes("game")) await smoothness(browser, servers);
} finally {
  await browser.close();
  for (const server of servers) server.stop();
}
