// The programs that browser tests and benchmarks run.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join, resolve } from "node:path";

const root = resolve(import.meta.dirname, "../..");

// Every browser that is started from here inherits it.
process.env.FONTCONFIG_FILE = join(import.meta.dirname, "fonts.conf");

/** The binary under test: the debug build, unless `FREECELL` names another. */
export const binary = process.env.FREECELL ?? join(root, "target/debug/freecell");

/**
 * The path of the first of these programs that is installed.
 * @param {...string} names
 * @returns {string}
 */
export function program(...names) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH; install it, or run scripts/test.sh`);
  return found;
}

/** @returns {Promise<number>} A port of this machine that is free. */
export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}

/** @returns {import("@playwright/test").LaunchOptions} */
export function chromiumOptions() {
  return {
    executablePath: process.env.CHROMIUM ?? program("chromium", "chromium-browser", "google-chrome"),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--no-first-run",
      // This machine under a name that is not a secure context, as on a home network.
      "--host-resolver-rules=MAP home.test 127.0.0.1",
    ],
  };
}

/**
 * Runs `freecell` and returns what it prints.
 * @param {string[]} args
 * @param {string} [input]
 * @returns {string}
 */
export function freecell(args, input) {
  return execFileSync(binary, args, { encoding: "utf8", input, stdio: "pipe" });
}

/**
 * Serves the site on a free port.
 * @param {string} [path] The binary to run.
 * @param {string[]} [flags]
 * @returns {Promise<{url: string, stop: () => void}>}
 */
export async function serve(path = binary, flags = ["--port", "0"]) {
  const server = spawn(path, ["serve", ...flags], { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(server.stdout, "data");
  return { url: String(line).match(/http:\S+/)?.[0] ?? "", stop: () => server.kill() };
}
