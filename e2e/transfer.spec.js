// Export and import, and what earlier releases stored.

import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { link } from "./support/boards.js";
import { database } from "./support/database.js";
import { archive, exportFile, FIXTURE, importFile, json, settled, storageOf, TWO_MOVES } from "./support/saves.js";
import { expect, test } from "./support/test.js";

test("format 1 imports whole, merges, changes nothing the second time, and exports again", async ({ table, page }) => {
  await table.open("?deal=24");
  await page.keyboard.type("1a");
  await table.records("backup");
  expect(await importFile(table, FIXTURE)).toMatch(/ajoutées ou mises à jour\s: 4\./);
  await settled(page);
  const stored = await database(page);
  expect(await importFile(table, FIXTURE)).toMatch(/ajoutées ou mises à jour\s: 0\. Déjà présentes\s: 4\./);
  expect(await database(page)).toEqual(stored);

  // The device keeps its own settings until the player asks for the file's.
  await expect(table.sheet).toContainText("d’autres réglages");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await table.act("apply-settings");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(table.sheet).toContainText("Games added or updated: 0.");

  const exported = await exportFile(table);
  const { version: _, updated: __, cells, ...settings } = archive.settings;
  expect(exported).toMatchObject({
    version: 3,
    settings: { ...settings, cells },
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

for (const [format, name, address] of [
  [1, "freecell", /\?deal=617&cells=7$/],
  [2, "freecell-2", /\?deal=617&cells=3$/],
]) {
  test(`all that format ${format} left in a browser opens with the same statistics`, async ({ table, page }) => {
    const old = storageOf(format);
    await page.route("**/blank", (route) =>
      route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
    );
    await page.goto("blank");
    await database(page, old.rows, name);
    await page.evaluate((local) => Object.assign(localStorage, local), old.local);
    await table.open();
    await expect(page).toHaveURL(address);
    await page.keyboard.type("y");
    await table.expectMoves(3);
    if (format === 2) await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    expect(await table.statistics()).toEqual(old.statistics);
    expect(await database(page, [], name)).toEqual(old.rows);
  });
}

test("an export that an editor saved as UTF-16, or with a mark, imports the same", async ({ table }) => {
  await table.open("?deal=24");
  await table.records("backup");
  await importFile(table, FIXTURE);
  const text = `\ufeff${readFileSync(FIXTURE, "utf8").replaceAll("\n", "\r\n")}`;
  for (const buffer of [Buffer.from(text), Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()]) {
    expect(await importFile(table, { ...json(0), buffer })).toMatch(/Déjà présentes\s: 4\.$/);
  }
});

test("a file that is damaged, newer or too large is refused by name", async ({ table, page }, info) => {
  await table.open("?deal=1");
  await table.records("backup");
  const large = info.outputPath("large.json");
  writeFileSync(large, "");
  truncateSync(large, 300_000_000);
  expect(await importFile(table, json([1, 2]))).toContain("abîmé");
  expect(await importFile(table, json({ ...archive, version: 4 }))).toContain("plus récente");
  expect(await importFile(table, json({ version: 1, games: [{ title: "chess" }] }))).toContain("abîmé");
  expect(await importFile(table, large)).toContain("200 Mo");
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
  await table.records("backup");
  expect(await importFile(table, json({ ...archive, games }))).toMatch(/\s36\s530\./);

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

test("a game that an import sets aside counts for nothing, and is still exported", async ({ table }) => {
  await table.open("?deal=24");
  await table.records("backup");
  await importFile(table, json(archive));
  const spoiled = { ...archive.games[0], history: "7a 7a 7c" };
  expect(await importFile(table, json({ ...archive, games: [spoiled], set_aside: [] }))).toContain("mises de côté");
  const exported = await exportFile(table);
  expect(exported.games).toHaveLength(4);
  expect(exported.set_aside).toContain(JSON.stringify(spoiled));
  await table.act("clear-set-aside");
  await expect.poll(async () => (await database(table.page)).length).toBe(4);
  expect((await exportFile(table)).set_aside).toEqual([]);
});

test("an old backup does not revive a game that has since been won", async ({ table, page }) => {
  await table.open(link(TWO_MOVES));
  await page.keyboard.type("1a");
  await settled(page);
  const games = (await database(page)).map((row) => JSON.parse(row.json));
  await page.keyboard.type("2b");
  await table.expectState("won");
  await table.open("?deal=1");
  await table.open(link(TWO_MOVES));
  await table.expectMoves(0);
  await table.records("backup");
  await importFile(table, json({ ...archive, games }));
  await table.expectMoves(0);
});
