// The page at several sizes of window and of text: no message covers a card, and no text is tiny,
// cut short or overlapping.

import { LONGEST, link } from "./support/boards.js";
import { faultsInBothFonts, layoutFaults } from "./support/layout.js";
import { tour } from "./support/screens.js";
import { ALL_SIZES, SIZES } from "./support/table.js";
import { expect, test } from "./support/test.js";

for (const [index, viewport] of ALL_SIZES.entries()) {
  test.describe(`${viewport.width}x${viewport.height}`, () => {
    test.use({ viewport });

    test("hints lead through whole games with no text over a card, and the table never moves", async ({
      table,
      page,
    }) => {
      test.slow();
      for (const address of [`?deal=${index + 1}`, link(LONGEST)]) {
        await table.open(address);
        await expect(page.locator(".fact").first()).toContainText("coups");
        const frame = await table.root.boundingBox();
        await table.followHints(async () => {
          await expect(table.toast).not.toBeEmpty();
          expect(await page.evaluate(layoutFaults)).toEqual([]);
          expect(await table.root.boundingBox()).toEqual(frame);
          await expect(table.toast.locator("p")).toBeInViewport({ ratio: 1 });
        });
        await expect(page.locator("[data-limit]")).toHaveCount(0);
        expect(await faultsInBothFonts(page)).toEqual([]);
        for (const button of await page.locator(".win button").all()) await expect(button).toBeInViewport({ ratio: 1 });
      }
    });

    test("every screen is laid out cleanly, and the menu needs no scrolling", async ({ table, page }) => {
      test.slow();
      const found = [];
      await tour(table, async (screen) => {
        found.push(...(await faultsInBothFonts(page)).map((fault) => `${screen}: ${fault}`));
        if (screen !== "menu") return;
        const hidden = await table.sheet
          .locator(".sheet-body")
          .evaluate((body) => body.scrollHeight - body.clientHeight);
        const entries = await table.sheet.locator(".entry").count();
        if (entries > 12) found.push(`menu: ${entries} entries`);
        if (hidden > 0) found.push(`menu: ${hidden} px are out of view`);
      });
      expect(found).toEqual([]);
    });
  });
}

for (const [viewport, fontSize] of [
  [{ width: 1280, height: 580 }, 16],
  ...Object.values(SIZES).map((size) => [size, 32]),
]) {
  test.describe(`${viewport.width}x${viewport.height}, with the browser's text at ${fontSize} px`, () => {
    test.use({ viewport });

    test("every screen is laid out cleanly, in text that follows the reader's size", async ({ table, page }) => {
      test.slow();
      const session = await page.context().newCDPSession(page);
      await session.send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
      const found = [];
      await tour(table, async (screen) => {
        found.push(...(await faultsInBothFonts(page)).map((fault) => `${screen}: ${fault}`));
      });
      expect(found).toEqual([]);
      const size = await page.locator("html").evaluate((root) => getComputedStyle(root).fontSize);
      expect(Number.parseFloat(size) > 17).toBe(fontSize > 17);
    });
  });
}

test.describe("on a short phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("messages move nothing and leave the counter, and what they hide cannot be hit", async ({ table, page }) => {
    await table.open("?deal=617");
    const frame = await table.root.boundingBox();
    const daily = await page.locator(".daily").boundingBox();
    await table.move("JH", "a", "tap");
    await expect(table.notices).not.toBeEmpty();
    await table.move("QH", "a", "tap");
    await expect(table.toast).not.toBeEmpty();
    expect(await table.root.boundingBox()).toEqual(frame);
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    await expect(page.locator(".counter")).toBeVisible();
    await page.touchscreen.tap(daily.x + daily.width / 2, daily.y + 5);
    await expect(page.locator(".daily")).toBeHidden();
    await expect(table.root).toHaveAttribute("data-deal", "617");
  });
});

test("the check itself sees a message over a card, and tiny text", async ({ table, page }) => {
  await table.open("?deal=617");
  await page.keyboard.type("m");
  await table.toast.locator("p").evaluate((toast) => {
    toast.closest(".messages").style.cssText = "translate: 0 300px; font-size: 9px";
  });
  expect(String(await page.evaluate(layoutFaults))).toMatch(/covers .*under 11 px/);
});

test("the tests see one tall font and one wide one, whatever the machine has", async ({ table, page }) => {
  await table.open("?deal=617");
  const measure = (font) => {
    const pen = Object.assign(document.createElement("canvas").getContext("2d"), { font: `100px ${font}` });
    const { width, fontBoundingBoxAscent, fontBoundingBoxDescent } = pen.measureText("cartes max.");
    return { width, height: fontBoundingBoxAscent + fontBoundingBoxDescent };
  };
  const usual = await page.evaluate(measure, "system-ui");
  expect(usual.height).toBeGreaterThan(135);
  expect((await page.evaluate(measure, "DejaVu Sans")).width).toBeGreaterThan(1.05 * usual.width);
});

test.describe("on a phone", () => {
  test.use({ viewport: SIZES.upright, hasTouch: true, isMobile: true });

  test("strips are 40 px, a suit is beside its own rank, and Undo is the largest control", async ({ table, page }) => {
    await table.open("?deal=617");
    const box = (locator) => locator.boundingBox();
    const piles = await table.piles();
    const [buried, next] = await Promise.all(piles[1].slice(0, 2).map((name) => box(table.card(name))));
    expect(next.y - buried.y).toBeGreaterThanOrEqual(40);

    const index = (name) => table.card(name).locator(".index use");
    for (const column of [1, 2, 3, 4, 5, 6, 7]) {
      const [rank, suit] = await Promise.all((await index(piles[column][0]).all()).map(box));
      const neighbour = await box(index(piles[column + 1][0]).first());
      expect(2 * (suit.x - rank.x - rank.width)).toBeLessThan(neighbour.x - suit.x - suit.width);
    }

    const tools = await page
      .locator(".toolbar button")
      .evaluateAll((all) => all.map((tool) => ({ name: tool.dataset.action, width: tool.offsetWidth })));
    const names = tools.map(({ name }) => name);
    expect(tools.toSorted((a, b) => b.width - a.width)[0].name).toBe("undo");
    expect(Math.abs(names.indexOf("undo") - names.indexOf("new"))).toBeGreaterThan(1);
  });

  test("today's deal and the difficulty of new games are one tap from the table", async ({ table, page }) => {
    await page.clock.setFixedTime("2026-12-25T12:00:00");
    await table.open("?deal=617");
    await page.getByLabel("Difficulté des prochaines parties").selectOption("Facile");
    await table.act("new");
    await expect(page.locator(".fact").nth(1)).toHaveText("Facile");

    const today = page.getByRole("button", { name: "Donne du jour" });
    await today.tap();
    await expect(page).toHaveURL(/daily=2026-12-25$/);
    await table.win((_card, _target, step) => page.keyboard.type(step.move));
    await table.open("?deal=617");
    await expect(page.locator(".fact")).not.toHaveCount(1);
    await expect(today).toHaveCount(0);
  });
});
