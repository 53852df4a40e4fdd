// The exported site behind nginx, under a sub-path.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { freecell, program } from "./programs.js";

/** @returns {Promise<{url: string, folder: string, stop: () => Promise<void>}>} */
export async function hostBehindNginx() {
  const root = mkdtempSync(join(tmpdir(), "freecell-"));
  chmodSync(root, 0o755);
  const folder = join(root, "jeux/freecell");
  freecell(["export", folder]);

  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");

  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${root}/${kind};`,
  );
  const types =
    "text/html html; text/css css; text/javascript js; application/wasm wasm; image/svg+xml svg; image/png png;";
  const server = `server { listen 127.0.0.1:${port}; root ${root}; }`;
  const config = `daemon off; pid ${root}/pid; events {} http { access_log off; ${temporary.join(" ")} types { ${types} } ${server} }`;
  writeFileSync(join(root, "nginx.conf"), config);
  const nginx = spawn(program("nginx"), ["-c", join(root, "nginx.conf"), "-e", "stderr"], { stdio: "inherit" });
  const closed = once(nginx, "close");

  const url = `http://127.0.0.1:${port}/jeux/freecell/`;
  await expect(async () => expect((await fetch(url)).ok).toBe(true)).toPass({ timeout: 15_000 });
  const stop = async () => {
    nginx.kill();
    await closed;
    rmSync(root, { recursive: true, force: true });
  };
  return { url, folder, stop };
}
