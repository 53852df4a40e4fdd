// Whole games, and the gestures that they are made of.

import { link, ONE_MOVE, RUN } from "./support/boards.js";
import { freecell } from "./support/programs.js";
import { SIZES } from "./support/table.js";
import { expect, test } from "./support/test.js";

test("fault: clicks alone win a game", async ({ table, page }) => {
  await table.open("?deal=617");
  expect(await table.win()).toBe(true);
  const moves = await table.root.getAttribute("data-moves");
  await expect(page.locator(".win")).toContainText("Gagné");
  await expect(page.locator(".win .value").first()).toHaveText(moves);
  await expect(page.locator(".win")).toContainText(/Minimum|Meilleur connu/);
});

test("mouse drags win a game", async ({ table }) => {
  await table.open("?deal=1");
  expect(await table.win((card, target) => table.move(card, target, "drag"))).toBe(true);
});

test.describe("on a phone", () => {
  test.use({ viewport: SIZES.upright, hasTouch: true, isMobile: true });

  test("taps and swipes win a game", async ({ table }) => {
    await table.open("?deal=24");
    expect(await table.win((card, target, _, index) => table.move(card, target, index % 2 ? "tap" : "swipe"))).toBe(
      true,
    );
  });

  test("fault: a double tap plays the card and does not zoom, nor does a drag scroll", async ({ table, page }) => {
    await table.open("?deal=617");
    await table.move("QH", "QH", "tap");
    await expect(table.card("QH")).toHaveAttribute("data-pile", "2");
    await table.touch("touchStart", [{ x: 200, y: 560 }]);
    await table.touch("touchMove", [{ x: 200, y: 740 }]);
    await table.touch("touchEnd");
    expect(await page.evaluate(() => [visualViewport.scale, scrollY])).toEqual([1, 0]);
    await expect(table.card("QH")).toHaveCSS("touch-action", "none");
    await expect(table.root).toHaveCSS("touch-action", "pinch-zoom");
    await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");
    expect(await page.locator("meta[name=viewport]").getAttribute("content")).not.toMatch(/scalable|maximum/);
  });
});

test("deal 11982 is shown, proved lost, and won with five cells", async ({ table, page }) => {
  await table.open("?deal=11982");
  expect((await table.piles())[1].join(" ")).toBe(freecell(["deal", "11982"]).split("\n")[0]);
  await expect(table.notices).toContainText(/impossible à gagner avec 4\scases libres/);
  await table.notices.getByRole("link", { name: /5\scases/ }).click();
  await expect(page).toHaveURL(/\?deal=11982&cells=5$/);
  await table.win(undefined, 5);
});

test("the first visit and New game deal vetted boards, and say in how many moves", async ({ table, page }) => {
  await table.open();
  for (let game = 0; game < 3; game++) {
    const deal = await table.root.getAttribute("data-deal");
    await expect(page).toHaveURL(new RegExp(`\\?deal=${deal}$`));
    const moves = Number((await page.locator(".about").textContent()).match(/(\d+)\scoups/)[1]);
    expect(moves).toBeGreaterThanOrEqual(52);
    expect(moves).toBeLessThanOrEqual(100);
    expect(JSON.parse(freecell(["solve", deal, "--max-moves", "100", "--json"])).verdict).toBe("solved");
    await table.act("new");
    await expect(table.root).not.toHaveAttribute("data-deal", deal);
  }
});

test("legal places light up, and a run too long for an empty column says so", async ({ table, page }) => {
  await table.open(link(RUN));
  await expect(page.locator("[data-limit]")).toHaveText(["10", "5"]);
  await table.click("QS");
  await expect(page.locator(".selected")).toHaveCount(6);
  expect(await page.locator(".target").evaluateAll((all) => all.map((one) => one.dataset.card))).toEqual([
    "JD",
    "QC",
    "KD",
    "KH",
  ]);
  await table.click("8");
  await expect(table.toast).toHaveText(/^Série de 6 cartes\s: 5 au plus vers une colonne vide$/);
  await table.expectMoves(0);

  await page.locator(".limits").click();
  await expect(table.sheet.locator(".working")).toHaveText(["(1 + 4) × 2 = 10", "(1 + 4) = 5"]);
});

