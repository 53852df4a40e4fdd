// Each language's game, rules and solver: found, linked together, and kept offline.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { Host, offlineReady } from "./support/host.js";
import { faultsInBothFonts } from "./support/layout.js";
import { freecell } from "./support/programs.js";
import { ALL_SIZES } from "./support/table.js";
import { test as base, expect } from "./support/test.js";

const TAGS = readdirSync(join(import.meta.dirname, "../languages")).filter((name) => !name.includes("."));

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await new Host().start();
    await use(host);
    host.stop();
  },
});

test("a language's game has a title and links until the first move, which cover no card", async ({ table, page }) => {
  await table.open("en/");
  await expect(page).toHaveTitle("FreeCell online, free and with no ads");
  for (const size of ALL_SIZES) {
    await page.setViewportSize(size);
    await expect(page.getByRole("link", { name: "Rules and advice" })).toBeInViewport({ ratio: 1 });
    await expect.poll(() => faultsInBothFonts(page), { message: `${size.width} px` }).toEqual([]);
  }
  await page.keyboard.type("1a");
  await expect(page).toHaveTitle(/\d/);
  await expect(page.getByRole("link", { name: "Rules and advice" })).toHaveCount(0);
});

test("languages share the saves, and choosing another leaves the folder", async ({ table, page, host }) => {
  freecell(["export", join(host.folder, "games")]);
  const site = `${host.url}games/`;
  await table.open(`${site}fr/?deal=617`);
  await table.move("JH", "a");
  await table.open(`${site}en/`);
  await table.expectMoves(1);
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await table.chooseLanguage("Français");
  await expect(page).toHaveURL(`${site}?deal=617`);
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await table.expectMoves(1);
});

test("one language is downloaded, and its pages are there offline once one is visited", async ({
  table,
  page,
  host,
}) => {
  await page.goto(`${host.url}en/rules/`);
  await offlineReady(page);
  expect(host.requests.filter((path) => /\.txt$/.test(path))).toEqual([host.path("en.txt")]);
  expect(host.requests.filter((path) => /^\/(fr\/|picture)/.test(path))).toEqual([]);
  await page.getByRole("link", { name: "Français" }).click();
  await expect.poll(() => page.evaluate(async () => (await caches.match("../solver/"))?.ok)).toBe(true);
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  host.stop();

  await page.getByRole("link", { name: "Solveur", exact: true }).click();
  await page.getByLabel("Numéro de la partie").fill(" 1 941 ");
  await page.keyboard.press("Enter");
  await expect(table.root).toHaveAttribute("data-deal", "1941");
  await expect(page).toHaveURL(/\/fr\/\?deal=1941.*solution/);
  await table.open(`${host.url}en/`);
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("the plain pages fit a small phone in every language, and are accessible in both themes", async ({ page }) => {
  await page.setViewportSize(ALL_SIZES[0]);
  for (const topic of ["rules", "solver"]) {
    for (const tag of TAGS) {
      await page.goto(`${tag}/${topic}/`);
      expect(await faultsInBothFonts(page), `${tag}/${topic}`).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
    }
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    }
  }
});
