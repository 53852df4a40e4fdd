// Nothing is lost: saves, statistics, tabs, export and import, and storage that fails.

import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { link, ONE_MOVE } from "./support/boards.js";
import { database } from "./support/database.js";
import { Table } from "./support/table.js";
import { expect, test } from "./support/test.js";

const FIXTURE = `${import.meta.dirname}/../crates/game/tests/fixtures/export-v1.json`;
const archive = JSON.parse(readFileSync(FIXTURE, "utf8"));

/** Waits until the database has everything, so that a test can tamper with it. */
const settled = (page) =>
  expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("journal"))))
    .toEqual([]);

async function importFile(table, file) {
  await table.page.locator("#import").setInputFiles(file);
  const outcome = table.sheet.locator(".outcome");
  await expect(outcome).toHaveText(/import/i, { timeout: 100_000 });
  return outcome.textContent();
}

const json = (value) => ({
  name: "games.json",
  mimeType: "application/json",
  buffer: Buffer.from(JSON.stringify(value)),
});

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
  await table.open(link(ONE_MOVE));
  await page.keyboard.type("1a");
  for (const address of ["?deal=617", "?deal=617&cells=5"]) {
    await table.open(address);
    await page.keyboard.type("7a");
  }
  // Following links ended no streak.
  expect(await table.statistics()).toEqual(["3", "1", "33%", "1", "1"]);

  await table.menu("Parties en cours");
  await expect(table.sheet.locator("li")).toHaveCount(2);
  await table.sheet.getByRole("button", { name: "Abandonner" }).first().click();
  await expect(table.sheet.locator("li")).toHaveCount(1);
  await table.expectMoves(0);
  await table.sheet.getByRole("link", { name: "Reprendre" }).click();
  await expect(page).toHaveURL(/\?deal=617$/);
  await table.expectMoves(1);
  expect(await table.statistics()).toEqual(["3", "1", "33%", "0", "1"]);
});

test("New game ends the streak, and winning that game later does not mend it", async ({ table, page }) => {
  await table.open(link(ONE_MOVE));
  await page.keyboard.type("1a");
  await table.open(link(ONE_MOVE.replace("KD QD", "QD KD")));
  await page.keyboard.type("1an");
  await expect(table.root).toHaveAttribute("data-deal", /./);
  await page.goBack();
  await expect(table.root).not.toHaveAttribute("data-deal");
  await page.keyboard.type("2b");
  await table.expectState("won");
  expect(await table.statistics()).toEqual(["2", "2", "100%", "0", "1"]);
});

test("fault: two tabs neither lose nor double a result", async ({ table, page, context }) => {
  const other = new Table(await context.newPage());
  const board = ONE_MOVE.replace("KD QD", "QD KD");
  await Promise.all([table.open(link(board)), other.open(link(board))]);
  await page.keyboard.type("1a");
  await other.expectMoves(Number(await table.root.getAttribute("data-moves")));
  await Promise.all([page.keyboard.type("2b"), other.page.keyboard.type("2c")]);
  await Promise.all([table.expectState("won"), other.expectState("won")]);

  await Promise.all([table.open(link(ONE_MOVE)), other.open(link(ONE_MOVE, "&cells=3"))]);
  await Promise.all([page.keyboard.type("1a"), other.page.keyboard.type("1a")]);
  await settled(page);
  for (const tab of [table, other]) expect(await tab.statistics()).toEqual(["3", "3", "100%", "3", "3"]);
});

test("format 1 imports whole, merges, changes nothing the second time, and exports again", async ({ table, page }) => {
  await table.open("?deal=24");
  await page.keyboard.type("1a");
  await table.menu("Statistiques");
  expect(await importFile(table, FIXTURE)).toContain("Games added or updated: 4.");
  await settled(page);
  const stored = await database(page);
  expect(await importFile(table, FIXTURE)).toContain("Games added or updated: 0.");
  expect(await database(page)).toEqual(stored);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export" }).click(),
  ]);
  const exported = JSON.parse(readFileSync(await download.path(), "utf8"));
  expect(exported).toEqual({ ...archive, games: expect.arrayContaining(archive.games) });
  expect(exported.games).toHaveLength(5);
  await table.open("?deal=617");
  await table.expectMoves(2);
});

test("a stored game and stored settings of format 1 open", async ({ table, page }) => {
  await table.open("?deal=1");
  const [game] = archive.games;
  await database(page, [{ id: game.id, json: JSON.stringify(game), open: game.game }]);
  await page.evaluate(
    (settings) => localStorage.setItem("freecell.settings", settings),
    JSON.stringify(archive.settings),
  );
  await table.open("?deal=617");
  await table.act("redo");
  await table.expectMoves(3);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a file that is damaged, newer or too large is refused by name", async ({ table, page }, info) => {
  await table.open("?deal=1");
  await table.menu("Statistiques");
  const large = info.outputPath("large.json");
  writeFileSync(large, "");
  truncateSync(large, 60_000_000);
  expect(await importFile(table, json([1, 2]))).toContain("abîmé");
  expect(await importFile(table, json({ ...archive, version: 2 }))).toContain("plus récente");
  expect(await importFile(table, large)).toContain("50 Mo");
  expect(await database(page)).toEqual([]);
});