test("the part of a run that fits moves, whichever card was clicked, as one move", async ({ table }) => {
  await table.open(link(RUN));
  await table.move("QS", "JD");
  expect((await table.piles())[3].slice(2)).toEqual(["JD", "TC", "9D", "8C", "7H"]);
  await table.expectMoves(1);
  await table.move("7H", "JH");
  expect((await table.piles())[1]).toHaveLength(7);
});

test("a double click or a right click plays the most sensible move", async ({ table, page }) => {
  await table.open("?deal=617");
  await table.click("QH", { clickCount: 2 });
  await expect(table.card("QH")).toHaveAttribute("data-pile", "2");
  await table.click("JD", { button: "right" });
  await expect(table.card("JD")).toHaveAttribute("data-pile", "a");

  // A click that completes a move does not begin a double click.
  for (const card of ["JC", "QH", "QH"]) await table.click(card);
  await expect(table.card("QH")).toHaveAttribute("data-pile", "2");
  await expect(page.locator(".selected")).toHaveCount(2);
});

test("holding shows a covered card, or the card that a foundation needs", async ({ table, page }) => {
  await table.open("?deal=617");
  for (const [held, shown] of [
    ["TH", "TH"],
    ["hS", "AS"],
  ]) {
    const { x, y } = await table.pointOn(held);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await expect(table.card(shown)).toHaveCSS("z-index", "900");
    await page.mouse.up();
    await expect(page.locator(".shown, .selected")).toHaveCount(0);
  }
});

test("Restart goes back to the deal, and Redo still knows the way", async ({ table }) => {
  await table.open("?deal=617");
  await table.move("JH", "a");
  await table.move("QH", "KC");
  await table.act("restart");
  await table.expectMoves(0);
  await table.act("redo");
  await expect(table.card("JH")).toHaveAttribute("data-pile", "a");
});

test("settings apply at once and are remembered", async ({ table, page }) => {
  await table.open(link(ONE_MOVE));
  await table.menu("Réglages");
  for (const name of ["quatre couleurs", "un seul clic", "Rangement automatique", "chronomètre", "Sons"]) {
    await table.sheet.getByRole("switch", { name }).click();
  }
  await table.sheet.getByLabel("Thème").selectOption("Sombre");
  await table.sheet.getByLabel("Cases libres").selectOption("2");
  await expect(table.sheet.getByLabel("Difficulté")).toBeDisabled();
  await page.reload();

  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  const colours = await Promise.all(
    ["KC", "KD", "KH", "KS"].map((name) => table.card(name).evaluate((card) => getComputedStyle(card).color)),
  );
  expect(new Set(colours).size).toBe(4);
  await expect(page.locator(".clock")).toHaveCount(0);
  await table.click("QD");
  await table.expectMoves(1);
  // The link named no cells, so it had four; the setting is for new games.
  await expect(page.locator("[data-slot=d]")).toBeVisible();
  await table.act("new");
  await expect(page).toHaveURL(/\?deal=\d+&cells=2$/);
  await expect(page.locator("[data-slot=c]")).toHaveCount(0);
});

test("with one-tap moves, a double click plays one card and two slower clicks play two", async ({ table, page }) => {
  await page.clock.install();
  await table.open("?deal=617");
  await table.menu("Réglages");
  await table.sheet.getByRole("switch", { name: "un seul clic" }).click();
  await table.closeSheet();
  await page.clock.pauseAt(Date.now() + 60_000);
  const { x, y } = await table.pointOn("JD");
  await page.mouse.dblclick(x, y);
  await table.expectMoves(1);
  await page.clock.runFor(700);
  await page.mouse.click(x, y);
  await table.expectMoves(2);
});
