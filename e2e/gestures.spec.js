// No move that the player did not mean, with normal animation.

import { link, ONE_MOVE } from "./support/boards.js";
import { SIZES } from "./support/table.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "no-preference" });

/** The middle of an element. */
async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Stops the page's clock, so that how soon one gesture follows another does not depend on how busy
 * the machine is. Time then passes only by `page.clock.runFor`.
 */
async function openWithStoppedClock(table, address) {
  await table.page.clock.install();
  await table.open(address);
  await table.page.clock.pauseAt(Date.now() + 60_000);
}

for (const gesture of ["double click", "drag"]) {
  test(`a ${gesture} on a card that is on its way home does nothing`, async ({ table, page }) => {
    await openWithStoppedClock(table, "?deal=20");
    const [two, cell] = [await middleOf(table.card("2S")), await table.pointOn("d")];
    await table.click("4H", { button: "right" });
    await expect(table.card("2S")).toHaveAttribute("data-pile", "h");
    const piles = await table.piles();
    await page.clock.runFor(100);
    if (gesture === "drag") {
      await page.mouse.move(two.x, two.y - 40);
      await page.mouse.down();
      await page.mouse.move(cell.x, cell.y, { steps: 3 });
      await page.mouse.up();
    } else {
      await page.mouse.dblclick(two.x, two.y - 40);
    }
    expect(await table.piles()).toEqual(piles);
    await expect(page.locator(".selected")).toHaveCount(0);
  });
}

test("a card lands on the pile that it covers, and a drop on the toolbar is called off", async ({ table, page }) => {
  await table.open("?deal=617");
  const [queen, king] = [await table.card("QH").boundingBox(), await table.card("KS").boundingBox()];
  const drag = async (to) => {
    await table.expectCardsInPlace();
    await page.mouse.move(queen.x + queen.width - 2, queen.y + 20);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
    await page.mouse.up();
  };
  const x = king.x + king.width * 1.2 - 2;
  await drag({ x, y: (await middleOf(page.locator(".toolbar"))).y });
  await table.expectMoves(0);
  await drag({ x, y: king.y + 20 });
  await expect(table.card("QH")).toHaveAttribute("data-pile", await table.card("KS").getAttribute("data-pile"));
});

test("a double click on a destination, or two right clicks, are one action", async ({ table, page }) => {
  await openWithStoppedClock(table, "?deal=617");
  await table.click("QH");
  await table.click("KC", { clickCount: 2 });
  await table.expectMoves(1);
  await expect(page.locator(".selected")).toHaveCount(0);

  const { x, y } = await table.pointOn("JD");
  for (let click = 0; click < 2; click++) {
    await page.mouse.click(x, y, { button: "right" });
    await page.clock.runFor(150);
  }
  await table.expectMoves(2);
});

test("a double click on the win card's New game deals once and picks nothing up", async ({ table, page }) => {
  await table.open(link(ONE_MOVE));
  await table.move("KC", "a");
  const button = page.locator(".win").getByRole("button", { name: "Nouvelle partie" });
  await button.hover();
  const steps = await page.evaluate(() => history.length);
  await button.dblclick();
  await expect(table.root).toHaveAttribute("data-deal", /./);
  await table.expectCardsInPlace();
  await expect(page.locator(".selected")).toHaveCount(0);
  expect(await page.evaluate(() => history.length)).toBe(steps + 1);
});

