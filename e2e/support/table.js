// The table as a player handles it, through the page's documented attributes.

import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { solution } from "./solution.js";

const DOUBLE_CLICK_MS = 400;

export const SIZES = {
  desktop: { width: 1440, height: 900 },
  upright: { width: 390, height: 844 },
  sideways: { width: 844, height: 390 },
};

/** Those three, with two smaller phones and a tablet. */
export const ALL_SIZES = [
  { width: 320, height: 568 },
  { width: 360, height: 740 },
  { width: 820, height: 1180 },
  ...Object.values(SIZES),
];

export class Table {
  /** @type {import("@playwright/test").CDPSession | undefined} */
  session;

  /** @param {import("@playwright/test").Page} page */
  constructor(page) {
    this.page = page;
    this.root = page.locator("[data-state]");
    this.toast = page.locator("#toast");
    this.notices = page.locator(".notices");
    this.sheet = page.locator("dialog[open]");
  }

  async open(address = "") {
    await this.page.goto(address || "./");
    await expect(this.root).toBeVisible();
    return this;
  }

  /** @param {string} name */
  card(name) {
    return this.page.locator(`[data-card="${name}"]`);
  }

  /** @param {string} name */
  act(name) {
    return this.page.locator(`[data-action="${name}"]`).click();
  }

  /**
   * Picks an entry of the menu.
   * @param {string} name
   */
  async menu(name) {
    await this.act("menu");
    await this.sheet.getByRole("button", { name }).click();
  }

  /** @param {string} name A language's own name. */
  async chooseLanguage(name) {
    await this.openSettings();
    const list = this.sheet.locator("#language");
    await list.selectOption({ label: name });
    await expect(list.locator("[selected]")).toHaveText(name);
  }

  async openSettings() {
    await this.act("menu");
    await this.sheet.locator("[data-same-as=settings]").click();
  }

  /**
   * Flips a switch of the settings.
   * @param {string} name Its `data-action`.
   */
  async flip(name) {
    await this.openSettings();
    await this.act(name);
    await this.closeSheet();
  }

  /**
   * Opens a tab of the games and statistics.
   * @param {"statistics" | "games" | "history" | "backup"} tab
   */
  async records(tab) {
    const button = this.sheet.locator(`[data-tab="${tab}"]`);
    if (!(await button.isVisible())) {
      await this.act("menu");
      await this.sheet.locator('[data-same-as="statistics"]').click();
    }
    await button.click();
    await expect(button).toHaveAttribute("aria-current", "page");
  }

  async closeSheet() {
    await this.page.keyboard.press("Escape");
    await expect(this.sheet).toHaveCount(0);
  }

  /** @param {number} count */
  expectMoves(count) {
    return expect(this.root).toHaveAttribute("data-moves", String(count));
  }

  /** @param {string} state */
  expectState(state) {
    return expect(this.root).toHaveAttribute("data-state", state);
  }

  /** @returns {Promise<Record<string, string[]>>} The cards of each column and cell, and those home. */
  piles() {
    return this.page.evaluate(() => {
      /** @type {Record<string, string[]>} */
      const piles = Object.fromEntries([..."12345678abcdefgh"].map((name) => [name, []]));
      for (const element of document.querySelectorAll("[data-card]")) {
        const { card = "", pile = "", index } = /** @type {HTMLElement} */ (element).dataset;
        piles[pile][pile === "h" ? piles.h.length : Number(index)] = card;
      }
      return piles;
    });
  }

  /**
   * A point on the part of a card that always shows, or on a slot.
   * @param {string} name
   */
  pointOn(name) {
    return this.page.evaluate((name) => {
      const element = document.querySelector(`[data-card="${name}"], [data-slot="${name}"]`);
      const { x, y, width } = /** @type {Element} */ (element).getBoundingClientRect();
      return { x: x + width / 2, y: y + 7 };
    }, name);
  }

  /** @param {string} name A card or a slot. */
  async click(name, options = {}) {
    const { x, y } = await this.pointOn(name);
    await this.page.mouse.click(x, y, options);
  }

