// Saved games to start from, and the steps that tests of storage share.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ONE_MOVE } from "./boards.js";

/** @typedef {import("./table.js").Table} Table */

const FIXTURES = `${import.meta.dirname}/../../crates/saves/tests/fixtures`;
export const FIXTURE = `${FIXTURES}/export-v1.json`;
export const archive = JSON.parse(readFileSync(FIXTURE, "utf8"));

/**
 * Waits until the database has everything, so that a test can tamper with it.
 * @param {import("@playwright/test").Page} page
 */
export async function settled(page) {
  // A typed move joins the game at the next key.
  await page.keyboard.press("Control");
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("journal"))))
    .toEqual([]);
}

/**
 * @param {Table} table
 * @param {string | ReturnType<typeof json>} file
 */
export async function importFile(table, file) {
  await table.page.locator("#import").setInputFiles(file);
  const outcome = table.sheet.locator(".outcome");
  await expect(outcome).toHaveText(/import/i, { timeout: 100_000 });
  await expect(outcome).toBeInViewport();
  return outcome.textContent();
}

/** @param {Table} table */
export async function exportFile(table) {
  const [download] = await Promise.all([table.page.waitForEvent("download"), table.act("export")]);
  return JSON.parse(readFileSync(await download.path(), "utf8"));
}

/** A board that takes two moves to win: `1a`, then `2b`. */
export const TWO_MOVES = ONE_MOVE.replace("KD QD", "QD KD");

/**
 * All that the release of an earlier format left in a browser, and the statistics that it showed.
 * @param {number} format
 */
export const storageOf = (format) => JSON.parse(readFileSync(`${FIXTURES}/storage-v${format}.json`, "utf8"));

/** A win of deal 617, as format 1 stored it. */
export const oldWin = JSON.parse(storageOf(1).rows[0].json);

/**
 * Wins a numbered deal, which alone lengthens a streak, by taking over just before the end.
 * @param {Table} table
 */
export async function winDeal(table, more = "") {
  const turns = oldWin.history.split(" ");
  await table.open(`?deal=617${more}&moves=${turns.slice(0, -1).join("-")}-h1`);
  await table.act("take-over");
  await table.page.keyboard.type(turns.at(-1).slice(0, 2));
  await table.expectState("won");
}

/** @param {unknown} value */
export const json = (value) => ({
  name: "games.json",
  mimeType: "application/json",
  buffer: Buffer.from(JSON.stringify(value)),
});
