// Times the coach and the solver in Chromium, through the site's real worker.
//
//   node bench/coach.js [--quick] [--analysis]
//
// It builds and serves the site with the worker's `bench` feature, which adds JSON and a scan, and
// exits with 1 if the browser and the native build ever answer differently.

import { execFileSync, spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { chromiumOptions, serve } from "../e2e/support/programs.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Worker} PageWorker */
/** @typedef {{ms: number, times: number[], answers: any[]}} Reply Each answer, and when it came. */
/** @typedef {() => Promise<number>} Clock The processor seconds that pages and workers have used. */

const { values: flags } = parseArgs({
  options: { quick: { type: "boolean" }, analysis: { type: "boolean" } },
});
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const FREECELL = "target/release/freecell";
const SHARE = flags.quick ? 0.1 : 1;
const GAMES = 200 * SHARE;
const PROOFS = { deals: 60 * SHARE, patienceMs: 5000 };
const REVIEWS = { games: 10 * SHARE, patienceMs: 10_000 };
const ANALYSES = { games: 10 * SHARE, everyNthMove: 5, patienceMs: 2000 };
const RELATIVES = [
  { game: "relaxed", columns: 8, cells: 4 },
  { game: "bakers", columns: 8, cells: 4 },
  { game: "forecell", columns: 8, cells: 4 },
  { game: "eight-off", columns: 8, cells: 8 },
  { game: "seahaven", columns: 10, cells: 4 },
];
const SCANS = [
  { name: "any win", deals: 10_000 * SHARE, flags: [] },
  { name: "vetting", deals: 10_000 * SHARE, flags: ["--max-moves", "100"], maxMoves: 100 },
  { name: "short wins", deals: 200 * SHARE, flags: ["--short"], short: true },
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
 * @param {string} name @param {number[]} times @param {number} [busy]
 */
function timeRow(name, times, busy) {
  const sorted = times.toSorted((a, b) => a - b);
  /** @param {number} share */
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN;
  const figures = [0.5, 0.95, 1].map((share) => at(share).toFixed(1));
  row(name, times.length, ...figures, busy?.toFixed(2) ?? "");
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
 * Gives the page its own copy of the worker's module, as `codec`, to write and read messages with.
 * @param {Page} page @param {string} url The worker's script.
 */
async function loadCodec(page, url) {
  // The script posts a heartbeat once its module is ready, which in a page reaches the page itself.
  // The script must not hear it: it would answer, then answer its answer, and keep a core busy.
  await page.evaluate(() =>
    addEventListener("message", (event) => {
      event.stopImmediatePropagation();
      Object.assign(globalThis, { isReady: true });
    }),
  );
  await page.addScriptTag({ url });
  await page.waitForFunction("globalThis.isReady");
  await page.evaluate("void (globalThis.codec = wasm_bindgen)");
}

/**
 * Runs in the page: starts a worker, and defines `ask`, which times a request to its last answer,
 * and `cancel`, which ends every request that is under way with what it has said so far.
 * @param {string} url
 */
function connect(url) {
  const [worker, codec] = [new Worker(url), Reflect.get(globalThis, "codec")];
  /** @type {Map<number, {start: number, reply: Reply, end: () => void, fail: (error: Error) => void}>} */
  const asked = new Map();
  let lastId = 0;
  /** @param {number} id @param {unknown} body */
  const post = (id, body) => worker.postMessage(codec.request_from_json(JSON.stringify({ id, body })));

  /** @param {unknown} body @param {number} [patienceMs] @returns {Promise<Reply>} */
  const ask = (body, patienceMs) =>
    new Promise((resolve, fail) => {
      const id = ++lastId;
      /** @type {Reply} */
      const reply = { ms: 0, times: [], answers: [] };
      const end = () => {
        if (asked.delete(id)) post(id, "Cancel");
        resolve(reply);
      };
      asked.set(id, { start: performance.now(), reply, end, fail });
      if (patienceMs) setTimeout(end, patienceMs);
      post(id, body);
    });
  const cancel = () => {
    for (const { end } of asked.values()) end();
  };

  worker.onmessage = ({ data }) => {
    const now = performance.now();
    if (data.length === 0) return;
    const { id, last, body } = JSON.parse(codec.answer_to_json(data));
    const request = asked.get(id);
    if (!request) return;
    request.reply.ms = now - request.start;
    request.reply.times.push(request.reply.ms);
    request.reply.answers.push(body);
    if (body.Failed) request.fail(new Error(body.Failed));
    if (last) request.end();
  };
  worker.onerror = (event) => {
    for (const { fail } of asked.values()) fail(new Error(`the worker failed: ${event.message}`));
  };
  Object.assign(globalThis, { ask, cancel });
}

/** @param {Page} page @param {unknown} body @param {number} [patienceMs] @returns {Promise<Reply>} */
const ask = (page, body, patienceMs) =>
  page.evaluate(([body, patienceMs]) => Reflect.get(globalThis, "ask")(body, patienceMs), [body, patienceMs]);

/** @param {unknown} position @param {boolean} short */
const verdict = (position, short = true) => ({ Verdict: { position, short } });

/** @param {number} cells */
const freecell = (cells) => ({ game: "freecell", columns: 8, cells });

/** @param {any} game */
const review = ({ start, rambling }) => ({
  Review: { start, moves: rambling, par: { moves: [], shortest: false, stages: [] } },
});

const TIME_TITLES = ["Count", "Median, ms", "95th percentile", "Slowest", "CPU / elapsed"];

/** @param {PageWorker} worker */
async function memory(worker) {
  // Wasm memory never shrinks, so its size is its peak.
  const bytes = await worker.evaluate("wasm_bindgen().then((w) => w.memory.buffer.byteLength)");
  return `${(Number(bytes) / 1e6).toFixed(0)} MB`;
}

/** @param {Page} page @param {Clock} rendererSeconds @param {any[]} games */
async function timeCoach(page, rendererSeconds, games) {
  /** @param {string} name @param {unknown[]} bodies */
  async function time(name, bodies) {
    const replies = [];
    const before = await rendererSeconds();
    for (const body of bodies) replies.push(await ask(page, body));
    const used = 1000 * ((await rendererSeconds()) - before);
    const times = replies.map((reply) => reply.ms);
    const elapsed = times.reduce((sum, ms) => sum + ms, 0);
    // The processor clock is too coarse for less than a second.
    timeRow(name, times, elapsed > 1000 ? used / elapsed : undefined);
    return replies;
  }
  /**
   * Times hints that each interrupt another request.
   * @param {string} name @param {(game: any) => unknown} background
   */
  async function interrupt(name, background) {
    const times = [];
    for (const [index, game] of games.slice(0, GAMES / 5).entries()) {
      const interrupted = ask(page, background(game));
      await page.waitForTimeout(20 + 5 * index);
      times.push((await ask(page, verdict(game.position))).ms);
      await page.evaluate("cancel()");
      await interrupted;
    }
    timeRow(name, times);
  }
  /** @param {(game: any, index: number) => unknown} request */
  const each = (request) => games.map(request);
  /** @param {unknown} rules @param {string | null} difficulty */
  const deals = (rules, difficulty = null) => each((_, seed) => ({ Deal: { seed, rules, difficulty } }));
  const dailies = each(({ day }) => ({ Daily: { day } }));
  const assessments = each(({ start }) => ({ Assess: { start } }));
  const firstHints = each(({ start }) => verdict(start));
  const laterHints = each(({ position }) => verdict(position));
  const liveVerdicts = each(({ position }) => verdict(position, false));
  const afterLosing = games.flatMap(({ firstLost }) => (firstLost ? verdict(firstLost, false) : []));
  const waysBack = each(({ start, careless }) => ({ WayBack: { start, moves: careless } }));

  table("Request", ...TIME_TITLES);
  await time("New game", deals(freecell(4)));
  for (const level of ["easy", "medium", "hard", "expert"]) await time(`New game, ${level}`, deals(freecell(4), level));
  await time("New game, no cell", deals(freecell(0)));
  for (const rules of RELATIVES) await time(`New game of ${rules.game}`, deals(rules));
  const daily = await time("Daily deal", dailies);
  const assessed = await time("First par and rating", assessments);
  timeRow(
    "First par alone",
    assessed.map((reply) => reply.times[0]),
  );
  const hints = [
    ...(await time("Hint at the deal", firstHints)),
    ...(await time("Hint after careless play", laterHints)),
  ];
  // This proof is out of reach, so that the hint always finds it under way.
  const { position: start, win: known } = hardest[0];
  await interrupt("Hint while par is being proved", () => ({ Prove: { start, known } }));
  await interrupt("Hint during a review", review);
  const verdicts = await time("Verdict after careless play", liveVerdicts);
  const losses = await time("Verdict just after a losing move", afterLosing);
  const ways = await time("Way back", waysBack);
  const puzzles = await time(
    "Next puzzle, 2 to 8 moves",
    each((_, seed) => ({ Puzzle: { seed, length: 2 + (seed % 7) } })),
  );
  // No win is within this length, so the coach must prove it, as it does after a wrong move.
  const refutations = puzzles.map(({ answers: [{ Puzzle }] }) => ({
    Check: { position: Puzzle.start, within: Puzzle.win.length - 1 },
  }));
  await time("Refuting a move in a puzzle", refutations);

  /** @param {Reply[]} replies */
  const last = (replies) => replies.map((reply) => reply.answers.at(-1));
  const solutions = last(hints).flatMap((answer) => answer.Standing.Winnable ?? []);
  const goals = solutions.flatMap(({ stages }) => stages).flatMap(({ goal, automatic }) => automatic.map(() => goal));
  const found = last(ways).map((answer) => answer.WayBack.Found);
  const lostGames = found.filter((_, index) => games[index].firstLost);
  table("Answer", "Count", "Share");
  shareRow("Hinted move with a goal", goals, Boolean);
  shareRow("Hint proved to follow a shortest win", solutions, (solution) => solution.shortest);
  shareRow("Lost, after careless play", last(verdicts), (answer) => answer.Standing === "Lost");
  shareRow("Not known, after careless play", last(verdicts), (answer) => answer.Standing === "Unknown");
  shareRow("Not known, just after a losing move", last(losses), (answer) => answer.Standing === "Unknown");
  shareRow("Losing move not proved", lostGames, (way) => !way?.proved);
  shareRow("Losing move given a reason", lostGames, (way) => way?.reason);
  shareRow('Rating only "at most"', last(assessed), (answer) => !answer.Rated?.settled);

  const same = games.every((game, index) =>
    isDeepStrictEqual([game.daily, game.assessed], [daily[index]?.answers, assessed[index]?.answers]),
  );
  console.log(`\nSame daily deals, pars and ratings as natively: ${agreement(same)}`);
}

/**
 * Asks as the page does: a first par and the rating, then the proof. Both count towards its time.
 * @param {Page} page @param {any[]} games
 */
async function timeProofs(page, games) {
  const times = [];
  for (const { start } of games.slice(0, PROOFS.deals)) {
    const assessed = await ask(page, { Assess: { start } });
    const known = assessed.answers[0].Par.Winnable.moves;
    const proof = await ask(page, { Prove: { start, known } }, PROOFS.patienceMs);
    const index = proof.answers.findIndex((answer) => answer.Par?.Winnable?.shortest);
    times.push(index < 0 ? Infinity : assessed.ms + proof.times[index]);
  }
  table("Par proved", "Deals", "Share");
  for (const limit of [250, 1000, PROOFS.patienceMs]) shareRow(`Within ${limit / 1000} s`, times, (ms) => ms <= limit);
}

/** @param {Page} page @param {any[]} games */
async function timeReviews(page, games) {
  const limits = [1000, 3000, REVIEWS.patienceMs];
  const rows = [];
  for (const game of games.slice(0, REVIEWS.games)) {
    const { answers, times } = await ask(page, review(game), REVIEWS.patienceMs);
    const count = game.rambling.length + 1;
    /** @param {number} limit A proved point stays proved. */
    const exactBy = (limit) => {
      const proved = answers.filter((answer, index) => answer.Point?.proved && times[index] <= limit);
      return (100 * new Set(proved.map((answer) => answer.Point.played)).size) / count;
    };
    // The first picture is one point for each number of moves played.
    rows.push([count - 1, times[count - 1] ?? Infinity, ...limits.map(exactBy)]);
  }
  table(`Review of ${rows.length} games`, "Lowest", "Median", "Highest");
  const names = ["Moves", "First picture, ms", ...limits.map((limit) => `Points exact within ${limit / 1000} s, %`)];
  for (const [column, name] of names.entries()) {
    const sorted = rows.map((figures) => figures[column]).toSorted((a, b) => a - b);
    const middle = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
    row(name, ...[sorted[0], middle, sorted[sorted.length - 1]].map((figure) => figure.toFixed(0)));
  }
}

/**
 * Goes through whole games from the deal, with no review or par to start from, and stops every few
 * moves for as long as the analysis takes, or the patience lasts.
 * @param {Page} page @param {Clock} rendererSeconds @param {any[]} games
 */
async function timeAnalyses(page, rendererSeconds, games) {
  /** @type {number[][]} */
  const [first, proved] = [[], []];
  let elapsed = 0;
  const before = await rendererSeconds();
  for (const { start, rambling } of games.slice(0, ANALYSES.games)) {
    // Once only foundation moves are left, there is nothing to ask.
    const last = rambling.findLastIndex((/** @type {string} */ move) => !move.endsWith("h"));
    for (let played = 0; played <= last; played += ANALYSES.everyNthMove) {
      const request = { Analyse: { start, moves: rambling.slice(0, played), known: null } };
      const { answers, times, ms } = await ask(page, request, ANALYSES.patienceMs);
      /** @param {(moves: any[]) => boolean} test */
      const when = (test) => times[answers.findIndex(({ Analysis }) => Analysis && test(Analysis.moves))] ?? Infinity;
      first.push(when((moves) => moves.some((move) => move.outlook !== "Unknown")));
      proved.push(when((moves) => moves.every((move) => move.proved)));
      elapsed += answers.at(-1) === "Analysed" ? ms : ANALYSES.patienceMs;
    }
  }
  table("Analysis of a position", ...TIME_TITLES);
  timeRow("First figures", first, (1000 * ((await rendererSeconds()) - before)) / elapsed);
  table("Analysis of a position", "Positions", "Share");
  shareRow("First figures within 100 ms", first, (ms) => ms <= 100);
  for (const limit of [500, ANALYSES.patienceMs]) {
    shareRow(`Every move proved within ${limit / 1000} s`, proved, (ms) => ms <= limit);
  }
}

/** @param {Page} page */
async function timeHardest(page) {
  table("Hint in the hardest positions", "Answer", "Seconds", "As on the command line");
  for (const { name, position, win } of hardest) {
    const { answers, ms } = await ask(page, verdict(position));
    const { Standing: standing } = answers[0];
    const said = standing.Winnable ? `${standing.Winnable.moves.length} moves` : standing;
    row(name, said, (ms / 1000).toFixed(1), agreement(win ? Boolean(standing.Winnable) : standing === "Lost"));
  }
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
  table("Solver", "Deals", "Native, CPU s", "Chromium, CPU s", "Ratio", "Same answers");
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
    await loadCodec(page, new URL(path, site).href);
    const started = page.waitForEvent("worker");
    const start = performance.now();
    await page.evaluate(connect, new URL(path, site).href);
    await ask(page, { Deal: { seed: 0, rules: freecell(4), difficulty: null } });
    console.log(`From starting the worker to its first deal: ${(performance.now() - start).toFixed(0)} ms`);
    const worker = await started;

    const clock = await rendererClock(browser);
    await timeAnalyses(page, clock, games);
    if (flags.analysis) return;
    await timeCoach(page, clock, games);
    await timeProofs(page, games);
    await timeReviews(page, games);
    console.log(`\nPeak wasm memory of the coach: ${await memory(worker)}`);
    await timeHardest(page);
    console.log(`\nPeak wasm memory after them: ${await memory(worker)}`);
    await timeScans(worker, clock);
  } finally {
    await browser.close();
  }
}

const example = ["--release", "--quiet", "--package", "freecell-worker", "--example", "games"];
const [hardest, ...games] = jsonLines(run("cargo", "run", ...example, String(GAMES)));
run("cargo", "build", "--release", "--package", "freecell", "--features", "freecell-site/bench");
const server = await serve(FREECELL);
try {
  await measure(server.url, games);
} finally {
  server.stop();
}
