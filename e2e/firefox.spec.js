// A game in the Firefox found on PATH, driven through WebDriver BiDi.

import { expect, firefox, test } from "@playwright/test";
import { program } from "./support/programs.js";
import { Table } from "./support/table.js";

test("Firefox wins a game by clicks and drags, with a hint and a reload on the way", async ({ baseURL }) => {
  test.slow();
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: program("firefox-esr", "firefox"),
    args: [],
  });
  try {
    const page = await browser.newPage({ colorScheme: null, reducedMotion: null, forcedColors: null, contrast: null });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const table = await new Table(page).open(`${baseURL}?deal=617&lang=fr`);
    await table.act("hint");
    await expect(table.root).toHaveAttribute("data-hint", /./);
    await table.win(async (card, target, _, index) => {
      if (index === 20) await page.reload();
      await table.expectCardsInPlace();
      await page.waitForFunction(() => document.getAnimations().length === 0);
      await table.move(card, target, index % 2 ? "drag" : "click");
    });
    await expect(page.locator(".win")).toBeVisible();
    expect(await table.statistics()).toEqual(["1", "1", "100%", "1", "1"]);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
