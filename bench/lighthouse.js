// Lighthouse's scores for each kind of page, on a simulated phone:
//   cargo build --release && node bench/lighthouse.js [LANGUAGE]
// It exits 1 if search or accessibility is under 100. FREECELL names another binary to measure.

import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";

process.env.FREECELL ??= join(import.meta.dirname, "../target/release/freecell");
const { binary, chromiumOptions, freePort, serve } = await import("../e2e/support/programs.js");

/** It brings two hundred packages that no test needs, so `npx` fetches it. */
const LIGHTHOUSE = "lighthouse@12.8.2";
const REQUIRED = ["seo", "accessibility"];

/**
 * @typedef {object} Report
 * @property {Record<string, {score: number | null, auditRefs: {id: string}[]}>} categories
 * @property {Record<string, {score: number | null, title: string}>} audits
 * @param {string} url
 * @returns {Promise<Report>}
 */
async function audit(url) {
  const { executablePath, args = [] } = chromiumOptions();
  const flags = ["--headless", "--no-sandbox", ...args.filter((flag) => !flag.includes(" "))].join(" ");
  const command = ["--yes", LIGHTHOUSE, url, "--quiet", "--output=json", "--no-enable-error-reporting"];
  const { stdout } = await promisify(execFile)(
    "npx",
    [...command, `--only-categories=${REQUIRED},performance`, `--chrome-flags=${flags}`],
    { env: { ...process.env, CHROME_PATH: executablePath }, maxBuffer: 1 << 28 },
  );
  return JSON.parse(stdout);
}

const [tag = "fr"] = process.argv.slice(2);
const port = await freePort();
const server = await serve(binary, ["--port", `${port}`, "--url", `http://127.0.0.1:${port}/`]);
try {
  for (const path of ["", `${tag}/`, `${tag}/rules/`, `${tag}/solver/`]) {
    const { categories, audits } = await audit(server.url + path);
    const scores = Object.entries(categories).map(([name, { score }]) => `${name} ${Math.round(100 * (score ?? NaN))}`);
    console.log(`/${path}`.padEnd(14) + scores.join("   "));
    for (const { score, auditRefs } of REQUIRED.map((name) => categories[name])) {
      if (score !== 1) process.exitCode = 1;
      for (const { id } of auditRefs) if (audits[id].score === 0) console.log(`  ${audits[id].title}`);
    }
  }
} finally {
  server.stop();
}
