// Photographs every screen: node scripts/screenshots.js FOLDER [WIDTHxHEIGHT] [light|dark] [LANGUAGE] [FONT_PX]

import { chromium } from "@playwright/test";
import { chromiumOptions, serve } from "../e2e/support/programs.js";
import { tour } from "../e2e/support/screens.js";
import { Table } from "../e2e/support/table.js";

const [folder = "test-results/screens", size = "1440x900", theme = "light", locale = "fr", font = "16"] =
  process.argv.slice(2);
const [width, height] = size.split("x").map(Number);

const server = await serve();
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({
    baseURL: server.url,
    viewport: { width, height },
    colorScheme: theme === "dark" ? "dark" : "light",
    locale,
    reducedMotion: "reduce",
  });
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: Number(font) } });
  await tour(new Table(page), (name) => page.screenshot({ path: `${folder}/${size}-${theme}-${locale}-${name}.png` }));
} finally {
  await browser.close();
  server.stop();
}
