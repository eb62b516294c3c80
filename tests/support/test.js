import { test as base, expect } from "@playwright/test";
import { startSite } from "./site.js";

/** Each test gets a host of its own, and fails if its first page throws. */
export const test = base.extend({
  sitePrefix: ["/", { option: true }],
  allowsPageErrors: [false, { option: true }],

  site: async ({ sitePrefix }, use) => {
    const site = await startSite({ prefix: sitePrefix });
    await use(site);
    site.stop();
  },

  page: async ({ page, allowsPageErrors }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    if (!allowsPageErrors) expect(errors).toEqual([]);
  },
});

export { expect };
