// No axe violation on any screen, in either theme, and what screen readers and keyboards rely on.

import AxeBuilder from "@axe-core/playwright";
import { link, ONE_MOVE } from "./support/boards.js";
import { tour } from "./support/screens.js";
import { SIZES } from "./support/table.js";
import { expect, test } from "./support/test.js";

const settings = [
  { colorScheme: "light", locale: "fr-FR", viewport: SIZES.desktop },
  { colorScheme: "dark", locale: "en-GB", viewport: SIZES.upright },
  { colorScheme: "light", locale: "fr-FR", viewport: SIZES.sideways },
];

for (const setting of settings) {
  test.describe(`${setting.colorScheme}, ${setting.locale}, ${setting.viewport.width} px`, () => {
    test.use(setting);

    test("every screen passes axe", async ({ table, page }) => {
      test.slow();
      const found = [];
      await tour(table, async (screen) => {
        const axe = new AxeBuilder({ page }).options({
          rules: { "target-size": { enabled: true } },
          resultTypes: ["violations"],
        });
        const { violations } = await axe.analyze();
        found.push(
          ...violations.map(({ id, nodes }) => `${screen}: ${id} at ${nodes.map((node) => node.target).join(", ")}`),
        );
      });
      expect(found).toEqual([]);
    });
  });
}

test("the accessibility tree holds every column's cards in order", async ({ table, page, context }) => {
  await table.open("?deal=617&lang=en");
  await page.keyboard.type("83");
  await table.expectMoves(1);
  const session = await context.newCDPSession(page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  const children = (node) => node.childIds.map((id) => nodes.find(({ nodeId }) => nodeId === id));
  const piles = await table.piles();
  for (let column = 1; column <= 8; column++) {
    const slot = nodes.find(({ name }) => name?.value.startsWith(`Column ${column}:`));
    const [, ...cards] = children(nodes.find(({ nodeId }) => nodeId === slot.parentId));
    const names = await Promise.all(piles[column].map((card) => table.card(card).getAttribute("aria-label")));
    expect(cards.map(({ name }) => name.value)).toEqual(names);
    expect(slot.description.value).toBe(names.join(", "));
  }
});

for (const reducedMotion of ["reduce", "no-preference"]) {
  test(`the win card has a name and takes the focus, motion: ${reducedMotion}`, async ({ table, page }) => {
    await page.emulateMedia({ reducedMotion });
    await table.open(link(ONE_MOVE));
    await page.keyboard.type("1a");
    await expect(page.getByRole("region", { name: /Gagné|parfaite/ })).toBeFocused();
  });
}

test("the help scrolls by keyboard as soon as it opens", async ({ table, page }) => {
  await table.open("?deal=617");
  await table.act("help");
  await page.keyboard.press("PageDown");
  await expect.poll(() => table.sheet.locator(".sheet-body").evaluate((body) => body.scrollTop)).toBeGreaterThan(100);
});

test("a control that would do nothing is disabled", async ({ table, page }) => {
  await table.open("?deal=1");
  for (const name of ["restart", "undo", "redo", "previous-deal"]) {
    await expect(page.locator(`[data-action=${name}]`)).toBeDisabled();
  }
  await table.act("menu");
  await expect(table.sheet.getByRole("button", { name: "dernière position gagnable" })).toBeDisabled();
  await expect(table.sheet.getByRole("button", { name: "Analyser la partie" })).toBeEnabled();
});

test("a control lasts, with the focus, while its state changes", async ({ table, page }) => {
  await table.open("?deal=617");
  await table.menu("Voir une solution depuis le début");
  const playback = await page.locator("[data-action=playback]").elementHandle();
  await playback.press("Enter");
  await table.expectMoves(2);
  await page.keyboard.press("Enter");
  expect(await playback.evaluate((button) => [button === document.activeElement, button.title])).toEqual([
    true,
    "Lecture",
  ]);
});
