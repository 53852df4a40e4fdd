// Screenshots that are pasted, dropped or chosen, with the real reader.

import { expect, test } from "./support/test.js";

/**
 * Pastes or drops a file on the page.
 * @param {import("@playwright/test").Page} page
 * @param {"paste" | "drop"} type
 * @param {Buffer} file
 */
const give = (page, type, file) =>
  page.evaluate(
    ([type, base64]) => {
      const data = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      data.items.add(new File([bytes], "capture.png", { type: "image/png" }));
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(type === "paste" ? new ClipboardEvent(type, options) : new DragEvent(type, options));
    },
    [type, file.toString("base64")],
  );

test("a screenshot pasted on the table leads to its solution, and a bad file says why", async ({ table, page }) => {
  await table.open("?deal=617");
  await table.expectCardsInPlace();
  const screenshot = await page.screenshot();
  const findings = page.locator(".findings");

  await give(page, "drop", screenshot.subarray(0, 200));
  await expect(findings).toContainText("Cette image est abîmée");
  await page.locator(".drop-zone input").setInputFiles("crates/web/assets/icon-512.png");
  await expect(findings).toContainText("Aucune partie n’a été reconnue");
  await expect(page.locator(".screenshot img")).toHaveJSProperty("naturalWidth", 512);

  await table.open("?deal=1");
  await give(page, "paste", screenshot);
  await expect(findings).toContainText(/Partie n°\s617/);
  await expect(page.getByRole("img", { name: "Votre capture d’écran" })).toBeVisible();
  await table.act("solve-draft");
  await expect(page.locator(".step-count")).toHaveText(/^1 sur/);
});

test.describe("with no way to the reader", () => {
  test.use({ serviceWorkers: "block", expectedErrors: /Failed to (load|fetch)/ });

  test("the picture stays, to be copied by hand", async ({ table, page, context }) => {
    await context.route(/\/picture\./, (route) => route.abort());
    await table.open("?deal=617");
    await give(page, "drop", await page.screenshot());
    await expect(page.locator(".findings")).toContainText("n’a pas pu se charger");
    await expect(page.locator(".screenshot img")).toBeVisible();
  });
});
