// An evening's play: deals in order, streaks, records and sharing.

import { SIZES } from "./support/table.js";
import { expect, test } from "./support/test.js";

test.use({ viewport: SIZES.upright, hasTouch: true, isMobile: true });

const typing = (page) => (_card, _target, step) => page.keyboard.type(step.move);

test("a win leads to the next number, the streak grows, and a deal already won says so", async ({ table, page }) => {
  const win = page.locator(".win");
  await table.open("?deal=1");
  await table.win(typing(page));
  const moves = await table.root.getAttribute("data-moves");
  await expect(win).toContainText("1 victoire d’affilée");

  await win.getByRole("button", { name: "Partager" }).tap();
  await expect(page.getByRole("textbox", { name: "Votre résultat" })).toHaveValue(
    new RegExp(`^FreeCell — Partie n°\\s1\\s: gagnée en ${moves}\\scoups, référence \\d+.* http\\S+deal=1\\S*$`),
  );
  await table.closeSheet();

  await win.getByRole("button", { name: "Partie suivante" }).click();
  await expect(table.root).toHaveAttribute("data-deal", "2");
  await table.followHints();
  await expect(win.locator(".streaks")).toHaveText("2 victoires d’affilée");

  await table.act("previous-deal");
  await expect(table.root).toHaveAttribute("data-deal", "1");
  for (let visit = 0; visit < 2; visit++) {
    await expect(page.locator(".about")).toContainText(new RegExp(`Déjà gagnée en ${moves}\\scoups`));
    await page.reload();
  }
  await table.followHints();
  await expect(win).toContainText("Vous battez votre record");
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
