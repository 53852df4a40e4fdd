// An evening's play: deals in order, streaks, records and sharing.

import { link, ONE_MOVE } from "./support/boards.js";
import { SIZES } from "./support/table.js";
import { expect, test } from "./support/test.js";

test.use({ viewport: SIZES.upright, hasTouch: true, isMobile: true });

const typing = (page) => (_card, _target, step) => page.keyboard.type(step.move);

test("a win leads to the next number, the streak grows, and a deal already won says so", async ({ table, page }) => {
  const win = page.locator(".win");
  await table.open("?deal=1");
  await table.win(typing(page));
  const moves = await table.root.getAttribute("data-moves");
  await expect(win.getByRole("img", { name: /étoile/ })).toBeVisible();

  await win.getByRole("button", { name: "Partager" }).tap();
  await expect(page.getByRole("textbox", { name: "Votre résultat" })).toHaveValue(
    new RegExp(`^FreeCell — Partie n°\\s1\\s: gagnée en ${moves}\\scoups [★☆]{3} http\\S+deal=1&beat=${moves}$`),
  );
  await table.closeSheet();

  await win.getByRole("button", { name: "Partie suivante" }).click();
  await expect(table.root).toHaveAttribute("data-deal", "2");
  await expect(page.locator(".streak")).toHaveText("1");
  await table.followHints();
  await expect(win.locator(".honours")).toHaveText("2 victoires d’affilée");

  await table.act("previous-deal");
  await expect(table.root).toHaveAttribute("data-deal", "1");
  for (let visit = 0; visit < 2; visit++) {
    await expect(page.locator(".about")).toContainText(new RegExp(`Votre record\\s: ${moves}`));
    await page.reload();
  }
  await table.followHints();
  await expect(win).toContainText(new RegExp(`Votre record sans aide reste de ${moves}\\scoups`));
  await win.getByRole("button", { name: "Rejouer" }).click();
  await table.expectMoves(0);
  await expect(table.root).toHaveAttribute("data-deal", "1");
});

test("a slip onto New game can be taken back, with the streak whole", async ({ table, page }) => {
  await table.open("?deal=1");
  await table.win(typing(page));
  await table.open("?deal=617");
  await page.keyboard.type("7a");
  await table.act("new");
  await table.notices.getByRole("button", { name: "La reprendre" }).tap();
  await expect(table.root).toHaveAttribute("data-deal", "617");
  await table.expectMoves(1);
  expect((await table.statistics())[3]).toBe("1");
});

test("a touch player is told once about one-tap moves, and can switch them on there", async ({ table, page }) => {
  await table.open("?deal=617");
  await table.move("JH", "a", "tap");
  await table.notices.getByRole("button", { name: "Activer" }).tap();
  await expect(table.notices).toBeEmpty();
  const { x, y } = await table.pointOn("QH");
  await page.touchscreen.tap(x, y);
  await table.expectMoves(2);
});

test.describe("with animation", () => {
  test.use({ reducedMotion: "no-preference" });

  test("the cards cascade after a win, until a tap brings the card", async ({ table, page }) => {
    await table.open(link(ONE_MOVE));
    await page.keyboard.type("1a");
    const isPrinted = (canvas) =>
      canvas
        .getContext("2d")
        .getImageData(0, canvas.height - 30, canvas.width, 1)
        .data.some(Boolean);
    await expect.poll(() => page.locator("#cascade").evaluate(isPrinted)).toBe(true);
    await page.touchscreen.tap(5, 400);
    await expect(page.locator("#cascade")).toHaveCount(0);
    await expect(page.locator(".podium")).toHaveCSS("opacity", "1");
  });
});
