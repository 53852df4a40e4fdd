// Addresses, languages, pasted boards, sharing and the daily deal.

import { link, ONE_MOVE } from "./support/boards.js";
import { freecell } from "./support/programs.js";
import { solution } from "./support/solution.js";
import { expect, test } from "./support/test.js";

const MARKUP = '<img src=x onerror="alert(1)">';

test("the number field opens a deal as typed; a bad number gives the range and the game stays", async ({
  table,
  page,
}) => {
  await table.open("?deal=617");
  await table.act("choose");
  const field = page.getByLabel("Numéro de partie");
  await field.fill("8589934592");
  await field.press("Enter");
  await expect(table.sheet).toContainText("de 1 à 8589934591.");
  await expect(table.sheet.locator(".problem").first()).toContainText("8589934592");
  await expect(table.root).toHaveAttribute("data-deal", "617");
  await field.fill("n° 11 982");
  await field.press("Enter");
  await expect(page).toHaveURL(/\?deal=11982$/);
});

test("a bad address says why, shows markup as text, and keeps the current game", async ({ table, page }) => {
  await table.open("?deal=617");
  await table.move("JH", "a");
  const complaints = {
    [`?deal=${encodeURIComponent(MARKUP)}`]: MARKUP,
    "?deal=1&cells=9": "de 0 à 7",
    [link("AS <b>2S</b> 3S")]: "<b",
    "?daily=2999-01-01": "pas encore",
  };
  for (const [address, complaint] of Object.entries(complaints)) {
    await table.open(address);
    await expect(table.notices).toContainText(complaint);
    await table.expectMoves(1);
    await expect(page).toHaveURL(/\?deal=617$/);
  }
});

test("a bad address also keeps a game in which no move was made", async ({ table }) => {
  await table.open("?deal=617");
  await table.open("?deal=0");
  await expect(table.notices).toContainText("de 1 à 8589934591");
  await expect(table.root).toHaveAttribute("data-deal", "617");
});

test("a number or a board opens with the cells chosen beside it", async ({ table, page }) => {
  await table.open("?deal=617");
  await table.act("choose");
  await table.sheet.getByLabel("Cases libres").selectOption("5");
  await page.getByLabel("Numéro de partie").fill("11982");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/\?deal=11982&cells=5$/);
});

test("a board that is already won says so, and is no win", async ({ table }) => {
  await table.open(link(`Foundations: H-K C-K D-K S-K${"\n:".repeat(8)}`));
  await expect(table.notices).toContainText("rien à jouer");
  expect(await table.statistics()).toEqual([]);
});

test("a pasted board opens; text that is no board is named and stays in its box", async ({ table, page }) => {
  const board = freecell(["deal", "10000024"]);
  await table.open("?deal=617");
  await table.menu("Saisir une position");
  await page.getByRole("button", { name: "Coller", exact: true }).click();
  const box = page.getByLabel("Une donne, des coups");
  const submit = () => page.getByRole("button", { name: "Lire ce texte" }).click();
  await box.fill(`Piles de base : H-X\n${board}`);
  await submit();
  await expect(page.locator(".editor-tray")).toContainText(/Ligne 1\s: «\sH-X\s» n’est pas une pile de base/);
  await expect(box).toHaveValue(`Piles de base : H-X\n${board}`);
  await box.fill(`Ma donne\n\n${board.toLowerCase().replaceAll("t", "10").replaceAll(" ", ", ")}`);
  await submit();
  await table.act("play-draft");
  await expect(page).toHaveURL(new RegExp(`\\?board=${board.slice(0, 5).replace(" ", "%20")}`));
  await expect(table.root).not.toHaveAttribute("data-deal");
  expect((await table.piles())[8].join(" ")).toBe(board.split("\n")[7]);
});

test("Back and Forward move between games, each where it was left", async ({ table, page }) => {
  await table.open("?deal=617");
  await table.move("JH", "a");
  await table.act("new");
  await table.expectMoves(0);
  const next = await table.root.getAttribute("data-deal");
  await page.goBack();
  await expect(table.root).toHaveAttribute("data-deal", "617");
  await table.expectMoves(1);
  await page.goForward();
  await expect(table.root).toHaveAttribute("data-deal", next);
});