test("a double click on Menu leaves it open", async ({ table, page }) => {
  await openWithStoppedClock(table, "?deal=617");
  const { x, y } = await middleOf(page.locator("[data-action=menu]"));
  await page.mouse.dblclick(x, y);
  await page.clock.runFor(600);
  await expect(table.sheet).toHaveCount(1);
  await page.mouse.click(2, 2);
  await expect(table.sheet).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: SIZES.upright, hasTouch: true, isMobile: true });

  async function doubleTap(page, locator) {
    const { x, y } = await middleOf(locator);
    await page.touchscreen.tap(x, y);
    await page.clock.runFor(150);
    await page.touchscreen.tap(x, y);
    await page.clock.runFor(600);
  }

  test("a double tap on Menu opens it and does nothing else", async ({ table, page }) => {
    await openWithStoppedClock(table, "?deal=617");
    await doubleTap(page, page.locator("[data-action=menu]"));
    await expect(table.sheet.locator(".menu")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  });

  test("a double tap on a bin abandons one game", async ({ table, page }) => {
    await page.clock.install();
    for (const deal of [1, 2, 3]) {
      await table.open(`?deal=${deal}`);
      await page.keyboard.type("3a");
    }
    await table.records("games");
    const bins = table.sheet.getByRole("button", { name: "Abandonner" });
    await expect(bins).toHaveCount(3);
    await bins.first().hover();
    await page.clock.pauseAt(Date.now() + 60_000);
    await doubleTap(page, bins.first());
    await expect(bins).toHaveCount(2);
  });
});

test("a slow press on Pause is not missed while a solution plays fast", async ({ table, page }) => {
  await table.open("?deal=617");
  await table.menu("Voir une solution depuis le début");
  const playback = page.locator("[data-action=playback]");
  await playback.click();
  await expect(playback).toHaveAttribute("title", "Pause");
  for (let press = 0; press < 2; press++) await page.getByRole("button", { name: "Vitesse" }).click();
  for (let round = 0; round < 3; round++) {
    await playback.hover();
    await page.mouse.down();
    // The button is held for as long as the next move takes to be played.
    await expect(table.root).not.toHaveAttribute("data-moves", await table.root.getAttribute("data-moves"));
    await page.mouse.up();
    await expect(playback).toHaveAttribute("title", "Lecture");
    await playback.click();
    await expect(playback).toHaveAttribute("title", "Pause");
  }
});

test("a refused typed move leaves no trace, spoken or stored", async ({ table, page }) => {
  await openWithStoppedClock(table, "?deal=617");
  await page.keyboard.type("7av2");
  await page.clock.runFor(2000);
  await table.expectMoves(0);
  await expect(page.locator("#announcer")).not.toContainText("case libre");
  await expect(page.locator(".clock")).toHaveText("0:00");
  await page.clock.resume();
  await page.keyboard.type("n");
  await expect(table.root).not.toHaveAttribute("data-deal", "617");
  expect(await table.statistics()).toEqual([]);
});

test("P after mouse play shows the cursor first", async ({ table, page }) => {
  await table.open("?deal=617");
  await table.move("QH", "KC");
  await page.keyboard.type("p");
  await expect(page.locator(".slot:focus-visible")).toHaveCount(1);
  await table.expectMoves(1);
  await page.keyboard.type("p");
  await table.expectMoves(2);
});

test("a pen whose id is negative drags", async ({ table }) => {
  await table.open("?deal=617");
  const [from, to] = [await table.pointOn("JD"), await table.pointOn("c")];
  for (const [type, { x, y }] of [
    ["pointerdown", from],
    ["pointermove", to],
    ["pointerup", to],
  ]) {
    const pen = { pointerId: -1_734_221, pointerType: "pen", isPrimary: true, button: 0, buttons: 1 };
    await table.card("JD").dispatchEvent(type, { ...pen, clientX: x, clientY: y });
  }
  await expect(table.card("JD")).toHaveAttribute("data-pile", "c");
});

test("Back closes a dialog, then a solution, and only then leaves the game", async ({ table, page }) => {
  await table.open("?deal=1");
  await table.act("next-deal");
  await expect(table.root).toHaveAttribute("data-deal", "2");
  await table.menu("Voir une solution depuis le début");
  await expect(page.locator(".panel")).toBeVisible();
  await table.act("menu");
  await page.goBack();
  await expect(table.sheet).toHaveCount(0);
  await expect(page.locator(".panel")).toBeVisible();
  await page.goBack();
  await expect(page.locator(".panel")).toHaveCount(0);
  await table.act("help");
  await table.closeSheet();
  await page.goBack();
  await expect(table.root).toHaveAttribute("data-deal", "1");
});
