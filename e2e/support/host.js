// A static host that tests can make misbehave. Playwright's own routes would turn the browser's cache off.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { expect } from "@playwright/test";
import { freecell } from "./programs.js";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export class Host {
  folder = mkdtempSync(join(tmpdir(), "freecell-"));
  url = "";
  /** @type {string[]} The path of each request so far. */
  requests = [];
  /** @type {Record<string, (reply: import("node:http").ServerResponse) => unknown>} Other answers, by path. */
  answers = {};

  #server = createServer(async (request, reply) => {
    const { pathname } = new URL(request.url ?? "", this.url);
    this.requests.push(pathname);
    if (this.answers[pathname]) return void this.answers[pathname](reply);
    const path = join(this.folder, pathname.replace(/\/$/, "/index.html"));
    const body = await readFile(path).catch(() => undefined);
    if (!body) return void reply.writeHead(404).end();
    reply.setHeader("content-type", TYPES[extname(path)] ?? "application/octet-stream");
    reply.setHeader("cache-control", /\.[0-9a-f]{8,}\./.test(path) ? "max-age=31536000, immutable" : "no-cache");
    reply.end(body);
  });

  async start() {
    freecell(["export", this.folder]);
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.url = `http://127.0.0.1:${port}/`;
    return this;
  }

  stop() {
    this.#server.close().closeAllConnections();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** @param {string} source A file's name without its hash. */
  path(source) {
    return `/${fileName(this.folder, source)}`;
  }

  /**
   * Leaves a file half uploaded.
   * @param {string} source
   * @returns {() => void} What finishes the upload.
   */
  truncate(source) {
    const path = join(this.folder, this.path(source));
    const body = readFileSync(path);
    writeFileSync(path, body.subarray(0, body.length / 2));
    return () => writeFileSync(path, body);
  }
}

/**
 * The name that a file has in an export.
 * @param {string} folder
 * @param {string} source Its name without the hash.
 */
export function fileName(folder, source) {
  const name = readdirSync(folder).find((name) => name.replace(/\.[0-9a-f]{8,}\./, ".") === source);
  if (!name) throw new Error(`the export has no ${source}`);
  return name;
}

/**
 * Replaces an export with "another build": every hashed file has a new name, and the old are gone.
 * @param {string} folder
 */
export function publishNextVersion(folder) {
  const checksum = (/** @type {Buffer} */ body) => createHash("sha256").update(body).digest("base64");
  const rename = (/** @type {string} */ text) => text.replace(/\.[0-9a-f]{10}(?=\.\w+)/g, ".abcdef12");
  /** @type {Map<string, string>} */
  const checksums = new Map();
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => /\w\.\w+$/.test(name));
  // These two hold the checksums of files before them.
  const last = [fileName(folder, "rescue.js"), "sw.js"];
  for (const name of [...names.filter((name) => !last.includes(name)), ...last]) {
    const body = readFileSync(join(folder, name));
    rmSync(join(folder, name));
    if (/\.(br|gz)$/.test(name)) continue;
    const text = rename(String(body))
      .replace(/(?<=sha256-)[\w+/]+=/g, (old) => checksums.get(old) ?? old)
      .replace(/(?<=\$\{\w+\})[0-9a-f]{16}(?=`)/, "next");
    const next = /\.(html|js|css|webmanifest)$/.test(name) ? Buffer.from(`${text}\n`) : body;
    checksums.set(checksum(body), checksum(next));
    writeFileSync(join(folder, rename(name)), next);
  }
}

/**
 * Waits until a tab is served by the offline copy of its own site.
 * @param {{evaluate: (script: () => unknown) => Promise<unknown>}} page
 */
export function offlineReady(page) {
  const state = () => {
    const { controller } = navigator.serviceWorker;
    return controller?.scriptURL === new URL("sw.js", document.scripts[0].src).href && controller.state;
  };
  return expect.poll(() => page.evaluate(state), { timeout: 30_000 }).toBe("activated");
}