test("a finished game is shared as a replay that invites a shorter win, if there is one", async ({
  table,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await table.open(link(ONE_MOVE));
  await table.move("KC", "a");
  await page.locator(".win").getByRole("button", { name: "Partager" }).click();
  await table.act("unfold");
  const moves = await page.getByRole("textbox", { name: "Coups joués" }).inputValue();
  expect(moves).toMatch(/^1a( .h){8}$/);
  await page.getByRole("group", { name: "Lien pour revoir" }).getByRole("button", { name: "Copier" }).click();
  await expect(table.sheet).toContainText("Copié");

  const shared = await page.evaluate(() => navigator.clipboard.readText());
  await table.open(shared.replace("moves=1a-", "moves=1b-ba-"));
  await expect(page.locator(".panel")).toContainText(/Gagnée en 10\scoups. Saurez-vous faire plus court/);
  await table.open(shared.replace("moves=1a-", "moves=1b-").replace("-ah", "-bh"));
  await expect(page.locator(".panel")).toContainText(/Gagnée en 9\scoups, le minimum. Saurez-vous en faire autant/);
  await table.open(shared);
  await expect(page.locator(".panel")).toContainText(/Votre victoire, en 9\scoups/);
  await table.act("review");
  await expect(page.locator(".summary")).toHaveText(/^Gagnée en 9\scoups, sans aucun détour\.$/);
  await page.locator(".moves li").last().click();
  await table.expectState("won");
  await table.open(shared);
  await page.getByRole("button", { name: "Jouer cette donne" }).click();
  await table.expectMoves(0);
  await expect(page).not.toHaveURL(/moves/);
  expect((await table.statistics()).slice(0, 2)).toEqual(["1", "1"]);
});

test("a replay with an illegal move opens up to it and says so", async ({ table, page }) => {
  const moves = solution(617).map((step) => step.move);
  await table.open(`?deal=617&moves=${moves.slice(0, 5).join("-")}-h1-${moves.slice(5).join("-")}`);
  for (let visit = 0; visit < 2; visit++) {
    await table.expectMoves(5);
    await expect(page.locator(".panel")).toContainText(/Le coup 6 du lien, «\sh1\s», est illégal/);
    await page.reload();
  }
});

test("the daily deal is the same in every time zone, and its calendar marks days won", async ({
  table,
  page,
  browser,
}) => {
  await page.clock.setFixedTime("2026-12-25T12:00:00");
  await table.open("?deal=617");
  await table.menu("Donne du jour");
  await expect(table.sheet.locator("a.day")).toHaveCount(25);
  await table.sheet.getByRole("button", { name: "Mois précédent" }).click();
  await table.sheet.getByRole("link", { name: /^12\snovembre/ }).click();
  await expect(page).toHaveURL(/\?deal=\d+&daily=2026-11-12$/);
  const deal = await table.root.getAttribute("data-deal");
  await page.reload();
  await expect(page.locator(".about")).toContainText(/Donne du 12\snovembre 2026/);
  await table.win((_card, _target, step) => page.keyboard.type(step.move));
  await table.menu("Donne du jour");
  await table.sheet.getByRole("button", { name: "Mois précédent" }).click();
  await expect(table.sheet.locator(".day.won")).toHaveAccessibleName(/12\snovembre 2026, Gagnée/);

  const elsewhere = await browser.newPage({ timezoneId: "Pacific/Auckland" });
  await elsewhere.clock.setFixedTime("2026-12-25T12:00:00");
  await elsewhere.goto(`${process.env.FREECELL_URL}?daily=2026-11-12`);
  await expect(elsewhere.locator("[data-state]")).toHaveAttribute("data-deal", deal);
  await elsewhere.close();

  await table.open("?deal=617&daily=2026-11-13");
  await expect(page.locator(".about")).toContainText(/Facile|Moyen|Difficile|Expert/);
  await expect(page.locator(".about")).not.toContainText("novembre");
});

for (const [locale, lang] of [
  ["en-US", "en"],
  ["fr-CA", "fr"],
  ["pt-BR", "pt"],
  ["fi-FI", "en"],
]) {
  test.describe(`in a browser set to ${locale}`, () => {
    test.use({ locale });
    test(`the page speaks ${lang}`, async ({ table, page }) => {
      await table.open("?deal=617");
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
      await expect(table.card("KC").locator("use").first()).toHaveAttribute(
        "href",
        lang === "fr" ? "#rank-R" : "#rank-K",
      );
    });
  });
}

test.describe("with a language that cannot be downloaded", () => {
  test.use({ serviceWorkers: "block", expectedErrors: /ERR_FAILED/ });
  test("the page keeps its own and says so, having fetched no other", async ({ table, page }) => {
    /** @type {string[]} */
    const catalogues = [];
    page.on("request", (request) => catalogues.push(...(request.url().match(/\w+(?=\.\w+\.txt$)/) ?? [])));
    await page.route("**/en.*.txt", (route) => route.abort());
    await table.open("?deal=617");
    expect(catalogues).toEqual(["fr"]);
    await table.openSettings();
    await table.sheet.getByRole("combobox", { name: "Langue" }).selectOption({ label: "English" });
    await expect(page.getByText("Cette langue n’a pas pu être téléchargée").first()).toBeVisible();
    await table.open("?deal=617");
    await expect(page.locator("[data-action=new]")).toHaveText("Nouvelle partie");
  });
});

test("a link sets the language for its visit, and the switch for good", async ({ table, page }) => {
  const newGame = page.locator("[data-action=new]");
  await table.open("?deal=617&lang=en");
  await expect(newGame).toHaveText("New game");
  await table.open("?deal=617");
  await table.chooseLanguage("English");
  await table.open("?deal=1");
  await expect(newGame).toHaveText("New game");
  await table.act("help");
  await expect(table.sheet.locator("article:visible")).toHaveAttribute("lang", "en");
  await table.sheet.getByRole("link", { name: "11982" }).click();
  await expect(table.root).toHaveAttribute("data-deal", "11982");
  await expect(table.sheet).toHaveCount(0);
});
