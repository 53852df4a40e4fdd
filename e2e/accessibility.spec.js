// No axe violation on any screen, in either theme.

import AxeBuilder from "@axe-core/playwright";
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
