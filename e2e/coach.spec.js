// Hints, verdicts, the way back, solutions and the analysis board.

import { link, RUN } from "./support/boards.js";
import { layoutFaults } from "./support/layout.js";
import { freecell } from "./support/programs.js";
import { expect, test } from "./support/test.js";

/** Fills the cells from the left, then plays whatever it can, until the live verdict says lost. */
async function loseOnPurpose(table) {
  await table.flip("live-verdict");
  const verdict = table.page.locator(".verdict");
  await expect(verdict).toHaveText("Gagnable");
  for (const cell of "abcd") {
    await table.move((await table.piles())[1].at(-1), cell);
    await expect(verdict).toHaveText(/Gagnable|Perdue/);
    if ((await verdict.textContent()) === "Perdue") return Number(await table.root.getAttribute("data-moves"));
  }
  throw new Error("the game is still winnable");
}

test("fault: a lost game is gone back on, won by hints, and reviewed", async ({ table, page }) => {
  await table.open("?deal=617");
  await expect(page.locator(".verdict")).toBeEmpty();
  const losing = await loseOnPurpose(table);

  await table.act("hint");
  await expect(table.notices).toContainText("ne peut plus être gagnée");
  await table.act("way-back");
  await expect(table.notices).toContainText(`Le coup ${losing} a fait perdre la partie`);
  await expect(table.notices).toContainText("Jouez plutôt");
  await expect(page.locator(".lit")).not.toHaveCount(0);
  await table.expectMoves(losing - 1);
  await expect(page.locator(".verdict")).toHaveText("Gagnable");

  await table.act("redo");
  await expect(page.locator(".verdict")).toHaveText("Perdue");
  await table.menu("Analyser la partie");
  await expect(page.locator(".summary")).toHaveText(`Partie perdue au coup ${losing}.`);
  await table.menu("Revenir à la dernière position gagnable");
  await table.expectMoves(losing - 1);

  await table.followHints();
  const total = Number(await table.root.getAttribute("data-moves"));
  await expect(page.locator(".win")).toContainText("avec un coup de pouce du coach");
  await table.act("review");
  await expect(page.locator(".summary")).toContainText(new RegExp(`^Gagnée en ${total}\\scoups`));
  const plot = await page.locator(".plot svg").boundingBox();
  await page.mouse.click(plot.x + plot.width / 2, plot.y + plot.height / 2);
  expect(Math.abs(Number(await table.root.getAttribute("data-moves")) - total / 2)).toBeLessThan(2);
  await expect(page.locator(".standing")).toContainText(/^Gagnable en \d+\scoups/);
  await table.act("leave");
  await table.expectMoves(total);
});

for (const autoplay of [true, false]) {
  test(`hints from the deal keep to the par's line, with autoplay ${autoplay ? "on" : "off"}`, async ({
    table,
    page,
  }) => {
    await table.open("?deal=3");
    if (!autoplay) {
      await table.menu("Réglages");
      await table.sheet.getByRole("switch", { name: "Rangement automatique" }).click();
      await table.closeSheet();
    }
    await expect(page.locator(".about")).toContainText(/Solution en.*(Facile|Moyen|Difficile|Expert)/);
    const par = Number((await page.locator(".about").textContent()).match(/(\d+)\scoups/)[1]);
    await table.act("hint");
    await expect(page.locator(".arrow svg")).toBeVisible();
    await expect(page.locator(".selected")).toHaveCount(0);
    await table.followHints();
    await table.expectMoves(par);
  });
}

test("par is proved, and is still proved after a reload", async ({ table, page }) => {
  await table.open("?deal=7");
  await expect(table.root).toHaveAttribute("data-par-proved", { timeout: 60_000 });
  await expect(table.root).toHaveAttribute("data-par", "76");
  await table.move((await table.piles())[1].at(-1), "a");
  await page.reload();
  await expect(table.root).toHaveAttribute("data-par-proved");
  await expect(table.root).toHaveAttribute("data-par", "76");
});

test("a hint names its goal, lights it, and counts down to it", async ({ table, page }) => {
  await table.open("?deal=1");
  await table.act("hint");
  const promise = /^(Pour [^,:]+), en (\d+)\scoups\s:/;
  await expect(table.toast).toHaveText(promise);
  const [, goal, moves] = (await table.toast.textContent()).match(promise);
  await expect(page.locator(".lit")).not.toHaveCount(0);
  for (let left = Number(moves) - 1; left > 0; left--) {
    await table.act("hint");
    await expect(table.root).not.toHaveAttribute("data-hint");
    await table.act("hint");
    await expect(table.toast).toHaveText(new RegExp(left > 1 ? `^${goal}, en ${left}\\scoups` : `^${goal}\\s:`));
  }
});

/** Loses a deal by its third move. */
async function lose(table, deal, moves) {
  await table.open(`?deal=${deal}`);
  for (const [column, cell] of moves) await table.move((await table.piles())[column].at(-1), cell);
  await table.expectMoves(3);
}

const loseDeal23 = (table) => lose(table, 23, ["7a", "7b", "5c"]);

