// Lessons and puzzles.

import { freecell } from "./support/programs.js";
import { ALL_SIZES } from "./support/table.js";
import { expect, test } from "./support/test.js";

/** @typedef {import("./support/table.js").Table} Table */

/** Each lesson, with the moves that its own words lead to: a card, then where it goes. */
const LESSONS = [
  { name: "moves", title: "Les coups", way: ["TS JH", "9H hH"] },
  { name: "cells", title: "Les cases libres", way: ["KS a", "QC b"] },
  { name: "runs", title: "Les séries", way: ["JS QD", "KS 4"] },
  { name: "aces", title: "Dégager un as", way: ["4S a", "TS JH", "6S b"] },
  { name: "columns", title: "Vider une colonne", way: ["JH QS", "QH KS"] },
  { name: "low-cards", title: "Les petites cartes", way: ["JH QS", "TS JH"] },
];

/** @param {Table} table */
const saying = (table) => table.page.locator(".saying");

/** @param {Table} table @param {string} verdict */
const expectVerdict = (table, verdict) =>
  expect(table.page.locator("[data-verdict]")).toHaveAttribute("data-verdict", verdict);

/** @param {Table} table @param {string[]} way @param {"click" | "drag" | "tap"} how */
async function play(table, way, how) {
  for (const step of way) {
    const [card, target] = step.split(" ");
    await table.move(card, target, how);
  }
}

/**
 * The command line's shortest win of the position on the table.
 * @param {Table} table
 * @returns {Promise<string[]>}
 */
async function shortestWin(table) {
  const piles = await table.piles();
  const home = [..."CDHS"].map((suit) => `${suit}-${"0A23456789TJQK"[piles.h.filter((it) => it[1] === suit).length]}`);
  const cells = [..."abcd"].map((cell) => piles[cell][0] ?? "-");
  const columns = [..."12345678"].map((column) => `: ${piles[column].join(" ")}`);
  const board = [`Foundations: ${home.join(" ")}`, `Freecells: ${cells.join(" ")}`, ...columns].join("\n");
  return JSON.parse(freecell(["solve", "-", "--optimal", "--json"], board)).solution.split(" ");
}

/**
 * Types the command line's moves until the puzzle is solved.
 * @param {Table} table
 */
async function solve(table) {
  const panel = table.page.locator("[data-verdict]");
  while ((await panel.getAttribute("data-verdict")) !== "solved") {
    const moves = await table.root.getAttribute("data-moves");
    await table.page.keyboard.type((await shortestWin(table))[0]);
    await table.page.keyboard.press("Escape");
    await expect(table.root).not.toHaveAttribute("data-moves", `${moves}`);
    await expect(panel).toHaveAttribute("data-verdict", /on-track|solved/);
  }
}

test.describe("with the cards in motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a newcomer takes the offer, does every lesson, and is dealt an easy game", async ({ table, page }) => {
    await table.open();
    await page.getByRole("link", { name: "Apprendre à jouer" }).click();
    for (const [index, { title, way }] of LESSONS.entries()) {
      await expect(page.locator("h1")).toHaveText(`Leçon ${index + 1}/6 · ${title}`);
      for (const step of way) {
        await expectVerdict(table, "on-track");
        await table.expectCardsInPlace();
        await play(table, [step], "drag");
      }
      await expectVerdict(table, "solved");
      await page.getByRole("button", { name: index < 5 ? "Leçon suivante" : "Jouer une partie facile" }).click();
    }
    await expect(table.root).toHaveAttribute("data-deal", /\d/);
    await expect(page.locator(".about")).toContainText("Facile");
    expect(await table.statistics(), "no game has been played").toEqual([]);

    await table.open();
    await expect(page.locator(".offer")).toHaveCount(0);
    await table.menu("Leçons et problèmes");
    await expect(table.sheet.getByRole("link", { name: "terminée" })).toHaveCount(6);
  });
});

test("the help links to each lesson, and Back returns to the game", async ({ table, page }) => {
  await table.open("?deal=617");
  await table.move("QH", "a");
  for (const { name, title } of LESSONS) {
    await table.menu("Aide");
    await table.sheet.getByRole("link", { name: title }).click();
    await expect(page).toHaveURL(new RegExp(`learn=${name}$`));
    await expect(table.sheet).toHaveCount(0);
  }
  await page.goBack();
  await expect(table.root).toHaveAttribute("data-deal", "617");
  await expect(table.card("QH")).toHaveAttribute("data-pile", "a");
});

