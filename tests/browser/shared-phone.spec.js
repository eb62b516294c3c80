// Two people at one phone, a server that is lost or silent, and a browser that may clear the site's storage.
import { rmSync } from "node:fs";
import { PASSWORD, dialog, expectGames, register, row, sendForm, signIn, synced } from "../support/account.js";
import { offlineReady } from "../support/browser.js";
import { button, link, marks, playLine } from "../support/game.js";
import { OFFLINE, expect, test } from "../support/test.js";

const CLASSIC = "classic a1 a2 b1 b2 c1";
const resumeCards = (page) => page.locator(".resume");

async function signOut(page, root) {
  await page.goto(`${root}account`);
  await sendForm(page, "Sign out");
  await expect(dialog(page)).toContainText("Signed out");
}

test("an unfinished game waits for its account, and a guest's name gives way to the account's", async ({ page, context, edge }) => {
  await register(page, edge.url, "Ada");
  await link(page, "You").click();
  await page.getByLabel("Your name").fill("Ada L");
  await button(page, "Bee").click();
  const otherTab = await context.newPage();
  await playLine(otherTab, edge.url, "pente g7 h7");
  await signOut(page, edge.url);
  await expect(otherTab.locator("[data-screen=home]")).toBeVisible();
  await otherTab.close();

  await page.goto(`${edge.url}profile`);
  await page.getByLabel("Your name").fill("Visitor");
  await button(page, "Owl").click();
  await link(page, "Play").click();
  await expect(link(page, "Saved on this device")).toBeVisible();
  await expect(resumeCards(page)).toHaveCount(0);

  await signIn(page, edge.url, "Ada");
  await button(page, "Done").click();
  await link(page, "You").click();
  await expect(page.getByRole("heading", { name: "Ada L" })).toBeVisible();
  await expect(button(page, "Bee")).toHaveAttribute("aria-pressed", "true");
  await link(page, "Play").click();
  await resumeCards(page).getByRole("button", { name: /^Resume/ }).click();
  await expect(marks(page)).toHaveCount(2);
});

test("a sign-out made offline revokes its token once the server is back", OFFLINE, async ({ page, edge }) => {
  await register(page, edge.url, "Ada");
  await offlineReady(page);
  await synced(page);
  const { token } = await edge.call("sign-in", { name: "Ada", password: PASSWORD, device: "" });
  await edge.kill();
  await signOut(page, edge.url);
  await edge.start();
  await page.goto(edge.url);
  await expect.poll(async () => (await edge.call("account", {}, { token })).devices).toHaveLength(1);
});

test("an account that a restore lost is made again with everything, and its second device follows", async ({ page, secondPage, edge }) => {
  await edge.operate("backup");
  await playLine(page, edge.url, CLASSIC);
  await register(page, edge.url, "Ada");
  await synced(page);
  await signIn(secondPage, edge.url, "Ada");
  await expect(dialog(secondPage)).toContainText("1 game arrived");
  await edge.kill();
  rmSync(edge.data, { recursive: true });
  await edge.operate("restore");
  await edge.start();
  await playLine(secondPage, edge.url, CLASSIC);

  await page.reload();
  const ways = ["Sign in", "Keep this progress as a guest", "Export a backup"];
  await expect(page.locator(".account-card").getByRole("button")).toHaveText(ways);
  await sendForm(page, "Create account", { Password: PASSWORD });
  await button(page, "Done").click();
  await synced(page);
  await signIn(secondPage, edge.url, "Ada");
  await expect(dialog(secondPage)).toContainText("You’re signed in");
  await page.reload();
  await synced(page);
  await expectGames(page, edge.url, 2);
});

test("a linked guest that is left behind says so", async ({ page, secondPage, edge }) => {
  await edge.call("account/name", { name: "Ada", password: PASSWORD }, { token: await edge.newAccount() });
  await page.goto(`${edge.url}account`);
  await row(page, "Link another device").click();
  await secondPage.goto(`${edge.url}account?link=${await dialog(page).getByRole("listitem").textContent()}`);
  await sendForm(secondPage);
  await button(secondPage, "Done").click();
  await sendForm(secondPage, "Sign in", { Name: "Ada", Password: PASSWORD });
  await expect(dialog(secondPage)).toContainText("You’re signed in");
  await page.goto(edge.url);
  await link(page, "No longer linked").click();
  await sendForm(page, "Keep this progress as a guest");
  await expect(dialog(page)).toContainText("Your games are still on this device");
});

test("a tap beside the recovery codes leaves them open, and they can be shown again", async ({ page, edge }) => {
  await page.goto(`${edge.url}account`);
  await sendForm(page, "Create account", { Name: "Ada", Password: PASSWORD });
  const codes = dialog(page).getByRole("listitem");
  await expect(codes).toHaveCount(8);
  const shown = await codes.allTextContents();
  await page.mouse.click(5, 5);
  await button(page, "Done").click();
  await button(page, "Show recovery codes").click();
  await expect(codes).toHaveText(shown);
});

test("a server that never answers is given up on", async ({ page, site }) => {
  site.intercept = (request) => request.url.startsWith("/api/");
  await signIn(page, site.url, "Ada");
  await expect(dialog(page).getByRole("alert")).toHaveText("The server cannot be reached.");
});

test("a browser that will not protect a player's progress leads them to an account", async ({ page, edge }) => {
  await page.addInitScript(() => (StorageManager.prototype.persist = StorageManager.prototype.persisted = async () => false));
  for (let game = 0; game < 5; game++) {
    await playLine(page, edge.url, CLASSIC);
    await expectGames(page, edge.url, game + 1);
  }
  await link(page, "Play").click();
  await page.locator(".offer", { hasText: "Keep your progress safe" }).getByRole("button", { name: "Create account" }).click();
  await sendForm(page, null, { Name: "Ada", Password: PASSWORD });
  await button(page, "Done").click();
  await synced(page);
});
