// Times the coach and the solver in Chromium, through the site's real worker.
//
//   node bench/coach.js [--quick]
//
// It builds and serves the site, and exits with 1 if the browser and the native build ever answer
// differently.

import { execFileSync, spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { chromiumOptions, serve } from "../e2e/support/programs.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Worker} PageWorker */
/** @typedef {{ms: number, firstMs: number, answers: any[]}} Reply */
/** @typedef {() => Promise<number>} Clock The processor seconds that pages and workers have used. */

const { values: flags } = parseArgs({
  options: { quick: { type: "boolean" } },
});
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const FREECELL = "target/release/freecell";
const SHARE = flags.quick ? 0.1 : 1;
const GAMES = 200 * SHARE;
const SCANS = [
  { name: "any win", deals: 20_000 * SHARE, flags: [] },
  { name: "vetting", deals: 20_000 * SHARE, flags: ["--max-moves", "100"], maxMoves: 100 },
  { name: "short wins", deals: 500 * SHARE, flags: ["--short"], short: true },
];

/** @param {string} program @param {string[]} args */
function run(program, ...args) {
  return execFileSync(program, args, {
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: ["ignore", "pipe", "inherit"],
  }).trim();
}

/** @param {string} text @returns {any[]} */
const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** @param {(string | number)[]} cells */
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** @param {string[]} titles */
function table(...titles) {
  console.log();
  row(...titles);
  row(...titles.map(() => "---"));
}

/**
 * Times are as the player feels them, so they hold only on an idle machine: one where the
 * processor time is about the elapsed time, and `busy` about 1.
 * @param {string} name @param {number[]} times @param {number} [target] @param {number} [busy]
 */
function timeRow(name, times, target, busy) {
  const sorted = times.toSorted((a, b) => a - b);
  /** @param {number} share */
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN;
  const goal = target ? `${target}${at(0.95) <= target ? "" : ", MISSED"}` : "";
  const figures = [0.5, 0.95, 1].map((share) => at(share).toFixed(1));
  row(name, times.length, ...figures, goal, busy?.toFixed(2) ?? "");
}

/** @param {string} name @param {unknown[]} all @param {(item: any) => boolean} test */
function shareRow(name, all, test) {
  const count = all.filter(test).length;
  row(name, `${count} of ${all.length}`, `${((100 * count) / all.length).toFixed(1)}%`);
}

/** @param {boolean} same */
function agreement(same) {
  if (!same) process.exitCode = 1;
  return same ? "yes" : "NO";
}

/**
 * Runs in the page: starts a worker, and defines `ask`, which times a request to its last answer.
 * @param {string} url
 */
function connect(url) {
  const worker = new Worker(url);
  let lastId = 0;
  /** @param {unknown} body @returns {Promise<Reply>} */
  const ask = (body) =>
    new Promise((resolve, reject) => {
      const id = ++lastId;
      const start = performance.now();
      /** @type {Reply} */
      const reply = { ms: 0, firstMs: 0, answers: [] };
      /** @param {MessageEvent<string>} event */
      const listen = (event) => {
        const { id: tag, body: answer } = JSON.parse(event.data);
        if (tag !== id) return;
        reply.ms = performance.now() - start;
        if (reply.answers.push(answer) === 1) reply.firstMs = reply.ms;
        if (answer.Failed) reject(new Error(answer.Failed));
        if (answer.Drawn || answer.Par || answer.Point) return;
        worker.removeEventListener("message", listen);
        resolve(reply);
      };
      worker.onerror = (event) => reject(new Error(`the worker failed: ${event.message}`));
      worker.addEventListener("message", listen);
      worker.postMessage(JSON.stringify({ id, body }));
    });
  Object.assign(globalThis, { ask });
}

/** @param {Page} page @param {unknown} body @returns {Promise<Reply>} */
const ask = (page, body) => page.evaluate((body) => Reflect.get(globalThis, "ask")(body), body);

/** @param {PageWorker} worker */
async function memory(worker) {
  // Wasm memory never shrinks, so its size is its peak.
  const bytes = await worker.evaluate("wasm_bindgen().then((w) => w.memory.buffer.byteLength)");
  return `${(Number(bytes) / 1e6).toFixed(0)} MB`;
}

/** @param {Page} page @param {Clock} rendererSeconds @param {any[]} games */
async function timeCoach(page, rendererSeconds, games) {
  /** @param {string} name @param {unknown[]} bodies @param {number} [target] */
  async function time(name, bodies, target) {
    const replies = [];
    const before = await rendererSeconds();
    for (const body of bodies) replies.push(await ask(page, body));
    const used = 1000 * ((await rendererSeconds()) - before);
    const times = replies.map((reply) => reply.ms);
    const elapsed = times.reduce((sum, ms) => sum + ms, 0);
    // The processor clock is too coarse for less than a second.
    timeRow(name, times, target, elapsed > 1000 ? used / elapsed : undefined);
    return replies;
  }
  /** @param {number} cells @param {string | null} difficulty */
  const deals = (cells, difficulty) => games.map((_, seed) => ({ Deal: { seed, cells, difficulty } }));
  /** @param {unknown[]} positions @param {boolean} short */
  const judge = (positions, short) => positions.map((position) => ({ Judge: { position, short } }));
  const positions = games.map((game) => game.position);
  const firstLost = games.flatMap((game) => game.firstLost ?? []);
  const reviews = games.map(({ start, rambling }) => ({ Review: { start, moves: rambling } }));
  const length = games.reduce((sum, game) => sum + game.rambling.length, 0) / games.length;

  table("Request", "Count", "Median, ms", "95th percentile", "Slowest", "Target", "CPU / elapsed");
  await time("New game", deals(4, null), 100);
  for (const level of ["easy", "medium", "hard", "expert"]) {
    await time(`New game, ${level}`, deals(4, level), 1000);
  }
  await time("New game, no cell", deals(0, null));
  const daily = await time(
    "Daily deal",
    games.map(({ day }) => ({ Daily: { day } })),
  );
  const assessed = await time(
    "Par and rating",
    games.map(({ start }) => ({ Assess: { start } })),
  );
  timeRow(
    "Par alone",
    assessed.map((reply) => reply.firstMs),
  );
  await time(
    "Hint at the deal",
    judge(
      games.map((game) => game.start),
      true,
    ),
    150,
  );
  await time("Hint after careless play", judge(positions, true), 150);
  const verdicts = await time("Verdict after careless play", judge(positions, false), 150);
  const losses = await time("Verdict just after a losing move", judge(firstLost, false), 150);
  const ways = await time(
    "Way back",
    games.map(({ start, careless }) => ({ WayBack: { start, moves: careless } })),
  );
  const reviewed = await time(`Review of ${length.toFixed(0)} moves`, reviews, 5000);

  const interrupting = [];
  for (const [index, review] of reviews.slice(0, GAMES / 5).entries()) {
    const background = ask(page, review);
    await page.waitForTimeout(20 + 7 * index);
    interrupting.push((await ask(page, judge(positions, true)[index])).ms);
    await background;
  }
  timeRow("Hint during a review", interrupting, 150);

  /** @param {Reply[]} replies */
  const last = (replies) => replies.map((reply) => reply.answers.at(-1));
  const found = last(ways).map((answer) => answer.WayBack.Found);
  const lostGames = found.filter((_, index) => games[index].firstLost);
  const points = reviewed.flatMap((reply) => reply.answers.flatMap((answer) => answer.Point ?? []));
  table("Answer", "Count", "Share");
  shareRow("Lost, after careless play", last(verdicts), (answer) => answer.Standing === "Lost");
  shareRow("Not known, after careless play", last(verdicts), (answer) => answer.Standing === "Unknown");
  shareRow("Not known, just after a losing move", last(losses), (answer) => answer.Standing === "Unknown");
  shareRow("Losing move not proved", lostGames, (way) => !way?.proved);
  shareRow("Losing move given a reason", lostGames, (way) => way?.reason);
  shareRow("Review point not known", points, (point) => point.outlook === "Unknown");
  shareRow('Rating only "at most"', last(assessed), (answer) => !answer.Rated?.settled);

  const same = games.every((game, index) =>
    isDeepStrictEqual([game.daily, game.assessed], [daily[index]?.answers, assessed[index]?.answers]),
  );
  console.log(`\nSame daily deals, pars and ratings as natively: ${agreement(same)}`);
}

/** A native scan, written as the worker's is, and its processor time. @param {string[]} args */
function nativeScan(args) {
  // The second line of `times` is what the shell's children used, as in `0m1.5s 0m0.1s`.
  const shell = ["-c", '"$@" && times >&2', "sh", FREECELL, "scan", ...args, "--jobs", "1", "--json"];
  const { status, stdout, stderr } = spawnSync("sh", shell, {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new Error(`freecell scan failed: ${stderr}`);
  const times = [...stderr.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  const lines = jsonLines(stdout).map((deal) => `${deal.verdict} ${deal.positions} ${deal.solution ?? ""}`.trim());
  return {
    seconds: times.reduce((sum, [, m, s]) => sum + 60 * Number(m) + Number(s), 0),
    text: `${lines.join("\n")}\n`,
  };
}

/** @param {import("@playwright/test").Browser} browser @returns {Promise<Clock>} */
async function rendererClock(browser) {
  const session = await browser.newBrowserCDPSession();
  return async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const renderers = processInfo.filter(({ type }) => type === "renderer");
    return renderers.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
}

/** @param {PageWorker} worker @param {Clock} rendererSeconds */
async function timeScans(worker, rendererSeconds) {
  table("Solver", "Deals", "Native, CPU s", "Chromium, CPU s", "Ratio (at most 2)", "Same answers");
  for (const { name, deals, flags, maxMoves, short = false } of SCANS) {
    const native = nativeScan(["1", String(deals), ...flags]);
    const before = await rendererSeconds();
    const text = await worker.evaluate(`wasm_bindgen.scan(1, ${deals}, ${maxMoves}, ${short})`);
    const seconds = (await rendererSeconds()) - before;
    const figures = [native.seconds, seconds, seconds / native.seconds].map((x) => x.toFixed(2));
    row(name, deals, ...figures, agreement(text === native.text));
  }
}

/** @param {string} site @param {any[]} games */
async function measure(site, games) {
  const browser = await chromium.launch(chromiumOptions());
  try {
    // An empty page of the site's origin, so that the game's own worker does not compete.
    const page = await browser.newPage();
    const blank = new URL("bench", site).href;
    await page.route(blank, (route) => route.fulfill({ contentType: "text/html", body: "" }));
    await page.goto(blank);
    await page.unrouteAll();
    const path = await page.evaluate(async (site) => {
      const html = new DOMParser().parseFromString(await (await fetch(site)).text(), "text/html");
      return html.querySelector('meta[name="worker"]')?.getAttribute("content");
    }, site);
    if (!path) throw new Error(`${site} names no worker`);

    console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0]?.model}`);
    const started = page.waitForEvent("worker");
    const start = performance.now();
    await page.evaluate(connect, new URL(path, site).href);
    await ask(page, { Deal: { seed: 0, cells: 4, difficulty: null } });
    console.log(`From starting the worker to its first deal: ${(performance.now() - start).toFixed(0)} ms`);
    const worker = await started;

    const clock = await rendererClock(browser);
    await timeCoach(page, clock, games);
    console.log(`Peak wasm memory of the coach: ${await memory(worker)}`);
    await timeScans(worker, clock);
    console.log(`\nPeak wasm memory after the scans: ${await memory(worker)}`);
  } finally {
    await browser.close();
  }
}

const example = ["--release", "--quiet", "--package", "freecell-worker", "--example", "games"];
const games = jsonLines(run("cargo", "run", ...example, String(GAMES)));
run("cargo", "build", "--release");
const server = await serve(FREECELL);
try {
  await measure(server.url, games);
} finally {
  server.stop();
}