  /**
   * Presses a card and carries it over a card or a slot, without letting go.
   * @param {string} card
   * @param {string} target
   */
  async carry(card, target) {
    const [from, to] = [await this.pointOn(card), await this.pointOn(target)];
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 3 });
  }

  /**
   * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
   * @param {{x: number, y: number, id?: number}[]} touchPoints
   */
  async touch(type, touchPoints = []) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /**
   * Moves a card and those on it to a card or a slot.
   * @param {string} card
   * @param {string} target
   * @param {"click" | "drag" | "tap" | "swipe"} how
   */
  async move(card, target, how = "click") {
    if (how === "drag") {
      await this.carry(card, target);
      return this.page.mouse.up();
    }
    const points = [await this.pointOn(card), await this.pointOn(target)];
    if (how === "swipe") {
      await this.touch("touchStart", [points[0]]);
      await this.touch("touchMove", [{ x: points[0].x, y: points[0].y + 30 }]);
      await this.touch("touchMove", [points[1]]);
      return this.touch("touchEnd");
    }
    for (const { x, y } of points) {
      await (how === "tap" ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    }
  }

  /**
   * Wins the deal on the table, checking both limits before each move.
   * @param {(card: string, target: string, step: {move: string}, index: number) => Promise<unknown>} play
   * @returns {Promise<boolean>} Whether the second limit ever showed.
   */
  async win(play = (card, target) => this.move(card, target), cells = 4) {
    const steps = solution(Number(await this.root.getAttribute("data-deal")), cells);
    let [sawEmpty, target] = [false, ""];
    for (const [index, step] of steps.entries()) {
      const piles = await this.piles();
      if (piles.h.includes(step.card)) continue;
      sawEmpty = (await this.expectLimits(piles, cells)) || sawEmpty;
      // Two quick clicks on one card are a double click, whose second half does nothing.
      if (step.card === target) await sleep(DOUBLE_CLICK_MS);
      target = step.to === "h" ? `h${step.card[1]}` : (piles[step.to].at(-1) ?? step.to);
      await play(step.card, target, step, index);
    }
    await this.expectState("won");
    return sawEmpty;
  }

  /**
   * @param {Record<string, string[]>} piles
   * @param {number} cells
   */
  async expectLimits(piles, cells) {
    const empty = (/** @type {string} */ names) => [...names].filter((name) => piles[name].length === 0).length;
    const columns = empty("12345678");
    const limit = (1 + empty("abcdefg".slice(0, cells))) * 2 ** columns;
    const shown = await this.page.locator("[data-limit]:visible").allTextContents();
    expect(shown).toEqual(columns > 0 ? [`${limit}`, `${limit / 2}`] : [`${limit}`]);
    return columns > 0;
  }

  /**
   * Presses Hint until the game is won.
   * @param {() => Promise<unknown>} [look] Called while each hint shows.
   */
  async followHints(look) {
    for (let turn = 0; turn < 200 && (await this.root.getAttribute("data-state")) !== "won"; turn++) {
      if (!(await this.root.getAttribute("data-hint"))) await this.act("hint");
      await expect(this.root).toHaveAttribute("data-hint", /./);
      await look?.();
      await this.act("hint");
    }
    await this.expectState("won");
  }

  /** Checks that all 52 cards are drawn in their piles, in order and inside the window. */
  async expectCardsInPlace() {
    await expect.poll(() => this.page.evaluate(misplacedCards)).toEqual([]);
  }

  /** @returns {Promise<string[]>} Played, won, win rate, streak and best streak. */
  async statistics() {
    await this.records("statistics");
    await expect(this.sheet.locator(".empty-state", { hasText: "…" })).toHaveCount(0);
    const figures = await this.sheet.locator(".figure .value").allTextContents();
    await this.closeSheet();
    return figures.map((figure) => figure.replace(/\s/, ""));
  }
}

/** Runs in the page. */
export function misplacedCards() {
  const cards = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-card]")]);
  const wrong = cards.filter((card) => {
    const { pile, index, card: name = "" } = card.dataset;
    const box = card.getBoundingClientRect();
    const slot = document
      .querySelector(`[data-slot="${pile === "h" ? `h${name[1]}` : pile}"]`)
      ?.getBoundingClientRect();
    const below = cards.find(({ dataset }) => dataset.pile === pile && dataset.index === `${Number(index) - 1}`);
    const inOrder =
      pile === "h" || index === "0"
        ? Math.abs(box.y - (slot?.y ?? -9)) < 1
        : below &&
          box.y > below.getBoundingClientRect().y &&
          +getComputedStyle(card).zIndex > +getComputedStyle(below).zIndex;
    const inWindow = box.x >= 0 && box.y >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
    return !(slot && Math.abs(box.x - slot.x) < 1 && inOrder && inWindow);
  });
  return cards.length === 52 ? wrong.map((card) => card.dataset.card) : [`${cards.length} cards`];
}
