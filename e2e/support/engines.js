// The Firefox and the WebKit found on PATH. Playwright drives only its own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { freePort, program } from "./programs.js";
import { SIZES } from "./table.js";

/** Each gives a `page` with the part of Puppeteer's interface that the tests use, and `close`. */
export const ENGINES = { Firefox: launchFirefox, WebKit: launchWebKit };

async function launchFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: program("firefox-esr", "firefox"),
    defaultViewport: SIZES.desktop,
    timeout: 90_000,
  });
  return { page: await browser.newPage(), close: () => browser.close() };
}

/** WebKitGTK's own small browser, on a display of its own, with its back/forward cache left on. */
async function launchWebKit() {
  const home = mkdtempSync(join(tmpdir(), "freecell-"));
  const screen = spawn(program("Xvfb"), ["-displayfd", "1", "-screen", "0", "1600x1100x24", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const display = String((await once(screen.stdout, "data"))[0]).trim();
  const port = await freePort();
  const driver = spawn(program("dbus-run-session"), [program("WebKitWebDriver"), `--port=${port}`], {
    env: { ...process.env, DISPLAY: `:${display}`, XDG_CACHE_HOME: home, XDG_DATA_HOME: home },
    stdio: "ignore",
    // In a group of its own, so that the browser's processes end with it.
    detached: true,
  });
  const close = async () => {
    process.kill(-Number(driver.pid));
    screen.kill();
    await once(screen, "close");
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    const url = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: 30_000 });
    const { sessionId } = await send(`${url}/session`, { capabilities: {} });
    await send(`${url}/session/${sessionId}/window/rect`, SIZES.desktop);
    return { page: webDriverPage(`${url}/session/${sessionId}`), close };
  } catch (error) {
    await close();
    throw error;
  }
}

/**
 * Sends a WebDriver command, and returns its value.
 * @param {string} url
 * @param {object} [body]
 */
async function send(url, body) {
  const response = await fetch(url, body && { method: "POST", body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`);
  return value;
}

/** @param {string} session Its URL. */
function webDriverPage(session) {
  /** @type {(type: string, ...actions: object[]) => Promise<void>} */
  const act = (type, ...actions) => send(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  /** @type {(x: number, y: number) => object} */
  const moveTo = (x, y) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  return {
    goto: (/** @type {string} */ url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    /** @type {(script: Function, ...args: unknown[]) => Promise<any>} */
    evaluate: (script, ...args) =>
      send(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    locator: (/** @type {string} */ value) => ({
      async click() {
        const [element] = Object.values(await send(`${session}/element`, { using: "css selector", value }));
        await send(`${session}/element/${element}/click`, {});
      },
    }),
    screenshot: async (/** @type {{path: string}} */ { path }) =>
      writeFileSync(path, await send(`${session}/screenshot`), "base64"),
    mouse: {
      /** @type {(x: number, y: number) => Promise<void>} */
      click: (x, y) => act("pointer", moveTo(x, y), down, up),
      /** @type {(x: number, y: number) => Promise<void>} */
      move: (x, y) => act("pointer", moveTo(x, y)),
      down: () => act("pointer", down),
      up: () => act("pointer", up),
    },
    keyboard: {
      type: (/** @type {string} */ text) =>
        act("key", ...[...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })))),
    },
  };
}