test("a lost game says which card is trapped, and the saving move frees it", async ({ table, page }) => {
  // Here that card is near enough to be the goal.
  await lose(table, 21, ["1a", "2b", "3c"]);
  await table.menu("Revenir à la dernière position gagnable");
  await expect(table.notices).toContainText("Le coup 3 a fait perdre la partie");
  const [, card] = (await table.notices.textContent()).match(/plus rien ne peut dégager ([^.]+)\./);
  const [, moves] = (await table.notices.textContent()).match(new RegExp(`pour dégager ${card}, en (\\d+)\\scoups`));
  await expect(page.locator(".arrow .mistake")).toBeVisible();
  await expect(page.locator(".arrow .hinted")).toBeVisible();

  const lit = await page.locator(".lit").evaluateAll((cards) => cards.map((card) => card.getAttribute("data-card")));
  const holders = Object.values(await table.piles()).find((pile) => pile.includes(lit[0]));
  expect(holders.slice(-lit.length).toSorted()).toEqual(lit.toSorted());
  const trapped = holders.at(-lit.length);
  for (let press = 0; press < 2 * Number(moves); press++) {
    await table.act("hint");
    if (press % 2 === 0) await expect(table.toast).toContainText(`Pour dégager ${card}`);
  }
  const piles = await table.piles();
  expect(piles.h.includes(trapped) || Object.values(piles).some((pile) => pile.at(-1) === trapped)).toBe(true);
});

