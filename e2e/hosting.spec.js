// The site on a static host, offline, during an update, over plain http, and without its scripts.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { fileName, offlineReady, publishNextVersion } from "./support/host.js";
import { hostBehindNginx } from "./support/nginx.js";
import { Table } from "./support/table.js";
import { test as base, expect } from "./support/test.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await hostBehindNginx();
    await use(host);
    await host.stop();
  },
});

const checkForUpdate = (page) => page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

test("the manual's nginx recipe publishes the site and nothing else, whatever the proxy", async ({ host }) => {
  const ask = (path) => fetch(new URL(path, host.url), { redirect: "manual" });
  mkdirSync(join(host.folder, "../freecell-private"));
  for (const path of ["../freecell-private/notes.txt", "../notes.txt", "../../notes.txt"]) {
    writeFileSync(join(host.folder, path), "private");
    expect((await ask(path)).status, path).toBe(404);
  }
  expect((await ask(".freecell-export")).status).toBe(404);
  expect((await ask("/jeux/freecell?deal=617")).headers.get("location")).toBe("/jeux/freecell/?deal=617");

  expect((await ask("./")).headers.get("cache-control")).toBe("no-cache");
  expect(Object.fromEntries((await ask(fileName(host.folder, "page.wasm"))).headers)).toMatchObject({
    "cache-control": "public, max-age=31536000, immutable",
    "content-encoding": "gzip",
    "content-type": "application/wasm",
  });
  expect((await ask("en?deal=617")).headers.get("location")).toBe("/jeux/freecell/en/?deal=617");

  // This is how nginx itself asks, when it is the proxy.
  const { port, pathname } = new URL(host.url);
  const proxy = connect(Number(port), "127.0.0.1");
  proxy.write(`GET ${pathname} HTTP/1.0\r\nHost: localhost\r\nVia: 1.1 proxy\r\nAccept-Encoding: gzip\r\n\r\n`);
  expect(String(Buffer.concat(await proxy.toArray()))).toContain("Content-Encoding: gzip");
});

test("behind nginx under a sub-path, one visit is enough to play any deal with no server", async ({
  table,
  page,
  host,
}) => {
  await table.open(host.url);
  await offlineReady(page);
  const session = await page.context().newCDPSession(page);
  expect(await session.send("Page.getAppManifest")).toMatchObject({
    url: `${host.url}manifest.webmanifest`,
    errors: [],
  });
  await session.send("Network.clearBrowserCache");
  await host.stop();

  await page.reload();
  await table.open(`${host.url}?deal=617`);
  await table.move("JD", "d");
  await table.act("hint");
  await expect(table.root).toHaveAttribute("data-hint", /./);
  await table.act("new");
  await expect(page).toHaveURL(/\/jeux\/freecell\/\?deal=(?!617$)\d+$/);
});

test("an update waits for the player, keeps the game, and mixes no files", async ({ table, page, context, host }) => {
  await table.open(`${host.url}?deal=617`);
  await offlineReady(page);
  const other = await new Table(await context.newPage()).open(`${host.url}?deal=24`);
  const hashedFiles = (tab) =>
    tab.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map((entry) => entry.name)
        .filter((name) => /boot|style|wasm/.test(name)),
    );
  await table.move("JH", "a");

  publishNextVersion(host.folder);
  await checkForUpdate(page);
  await expect(table.notices).toContainText("nouvelle version");
  await table.move("QH", "KC");
  await page.reload();
  await table.expectMoves(2);
  expect((await hashedFiles(page)).filter((name) => name.includes("abcdef12"))).toEqual([]);

  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Mettre à jour" }).click()]);
  await table.expectMoves(2);
  expect((await hashedFiles(page)).map((name) => name.includes("abcdef12"))).toEqual([true, true, true]);

  // The other tab was left alone, and can still fetch the worker of its own version.
  const oldWorker = await other.page.locator("meta[name=worker]").getAttribute("content");
  expect(oldWorker).not.toContain("abcdef12");
  expect(await other.page.evaluate(async (url) => (await fetch(url, { cache: "no-store" })).status, oldWorker)).toBe(
    200,
  );
  await other.page.close();
  // The language in use came with the new version, unasked.
  const kept = async (url) => (await caches.match(url, { cacheName: (await caches.keys()).at(-1) }))?.ok;
  expect(await page.evaluate(kept, "fr/rules/")).toBe(true);
  await page.reload();
  await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(1);
});

test.describe("with a file missing from an update", () => {
  test.use({ expectedErrors: /404|missing from the host/ });

  test("the old version stays", async ({ table, page, host }) => {
    await table.open(`${host.url}?deal=617`);
    await offlineReady(page);
    publishNextVersion(host.folder);
    rmSync(join(host.folder, fileName(host.folder, "worker.wasm")));
    await checkForUpdate(page);
    await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).installing)).toBeNull();
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();
    await page.reload();
    await expect(page.locator(".about")).toContainText("coups");
  });
});

test("over plain http, all but offline mode works", async ({ table, page, baseURL }) => {
  await table.open(`${baseURL.replace("127.0.0.1", "home.test")}?deal=617`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await table.act("hint");
  await expect(table.root).toHaveAttribute("data-hint", /./);
  await table.move("JH", "a");
  await page.reload();
  await table.expectMoves(1);
  await table.menu("Partager");
  await table.sheet.getByRole("button", { name: "Copier" }).first().click();
  await expect(table.sheet).toContainText("Texte sélectionné");
  await expect(page.locator("#deal-link")).toBeFocused();
});

test("without WebAssembly the page says so, and leads to the rules", async ({ page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto("./");
  await expect(page.locator(".failure:visible")).toContainText("a besoin de WebAssembly");
  await page.getByRole("link", { name: "Règles" }).click();
  await expect(page.getByRole("link", { name: "11982" }).first()).toBeVisible();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so in each language, and leads to rules that need none", async ({ page }) => {
    await page.goto("./");
    await expect(page).toHaveTitle(/FreeCell/);
    await expect(page.locator("noscript p[lang=fr]")).toBeVisible();
    await page.locator("noscript p[lang=en] a").click();
    await expect(page.locator("article[lang=en] figure svg").first()).toBeVisible();
  });
});
