import { chromium } from "@playwright/test";
import { LAUNCH, offlineReady, setHidden } from "../support/browser.js";
import { board, button, playLine, playWords } from "../support/game.js";
import { expect, test } from "../support/test.js";

test.use({ serviceWorkers: "allow" });

const sizeOf = (page, url) =>
  page.evaluate(async (url) => {
    const { width, height } = await createImageBitmap(await (await fetch(url)).blob());
    return `${width}x${height}`;
  }, url);

test("Chromium finds the app installable, and its offer is passed on", async ({ site }, info) => {
  const browser = await chromium.launchPersistentContext(info.outputPath("profile"), LAUNCH);
  const page = await browser.newPage();
  await page.goto(site.url);
  await offlineReady(page);
  const devtools = await browser.newCDPSession(page);
  expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  const { icons, shortcuts } = JSON.parse((await devtools.send("Page.getAppManifest")).data);
  expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
  for (const { src } of icons) expect((await fetch(site.url + src)).headers.get("content-type")).toBe("image/png");
  await page.evaluate(() => {
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => (window.prompted = true) }));
  });
  await button(page, "Install").click();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
  await page.goto(site.url + shortcuts[0].url);
  await expect(board(page)).toBeVisible();
  await browser.close();
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1" });

  test("the home screen explains how to install", async ({ page, site }) => {
    await page.goto(site.url);
    await button(page, "Show me how").click();
    await expect(page.getByRole("dialog")).toContainText("Add to Home Screen");
  });
});

test("the manifest's screenshots and each page's card are served, at the sizes they claim", async ({ page, edge }) => {
  await page.goto(edge.url);
  const { screenshots } = await (await fetch(`${edge.url}manifest.webmanifest`)).json();
  expect(new Set(screenshots.map((shot) => shot.form_factor))).toEqual(new Set(["narrow", "wide"]));
  for (const { src, sizes } of screenshots) expect(await sizeOf(page, edge.url + src)).toBe(sizes);
  for (const [route, card] of [["play/pente", "home"], ["join/AAAA-BBBB", "online"], ["nodespace", "nodespace"]]) {
    const [, address] = /og:image" content="([^"]+)"/.exec(await (await fetch(edge.url + route)).text());
    expect(address).toContain(`card-${card}.jpg`);
    expect(await sizeOf(page, edge.url + address.slice(address.indexOf("promo/")))).toBe("1200x630");
  }
});

test("an invite link is the installed app's to open, in the window that it has", async ({ page, context, edge }) => {
  await page.goto(edge.url);
  await offlineReady(page);
  const { manifest, errors } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect([errors, manifest.scope]).toEqual([[], edge.url]);
  expect(manifest.launchHandler.clientMode).toMatch(/navigate.?existing/i);
  expect((await page.goto(`${edge.url}join/AAAA-BBBB`)).fromServiceWorker()).toBe(true);
  await expect(button(page, "Play")).toBeVisible();
});

test("the screen stays awake while a clock runs in sight", async ({ page, context, site }) => {
  await context.grantPermissions(["screen-wake-lock"]);
  await page.addInitScript(() => {
    const request = WakeLock.prototype.request;
    window.locks = [];
    WakeLock.prototype.request = async function (kind) {
      window.locks.push(await request.call(this, kind));
      return window.locks.at(-1);
    };
  });
  const expectHeld = (held) => expect.poll(() => page.evaluate(() => window.locks.map((lock) => !lock.released))).toEqual(held);
  await playLine(page, site.url, "classic a1 a2", "vs=friend&clock=standard");
  await expectHeld([true]);
  await setHidden(page, true);
  await expectHeld([false]);
  await setHidden(page, false);
  await expectHeld([false, true]);
  await playWords(page, "b1 b2 c1");
  await expectHeld([false, false]);
});
