// The exported site behind nginx, set up by the very words of docs/hosting.md.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { freecell, freePort, program } from "./programs.js";

const MANUAL = readFileSync(join(import.meta.dirname, "../../docs/hosting.md"), "utf8");

/** @returns {Promise<{url: string, folder: string, stop: () => Promise<void>}>} */
export async function hostBehindNginx() {
  const root = mkdtempSync(join(tmpdir(), "freecell-"));
  chmodSync(root, 0o755);
  const port = await freePort();
  /** Only what needs root is changed: the folder and the addresses to listen on. */
  const unprivileged = (/** @type {string} */ text) =>
    text
      .replaceAll("/var/www", `${root}/www`)
      .replace("listen 80", `listen 127.0.0.1:${port}`)
      .replace("listen [::]:80", `listen unix:${root}/socket`);

  const [, command, recipe] = MANUAL.match(/### nginx\n[^`]*`freecell ([^`]+)`.*?```nginx\n(.*?)```/s) ?? [];
  const args = unprivileged(command).split(" ");
  freecell(args);

  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${root}/${kind};`,
  );
  // As on a stock Debian, a default site takes the requests that no other claims.
  const defaultSite = unprivileged("server { listen 80 default_server; server_name _; return 404; }");
  const http = `access_log off; ${temporary.join(" ")} ${unprivileged(recipe)} ${defaultSite}`;
  writeFileSync(join(root, "nginx.conf"), `daemon off; pid ${root}/pid; events {} http { ${http} }`);
  const nginx = spawn(program("nginx"), ["-c", join(root, "nginx.conf"), "-e", "stderr"], { stdio: "inherit" });
  const closed = once(nginx, "close");
  const stop = async () => {
    nginx.kill();
    await closed;
    rmSync(root, { recursive: true, force: true });
  };

  const url = `http://127.0.0.1:${port}/jeux/freecell/`;
  try {
    await expect(async () => expect((await fetch(url)).status).toBe(200)).toPass({ timeout: 15_000 });
  } catch (error) {
    await stop();
    throw error;
  }
  return { url, folder: args[1], stop };
}
