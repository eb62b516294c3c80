import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { PASSWORD, dialog, expectGames, register, row, sendForm, signIn, synced } from "../support/account.js";
import { offlineReady } from "../support/browser.js";
import { startEdge } from "../support/edge.js";
import { button, link, marks, playLine } from "../support/game.js";
import { inTable } from "../support/storage.js";
import { OFFLINE, expect, test } from "../support/test.js";

const CLASSIC = "classic a1 a2 b1 b2 c1";
const WILD = "wild a1=x a2=x a3=x";
const fixture = (name) => fileURLToPath(new URL(`../fixtures/v1/${name}`, import.meta.url));

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), row(page, name).click()]);
  return file.path();
}

async function importFile(page, path) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), row(page, "Import a backup").click()]);
  await chooser.setFiles(path);
}

test("two devices play offline, the second signs in, and both show the sum", OFFLINE, async ({ page, secondPage, edge }) => {
  await register(page, edge.url, "نگار");
  await secondPage.goto(edge.url);
  await Promise.all([page, secondPage].map(offlineReady));
  await edge.kill();
  for (const line of [CLASSIC, WILD]) await playLine(page, edge.url, line);
  await playLine(secondPage, edge.url, CLASSIC);
  await page.goto(`${edge.url}profile`);
  await button(page, "Owl").click();
  await expect(link(page, "Offline, saved on this device")).toBeVisible();

  await edge.start();
  await synced(page, { timeout: 60_000 });
  await signIn(secondPage, edge.url, "نگار");
  await expect(dialog(secondPage)).toContainText("2 games arrived from your account, and joined the 1 on this device.");
  for (const device of [secondPage, page]) {
    await expectGames(device, edge.url, 3);
    await expect(device.getByRole("row", { name: "Classic 2 0 0 0" })).toBeVisible();
    await expect(button(device, "Owl")).toHaveAttribute("aria-pressed", "true");
  }
});

test("a link code makes an account with no form, and its link signs in once confirmed", async ({ page, secondPage, edge }) => {
  await playLine(page, edge.url, CLASSIC);
  await page.goto(`${edge.url}account`);
  await row(page, "Link another device").click();
  await expect(page.getByRole("img", { name: /QR/ })).toBeVisible();
  await secondPage.goto(`${edge.url}account?link=${await dialog(page).getByRole("listitem").textContent()}`);
  await sendForm(secondPage);
  await expect(dialog(secondPage)).toContainText("1 game arrived");
  await expect(secondPage).toHaveURL(`${edge.url}account`);

  await button(page, "Done").click();
  await page.getByRole("listitem").getByRole("button", { name: "Sign out" }).click();
  await sendForm(page);
  await expect(page.locator(".devices li")).toHaveCount(1);
  await secondPage.goto(edge.url);
  await expect(link(secondPage, "Signed out")).toBeVisible();
});

test("signing out asks about unsynced play, and leaks nothing into the next account", OFFLINE, async ({ page, context, edge }) => {
  const token = await edge.newAccount();
  await edge.call("account/name", { name: "Bob", password: PASSWORD }, { token });
  await register(page, edge.url, "Ada");
  await link(page, "You").click();
  await page.getByLabel("Your name").fill("Ada L");
  await button(page, "Bee").click();
  await offlineReady(page);
  await synced(page);
  const otherTab = await context.newPage();
  await otherTab.goto(`${edge.url}profile`);
  await page.bringToFront();
  await edge.kill();
  await playLine(page, edge.url, CLASSIC);
  await page.goto(`${edge.url}account`);
  await sendForm(page, "Sign out");
  await expect(dialog(page)).toContainText("One game or setting may be only on this device");
  await button(page, "Cancel").click();

  await edge.start();
  await sendForm(page, "Sign out");
  await expect(dialog(page)).toContainText("Signed out");
  await expect(otherTab.getByRole("heading", { name: "Player 1" })).toBeVisible();
  await signIn(page, edge.url, "Bob");
  await expect(dialog(page)).toContainText("No new games arrived from your account.");
  await expectGames(page, edge.url, 0);
  await expect(page.getByRole("heading", { name: "Bob" })).toBeVisible();
  await expect(page.getByLabel("Your name")).toHaveValue("");
  expect(await edge.call("sync/digests", {}, { token })).toEqual({ status: 200 });

  await page.goto(`${edge.url}account`);
  await sendForm(page, "Sign out");
  await expect(dialog(page)).toContainText("Signed out");
  await signIn(page, edge.url, "Ada");
  await expect(dialog(page)).toContainText("1 game arrived");
});

