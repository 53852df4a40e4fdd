// Storage that is slow, blocked, full or damaged.

import { database } from "./support/database.js";
import { archive, exportFile, importFile, json, settled } from "./support/saves.js";
import { expect, test } from "./support/test.js";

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
  await table.notices.locator('[data-action="resume"]').click();
  await table.expectMoves(2);
  await table.records("games");
  await expect(table.sheet.locator("li")).toHaveCount(3);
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

    await table.records("backup");
    expect((await exportFile(table)).games).toHaveLength(1);
    await expect(table.sheet).toContainText(name === "blocked" ? "Export partiel" : "Export terminé");
    expect(await importFile(table, json(archive))).toContain("bloqué ou plein");
  });
}

const spoilers = {
  "cut short": [(text) => text.slice(0, 40), "abîmée"],
  "with an illegal move": [
    (text) => text.replace('"history":"7a', '"history":"7h').replace('"lang":"en"', '"lang":7'),
    "abîmée",
  ],
  "from a newer version": [(text) => text.replace(/"version":\d/, '"version":4'), "plus récente"],
};
for (const [name, [spoil, complaint]] of Object.entries(spoilers)) {
  test(`a save ${name} is set aside and never overwritten`, async ({ table, page }) => {
    await table.open("?deal=617");
    await page.keyboard.type("7a");
    await table.chooseLanguage("English");
    // Leaving the page saves once more, so the tampering is done from another game.
    await table.open("?deal=1");
    await settled(page);
    const [row] = await database(page);
    const [game, settings] = [spoil(row.json), spoil(await page.evaluate(() => localStorage["freecell.3.settings"]))];
    await database(page, [{ ...row, json: game }]);
    await page.evaluate((text) => localStorage.setItem("freecell.3.settings", text), settings);

    await table.open("?deal=617");
    await expect(table.notices).toContainText(complaint);
    await table.expectMoves(0);
    await page.keyboard.type("1a");
    await table.chooseLanguage("English");
    await table.open("?deal=617");
    await expect(table.card("JD")).toHaveAttribute("data-pile", "a");
    expect((await database(page)).map((stored) => stored.json)).toContain(game);
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(settings);
  });
}

test("a connection that the browser closes is opened again", async ({ table, page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      if (this.name === "freecell-3") window.connection = this;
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