test("a refusal teaches its rule, and a lesson that slips away is retried by keyboard", async ({ table, page }) => {
  await table.open("?learn=low-cards");
  await table.move("8S", "JH", "drag");
  await expect(table.toast).toContainText("il lui faut un 9 rouge");
  await page.keyboard.type("35");
  await expect(saying(table)).toContainText("Plus moyen de dégager le 2 de pique");
  await expect(page.getByRole("button", { name: "Réessayer" })).toBeFocused();
  await page.keyboard.press("Enter");
  await table.expectMoves(0);
  await page.keyboard.type("5636");
  await expectVerdict(table, "solved");
  await page.keyboard.press("Enter");
  await expect(table.root).toHaveAttribute("data-deal", /\d/);
});

test("puzzles are solved offline, and two in a row raise the level", async ({ table, page, context }) => {
  await table.open("?deal=617");
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.reload();
  await context.setOffline(true);
  await page.reload();
  await table.menu("Leçons et problèmes");
  await table.sheet.getByRole("link", { name: "Résoudre un problème" }).click();
  for (let solved = 0; solved < 2; solved++) {
    await expect(saying(table)).toContainText(/Terminez en 2\scoups/);
    await solve(table);
    await expect(saying(table)).toContainText(/Réussi en 2\scoups/);
    await page.keyboard.press("Enter");
  }
  await expect(page.locator("h1")).toHaveText("Problème · niveau 2");
  await expect(saying(table)).toContainText(/Terminez en 3\scoups/);
  expect(await table.statistics(), "no game has been played").toEqual([]);

  const piles = await table.piles();
  await page.reload();
  await expect(saying(table)).toContainText(/Terminez en 3\scoups/);
  expect(await table.piles()).toEqual(piles);
});

test("a wrong move in a puzzle is answered at once, and can be retried", async ({ table, page }) => {
  const board =
    "Foundations: H-7 C-8 D-T S-9\nFreecells: QC KC\nQH\n:\nTS 9H\nKD QS JH\nTC\nTH 9C JS JC 8H KS QD\n:\nJD KH";
  await table.open(`?learn=puzzle&board=${encodeURIComponent(board)}`);
  await expect(saying(table)).toContainText(/Terminez en \d\scoups/);
  await table.move("QD", "c");
  await expect(saying(table)).toContainText("il n’est plus possible de terminer");
  await page.getByRole("button", { name: "Réessayer" }).click();
  await table.expectMoves(0);
  await solve(table);
});

test("a losing move comes back three days later", async ({ table, page }) => {
  await page.clock.setFixedTime(new Date("2027-03-01T12:00"));
  await table.open("?deal=23");
  await page.keyboard.type("7a7b5c");
  await table.act("hint");
  await table.notices.getByRole("button", { name: "Revenir avant l’erreur" }).click();
  await expect(table.notices).toContainText("a fait perdre");
  const beforeTheMistake = await table.piles();

  await page.clock.setFixedTime(new Date("2027-03-04T12:00"));
  await table.open("?deal=617");
  await table.menu("Leçons et problèmes");
  await expect(table.sheet).toContainText(/Erreurs à revoir\s: 1/);
  await table.sheet.getByRole("link", { name: "Résoudre un problème" }).click();
  await expect(saying(table)).toContainText("avait fait perdre la partie");
  expect(await table.piles()).toEqual(beforeTheMistake);
  await page.keyboard.type("5c");
  await expect(saying(table)).toContainText("ne peut plus être gagnée");
  await page.getByRole("button", { name: "Réessayer" }).click();
  await solve(table);
  await expect(saying(table)).toContainText("peut encore être gagnée");
});

for (const size of ALL_SIZES) {
  test(`at ${size.width}x${size.height}, the lessons' words show whole, beside cards that stay still`, async ({
    table,
    page,
  }) => {
    await page.setViewportSize(size);
    await table.open("?learn=moves");
    for (const { name, way } of LESSONS) {
      await expect(page).toHaveURL(new RegExp(`learn=${name}$`));
      const stage = await table.root.boundingBox();
      for (const step of [...way, undefined]) {
        await table.expectCardsInPlace();
        expect(await saying(table).evaluate((it) => it.scrollHeight - it.clientHeight), name).toBeLessThanOrEqual(1);
        await expect(page.locator(".study")).toBeInViewport({ ratio: 1 });
        expect(await table.root.boundingBox()).toEqual(stage);
        if (step) await play(table, [step], "click");
      }
      await table.act("next-exercise");
    }
  });
}
