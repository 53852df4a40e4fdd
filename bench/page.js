// The page's weight, start-up time and smoothness:
//   cargo build --release && node bench/page.js
// It prints each figure beside its target, and exits 1 if one is missed.

import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer, get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";

process.env.FREECELL ??= join(import.meta.dirname, "../target/release/freecell");
const { chromiumOptions, freecell, serve } = await import("../e2e/support/programs.js");
const { Table } = await import("../e2e/support/table.js");

const BYTES_PER_MS = 1_600_000 / 8 / 1000;
const LATENCY_MS = 150;
const CPU_SLOWDOWN = 4;
const VISITS = 9;
/** Opening and closing tabs keeps the browser's other processes busy for a moment. */
const SETTLE_MS = 1500;

/**
 * @param {string} name
 * @param {number} value
 * @param {number} target
 * @param {string} unit
 */
function report(name, value, target, unit) {
  if (!(value <= target)) process.exitCode = 1;
  console.log(`${name.padEnd(52)}${value.toFixed(0).padStart(6)} ${unit.padEnd(3)} (at most ${target})`);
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

/** @param {string} site */
async function weight(site) {
  const folder = mkdtempSync(join(tmpdir(), "freecell-"));
  freecell(["export", folder]);
  const names = readdirSync(folder).filter((name) => !/^\.|^icon-.*png$|\.(br|gz)$/.test(name));
  rmSync(folder, { recursive: true });
  let total = 0;
  for (const name of names) {
    const { body } = await fetchRaw(new URL(name, site), { "accept-encoding": "br" });
    console.log(`  ${name.padEnd(34)}${(body.length / 1000).toFixed(1).padStart(7)} KB`);
    total += body.length;
  }
  report("Whole site with Brotli, install icons aside", total / 1000, 350, "KB");
}

/**
 * A slow line to the site. Chromium's own throttling would leave the workers' requests out.
 * @param {string} site
 */
async function slowLine(site) {
  let freeAt = 0;
  const line = createServer(async (request, reply) => {
    const [{ response, body }] = await Promise.all([
      fetchRaw(new URL(request.url ?? "", site), request.headers),
      sleep(LATENCY_MS),
    ]);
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
  return { url: `http://127.0.0.1:${port}/`, stop: () => line.close().closeAllConnections() };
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
  await sleep(SETTLE_MS);
  return Number(message.text());
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 */
async function startUp(browser, site) {
  const line = await slowLine(site);
  /** @type {number[][]} */
  const [first, sameTab, newTab] = [[], [], []];
  for (let run = 0; run < VISITS; run++) {
    const context = await browser.newContext({ viewport: { width: 390, height: 844 } });
    const page = await slowTab(context);
    first.push(await visit(page, line.url));
    sameTab.push(await visit(page, line.url));
    await page.close();
    newTab.push(await visit(await slowTab(context), line.url));
    await context.close();
  }
  line.stop();
  report(`First visit to a vetted game, median of ${VISITS}`, median(first), 2500, "ms");
  report("Later visit, in the same tab", median(sameTab), 500, "ms");
  report("Later visit, in a new tab", median(newTab), 500, "ms");
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 */
async function smoothness(browser, site) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const table = await new Table(page).open(`${site}?deal=617`);
  await table.act("menu");
  await table.sheet.getByRole("switch").click();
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
  report("Longest main-thread task in a game, live verdict on", longest / 1000, 50, "ms");
  report("Layouts while dragging", dragLayouts, 0, "");
  await page.close();
}

const server = await serve();
const browser = await chromium.launch(chromiumOptions());
try {
  await weight(server.url);
  await startUp(browser, server.url);
  await smoothness(browser, server.url);
} finally {
  await browser.close();
  server.stop();
}
