// Hosts that misbehave: the offline copy is whole or is not kept, and each failure is told truly.

import { statSync } from "node:fs";
import { join } from "node:path";
import { Host, offlineReady } from "./support/host.js";
import { freecell } from "./support/programs.js";
import { Table } from "./support/table.js";
import { test as base, expect } from "./support/test.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await new Host().start();
    await use(host);
    host.stop();
  },
});

const failure = (page) => page.locator(".failure:visible");
const retry = (page) => failure(page).getByRole("button", { name: "Réessayer" }).click();

/** Installs the service worker, and tells how that ended. */
const install = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.register("sw.js");
    const version = registration.installing ?? registration.active;
    while (version && !["activated", "redundant"].includes(version.state)) {
      await new Promise((changed) => version.addEventListener("statechange", changed));
    }
    return version?.state ?? "redundant";
  });

/** Stops the host, then plays with nothing but the offline copy. */
async function expectOfflinePlay(table, host, url = host.url) {
  await offlineReady(table.page);
  await (await table.page.context().newCDPSession(table.page)).send("Network.clearBrowserCache");
  host.stop();
  await table.open(`${url}?deal=24`);
  await table.act("hint");
  await expect(table.root).toHaveAttribute("data-hint", /./);
  await table.expectCardsInPlace();
}

test.describe("with a file half uploaded", () => {
  test.use({ expectedErrors: /WebAssembly|SyntaxError|integrity|Failed to fetch|missing from the host|ERR_/ });

  for (const source of ["page.wasm", "boot.js"]) {
    test(`${source}: the page says so, and starts once the host is mended`, async ({ table, page, host }) => {
      const mend = host.truncate(source);
      await page.goto(`${host.url}?deal=617`);
      await expect(failure(page)).toContainText("téléchargé en entier");
      expect(await install(page)).toBe("redundant");

      mend();
      await retry(page);
      await expect(table.root).toHaveAttribute("data-deal", "617");
      await expect(failure(page)).toHaveCount(0);
      await expectOfflinePlay(table, host);
    });
  }

  for (const source of ["worker.wasm", "worker.js", "style.css", "rescue.js"]) {
    test(`${source}: no copy is kept until the host is mended`, async ({ table, page, host }) => {
      const mend = host.truncate(source);
      await page.goto(`${host.url}?deal=617`);
      expect(await install(page)).toBe("redundant");
      expect(await page.evaluate(() => caches.keys())).toEqual([]);

      mend();
      await page.reload();
      await expectOfflinePlay(table, host);
    });
  }

  test("index.html: no copy is kept", async ({ page, host }) => {
    host.truncate("index.html");
    await page.goto(host.url);
    expect(await install(page)).toBe("redundant");
  });

  for (const sources of [["page.wasm"], ["worker.wasm"], ["boot.js", "rescue.js", "style.css"]]) {
    test(`a copy that holds half of ${sources.join(", ")} repairs itself`, async ({ table, page, context, host }) => {
      await table.open(`${host.url}?deal=617`);
      await table.move("JH", "a");
      await offlineReady(page);
      await page.evaluate(
        async (paths) => {
          const cache = await caches.open((await caches.keys())[0]);
          for (const path of paths) {
            const response = await cache.match(path);
            const body = await response.blob();
            await cache.put(path, new Response(body.slice(0, body.size / 2), { headers: response.headers }));
          }
        },
        sources.map((source) => host.path(source)),
      );
      await page.reload();
      // Without its scripts the page cannot reload itself, and this tab keeps the damaged ones in memory.
      const canStart = !sources.includes("rescue.js");
      if (canStart) await table.expectMoves(1);
      // The repair needs the host, and the game comes back before its solver has been asked for.
      const size = async (path) => (await (await caches.match(path)).blob()).size;
      for (const path of sources.map((source) => host.path(source))) {
        await expect.poll(() => page.evaluate(size, path)).toBe(statSync(join(host.folder, path)).size);
      }
      await expectOfflinePlay(canStart ? table : await new Table(await context.newPage()).open(host.url), host);
    });
  }
});

test("a copy that the browser has emptied fills itself again", async ({ table, page, host }) => {
  await table.open(host.url);
  await offlineReady(page);
  const size = () => page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
  const whole = await size();
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const request of await cache.keys()) await cache.delete(request);
  });
  await page.reload();
  await expect.poll(size).toBe(whole);
  await expectOfflinePlay(table, host);
});

