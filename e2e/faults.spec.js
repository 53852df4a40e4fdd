// Faults that players report in other solitaires, where it takes a browser to show their absence.

import { DEAD_END, LONGEST, link, ONE_MOVE, RUN, SHUTTLE } from "./support/boards.js";
import { solution } from "./support/solution.js";
import { SIZES } from "./support/table.js";
import { expect, test } from "./support/test.js";

test("fault: autoplay waits for the first move, and does not undo an undo", async ({ table, page }) => {
  await table.open(link(LONGEST));
  await table.move("KC", "a");
  await expect(table.card("AS")).toHaveAttribute("data-pile", "h");
  await table.expectMoves(2);
  await table.act("undo");
  await page.waitForTimeout(600);
  await table.expectMoves(0);
  await expect(table.card("AS")).toHaveAttribute("data-pile", "1");
});

test("fault: no move left, and moves that only shuttle, are each said", async ({ table }) => {
  await table.open(link(DEAD_END, "&cells=1"));
  await table.expectState("playing");
  await table.move("KC", "a");
  await table.expectState("stuck");
  await expect(table.notices).toContainText("Plus aucun coup");
  await table.act("undo");
  await table.expectState("playing");

  await table.open(link(SHUTTLE, "&cells=0"));
  await table.move("TD", "JS");
  await expect(table.notices).toContainText("ne mènent nulle part");
  await table.expectState("playing");
});

