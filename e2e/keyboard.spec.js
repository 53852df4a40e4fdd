// The keyboard, and what a screen reader is told.

import { link, ONE_MOVE, RUN } from "./support/boards.js";
import { expect, test } from "./support/test.js";

test("fault: typed notation alone wins a game", async ({ table, page }) => {
  await table.open("?deal=5");
  await table.win((_card, _target, step) => page.keyboard.type(step.move));
});

test("arrows and Enter take part of a run to an empty column, with the focus visible", async ({ table, page }) => {
  await table.open(link(RUN));
  for (const key of ["ArrowDown", "ArrowUp", "ArrowUp", "Enter", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(page.locator("[data-slot='8']")).toBeFocused();
  await expect(page.locator(":focus")).toHaveCSS("outline-style", "solid");
  await page.keyboard.press("Enter");
  expect((await table.piles())[8]).toEqual(["9D", "8C", "7H"]);
  await page.keyboard.press("Control+z");
  await page.keyboard.type("18v4");
  expect((await table.piles())[8]).toEqual(["TC", "9D", "8C", "7H"]);
  await table.expectMoves(1);
});

test("AZERTY's unshifted top row and its letters mean the same", async ({ table, page, context }) => {
  await table.open("?deal=617");
  const session = await context.newCDPSession(page);
  for (const [key, code] of [
    ['"', "Digit3"],
    ["a", "KeyQ"],
  ]) {
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
  }
  await expect(table.card("KC")).toHaveAttribute("data-pile", "a");
});

test("shortcuts undo, redo, hint and deal; ? lists them and can switch them off", async ({ table, page }) => {
  await table.open("?deal=617");
  await page.keyboard.type("83u");
  await table.expectMoves(0);
  await page.keyboard.type("ri");
  await table.expectMoves(1);
  await expect(table.root).toHaveAttribute("data-hint", /./);
  await page.keyboard.type("n");
  await expect(table.root).not.toHaveAttribute("data-deal", "617");

  await page.keyboard.type("?");
  await table.sheet.getByRole("switch").click();
  await table.closeSheet();
  await page.keyboard.type("1a");
  await table.expectMoves(0);
});

test("piles, cards, moves, autoplay, refusals and limits are spoken", async ({ table, page }) => {
  await table.open("?deal=617");
  const said = page.locator("#announcer");
  await expect(page.getByRole("img", { name: "dame de cœur" })).toHaveAttribute("data-card", "QH");
  await expect(page.getByRole("button", { name: /Colonne 8\s: dame de cœur, 6 cartes/ })).toBeAttached();
  await page.keyboard.type("7a");
  await expect(said).toHaveText("Valet de cœur en case libre A. 4 cartes à la fois");
  await page.keyboard.type("7b7c7d");
  await expect(said).toContainText(/Rangement automatique\s: as de pique/);

  const answers = {
    "1a": /déjà occupée/,
    l: /Case libre A\s: valet de cœur/,
    s: /valet de cœur.*2 de trèfle.*4 de carreau.*3 de carreau/,
    o: /Pile de base pique\s: as de pique/,
    m: /1 carte à la fois/,
    ta: /As de trèfle\s: colonne 4, sous 5 cartes/,
  };
  for (const [keys, answer] of Object.entries(answers)) {
    await page.keyboard.type(keys);
    await expect(page.getByRole("status").filter({ hasText: answer })).toBeVisible();
  }
  await expect(page.locator(".lit")).toHaveCount(4);
});

test("a click with no pointer, as a screen reader sends, plays too", async ({ table, page }) => {
  await table.open("?deal=617");
  await table.card("JH").dispatchEvent("click");
  await page.locator("[data-slot=b]").dispatchEvent("click");
  await expect(table.card("JH")).toHaveAttribute("data-pile", "b");
});

test("a typed run that is refused leaves the moves to redo", async ({ table, page }) => {
  await table.open(link(RUN));
  await page.keyboard.type("2a");
  const after = await table.piles();
  await page.keyboard.type("u18v9");
  await expect(table.toast).not.toBeEmpty();
  await table.expectMoves(0);
  await page.keyboard.type("r");
  expect(await table.piles()).toEqual(after);
});

test("undoing a win gives the focus back to the table", async ({ table, page }) => {
  await table.open(link(ONE_MOVE));
  await table.move("KC", "a");
  await expect(page.locator(".win")).toBeFocused();
  await page.keyboard.type("u");
  await expect(table.root).toBeFocused();
});
