// What a designer would check on any screen, measured in the page.

/**
 * The faults of the screen in the tests' usual font, which is tall, and then in a wide one.
 * @param {import("@playwright/test").Page} page
 */
export async function faultsInBothFonts(page) {
  const useFont = (/** @type {string} */ font) =>
    page.evaluate(async (font) => {
      document.documentElement.style.fontFamily = font;
      // The table follows its box at the next frame.
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    }, font);
  const tall = await page.evaluate(layoutFaults);
  await useFont("DejaVu Sans");
  const wide = await page.evaluate(layoutFaults);
  await useFont("");
  return [...tall, ...wide.map((fault) => `in a wide font, ${fault}`)];
}

/**
 * Runs in the page. Lists every text or message that covers a card, every text under 11 px, every
 * text that is cut short or runs over another, and every button of a bar that runs over another.
 * @returns {string[]}
 */
export function layoutFaults() {
  /** @param {DOMRect} a @param {DOMRect} b */
  const overlap = (a, b, slack = 0.5) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
  /** @param {Element} element */
  const ancestors = (element) => {
    const found = [];
    for (let /** @type {Element | null} */ at = element; at; at = at.parentElement) found.push(at);
    return found;
  };
  /**
   * The part of a box that the scrolling elements around it let show.
   * @param {DOMRect} box
   * @param {Element} element
   */
  const shownPart = (box, element) =>
    ancestors(element)
      .filter((outer) => getComputedStyle(outer).overflowY === "auto")
      .map((outer) => outer.getBoundingClientRect())
      .reduce((a, b) => {
        const [x, y] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
        const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
        return new DOMRect(x, y, Math.max(0, right - x), Math.max(0, bottom - y));
      }, box);

  const dialog = document.querySelector("dialog[open]");
  const root = dialog ?? document.querySelector("main") ?? document.body;
  const texts = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: element, textContent } = walker.currentNode;
    const text = textContent?.trim();
    if (!text || !element?.checkVisibility({ visibilityProperty: true }) || element.closest("textarea, select"))
      continue;
    if (ancestors(element).some((outer) => getComputedStyle(outer).clipPath !== "none")) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    for (const box of range.getClientRects()) texts.push({ text, element, box, shown: shownPart(box, element) });
  }

  const faults = [];
  const cards = dialog ? [] : [...document.querySelectorAll(":root:not([data-editing]) [data-card]")];
  const messages = [...document.querySelectorAll("#toast p, .notice, .win")].map((element) => ({
    text: element.textContent,
    shown: shownPart(element.getBoundingClientRect(), element),
  }));
  for (const { text, shown } of [...texts, ...messages]) {
    const card = cards.find((card) => overlap(shown, card.getBoundingClientRect()));
    if (card) faults.push(`“${text}” covers ${card.getAttribute("data-card")}`);
  }
  for (const limit of dialog ? [] : document.querySelectorAll("[data-limit], .counter")) {
    const message = messages.find(({ shown }) => overlap(shown, limit.getBoundingClientRect()));
    if (message) faults.push(`“${message.text}” covers a limit or the counter`);
  }
  for (const [index, { text, element, box, shown }] of texts.entries()) {
    if (Number.parseFloat(getComputedStyle(element).fontSize) < 11) faults.push(`“${text}” is under 11 px`);
    const frame = (
      element.closest("button, .figure, .sheet-body, .messages, .win, .status") ?? root
    ).getBoundingClientRect();
    const isCut = box.left < Math.max(0, frame.left) - 1 || box.right > Math.min(innerWidth, frame.right) + 1;
    if (isCut && !element.closest(".moves")) faults.push(`“${text}” is cut short`);
    // A message is opaque, and may stand over the status line. Lines of text touch a little.
    const isMessage = Boolean(element.closest(".messages"));
    const other = texts
      .slice(0, index)
      .filter((other) => other.element !== element && Boolean(other.element.closest(".messages")) === isMessage)
      .find((other) => overlap(shown, other.shown, Math.min(box.height, other.box.height) / 3));
    if (other) faults.push(`“${text}” runs over “${other.text}”`);
  }
  const buttons = [...root.querySelectorAll(".panel button, .toolbar button, .editor-tools button")].filter((button) =>
    button.checkVisibility({ visibilityProperty: true }),
  );
  for (const [index, button] of buttons.entries()) {
    const box = shownPart(button.getBoundingClientRect(), button);
    const other = buttons
      .slice(0, index)
      .find((other) => overlap(box, shownPart(other.getBoundingClientRect(), other)));
    if (other) faults.push(`the button ${button.outerHTML} runs over ${other.outerHTML}`);
  }
  return faults;
}