test.describe("when the page's wasm does not come", () => {
  test.use({ expectedErrors: /503|WebAssembly|ERR_|Failed to fetch|integrity|missing from the host/ });

  for (const [name, answer, message] of [
    ["an error", (reply) => reply.writeHead(503).end(), "téléchargé en entier"],
    ["a dropped connection", (reply) => reply.destroy(), "téléchargé en entier"],
    ["silence", () => {}, "tarde à se télécharger"],
  ]) {
    test(`${name} gets a true message and a retry`, async ({ table, page, host }) => {
      host.answers[host.path("page.wasm")] = answer;
      await page.goto(host.url, { waitUntil: "commit" });
      await expect(failure(page)).toContainText(message);
      host.answers = {};
      await retry(page);
      await expect(table.root).toHaveAttribute("data-deal", /\d/);
      await expect(failure(page)).toHaveCount(0);
    });
  }

  test("the message is drawn while even its loader hangs, and goes if that comes", async ({ table, page, host }) => {
    const loader = host.path("boot.js");
    const held = new Promise((hold) => {
      host.answers[loader] = hold;
    });
    await page.goto(host.url, { waitUntil: "commit" });
    await expect(failure(page)).toContainText("tarde");
    // A page whose rendering is blocked has no frames.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    host.answers = {};
    (await held).writeHead(307, { location: `${loader}?late` }).end();
    await expect(table.root).toHaveAttribute("data-deal", /\d/);
    await expect(failure(page)).toHaveCount(0);
  });
});

test.describe("when the solver does not come", () => {
  test.use({ expectedErrors: /503|WebAssembly|SyntaxError|missing from the host/ });

  /** Each breaks a file on the host, and returns what mends it. */
  const answering = (answer) => (host, source) => {
    host.answers[host.path(source)] = answer;
    return () => delete host.answers[host.path(source)];
  };
  const faults = {
    refused: answering((reply) => reply.writeHead(503).end()),
    "half uploaded": (host, source) => host.truncate(source),
    hanging: answering(() => {}),
  };
  const tryAgain = (table) => table.notices.getByRole("button", { name: "Réessayer" }).click();

  for (const source of ["worker.js", "worker.wasm"]) {
    for (const [fault, cause] of Object.entries(faults)) {
      test(`${source} ${fault}: an empty table says why, and a retry deals`, async ({ table, page, host }) => {
        const mend = cause(host, source);
        // The page brings no deal for five cells.
        await page.goto(`${host.url}?cells=5`);
        await expect(table.notices).toContainText(fault === "hanging" ? "met du temps" : "ne peut donc pas chercher");
        await expect(table.notices).not.toContainText("continuer à jouer");
        mend();
        await tryAgain(table);
        await expect(table.root).toHaveAttribute("data-par", /\d/);
        await expect(table.notices).not.toContainText("coach");
      });
    }
  }

  test("a first visit has a vetted deal all the same", async ({ table, host }) => {
    faults.hanging(host, "worker.js");
    await table.open(host.url);
    await expect(table.root).toHaveAttribute("data-par", /^(\d\d|100)$/);
  });

  test("what was asked meanwhile is answered once it does", async ({ table, host }) => {
    const mend = faults.refused(host, "worker.wasm");
    await table.open(`${host.url}?deal=11982`);
    await expect(table.notices).toContainText("continuer à jouer");
    mend();
    await tryAgain(table);
    await expect(table.notices.getByRole("link", { name: /5\scases/ })).toBeVisible();
    await expect(table.notices).not.toContainText("ne répond pas");
  });
});

test.describe("offline play works", () => {
  test.use({ expectedErrors: /403/ });

  for (const [name, path, answer, entry] of [
    ["redirects / to /index.html", "/", (reply) => reply.writeHead(302, { location: "/index.html" }).end(), ""],
    ["redirects /index.html to /", "/index.html", (reply) => reply.writeHead(308, { location: "/" }).end(), ""],
    ["has no directory index", "/", (reply) => reply.writeHead(403).end(), "index.html"],
    ["knows the page only as /", "/index.html", (reply) => reply.writeHead(403).end(), ""],
  ]) {
    test(`on a host that ${name}`, async ({ table, page, host }) => {
      host.answers[path] = answer;
      await table.open(host.url + entry);
      await offlineReady(page);
      await table.open(host.url + entry);
      await expectOfflinePlay(table, host, host.url + entry);
    });
  }
});

test("a copy at /beta/ under one at / announces no update, and both work offline", async ({ table, page, host }) => {
  freecell(["export", join(host.folder, "beta")]);
  await table.open(host.url);
  await offlineReady(page);
  await table.open(`${host.url}beta/`);
  await offlineReady(page);
  await expect(page.getByText("nouvelle version")).toHaveCount(0);
  await expectOfflinePlay(table, host, `${host.url}beta/`);
  await table.open(host.url);
});
