// Nothing is lost: saves, statistics, tabs, export and import, and storage that fails.

import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { link, ONE_MOVE } from "./support/boards.js";
import { database } from "./support/database.js";
import { Table } from "./support/table.js";
import { expect, test } from "./support/test.js";

const FIXTURES = `${import.meta.dirname}/../crates/saves/tests/fixtures`;
const FIXTURE = `${FIXTURES}/export-v1.json`;
const archive = JSON.parse(readFileSync(FIXTURE, "utf8"));

/** Waits until the database has everything, so that a test can tamper with it. */
async function settled(page) {
  // A typed move joins the game at the next key.
  await page.keyboard.press("Control");
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("journal"))))
    .toEqual([]);
}

async function importFile(table, file) {
  await table.page.locator("#import").setInputFiles(file);
  const outcome = table.sheet.locator(".outcome");
  await expect(outcome).toHaveText(/import/i, { timeout: 100_000 });
  await expect(outcome).toBeInViewport();
  return outcome.textContent();
}

async function exportFile(table) {
  const [download] = await Promise.all([table.page.waitForEvent("download"), table.act("export")]);
  return JSON.parse(readFileSync(await download.path(), "utf8"));
}

/** A board that takes two moves to win: `1a`, then `2b`. */
const TWO_MOVES = ONE_MOVE.replace("KD QD", "QD KD");

/** A win of deal 617, as the old build stored it. */
const oldStorage = JSON.parse(readFileSync(`${FIXTURES}/storage-v1.json`, "utf8"));
const oldWin = JSON.parse(oldStorage.rows[0].json);

/** Wins a numbered deal, which alone lengthens a streak, by taking over just before the end. */
async function winDeal(table, more = "") {
  const turns = oldWin.history.split(" ");
  await table.open(`?deal=617${more}&moves=${turns.slice(0, -1).join("-")}-h1`);
  await table.act("take-over");
  await table.page.keyboard.type(turns.at(-1).slice(0, 2));
  await table.expectState("won");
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
  await winDeal(table);
  for (const address of ["?deal=617", "?deal=617&cells=5"]) {
    await table.open(address);
    await page.keyboard.type("7a");
  }
  // Following links ended no streak.
  expect(await table.statistics()).toEqual(["3", "1", "33%", "1", "1"]);

  await table.menu("Parties en cours");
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
  await table.menu("Parties en cours");
  await table.sheet.getByRole("button", { name: "Abandonner" }).click();
  await table.expectMoves(0);
  await table.sheet.getByRole("button", { name: "Annuler l’abandon" }).press("Enter");
  await table.expectMoves(2);
  await page.keyboard.press("Enter");
  await table.expectMoves(0);

  await table.open("?deal=2");
  expect(await table.statistics()).toEqual(["2", "1", "50%", "0", "1"]);
  await table.menu("Parties en cours");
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
  expect(await table.statistics()).toEqual(["3", "2", "66%", "0", "1"]);
});

test("a win keeps its moves through Restart and Undo, and can be shared later", async ({ table, page }) => {
  await winDeal(table);
  await table.act("undo");
  await table.act("new");
  await table.expectMoves(0);
  await table.menu("Parties en cours");
  await expect(table.sheet).toContainText("Aucune partie en cours");

  await winDeal(table, "&cells=5");
  await table.act("restart");
  await page.keyboard.type("7a7b");
  await page.reload();
  await table.expectMoves(2);
  expect(await table.statistics()).toEqual(["2", "2", "100%", "2", "2"]);
  await table.menu("Statistiques");
  await table.sheet.getByRole("button", { name: "Partager cette victoire" }).last().click();
  await expect(table.sheet.locator("#result")).toHaveValue(/88\scoups.*\?deal=617&moves=4a-46-/);
  await table.closeSheet();
  await table.menu("Statistiques");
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
  await table.menu("Statistiques");
  await importFile(table, json({ ...archive, games: [long, short] }));
  await table.closeSheet();
  await table.menu("Parties en cours");
  await expect(table.sheet.locator("li")).toHaveText([/24\sdécembre 2026.*3\scoups/, /35\scoups/]);
  await table.sheet.getByRole("button", { name: "Abandonner" }).first().click();
  await table.sheet.getByRole("button", { name: /35\scoups/ }).click();
  await table.expectMoves(35);
  await page.reload();
  await table.expectMoves(35);
});

