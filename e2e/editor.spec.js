// Bringing a game here: the editor, pictures, pasted boards and moves, and the solution to follow.

import AxeBuilder from "@axe-core/playwright";
import { layoutFaults } from "./support/layout.js";
import { freecell } from "./support/programs.js";
import { ALL_SIZES, SIZES } from "./support/table.js";
import { expect, test } from "./support/test.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @type {(deal: number) => string[]} A deal's cards, column after column. */
const cardsOf = (deal) =>
  freecell(["deal", String(deal)])
    .split(/\s+/)
    .slice(0, 52);
/** @type {(page: Page, card: string) => import("@playwright/test").Locator} */
const gridCard = (page, card) => page.locator(`.card-grid [value="${card}"]`);
/** @type {(page: Page, name: string) => import("@playwright/test").Locator} */
const button = (page, name) => page.locator(".editor").getByRole("button", { name, exact: true });

/**
 * @param {Page} page
 * @param {string} text
 */
async function pasteInEditor(page, text) {
  await button(page, "Coller").click();
  await page.getByLabel("Une donne, des coups").fill(text);
  await button(page, "Lire ce texte").click();
}

test.describe("on a phone", () => {
  test.use({ viewport: SIZES.upright, hasTouch: true, reducedMotion: "no-preference" });

  test("five quick taps give a deal, whose solution is followed across a reload", async ({ table, page }) => {
    await page.goto("?edit=cards");
    const boxes = [];
    for (const card of cardsOf(617).slice(0, 5)) boxes.push(await gridCard(page, card).boundingBox());
    for (const box of boxes) await page.touchscreen.tap((box?.x ?? 0) + 12, (box?.y ?? 0) + 20);
    await page.getByRole("button", { name: /^Partie n°\s617\s\?/ }).tap();
    await expect(page.locator(".grid-card.used")).toHaveCount(52);
    await button(page, "Solution").tap();

    const count = page.locator(".step-count");
    await expect(count).toHaveText(/^1 sur \d+$/);
    for (let step = 0; step < 3; step++) await page.getByRole("button", { name: "Coup suivant" }).tap();
    await page.reload();
    await expect(count).toHaveText(/^4 sur \d+$/);
    await table.expectMoves(3);
    await table.expectCardsInPlace();
    await page.getByRole("button", { name: "Liste" }).tap();
    await page.locator("[data-number='9']").tap();
    await expect(count).toHaveText(/^9 sur/);
  });
});

test("a draft survives a reload and Back, and the game waits", async ({ table, page }) => {
  await table.open("?deal=617");
  await page.keyboard.type("7a");
  await table.menu("Saisir une position");
  await gridCard(page, "7H").click();
  await gridCard(page, "TS").dblclick();
  await page.reload();
  await expect(page.locator(".grid-card.used")).toHaveCount(2);
  await page.goBack();
  await table.expectMoves(1);
  await table.menu("Saisir une position");
  await expect(page.getByRole("button", { name: /^Colonne 1, carte 2\s: 10 de pique/ })).toBeVisible();

  await button(page, "Vider").click();
  await button(page, "Partie en cours").click();
  await expect(page.getByRole("button", { name: /^Case libre A\s: valet de cœur/ })).toBeVisible();
  await button(page, "Annuler").click();
  await page.keyboard.press("Control+z");
  await expect(page.locator(".grid-card.used")).toHaveCount(2);
});

test("a position is entered by keyboard, and kept though no move is made", async ({ table, page }) => {
  await page.goto("?edit");
  await expect(page.getByRole("button", { name: /^Colonne 1, carte 1/ })).toBeFocused();
  await gridCard(page, "AC").focus();
  for (const key of ["ArrowUp", "ArrowLeft", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("#announcer")).toHaveText(/^dame de pique\. Colonne 1, carte 2/);
  await page.keyboard.type("rp \n");
  await expect(page.getByRole("button", { name: /^Colonne 2, carte 1/ })).toBeFocused();
  for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(page.getByRole("button", { name: /^Case libre D/ })).toBeFocused();
  await page.keyboard.type("rc");
  await expect(page.getByRole("img", { name: /^Pile de base pique\s: valet de pique/ })).toBeVisible();

  await button(page, "Jouer").press("Enter");
  await expect.poll(async () => (await table.piles())[1]).toEqual(["QS", "KS"]);
  expect((await table.piles()).d).toEqual(["KH"]);
  await table.open("?deal=2");
  await table.records("games");
  await expect(table.sheet).toContainText("Donne personnalisée");
});

test("a mistake in pasted text is named once, and mended by a tap", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("?edit");
  await page.evaluate((text) => navigator.clipboard.writeText(text), freecell(["deal", "24"]).replace("AS", "9S"));
  await page.locator(".spot[aria-current]").press("Control+v");
  await expect(page.locator(".findings")).toHaveText(/^En double\s: 9 de pique\. Il manque\s: as de pique\.$/);
  await gridCard(page, "AS").click();
  await expect(page.locator(".findings")).toContainText(/Partie n°\s24/);
});

test("a catalogue solution is pasted, watched and reviewed", async ({ table, page }) => {
  await table.open("?deal=77");
  await table.menu("Saisir une position");
  await pasteInEditor(page, "2h 5a 8h 1a");
  await expect(page.getByRole("alert").filter({ hasText: /Le coup 4, «\s1a\s», est illégal/ })).toBeInViewport();
  await expect(page.getByLabel("Une donne, des coups")).toHaveValue("2h 5a 8h 1a");
  await page.getByLabel("Une donne, des coups").fill("Game #77\n2h 5a 8h");
  await button(page, "Lire ce texte").click();
  await expect(page).toHaveURL(/deal=77&moves=2h-.*8h/);
  await table.act("review");
  await expect(page.locator(".graph")).toBeVisible();
});

test("the editor fits every screen, and passes axe", async ({ table, page }) => {
  await table.open("?deal=617");
  await table.menu("Saisir une position");
  await pasteInEditor(page, freecell(["deal", "24"]).replace("AS", "9S").replace("4C", "4X"));
  for (const size of ALL_SIZES) {
    await page.setViewportSize(size);
    expect(await page.evaluate(layoutFaults), `${size.width} px`).toEqual([]);
    for (const name of ["Jouer", "Annuler"]) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    await expect(gridCard(page, "KS")).toBeInViewport({ ratio: 1 });
  }
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`)).toEqual([]);
});