test("a mistake is shown on the analysis board, tried again, and played on from", async ({ table, page }) => {
  await loseDeal23(table);
  await table.menu("Analyser la partie");
  await expect(page.locator(".played")).toContainText("plus rien ne peut dégager");
  await table.expectMoves(2);
  const before = await table.piles();
  const losing = before[5].at(-1);
  await expect(page.locator(".card.mistake")).toHaveAttribute("data-card", losing);
  await expect(page.locator(".arrow .hinted")).toBeVisible();
  await expect(page.locator("[data-action=next-mistake]")).toBeDisabled();

  await table.click(losing);
  await expect(page.locator(".price[data-place=d] .losing")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Réessayer" }).click();
  await expect(page.locator(".best button")).toHaveCount(0);
  await table.move(losing, "d");
  await expect(page.locator(".comment")).toContainText("Manqué");
  await page.getByRole("button", { name: "Réessayer" }).click();
  // It takes the place of that button, so a click at once would count as half of a double click.
  await page.locator("[data-action=show-answer]").press("Enter");
  await page.locator(".best button").first().click();
  await expect(page.locator(".moves .varied[aria-current]")).toHaveAttribute("data-number", "3");
  await expect(page).toHaveURL(/moves=7a-7b-5c.*&analyse=2&variation=/);
  const varied = await table.piles();
  await page.reload();
  await expect.poll(() => table.piles()).toEqual(varied);
  await table.act("back-to-game");
  await table.expectMoves(2);

  await table.act("take-over");
  await expect(page.locator(".panel")).toHaveCount(0);
  expect(await table.piles()).toEqual(before);
  await table.followHints();

  await table.act("review");
  await expect(page.locator(".moves .undone")).toContainText("perdant, annulé");
});

for (const size of [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
  { width: 844, height: 390 },
]) {
  test(`the whole analysis is in view at ${size.width}x${size.height}, and the cards keep still`, async ({
    table,
    page,
  }) => {
    await page.setViewportSize(size);
    await loseDeal23(table);
    await table.menu("Analyser la partie");
    /** @param {string[]} parts */
    const expectInView = async (...parts) => {
      for (const part of [...parts, ".standing", ".moves [aria-current]", ".transport", ".panel .actions"]) {
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
      }
      expect(await page.evaluate(layoutFaults)).toEqual([]);
    };
    await expectInView(".played", ".instead");
    const cards = await table.root.boundingBox();
    await table.act("next-move");
    await expectInView(".graph", ".summary");
    expect(await table.root.boundingBox()).toEqual(cards);
  });
}

test("any move clears a hint, and an answer for a position left behind is dropped", async ({ table, page }) => {
  await table.open("?deal=617");
  await table.act("hint");
  await expect(table.root).toHaveAttribute("data-hint", /./);
  await table.move("JD", "d");
  await expect(table.root).not.toHaveAttribute("data-hint");
  // Both in one task, so that the answer cannot come between them.
  await page.evaluate(() => ["hint", "undo"].map((name) => document.querySelector(`[data-action=${name}]`).click()));
  await page.waitForTimeout(1000);
  await expect(table.root).not.toHaveAttribute("data-hint");
});

test("fault: a solution can be paused and stepped, and leaves the game untouched", async ({ table, page }) => {
  await table.open("?deal=617");
  await table.move("JH", "a");
  const own = await table.piles();
  await table.menu("Voir une solution depuis le début");
  await expect(page.locator(".moves .number").first()).toHaveText("1");
  await table.act("playback");
  await page.getByRole("button", { name: "Vitesse" }).click();
  await expect.poll(async () => Number(await table.root.getAttribute("data-moves"))).toBeGreaterThan(1);
  await page.getByRole("button", { name: "Pause" }).click();
  const paused = Number(await table.root.getAttribute("data-moves"));
  await page.waitForTimeout(900);
  await page.getByRole("button", { name: "Coup suivant" }).click();
  await table.expectMoves(paused + 1);
  await page.getByRole("button", { name: "Coup précédent" }).click();
  await expect(page.locator(".moves [aria-current] .number")).toHaveText(`${paused + 1}`);

  await page.locator(".moves li").last().click();
  await table.act("next-move");
  await table.expectState("won");
  await expect(page.locator("[data-action=take-over]")).toBeDisabled();
  await table.act("leave");
  expect(await table.piles()).toEqual(own);
  expect(await table.statistics()).toEqual(["1", "0", "0%", "0", "0"]);
});

test("a solution from here can be taken over", async ({ table, page }) => {
  await table.open("?deal=617");
  await table.move("QH", "KC");
  await table.menu("Voir une solution depuis ici");
  await page.locator("[data-number='9']").click();
  const shown = await table.piles();
  await table.act("take-over");
  await page.reload();
  await table.expectMoves(9);
  expect(await table.piles()).toEqual(shown);
});

test("moves that taking over replaced can be got back", async ({ table, page }) => {
  await table.open("?deal=617");
  await table.move("JH", "d");
  const own = await table.piles();
  await table.menu("Voir une solution depuis le début");
  await expect(page.locator("[data-action=next-move]")).toBeFocused();
  await table.act("playback");
  await table.act("menu");
  await expect(page.locator("[data-action=playback]")).toHaveAttribute("title", "Lecture");
  await table.closeSheet();
  await page.locator("[data-number='10']").click();
  await table.click("KC");
  await expect(table.toast).toContainText("on regarde");
  await table.act("take-over");
  await table.expectMoves(9);
  await table.notices.getByRole("button", { name: "Retrouver mes coups" }).click();
  await expect(table.root).toBeFocused();
  await page.reload();
  await table.expectMoves(1);
  expect(await table.piles()).toEqual(own);
});

test("the coach works on a pasted board", async ({ table }) => {
  await table.open(link(RUN));
  await table.followHints();
  await expect(table.root).not.toHaveAttribute("data-deal");
});

test("a chosen difficulty deals a game with that settled rating", async ({ table, page }) => {
  await table.open("?deal=1");
  await table.menu("Réglages");
  await table.sheet.getByLabel("Difficulté").selectOption("Expert");
  await table.closeSheet();
  await table.act("new");
  await expect(page.locator(".fact").nth(1)).toHaveText("Expert", { timeout: 60_000 });
  const deal = await table.root.getAttribute("data-deal");
  expect(JSON.parse(freecell(["scan", deal, deal, "--cells", "3", "--json"])).verdict).toBe("unsolvable");
});

test.describe("when the worker dies", () => {
  test.use({ expectedErrors: /worker trouble|Failed to load|ERR_FAILED/, serviceWorkers: "block" });

  const deaths = { loudly: "setTimeout(() => { throw new Error('worker trouble'); })", silently: "setTimeout(close)" };
  for (const [manner, code] of Object.entries(deaths)) {
    test(`${manner}, play goes on and it is restarted`, async ({ table, page }) => {
      await table.open("?deal=617");
      await expect(page.locator(".about")).toContainText("coups");
      const [worker] = page.workers();
      await Promise.all([worker.waitForEvent("close"), worker.evaluate(code)]);
      await table.move("JD", "d");
      await table.act("hint");
      await expect(table.root).toHaveAttribute("data-hint", /./);
    });
  }

  test("for good, the game is still playable and the page says so", async ({ table, context }) => {
    await context.route(/worker.*\.js/, (route) => route.abort());
    await table.open("?deal=617");
    await table.move("JD", "d");
    await table.act("hint");
    await expect(table.notices).toContainText("Le coach ne répond pas");
    await table.menu("Analyser la partie");
    await expect(table.page.locator(".standing")).toHaveText("Le coach ne sait pas");
    await table.expectMoves(1);
  });
});

test("in a replay, the coach speaks of the position shown", async ({ table, page }) => {
  await table.open("?deal=617&moves=1a-1b-1c-1d");
  await page.locator("[data-number='4']").click();
  await table.act("menu");
  await expect(table.sheet.getByRole("button", { name: "dernière position gagnable" })).toBeDisabled();
  await table.sheet.getByRole("button", { name: "Voir une solution depuis ici" }).click();
  await expect(page.locator(".panel")).toContainText("Cette position est perdue");
  await table.expectMoves(4);

  await table.open("?deal=617&moves=1a-1b-1c-1d");
  await page.locator("[data-number='2']").click();
  await table.menu("Voir une solution depuis ici");
  await expect(page.locator(".panel h2")).toHaveText("Solution", { useInnerText: true });
  await expect(page.locator(".step-count")).toHaveText(/^1 sur/);
  await table.expectMoves(2);
  await expect(page).toHaveURL(/\?deal=617&moves=1a-1b-.*&solution$/);
  await table.act("leave");
  await table.expectMoves(0);
});