test("the history narrows to deals not yet won", async ({ table }) => {
  await table.open("?deal=24");
  await table.menu("Statistiques");
  await importFile(table, json({ ...archive, games: [...archive.games, oldWin] }));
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
  await expect(table.root).not.toHaveAttribute("data-moves", /^[03]$/);
  await table.act("take-over");
  await page.reload();
  await table.menu("Parties en cours");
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

  await table.menu("Statistiques");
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
  for (const cells of [4, 5, 6]) await winDeal(table, `&cells=${cells}`);
  expect(await table.statistics()).toEqual(["5", "3", "60%", "3", "3"]);

  await table.open("?deal=2");
  await page.keyboard.type("1a");
  await page.clock.setFixedTime(new Date(2032, 11, 25));
  await page.keyboard.type("2b");
  await table.menu("Parties en cours");
  await expect(table.sheet.locator("li").first()).toContainText(/coups · \d:\d\d /);
});

/** Holds back the opening of every database until the page calls `answer()`. */
function holdDatabases() {
  const answered = new Promise((resolve) => (window.answer = resolve));
  const { set } = Object.getOwnPropertyDescriptor(IDBRequest.prototype, "onsuccess");
  Object.defineProperty(IDBOpenDBRequest.prototype, "onsuccess", {
    set(handler) {
      set.call(this, (event) => answered.then(() => handler(event)));
    },
  });
}

