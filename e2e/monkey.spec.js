// Two thousand seeded random gestures, after each of which the cards must match the state.

import { misplacedCards, SIZES } from "./support/table.js";
import { expect, test } from "./support/test.js";

/** A seeded generator of whole numbers below a bound. */
function generator(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
}

const runs = [
  { seed: 1, deal: 617, reducedMotion: "reduce", gestures: 1200 },
  { seed: 2, deal: 24, reducedMotion: "no-preference", gestures: 800 },
];

for (const { seed, deal, reducedMotion, gestures } of runs) {
  test(`${gestures} random gestures, motion: ${reducedMotion}`, async ({ table, page }) => {
    test.setTimeout(600_000);
    await page.emulateMedia({ reducedMotion });
    await table.open(`?deal=${deal}&cells=6`);
    const below = generator(seed);
    const pick = (choices) => choices[below(choices.length)];
    const somewhere = async () => {
      const piles = await table.piles();
      const pile = pick([..."12345678abcdef", "hC", "hD", "hH", "hS"]);
      return table.pointOn(piles[pile]?.at(-pick([1, 1, 1, 2, 3])) ?? pile);
    };
    const click = async (options) => {
      const { x, y } = await somewhere();
      await page.mouse.click(x, y, options);
    };
    const drag = async (meanwhile) => {
      const [from, to] = [await somewhere(), await somewhere()];
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 2 });
      await meanwhile?.();
      await page.mouse.up();
    };
    const resize = () => page.setViewportSize(pick([...Object.values(SIZES), { width: 820, height: 1180 }]));
    const reload = async () => {
      const before = await table.piles();
      await page.reload();
      await expect(table.root).toBeVisible();
      expect(await table.piles()).toEqual(before);
    };
    const weighted = [
      [24, () => click()],
      [8, () => click({ clickCount: 2 })],
      [10, () => click({ button: "right" })],
      [16, () => drag()],
      [3, () => drag(() => table.root.dispatchEvent("pointercancel"))],
      [3, () => drag(() => page.keyboard.press(pick(["u", "r", "Escape"])))],
      [1, () => drag(resize)],
      [20, () => page.keyboard.press(pick([..."12345678abcdghpv", "ArrowLeft", "ArrowUp", "ArrowDown", "Escape"]))],
      [12, () => page.keyboard.press(pick(["u", "u", "r"]))],
      [2, resize],
      [1, reload],
    ].flatMap(([weight, gesture]) => Array(weight).fill(gesture));

    const seen = new Set();
    for (let count = 0; count < gestures; count++) {
      await pick(weighted)();
      const piles = await table.piles();
      seen.add(JSON.stringify(piles));
      expect(new Set(Object.values(piles).flat()).size).toBe(52);
      // With motion, most gestures land on cards still in flight, which is the point.
      const due = reducedMotion === "reduce" || count % 20 === 0;
      if (due && (await page.evaluate(misplacedCards)).length > 0) await table.expectCardsInPlace();
    }
    await reload();
    expect(seen.size).toBeGreaterThan(gestures / 30);
  });
}
