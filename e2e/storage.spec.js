// Nothing is lost: saves, lists of games, streaks and tabs.

import { link, ONE_MOVE } from "./support/boards.js";
import { archive, importFile, json, oldWin, settled, TWO_MOVES, winDeal } from "./support/saves.js";
import { Table } from "./support/table.js";
import { expect, test } from "./support/test.js";

test("fault: the game survives a reload at any move, undo history included", async ({ table, page }) => {
  await table.open("?deal=617");
  await page.keyboard.type("7a7b83u");
  const piles = await table.piles();
  await table.open();
  await expect(page).toHaveURL(/\?deal=617$/);
  expect(await table.piles()).toEqual(piles);
  await table.act("redo");
  await table.expectMoves(3);
  await page.keyboard.type("uuu");
  await table.expectMoves(0);
});

test("fault: unfinished games are listed, resumed and abandoned, and count as the help says", async ({
  table,
  page,
}) => {
  await winDeal(table);
  for (const address of ["?deal=617", "?deal=617&cells=3"]) {
    await table.open(address);
    await page.keyboard.type("7a");
  }
  // Following links ended no streak.
  expect(await table.statistics()).toEqual(["3", "1", "33%", "1", "1"]);

  await table.records("games");
  await expect(table.sheet.locator("li")).toHaveCount(2);
  await table.sheet.getByRole("button", { name: "Abandonner" }).first().click();
  await expect(table.sheet.getByRole("button", { name: "Abandonner" })).toHaveCount(1);
  await table.expectMoves(0);
  await table.sheet.getByRole("button", { name: "Reprendre" }).last().click();
  await expect(page).toHaveURL(/\?deal=617$/);
  await table.expectMoves(1);
  expect(await table.statistics()).toEqual(["3", "1", "33%", "0", "1"]);
});

test("an abandoned game can be had back at once, or after a reload, with the streak", async ({ table, page }) => {
  await winDeal(table);
  await table.open("?deal=1");
  await page.keyboard.type("1a2b");
  await table.records("games");
  await table.sheet.getByRole("button", { name: "Abandonner" }).click();
  await table.expectMoves(0);
  await table.sheet.getByRole("button", { name: "Annuler l’abandon" }).press("Enter");
  await table.expectMoves(2);
  await page.keyboard.press("Enter");
  await table.expectMoves(0);

  await table.open("?deal=2");
  expect(await table.statistics()).toEqual(["2", "1", "50%", "0", "1"]);
  await table.records("games");
  await table.sheet.getByRole("button", { name: "Abandonnée" }).click();
  await table.expectMoves(2);
  expect(await table.statistics()).toEqual(["2", "1", "50%", "1", "1"]);
});

test("New game ends the streak, and winning that game later does not mend it", async ({ table, page }) => {
  await winDeal(table);
  await table.open(link(TWO_MOVES));
  await page.keyboard.type("1an");
  await expect(table.root).toHaveAttribute("data-deal", /./);
  await page.keyboard.type("1a");
  await page.goBack();
  await expect(table.root).not.toHaveAttribute("data-deal");
  await page.keyboard.type("2b");
  await table.expectState("won");
  await page.reload();
  await table.expectState("won");
  expect(await table.statistics()).toEqual(["3", "2", "66%", "0", "1"]);
});

test("a win keeps its moves through Restart and Undo, and can be shared later", async ({ table, page }) => {
  await winDeal(table);
  await table.act("undo");
  await table.act("new");
  await table.expectMoves(0);
  await table.records("games");
  await expect(table.sheet).toContainText("Aucune partie en cours");

  await winDeal(table, "&cells=5");
  await table.act("restart");
  await page.keyboard.type("7a7b");
  await page.reload();
  await table.expectMoves(2);
  // Five cells have a streak of their own.
  expect(await table.statistics()).toEqual(["2", "2", "100%", "1", "1"]);
  await table.records("history");
  await table.sheet.getByRole("button", { name: "Partager cette victoire" }).last().click();
  await expect(table.sheet.locator("#result")).toHaveValue(/88\scoups, avec le coach.*\?deal=617$/);
  await table.act("unfold");
  await expect(table.sheet.locator("#replay-link")).toHaveValue(/\?deal=617&moves=4a-46-/);
  await table.closeSheet();
  await table.records("history");
  await table.sheet
    .getByRole("link", { name: /Gagnée en 88/ })
    .first()
    .click();
  await expect(page).toHaveURL(/cells=5&moves=4a-46-.*-ch$/);
});

