// The tests' own `test`, which hands each of them a table.

import { test as base, expect } from "@playwright/test";
import { Table } from "./table.js";

/** Every test also fails on a console error, an uncaught exception or a request to another origin. */
export const test = base.extend({
  /** Console errors that a test brings about on purpose. */
  expectedErrors: [/$^/, { option: true }],
  table: async ({ page, context, expectedErrors }, use) => {
    const problems = [];
    context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    context.on("weberror", (error) => problems.push(String(error.error())));
    context.on("request", (request) => {
      if (!/^(blob:)?http:\/\/(127\.0\.0\.1|home\.test):/.test(request.url()))
        problems.push(`request to ${request.url()}`);
    });
    await use(new Table(page));
    expect(problems.filter((problem) => !expectedErrors.test(problem))).toEqual([]);
  },
});

export { expect };
