import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./e2e/support/programs.js";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/setup.js",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    baseURL: process.env.FREECELL_URL,
    launchOptions: chromiumOptions(),
    actionTimeout: 20_000,
    locale: "fr-FR",
    viewport: { width: 1440, height: 900 },
    reducedMotion: "reduce",
  },
});