test("two devices' games of a daily deal are resumed or abandoned alone", async ({ table, page }) => {
  const game = { ...archive.games[0], daily: "2026-12-24" };
  const long = { ...game, id: "a", history: oldWin.history.split(" ").slice(0, 35).join(" "), place: 35 };
  const short = { ...game, id: "b", place: 3, updated: game.updated + 1 };
  await table.open("?deal=1");
  await table.records("backup");
  await importFile(table, json({ ...archive, games: [long, short] }));
  await table.records("games");
  await expect(table.sheet.locator("li")).toHaveText([/24\sdécembre 2026.*3\scoups/, /35\scoups/]);
  await table.sheet.getByRole("button", { name: "Abandonner" }).first().click();
  await table.sheet.getByRole("button", { name: /35\scoups/ }).click();
  await table.expectMoves(35);
  await page.reload();
  await table.expectMoves(35);
});

test("the history narrows to deals not yet won", async ({ table }) => {
  await table.open("?deal=24");
  await table.records("backup");
  await importFile(table, json({ ...archive, games: [...archive.games, oldWin] }));
  await table.records("history");
  await expect(table.sheet.locator("li")).toHaveCount(5);
  await table.sheet.getByRole("switch", { name: "Pas encore gagnées" }).check();
  await expect(table.sheet.locator("li")).toHaveText([/11982/, /Donne du 24\sdécembre/]);
});

test("moves that a take-over replaced can be had back after a reload", async ({ table, page }) => {
  await table.open("?deal=617");
  await page.keyboard.type("7a7b7c");
  const piles = await table.piles();
  await table.act("menu");
  await table.sheet.locator('[data-same-as="watch-from-deal"]').click();
  await table.act("next-move");
  await table.expectMoves(1);
  await table.act("take-over");
  await page.reload();
  await table.records("games");
  await table.sheet.getByRole("button", { name: "Vos coups d’origine" }).click();
  await expect.poll(() => table.piles()).toEqual(piles);
});

test("open dialogs follow the day and the other tabs", async ({ table, page, context }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 31, 23, 59));
  await table.open("?deal=1");
  await table.act("menu");
  await table.sheet.locator('[data-same-as="calendar"]').click();
  const today = table.sheet.getByRole("link", { name: "Jouer la donne du jour" });
  await expect(today).toHaveAttribute("href", "?daily=2026-12-31");
  await page.clock.setFixedTime(new Date(2027, 0, 1, 0, 1));
  await expect(today).toHaveAttribute("href", "?daily=2027-01-01");
  await expect(table.sheet).toContainText("janvier 2027");
  await table.closeSheet();

  await table.records("statistics");
  await expect(table.sheet).toContainText("Rien à compter");
  await winDeal(new Table(await context.newPage()));
  await expect(table.sheet.locator(".figure .value")).toHaveText(["1", "1", /100/, "1", "1"]);
});

test("neither the streak nor the timer depends on the wall clock", async ({ table, page }) => {
  await page.clock.setFixedTime(new Date(2029, 11, 25));
  await table.open("?deal=1");
  await page.keyboard.type("1an");
  await expect(table.root).not.toHaveAttribute("data-deal", "1");
  await page.keyboard.type("1a");
  await page.clock.setFixedTime(new Date(2026, 11, 25));
  for (let count = 0; count < 3; count++) await winDeal(table);
  expect(await table.statistics()).toEqual(["5", "3", "60%", "3", "3"]);

  await table.open("?deal=2");
  await page.keyboard.type("1a");
  await page.clock.setFixedTime(new Date(2032, 11, 25));
  await page.keyboard.type("2b");
  await table.records("games");
  await expect(table.sheet.locator("li").first()).toContainText(/coups\u00a0· \d:\d\d /);
});

test("fault: two tabs neither lose nor double a result", async ({ table, page, context }) => {
  const other = new Table(await context.newPage());
  await Promise.all([table.open(link(TWO_MOVES)), other.open(link(TWO_MOVES))]);
  await page.keyboard.type("1a");
  await other.expectMoves(Number(await table.root.getAttribute("data-moves")));
  await Promise.all([page.keyboard.type("2b"), other.page.keyboard.type("2c")]);
  await Promise.all([table.expectState("won"), other.expectState("won")]);

  await Promise.all([table.open(link(ONE_MOVE)), other.open(link(ONE_MOVE, "&cells=3"))]);
  await Promise.all([page.keyboard.type("1a"), other.page.keyboard.type("1a")]);
  await settled(page);
  for (const tab of [table, other]) expect(await tab.statistics()).toEqual(["3", "3", "100%", "0", "0"]);
});
