// A tour of every screen, for the accessibility test and for screenshots.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { DEAD_END, LONGEST, link, RUN } from "./boards.js";
import { solution } from "./solution.js";

const FIXTURE = `${import.meta.dirname}/../../crates/saves/tests/fixtures/export-v1.json`;

/**
 * Calls `look` on each screen. It names no text, so it works in every language.
 * @param {import("./table.js").Table} table
 * @param {(name: string) => Promise<unknown>} look
 */
export async function tour(table, look) {
  const { page } = table;
  const entry = async (/** @type {string} */ control) => {
    await table.act("menu");
    await table.sheet.locator(`[data-same-as="${control}"]`).click();
  };
  const rated = () => expect(page.locator(".fact")).not.toHaveCount(1);

  await table.open("?deal=617");
  await rated();
  await look("deal");
  await entry("statistics");
  await expect(table.sheet.locator(".empty-state")).not.toContainText("…");
  await look("no-statistics");
  const archive = JSON.parse(readFileSync(FIXTURE, "utf8"));
  const buffer = Buffer.from(
    JSON.stringify({ ...archive, settings: { ...archive.settings, updated: 0 }, games: archive.games.slice(1) }),
  );
  await table.records("backup");
  await page.locator("#import").setInputFiles({ name: "games.json", mimeType: "application/json", buffer });
  await expect(table.sheet.locator(".outcome")).toContainText("3");
  await look("backup");

  await table.open(link(LONGEST, "&cells=7"));
  await look("long-column");
  await table.open(link(RUN));
  await table.click("JH");
  await look("selection");
  await table.click("KC");
  await look("refusal");
  await page.locator(".limits").click();
  await look("limits");
  await table.open(link(DEAD_END, "&cells=1"));
  await table.move("KC", "a");
  await look("stuck");
  await table.open("?deal=11982");
  await expect(table.notices.getByRole("link")).toBeVisible();
  await look("lost-deal");
  await table.open(
    `?deal=1&moves=${solution(1)
      .map((step) => step.move)
      .join("-")}`,
  );
  await look("replay");

  await table.open("?deal=617");
  await table.flip("live-verdict");
  await table.act("menu");
  await look("menu");
  await table.closeSheet();
  await page.keyboard.type("1a1b1c1d");
  await entry("way-back");
  await expect(page.locator(".lit")).not.toHaveCount(0);
  await look("way-back");
  await entry("watch-from-here");
  await table.act("next-move");
  await look("solution");
  const folded = page.locator("[data-action=toggle-list]");
  if (await folded.isVisible()) await folded.click();
  await page.locator(".moves li").nth(31).click();
  await table.act("take-over");
  await table.act("hint");
  await expect(table.root).toHaveAttribute("data-hint", /./);
  await look("hint");
  await table.followHints();
  await look("win");
  await table.act("review");
  await expect(page.locator(".summary")).toContainText(/\d/, { timeout: 60_000 });
  await page.locator(".graph").click();
  await look("review");
  await table.act("leave");

  for (const sheet of ["calendar", "choose", "share", "settings", "help", "learn"]) {
    await entry(sheet);
    await expect(table.sheet.locator(".empty-state")).toHaveCount(0);
    await look(sheet);
    await table.closeSheet();
  }
  for (const tab of /** @type {const} */ (["statistics", "games", "history"])) {
    await table.records(tab);
    await expect(table.sheet.locator(".empty-state")).toHaveCount(0);
    await look(tab);
  }
  await table.open("?deal=617");
  await page.keyboard.type("?");
  await look("keys");
  await table.open("?learn=runs");
  await look("lesson");
  await table.open("?deal=617");
  await entry("edit");
  await page.locator('[data-same-as="copy-table"]').click();
  await expect(page.locator(".findings b")).toBeVisible();
  await look("editor");
}
