// FreeCell's relatives, on a small phone.

import { expect, test } from "./support/test.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const GAMES = [
  { game: "relaxed", name: "FreeCell souple", places: 16, limits: 0 },
  { game: "bakers", name: "Baker’s Game", places: 16, limits: 1 },
  { game: "forecell", name: "ForeCell", places: 16, limits: 1 },
  { game: "eight-off", name: "Eight Off", places: 20, limits: 1 },
  { game: "seahaven", name: "Seahaven Towers", places: 18, limits: 1 },
];

for (const { game, name, places, limits } of GAMES) {
  test(`${game} is chosen beside the number, fits either way up, and is won by hints`, async ({ table, page }) => {
    await table.open("?deal=617");
    await table.act("choose");
    await table.sheet.getByRole("radio", { name: new RegExp(`^${name}`) }).check();
    await table.act("any-deal");
    await expect(table.root).toHaveAttribute("data-game", game);
    await expect(page.locator("h1:visible")).toContainText(name);
    await expect(table.notices).not.toBeEmpty();
    await expect(page.locator("[data-slot]")).toHaveCount(places);
    await expect(page.locator("[data-limit]")).toHaveCount(limits);
    await table.expectCardsInPlace();
    await page.setViewportSize({ width: 640, height: 360 });
    await table.expectCardsInPlace();

    // Hint is pressed from within the page, which is much quicker than a hundred taps.
    await page.waitForFunction(() => {
      document.querySelector("[data-action=hint]:not(.thinking)")?.click();
      return document.querySelector("[data-state=won]");
    });
    await table.act("new");
    await table.expectMoves(0);
    await expect(table.root).toHaveAttribute("data-game", game);
  });
}
