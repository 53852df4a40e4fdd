// A game in the Firefox found on PATH. Playwright drives only its own build, so Puppeteer does.

import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { program } from "./support/programs.js";
import { solution } from "./support/solution.js";
import { misplacedCards, SIZES, Table } from "./support/table.js";

test("Firefox wins a game by clicks and drags, with a hint and a reload on the way", async ({ baseURL }, info) => {
  test.slow();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: program("firefox-esr", "firefox"),
    defaultViewport: SIZES.desktop,
    timeout: 90_000,
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    // Its gestures need only `evaluate` and `mouse`, which both drivers have.
    const table = new Table(page);
    await page.goto(`${baseURL}?deal=617&lang=fr`);
    await page.waitForSelector("[data-state]");
    await page.click("[data-action=hint]");
    await page.waitForSelector("[data-hint]");
    await page.screenshot({ path: info.outputPath("hint.png") });

    for (const [index, { card, to }] of solution(617).entries()) {
      const piles = await table.piles();
      if (index === 20) {
        await page.reload();
        await page.waitForSelector("[data-state]");
        expect(await table.piles()).toEqual(piles);
      }
      if (piles.h.includes(card)) continue;
      await page.waitForFunction(() => document.getAnimations().length === 0);
      expect(await page.evaluate(misplacedCards)).toEqual([]);
      await table.move(card, to === "h" ? `h${card[1]}` : (piles[to].at(-1) ?? to), index % 2 ? "drag" : "click");
    }
    await page.waitForSelector("[data-state=won]");
    await page.waitForSelector(".win", { visible: true });
    await page.screenshot({ path: info.outputPath("win.png") });
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
