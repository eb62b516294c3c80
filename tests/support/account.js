import { expect } from "@playwright/test";
import { button } from "./game.js";

export const PASSWORD = "correct horse";
export const dialog = (page) => page.getByRole("dialog");

/** One of the account screen's own buttons. The list of devices arrives later, and has a "Sign out" for each of the others. */
export const row = (page, name) =>
  page.getByRole("main").getByRole("button", { name: new RegExp(`^${name}`) }).and(page.locator(":not(.devices *)"));

/** Opens one of the account screen's forms, fills it in and sends it. */
export async function sendForm(page, opener, values = {}) {
  if (opener) await row(page, opener).click();
  for (const [label, value] of Object.entries(values)) await dialog(page).getByLabel(label, { exact: true }).fill(value);
  await dialog(page).locator("[type=submit]").click();
}

/** Returns the recovery codes. */
export async function register(page, root, name) {
  await page.goto(`${root}account`);
  await sendForm(page, "Create account", { Name: name, Password: PASSWORD });
  await expect(dialog(page).getByRole("listitem")).toHaveCount(8);
  const codes = await dialog(page).getByRole("listitem").allTextContents();
  await button(page, "Done").click();
  return codes;
}

export async function signIn(page, root, name, password = PASSWORD) {
  await page.goto(`${root}account`);
  await sendForm(page, "Sign in", { Name: name, Password: password });
}

export const synced = (page, options) => expect(page.locator("[data-sync]")).toHaveAttribute("data-sync", "synced", options);

export async function expectGames(page, root, count) {
  await page.goto(`${root}profile`);
  await expect(page.locator(".figure dd").first()).toHaveText(String(count));
}
