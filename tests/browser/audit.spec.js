import AxeBuilder from "@axe-core/playwright";
import { DESKTOP, PHONE } from "../support/browser.js";
import { playLine } from "../support/game.js";
import { expect, test } from "../support/test.js";

const ROUTES = [
  "",
  "modes",
  "new/gomoku-15",
  "custom/grid-9?vs=table",
  "play/powers?vs=table&clock=blitz",
  "play/ultimate?vs=bot",
  "analysis?game=quantum+a1-b2+a1-b2",
  "history",
  "profile",
  "settings",
  "account",
  "account?link=AAAA-BBBB-CCCC",
  "play/chess",
];

for (const [colorScheme, viewport] of [["light", PHONE], ["dark", DESKTOP], ["dark", { width: 320, height: 568 }]]) {
  test(`no screen has an axe violation or overflows, ${colorScheme} at ${viewport.width}`, async ({ page, site }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    await playLine(page, site.url, "classic a1 a2 b1 b2 c1");
    await playLine(page, site.url, "grid-6 c3");
    for (const route of ROUTES) {
      await page.goto(site.url + route);
      await expect(page.locator("main[data-screen]")).toBeVisible();
      await expect(page.getByRole("progressbar")).toHaveCount(0);
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => `${route}: ${id} ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), route).toBeLessThanOrEqual(viewport.width);
    }
  });
}