test("fault: with motion off, a mark shows where a quick move went", async ({ table, page }) => {
  await table.open("?deal=617");
  await table.click("JD", { button: "right" });
  await expect(page.locator(".moved")).toHaveAttribute("data-card", "JD");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

for (const [name, viewport] of Object.entries(SIZES)) {
  test(`fault: 19 cards fit with no scrolling, ${name}`, async ({ table, page }) => {
    await page.setViewportSize(viewport);
    for (const cells of [4, 7]) {
      await table.open(link(LONGEST, `&cells=${cells}`));
      await table.expectCardsInPlace();
      const index = await table.card("9S").locator(".index use").last().boundingBox();
      expect(index.height).toBeGreaterThan(11);
      expect(index.y + index.height).toBeLessThanOrEqual((await table.card("8H").boundingBox()).y);
      for (const control of await page.locator(".toolbar button, [data-limit]").all()) {
        await expect(control).toBeInViewport({ ratio: 1 });
      }
      expect(
        await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
      ).toEqual([viewport.width, viewport.height]);
    }
  });
}

test("fault: the clock stops only while the cards cannot be moved", async ({ table, page }) => {
  await page.clock.install();
  await table.open("?deal=617");
  const seconds = async () =>
    (await page.locator(".clock").textContent()).split(":").reduce((total, part) => total * 60 + Number(part), 0);
  await page.clock.fastForward("10:00");
  expect(await seconds()).toBe(0);
  await table.move("JH", "a");
  await page.clock.fastForward("10:00");
  await expect.poll(seconds).toBeGreaterThanOrEqual(600);

  await table.act("menu");
  await page.clock.fastForward("10:00");
  await page.keyboard.type("1b");
  await table.closeSheet();
  await table.expectMoves(1);
  expect(await seconds()).toBeLessThan(1200);
  await page.clock.fastForward("10:00");
  await expect.poll(seconds).toBeGreaterThanOrEqual(1200);
});

test("fault: suits differ in shape at phone size", async ({ table, page }) => {
  await page.setViewportSize(SIZES.upright);
  await table.open("?deal=617");
  const size = Math.round((await table.card("KC").locator(".index use").last().boundingBox()).height);
  const overlaps = await page.evaluate((size) => {
    const canvas = document.createElement("canvas").getContext("2d");
    const ink = [..."CDHS"].map((suit) => {
      const shape = new Path2D(document.querySelector(`#suit-${suit} path`).getAttribute("d"));
      const pixels = Array.from({ length: size * size }, (_, at) => [(at % size) + 0.5, Math.floor(at / size) + 0.5]);
      return pixels.map(([x, y]) => canvas.isPointInPath(shape, (x * 100) / size, (y * 100) / size));
    });
    const count = (test) => ink[0].filter((_, at) => test(at)).length;
    return ink.flatMap((a, index) =>
      ink.slice(index + 1).map((b) => count((at) => a[at] && b[at]) / count((at) => a[at] || b[at])),
    );
  }, size);
  expect(size).toBeGreaterThanOrEqual(15);
  expect(Math.max(...overlaps)).toBeLessThan(0.8);
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference", hasTouch: true });

  /** The places that a card's running animation takes it through. */
  const stops = (card) =>
    card.evaluate(
      (element) =>
        new Set(
          element
            .getAnimations()[0]
            .effect.getKeyframes()
            .map((frame) => frame.transform),
        ).size,
    );

  test("a clicked run travels card by card, and a dragged one just lands", async ({ table, page }) => {
    await table.open(link(RUN));
    const session = await page.context().newCDPSession(page);
    await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await table.move("QS", "KD");
    await expect(table.card("7H")).toHaveAttribute("data-pile", "2");
    expect([await stops(table.card("QS")), await stops(table.card("7H"))]).toEqual([2, 3]);

    await page.reload();
    await table.expectMoves(2);
    await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await table.move("QS", "KH", "drag");
    await expect(table.card("7H")).toHaveAttribute("data-pile", "7");
    expect(await stops(table.card("7H"))).toBeLessThanOrEqual(2);
  });

  test("fault: fast input during animations loses no card", async ({ table, page }) => {
    await table.open("?deal=617");
    const [first, second] = [await table.pointOn("JH"), await table.pointOn("2C")];
    for (const { x, y } of [first, second]) await page.mouse.click(x, y + 20, { button: "right" });
    await table.expectMoves(2);
    await page.keyboard.type("uu");
    for (const { card, move } of solution(617).slice(0, 45)) {
      if ((await table.card(card).getAttribute("data-pile")) !== "h") await page.keyboard.type(move);
    }
    expect(Number(await table.root.getAttribute("data-moves"))).toBeGreaterThanOrEqual(45);
    await page.keyboard.type("uuuururr");
    await table.expectCardsInPlace();
  });

  test("fault: a cancelled pointer, a second finger, Escape or an undo puts dragged cards back", async ({
    table,
    page,
  }) => {
    await table.open("?deal=617");
    await table.move("JH", "a");
    const interruptions = [
      () => table.touch("touchCancel"),
      async (at) => {
        await table.touch("touchStart", [
          { ...at, id: 0 },
          { x: 100, y: 600, id: 1 },
        ]);
        await table.touch("touchEnd");
      },
      () => page.keyboard.press("Escape").then(() => table.touch("touchEnd")),
      () => page.keyboard.press("u").then(() => table.touch("touchEnd")),
    ];
    for (const interrupt of interruptions) {
      await table.expectCardsInPlace();
      const over = await table.pointOn("b");
      await table.touch("touchStart", [await table.pointOn("JD")]);
      await table.touch("touchMove", [over]);
      await expect(table.card("JD")).toHaveClass(/dragged/);
      await interrupt(over);
      await expect(page.locator(".dragged, .selected")).toHaveCount(0);
      await expect(table.card("JD")).toHaveAttribute("data-pile", "1");
    }
    await table.expectMoves(0);
    await table.expectCardsInPlace();
  });

  test("fault: the game finishes by itself, and turning the phone meanwhile keeps the win", async ({ table, page }) => {
    await page.setViewportSize(SIZES.upright);
    await table.open(link(ONE_MOVE));
    await table.move("KC", "a", "tap");
    await page.setViewportSize(SIZES.sideways);
    await table.expectState("won");
    await table.expectCardsInPlace();
    await expect(page.locator(".win")).toBeVisible();
    // A custom board lengthens no streak.
    expect(await table.statistics()).toEqual(["1", "1", "100%", "0", "0"]);
  });
});