test("ten years of ten games a day fit, and the start reads none of them", async ({ table, page }) => {
  test.slow();
  const games = Array.from({ length: 36_530 }, (_, index) => ({
    ...archive.games[2],
    id: `${index}`,
    game: `deal=${index + 1}&cells=5`,
  }));
  await table.open("?deal=1");
  await table.menu("Statistiques");
  expect(await importFile(table, json({ ...archive, settings: { ...archive.settings, updated: 0 }, games }))).toContain(
    "36530",
  );

  await page.addInitScript(() => {
    window.rowsRead = 0;
    for (const kind of [IDBObjectStore, IDBIndex]) {
      const { getAll } = kind.prototype;
      kind.prototype.getAll = function (...query) {
        const request = getAll.apply(this, query);
        request.addEventListener("success", () => (window.rowsRead += request.result.length));
        return request;
      };
    }
  });
  await table.open("?deal=617");
  expect(await page.evaluate(() => window.rowsRead)).toBe(0);
  expect((await table.statistics())[0]).toBe("36530");
  expect(await page.evaluate(() => window.rowsRead)).toBeGreaterThanOrEqual(36_530);
});

test("a game of 10,000 moves is replayed, taken over, saved, loaded and undone", async ({ table, page }) => {
  await table.open(`?deal=617&moves=7a${"-ab-ba".repeat(5000)}-h1`);
  await table.act("take-over");
  await page.reload();
  await table.expectMoves(10_001);
  await table.act("undo");
  await expect(table.card("JH")).toHaveAttribute("data-pile", "b");
});

const failures = {
  blocked: () => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};
for (const [name, sabotage] of Object.entries(failures)) {
  test(`with storage ${name}, play goes on and the page says that it cannot save`, async ({ table, page }) => {
    await page.addInitScript(sabotage);
    await table.open("?deal=617");
    await page.keyboard.type("7a");
    await expect(table.notices).toContainText("Sauvegarde impossible");
    await table.act("new");
    await table.expectMoves(0);
    await page.goBack();
    await table.expectMoves(1);
    expect((await table.statistics())[0]).toBe("1");

    await table.menu("Statistiques");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Exporter" }).click(),
    ]);
    expect(JSON.parse(readFileSync(await download.path(), "utf8")).games).toHaveLength(1);
    await expect(table.sheet).toContainText(name === "blocked" ? "Export partiel" : "Export terminé");
    expect(await importFile(table, json({ ...archive, settings: { ...archive.settings, updated: 0 } }))).toContain(
      "bloqué ou plein",
    );
  });
}

const spoilers = {
  "cut short": [(text) => text.slice(0, 40), "abîmée"],
  "with an illegal move": [(text) => text.replace("7a", "7h").replace("system", "plaid"), "abîmée"],
  "from a newer version": [(text) => text.replace('"version":1', '"version":2'), "plus récente"],
};
for (const [name, [spoil, complaint]] of Object.entries(spoilers)) {
  test(`a save ${name} is set aside and never overwritten`, async ({ table, page }) => {
    await table.open("?deal=617");
    await page.keyboard.type("7a");
    await table.menu("English");
    // Leaving the page saves once more, so the tampering is done from another game.
    await table.open("?deal=1");
    await settled(page);
    const [row] = await database(page);
    const [game, settings] = [spoil(row.json), spoil(await page.evaluate(() => localStorage["freecell.settings"]))];
    await database(page, [{ ...row, json: game }]);
    await page.evaluate((text) => localStorage.setItem("freecell.settings", text), settings);

    await table.open("?deal=617");
    await expect(table.notices).toContainText(complaint);
    await table.expectMoves(0);
    await page.keyboard.type("1a");
    await table.menu("English");
    await table.open("?deal=617");
    await expect(table.card("JD")).toHaveAttribute("data-pile", "a");
    expect((await database(page)).map((stored) => stored.json)).toContain(game);
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(settings);
  });
}

test("a game that an import sets aside counts for nothing, and is still exported", async ({ table, page }) => {
  await table.open("?deal=24");
  await table.menu("Statistiques");
  const settings = { ...archive.settings, updated: 0 };
  await importFile(table, json({ ...archive, settings }));
  const spoiled = { ...archive.games[0], history: "7a 7a 7c" };
  expect(await importFile(table, json({ ...archive, settings, games: [spoiled], set_aside: [] }))).toContain(
    "mises de côté",
  );
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Exporter" }).click(),
  ]);
  const exported = JSON.parse(readFileSync(await download.path(), "utf8"));
  expect(exported.games).toHaveLength(4);
  expect(exported.set_aside).toContain(JSON.stringify(spoiled));
});

test("an old backup does not revive a game that has since been won", async ({ table, page }) => {
  await table.open(link(ONE_MOVE.replace("KD QD", "QD KD")));
  await page.keyboard.type("1a");
  await settled(page);
  const games = (await database(page)).map((row) => JSON.parse(row.json));
  await page.keyboard.type("2b");
  await page.reload();
  await table.expectMoves(0);
  await table.menu("Statistiques");
  await importFile(table, json({ ...archive, settings: { ...archive.settings, updated: 0 }, games }));
  await table.expectMoves(0);
});

test("a connection that the browser closes is opened again", async ({ table, page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.connection = this;
      return transaction.apply(this, args);
    };
  });
  await table.open("?deal=617");
  await page.evaluate(() => window.connection.close());
  await page.keyboard.type("7a");
  await settled(page);
  expect(await database(page)).toHaveLength(1);
  await expect(table.notices).toBeEmpty();
});