test("a forgotten password is recovered and changed, the data downloaded, the account deleted, and the data imported", async ({
  page, secondPage, edge,
}) => {
  await playLine(page, edge.url, CLASSIC);
  const codes = await register(page, edge.url, "Ada");
  await synced(page);
  await signIn(secondPage, edge.url, "Ada", "not the password");
  await expect(dialog(secondPage).getByRole("alert")).toHaveText("That name and password do not match.");
  await expect(secondPage.getByLabel("Name", { exact: true })).toHaveValue("Ada");
  await button(secondPage, "Forgot your password?").click();
  await sendForm(secondPage, null, { Name: "ada", "Recovery code": codes[2], "New password": "second password" });
  await button(secondPage, "Done").click();
  await button(page, "Sync now").click();
  await expect(page.getByRole("main")).toContainText("signed out from elsewhere");

  await sendForm(secondPage, "Change password", { Password: "second password", "New password": "third password" });
  await button(secondPage, "Done").click();
  const file = await download(secondPage, "Download my data");
  const { changes, ...data } = JSON.parse(readFileSync(file, "utf8"));
  const { account, documents } = data;
  expect([account.name, account.recovery_codes_left, Object.values(documents)[0][0].value.line]).toEqual(["Ada", 7, CLASSIC]);
  expect([changes.length, JSON.stringify(data)]).toEqual([1, expect.not.stringMatching(/token|password|hash/)]);
  await sendForm(secondPage, "Delete account", { Password: "third password" });
  await expect(dialog(secondPage)).toContainText("Account deleted");
  expect((await edge.call("sign-in", { name: "Ada", password: "third password", device: "" })).status).toBe(403);
  await button(secondPage, "Done").click();
  await importFile(secondPage, file);
  await expect(dialog(secondPage)).toContainText("1 game was added.");
});

test("with two tabs open a game goes up once, and both say so", async ({ page, context, edge }) => {
  await register(page, edge.url, "Ada");
  await link(page, "You").click();
  await synced(page);
  const pushes = [];
  context.on("request", (request) => pushes.push(...(request.url().endsWith("/sync") ? request.postDataJSON().push : [])));
  const other = await context.newPage();
  await playLine(other, edge.url, CLASSIC);
  await expect(page.locator(".figure dd").first()).toHaveText("1");
  await synced(page);
  expect(pushes).toHaveLength(1);
});

test("a site on another host syncs through the server that its setting names", async ({ page, site }, info) => {
  const edge = await startEdge(info.outputPath("data"), { ALLOWED_ORIGINS: site.url });
  try {
    await playLine(page, site.url, CLASSIC);
    await signIn(page, site.url, "Ada");
    await expect(dialog(page).getByRole("alert")).toContainText("No sync server answers at this address");
    site.intercept = (request, response) => request.url === "/server.txt" && response.end(`${edge.url}\n`);
    await register(page, site.url, "Ada");
    await synced(page);
  } finally {
    await edge.kill();
  }
});

test("a backup restores erased storage with no account, and a bad file is refused by name", async ({ page, secondPage, site }, info) => {
  for (const line of [CLASSIC, WILD]) await playLine(page, site.url, line);
  await expectGames(page, site.url, 2);
  await page.goto(`${site.url}account`);
  const backup = await download(page, "Export a backup");
  const file = (name, contents, size) => {
    writeFileSync(info.outputPath(name), contents);
    if (size) truncateSync(info.outputPath(name), size);
    return info.outputPath(name);
  };
  await secondPage.goto(`${site.url}account`);
  for (const [path, message] of [
    [file("holiday.png", "\x89PNG"), "“holiday.png” is not a Throughline backup. Nothing was changed."],
    [file("half.json", readFileSync(backup), 500), "“half.json” is cut off"],
    [file("huge.json", "", 256_000_001), "“huge.json” is larger than the limit of 256 MB."],
    [file("saved-again.json", Buffer.from(`\ufeff${readFileSync(backup, "utf8")}`, "utf16le")), "2 games were added."],
    [backup, "Every game in it was already here."],
  ]) {
    await importFile(secondPage, path);
    await expect(dialog(secondPage)).toContainText(message);
    await button(secondPage, "Done").click();
  }
  await row(secondPage, "Protect saved games").click();
  await expect(secondPage.getByRole("main")).toContainText(/The browser (said no|will not clear)/);
  await expectGames(secondPage, site.url, 2);
});

test.describe("version 1 of", () => {
  async function expectFixtureProgress(page, site) {
    await expectGames(page, site.url, 2);
    await expect(page.getByRole("heading", { name: "Zoë" })).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  }

  test("the backup file opens", async ({ page, site }) => {
    await page.goto(`${site.url}account`);
    await importFile(page, fixture("backup.json"));
    await expect(dialog(page)).toContainText("2 games were added.");
    await expectFixtureProgress(page, site);
  });

  for (const withLocalStorage of [true, false]) {
    test(`the browser's storage opens, ${withLocalStorage ? "with" : "without"} local storage`, async ({ page, site }) => {
      const { local, tables } = JSON.parse(readFileSync(fixture("browser.json"), "utf8"));
      await page.goto(`${site.url}server.txt`);
      await page.evaluate(
        ([local, names]) =>
          new Promise((resolve) => {
            Object.assign(localStorage, local);
            const request = indexedDB.open("throughline", 1);
            request.onupgradeneeded = () => names.forEach((name) => request.result.createObjectStore(name));
            request.onsuccess = () => resolve(request.result.close());
          }),
        [withLocalStorage ? local : {}, Object.keys(tables)],
      );
      const put = (store, [key, value]) => store.put(Uint8Array.from(atob(value), (byte) => byte.charCodeAt(0)), key);
      for (const [table, rows] of Object.entries(tables)) {
        for (const entry of Object.entries(rows)) await inTable(page, table, put, entry);
      }
      await expectFixtureProgress(page, site);
      await page.goto(`${site.url}play/pente?vs=friend&clock=standard`);
      await expect(marks(page)).toHaveCount(2);
      await page.goto(`${site.url}account`);
      await expect(page.getByRole("heading", { name: "Zoë" })).toBeVisible();
    });
  }
});
