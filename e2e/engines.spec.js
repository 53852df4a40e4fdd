// The same visits in Firefox and in WebKit, with animation on.

import { test as base, expect } from "@playwright/test";
import { ENGINES } from "./support/engines.js";
import { Host, offlineReady } from "./support/host.js";
import { solution } from "./support/solution.js";
import { misplacedCards, Table } from "./support/table.js";

const test = base.extend({
  engine: ["", { option: true }],
  /** Every test also fails on an uncaught exception that `watchErrors` has seen. */
  tab: async ({ engine }, use) => {
    const { page, close } = await ENGINES[engine]();
    try {
      const errors = [];
      page.on?.("pageerror", (error) => errors.push(error.message));
      await use(page);
      expect(errors).toEqual([]);
      expect(await page.evaluate(() => sessionStorage.getItem("error"))).toBeNull();
      expect(await page.evaluate(() => document.querySelector(".failure:not([hidden])")?.textContent ?? "")).toBe("");
    } finally {
      await close();
    }
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await new Host().start();
    await use(host);
    host.stop();
  },
});

/** WebDriver reports no exceptions, so the page notes them itself, where they outlast a reload. */
const watchErrors = (tab) =>
  tab.evaluate(() => addEventListener("error", ({ message }) => sessionStorage.setItem("error", message)));

async function waitFor(tab, selector) {
  const isShown = (selector) => document.querySelector(selector)?.checkVisibility({ visibilityProperty: true });
  await expect.poll(() => tab.evaluate(isShown, selector), { message: selector, timeout: 30_000 }).toBe(true);
}

async function open(tab, site, deal) {
  await tab.goto(`${site}?deal=${deal}&lang=fr`);
  await watchErrors(tab);
  await waitFor(tab, `[data-deal="${deal}"]`);
}

async function takeHint(tab) {
  await tab.locator("[data-action=hint]").click();
  await waitFor(tab, "[data-hint]");
}

for (const engine of Object.keys(ENGINES)) {
  test.describe(engine, () => {
    test.use({ engine });
    test.slow();

    test("wins a game by clicks and drags, with a hint and a reload on the way", async ({ tab, baseURL }, info) => {
      // Its gestures need only `evaluate` and `mouse`, which every driver has.
      const table = new Table(tab);
      await open(tab, baseURL, 617);
      await takeHint(tab);
      await tab.screenshot({ path: info.outputPath("hint.png") });

      for (const [index, { card, to }] of solution(617).entries()) {
        const piles = await table.piles();
        if (index === 20) {
          await tab.reload();
          await watchErrors(tab);
          await waitFor(tab, "[data-state]");
          expect(await table.piles()).toEqual(piles);
        }
        if (piles.h.includes(card)) continue;
        await expect.poll(() => tab.evaluate(() => document.getAnimations().length), { intervals: [50] }).toBe(0);
        expect(await tab.evaluate(misplacedCards)).toEqual([]);
        await table.move(card, to === "h" ? `h${card[1]}` : (piles[to].at(-1) ?? to), index % 2 ? "drag" : "click");
      }
      await waitFor(tab, "[data-state=won]");
      await waitFor(tab, ".win");
      await tab.screenshot({ path: info.outputPath("win.png") });
    });

    test("deals on after a game is left for another address", async ({ tab, baseURL }) => {
      // WebKit freezes the first page for the Back button, with any lock that it holds on storage.
      await open(tab, baseURL, 1);
      await tab.keyboard.type("7a");
      await waitFor(tab, '[data-pile="a"]');
      await open(tab, baseURL, 617);
      await tab.locator("[data-action=new]").click();
      await waitFor(tab, '[data-deal]:not([data-deal="617"])');
      await open(tab, baseURL, 1);
      await waitFor(tab, '[data-pile="a"]');
    });

    test("downloads the page's wasm once, then plays with no server", async ({ tab, host }) => {
      await open(tab, host.url, 617);
      await offlineReady(tab);
      // Under automation WebKit has no disk cache, so the offline copy downloads every file again.
      const beforeOfflineCopy = host.requests.slice(0, host.requests.indexOf("/sw.js"));
      expect(beforeOfflineCopy.filter((path) => path === host.path("page.wasm"))).toHaveLength(1);

      host.stop();
      await open(tab, host.url, 24);
      await takeHint(tab);
      await tab.locator("[data-action=new]").click();
      await waitFor(tab, '[data-deal]:not([data-deal="24"])');
    });
  });
}
