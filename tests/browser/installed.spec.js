import { chromium } from "@playwright/test";
import { LAUNCH, offlineReady, setHidden } from "../support/browser.js";
import { button, marks, playLine, playWords } from "../support/game.js";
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
  await playLine(page, site.url, "pente g7 h7");
  for (const [index, title] of ["Daily puzzle", "Pente"].entries()) {
    await page.goto(site.url + shortcuts[index].url);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  }
  await expect(marks(page)).toHaveCount(2);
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

test("a wake lock that was refused is asked for again at the next touch", async ({ page, context, site }) => {
  await context.grantPermissions(["screen-wake-lock"]);
  await page.addInitScript(() => {
    const request = WakeLock.prototype.request;
    WakeLock.prototype.request = async function (kind) {
      if (!window.isAllowed) throw new DOMException("", "NotAllowedError");
      return (window.lock = await request.call(this, kind));
    };
  });
  await playLine(page, site.url, "classic a1", "vs=friend&clock=standard");
  await expect(page.locator(".clock.running")).toBeVisible();
  await page.evaluate(() => (window.isAllowed = true));
  await playWords(page, "b2");
  await expect.poll(() => page.evaluate(() => window.lock?.released)).toBe(false);
});

/** Posts what the system's share sheet would, as the manifest describes it. */
async function share(page, site, { files = [], text = "" }) {
  const { share_target: target } = await (await fetch(`${site.url}manifest.webmanifest`)).json();
  await page.evaluate(({ action, method, enctype, params }) => {
    const fields = `<input type="file" multiple name="${params.files[0].name}"><input name="${params.text}">`;
    document.body.prepend(Object.assign(document.createElement("form"), { id: "share", action, method, enctype, innerHTML: fields }));
  }, target);
  await page.locator("#share [type=file]").setInputFiles(files);
  await page.locator("#share [name=text]").fill(text);
  await page.locator("#share").evaluate((form) => form.submit());
}

test("files and text arrive by the share sheet, even offline, and are kept only when the player says so", async ({ page, site }) => {
  await page.goto(site.url);
  await offlineReady(page);
  const file = (name, text) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(text) });
  await share(page, site, { files: [file("a.sgf", "(;GM[4]SZ[15];B[hh];W[ii])"), file("b.txt", "h8 i9 j10")] });
  await expect(page.getByRole("status")).toHaveText("Another app has sent you 2 files of games.");
  await button(page, "Add to my library").click();
  await expect(page.getByRole("status")).toContainText("2 games");

  site.intercept = ({ url }, response) => !url.endsWith("webmanifest") && response.destroy();
  await share(page, site, { text: "https://example.org/?pos=4453" });
  await expect(button(page, "Add to my library")).toBeVisible();
  await page.goto(`${site.url}library`);
  await expect(page.locator(".library-shelf .card")).toHaveCount(1);
  await share(page, site, { text: "https://example.org/?pos=4453" });
  await button(page, "Add to my library").click();
  await expect(marks(page)).toHaveCount(4);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("the file manager can open several records at once", async ({ page, site }) => {
  await page.addInitScript(() => {
    const files = ["h8 i9", "h8 h9 h10"].map((text, index) => ({ getFile: async () => new File([text], `${index}.txt`) }));
    Object.defineProperty(window, "launchQueue", { value: { setConsumer: (consume) => consume({ files }) } });
  });
  await page.goto(`${site.url}import`);
  await expect(page.getByRole("status")).toContainText("2 games");
});