test("a database that is slow to open holds up nothing, and the saved game comes back", async ({ table, page }) => {
  for (const address of ["?deal=617", "?deal=617&cells=5"]) {
    await table.open(address);
    await page.keyboard.type("7a7b");
  }
  await table.open("?deal=1");
  await settled(page);
  await page.addInitScript(holdDatabases);
  await table.open("?deal=617");
  await table.expectMoves(0);
  await page.evaluate(() => window.answer());
  await table.expectMoves(2);

  // A player who has begun again keeps both games.
  await table.open("?deal=617&cells=5");
  await page.keyboard.type("1a");
  await table.expectMoves(1);
  await page.evaluate(() => window.answer());
  await page.locator('[data-action="resume-found"]').click();
  await table.expectMoves(2);
  await table.menu("Parties en cours");
  await expect(table.sheet.locator("li")).toHaveCount(3);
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

test("format 1 imports whole, merges, changes nothing the second time, and exports again", async ({ table, page }) => {
  await table.open("?deal=24");
  await page.keyboard.type("1a");
  await table.menu("Statistiques");
  expect(await importFile(table, FIXTURE)).toMatch(/ajoutées ou mises à jour\s: 4\./);
  await settled(page);
  const stored = await database(page);
  expect(await importFile(table, FIXTURE)).toMatch(/ajoutées ou mises à jour\s: 0\. Déjà présentes\s: 4\./);
  expect(await database(page)).toEqual(stored);

  // The device keeps its own settings until the player asks for the file's.
  await expect(table.sheet).toContainText("Langue, Thème");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await table.act("apply-settings");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(table.sheet).toContainText("Games added or updated: 0.");

  const exported = await exportFile(table);
  expect(exported).toMatchObject({
    version: 2,
    settings: { ...archive.settings, updated: 0 },
    set_aside: archive.set_aside,
  });
  expect(exported.games).toHaveLength(5);
  for (const { id, game, history, place, elapsed, daily } of archive.games) {
    expect(exported.games.find((own) => own.id === id)).toMatchObject({
      game,
      elapsed,
      daily,
      lines: [{ history, place }],
    });
  }
  await table.open("?deal=617");
  await table.expectMoves(2);
});

test("a stored game and stored settings of format 1 open", async ({ table, page }) => {
  await table.open("?deal=1");
  const [game] = archive.games;
  await database(page, [{ id: game.id, json: JSON.stringify(game), open: game.game }], "freecell");
  await page.evaluate(
    (settings) => localStorage.setItem("freecell.settings", settings),
    JSON.stringify(archive.settings),
  );
  await table.open("?deal=617");
  await table.act("redo");
  await table.expectMoves(3);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("all that format 1 left in a browser opens with the same statistics", async ({ table, page }) => {
  await table.open("?deal=2");
  await expect.poll(() => page.evaluate(() => localStorage["freecell.2.value.migrated"])).toBe("yes");
  await database(page, oldStorage.rows, "freecell");
  await page.addInitScript((local) => {
    localStorage.clear();
    Object.assign(localStorage, local);
  }, oldStorage.local);
  await table.open();
  await expect(page).toHaveURL(/\?deal=617&cells=7$/);
  await table.act("redo");
  await table.expectMoves(3);
  expect(await table.statistics()).toEqual(oldStorage.statistics);
  expect(await database(page, [], "freecell")).toEqual(oldStorage.rows);
});

test("an export that an editor saved as UTF-16, or with a mark, imports the same", async ({ table }) => {
  await table.open("?deal=24");
  await table.menu("Statistiques");
  await importFile(table, FIXTURE);
  const text = `\ufeff${readFileSync(FIXTURE, "utf8").replaceAll("\n", "\r\n")}`;
  for (const buffer of [Buffer.from(text), Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()]) {
    expect(await importFile(table, { ...json(0), buffer })).toMatch(/Déjà présentes\s: 4\.$/);
  }
});

test("a file that is damaged, newer or too large is refused by name", async ({ table, page }, info) => {
  await table.open("?deal=1");
  await table.menu("Statistiques");
  const large = info.outputPath("large.json");
  writeFileSync(large, "");
  truncateSync(large, 600_000_000);
  expect(await importFile(table, json([1, 2]))).toContain("abîmé");
  expect(await importFile(table, json({ ...archive, version: 3 }))).toContain("plus récente");
  expect(await importFile(table, large)).toContain("500 Mo");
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
  expect(await importFile(table, json({ ...archive, games }))).toContain("36530");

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
    expect((await exportFile(table)).games).toHaveLength(1);
    await expect(table.sheet).toContainText(name === "blocked" ? "Export partiel" : "Export terminé");
    expect(await importFile(table, json(archive))).toContain("bloqué ou plein");
  });
}

const spoilers = {
  "cut short": [(text) => text.slice(0, 40), "abîmée"],
  "with an illegal move": [
    (text) => text.replace('"history":"7a', '"history":"7h').replace('"lang":"en"', '"lang":"de"'),
    "abîmée",
  ],
  "from a newer version": [(text) => text.replace(/"version":\d/, '"version":3'), "plus récente"],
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

test("a game that an import sets aside counts for nothing, and is still exported", async ({ table }) => {
  await table.open("?deal=24");
  await table.menu("Statistiques");
  await importFile(table, json(archive));
  const spoiled = { ...archive.games[0], history: "7a 7a 7c" };
  expect(await importFile(table, json({ ...archive, games: [spoiled], set_aside: [] }))).toContain("mises de côté");
  const exported = await exportFile(table);
  expect(exported.games).toHaveLength(4);
  expect(exported.set_aside).toContain(JSON.stringify(spoiled));
});

test("an old backup does not revive a game that has since been won", async ({ table, page }) => {
  await table.open(link(TWO_MOVES));
  await page.keyboard.type("1a");
  await settled(page);
  const games = (await database(page)).map((row) => JSON.parse(row.json));
  await page.keyboard.type("2b");
  await page.reload();
  await table.expectMoves(0);
  await table.menu("Statistiques");
  await importFile(table, json({ ...archive, games }));
  await table.expectMoves(0);
});

test("a connection that the browser closes is opened again", async ({ table, page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      if (this.name === "freecell-2") window.connection = this;
      return transaction.apply(this, args);
    };
  });
  await table.open("?deal=617");
  await page.waitForFunction(() => window.connection);
  await page.evaluate(() => window.connection.close());
  await page.keyboard.type("7a");
  await settled(page);
  expect(await database(page)).toHaveLength(1);
  await expect(table.notices).toBeEmpty();
});
