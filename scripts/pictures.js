// Takes the README's pictures: node scripts/pictures.js

import { writeFileSync } from "node:fs";
import { chromium, expect } from "@playwright/test";
import { chromiumOptions, serve } from "../e2e/support/programs.js";
import { solution } from "../e2e/support/solution.js";
import { SIZES, Table } from "../e2e/support/table.js";

const DEAL = 24;
const moves = solution(DEAL).map((step) => step.move);

const server = await serve();
const browser = await chromium.launch(chromiumOptions());

/**
 * @param {string} name
 * @param {{width: number, height: number}} viewport
 * @param {(table: Table) => Promise<unknown>} prepare
 */
async function picture(name, viewport, prepare) {
  const page = await browser.newPage({ baseURL: server.url, viewport, locale: "fr", reducedMotion: "reduce" });
  await prepare(new Table(page));
  await page.mouse.move(0, 0);
  // Chromium's own command, since Playwright's cannot write WebP.
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send("Page.captureScreenshot", { format: "webp", quality: 75 });
  writeFileSync(`${import.meta.dirname}/../docs/${name}.webp`, data, "base64");
  await page.close();
}

/** @param {Table} table */
async function showHint(table) {
  await table.open(`?deal=${DEAL}`);
  await expect(table.root).toHaveAttribute("data-par-proved", "", { timeout: 60_000 });
  for (let press = 0; press < 19; press++) {
    await table.act("hint");
    if (press % 2 === 0) await expect(table.root).toHaveAttribute("data-hint", /./);
  }
}

/** @param {Table} table */
async function showMistake(table) {
  await table.open(`?deal=${DEAL}&moves=${moves.join("-")}`);
  await table.act("review");
  await expect(table.page.locator(".summary")).toContainText(/\d/, { timeout: 60_000 });
  await expect(table.page.locator("[data-searching]")).toHaveCount(0, { timeout: 120_000 });
  await table.act("next-mistake");
  await expect(table.page.locator("[data-searching]")).toHaveCount(0, { timeout: 120_000 });
}

/**
 * The picture is of our own table on a phone, since other programs' cards are not ours to show.
 * @param {Table} table
 */
async function readScreenshot(table) {
  const { page } = table;
  await page.setViewportSize(SIZES.upright);
  await table.open(`?deal=${DEAL}`);
  await page.keyboard.type(moves.slice(0, 4).join(""));
  await table.expectCardsInPlace();
  const buffer = await page.screenshot();
  await page.setViewportSize(SIZES.desktop);
  await page.goto("?edit=picture");
  await page.locator(".drop-zone input").setInputFiles({ name: "screenshot.png", mimeType: "image/png", buffer });
  await expect(page.locator("[data-action=solve-draft]")).toBeEnabled({ timeout: 60_000 });
}

try {
  await picture("analysis", SIZES.desktop, showMistake);
  await picture("screenshot", SIZES.desktop, readScreenshot);
  await picture("phone", SIZES.upright, showHint);
} finally {
  await browser.close();
  server.stop();
}
