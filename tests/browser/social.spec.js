import { register } from "../support/account.js";
import { PHONE, offlineReady, setHidden } from "../support/browser.js";
import { button, cell, link, marks, status } from "../support/game.js";
import { inTurn, playOut } from "../support/online.js";
import { ADMIN_TOKEN, SOCIAL_SETTINGS, newPlayer, ownCode } from "../support/social.js";
import { OFFLINE, expect, test } from "../support/test.js";

test.use({ edgeVariables: SOCIAL_SETTINGS });

const notice = (page) => page.locator(".notice");

async function befriend(ada, bo, edge) {
  for (const [page, name] of [[ada, "Ada"], [bo, "Bo"]]) {
    await register(page, edge.url, name);
    await page.goto(`${edge.url}friends`);
    await expect(page.locator(".codes")).toHaveText(/^\w{4}-\w{4}$/);
  }
  await ada.getByLabel("Name or friend code").fill("bo");
  await button(ada, "Search").click();
  await button(ada, "Add friend").click();
  await button(bo, "Accept").click();
  await expect(ada.locator(".rung").last()).toContainText("BoOnline");
  await expect(bo.locator(".rung").last()).toContainText("AdaOnline");
}

test("two players befriend and challenge, and a report from the game leads to a sanction", async ({ page, secondPage, browser, edge }) => {
  await befriend(page, secondPage, edge);
  await link(secondPage, "Play").click();
  await button(page, "Challenge").last().click();
  await expect(status(page)).toHaveText("Waiting for Bo");
  await expect(notice(secondPage)).toContainText("Ada challenges you.");
  await link(notice(secondPage), "Open").click();
  await link(secondPage, "Accept").click();
  await playOut([page, secondPage], "a1 b1");
  await button(secondPage, "Resign").click();
  await secondPage.getByRole("dialog").getByRole("button", { name: "Resign" }).click();

  await button(page, "Opponent").click();
  await button(page, "Report").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Report Bo");
  await page.getByLabel("What happened?").fill("<b>Gave up</b> at once");
  await button(page, "Their conduct").click();
  await button(page, "Send the report").click();
  await expect(status(page)).toHaveText("Report sent");

  const office = await browser.newContext({ viewport: PHONE, httpCredentials: { username: "admin", password: ADMIN_TOKEN } });
  const admin = await office.newPage();
  await admin.goto(`${edge.url}api/admin`);
  await link(admin, "Case 1: Bo").click();
  await expect(admin.getByRole("blockquote")).toHaveText("<b>Gave up</b> at once");
  await expect(admin.locator("code")).toContainText("resign:");
  await admin.getByLabel("Measure").selectOption("Suspend");
  await admin.getByLabel("Reason").fill("Leaving games");
  await button(admin, "Decide").click();
  await expect(secondPage.getByRole("heading", { level: 1 })).toHaveText("You are suspended");
  await link(secondPage, "Inbox").click();
  await expect(secondPage.locator(".form-error")).toContainText("Reason: Leaving games");
  await button(admin, "Revoke").click();
  await expect(secondPage.locator(".form-error")).toHaveCount(0);
  await office.close();
  expect(edge.log).toBe("");
});

test("a move by mail is made offline, outlasts a reload and a killed server, and arrives", OFFLINE, async ({ page, secondPage, edge }) => {
  await befriend(page, secondPage, edge);
  await button(page, "More for Bo").last().click();
  await button(page, "Play by mail").click();
  await page.locator("summary", { hasText: "Game:" }).click();
  for (const name of ["Classic", "3 days", "Challenge"]) await button(page, name).click();
  await link(secondPage, "Accept").click();
  const [opener, second] = await inTurn([page, secondPage]);
  await expect(opener.locator(".seat-below")).toContainText("3 days left");
  await offlineReady(opener);
  await edge.kill();
  await cell(opener, "b2").click();
  await opener.reload();
  await expect(status(opener)).toContainText("Move not sent yet");
  await expect(marks(opener)).toHaveCount(1);
  await edge.start();
  await expect(cell(second, "b2")).toHaveAttribute("data-mark", { timeout: 60_000 });
  await cell(second, "a1").click();
  await expect(cell(opener, "a1")).toHaveAttribute("data-mark", { timeout: 60_000 });
});

test.describe("with push keys", () => {
  test.use({ edgeVariables: ({ receiver }, use) => use(receiver.variables) });

  test("a push reaches a player who is away, and the service worker shows it and opens its page", OFFLINE, async ({
    page, context, edge, receiver,
  }) => {
    await context.grantPermissions(["notifications"]);
    // The browser's own service is out of reach, so the subscription is to the receiver.
    await page.addInitScript(({ endpoint, p256dh, auth }) => {
      PushManager.prototype.subscribe = async () => ({ endpoint, keys: { p256dh, auth } });
      navigator.setAppBadge = async (count) => void (window.badge = count);
    }, receiver.subscription);
    await page.goto(`${edge.url}online`);
    await offlineReady(page);
    const [code, ada] = [await ownCode(page, edge), await newPlayer(edge, "Ada")];
    await page.goto(`${edge.url}online/inbox`);
    const subscribed = context.waitForEvent("response", (answer) => answer.url().endsWith("inbox/push"));
    await Promise.all([subscribed, page.getByRole("switch").click()]);
    for (const name of ["You", "Settings"]) await link(page, name).click();
    await setHidden(page, true);
    await expect(async () => {
      await ada.call("players/tie", { whom: { code }, wish: "part" });
      await ada.befriend(code);
      await expect.poll(() => receiver.received.length, { timeout: 2000 }).toBeGreaterThan(0);
    }).toPass();

    const tools = await context.newCDPSession(page);
    const registered = new Promise((resolve) => tools.on("ServiceWorker.workerRegistrationUpdated", resolve));
    await tools.send("ServiceWorker.enable");
    const { registrationId } = (await registered).registrations[0];
    const push = { origin: new URL(edge.url).origin, registrationId, data: receiver.received[0].text };
    // Chromium forgets a notification that is listed while on its way to the screen, so the list is read only afterwards.
    const [worker] = context.serviceWorkers();
    await worker.evaluate(() => {
      const show = self.registration.showNotification.bind(self.registration);
      self.isShown = new Promise((resolve) => {
        self.registration.showNotification = (...notice) => show(...notice).finally(resolve);
      });
    });
    await tools.send("ServiceWorker.deliverPushMessage", push);
    const shown = await worker.evaluate(async () => {
      await self.isShown;
      return (await self.registration.getNotifications()).map(({ title }) => title);
    });
    expect(shown).toEqual(["Ada wants to be friends."]);
    await setHidden(page, false);
    await expect.poll(() => page.evaluate(() => window.badge)).toBe(1);

    await worker.evaluate(async () => {
      const event = new self.NotificationEvent("notificationclick", { notification: (await self.registration.getNotifications())[0] });
      self.dispatchEvent(Object.assign(event, { waitUntil() {} }));
    });
    await expect(button(page, "Accept")).toBeVisible();
    await expect.poll(() => page.evaluate(() => window.badge)).toBe(0);
  });

  test("push stays on in a browser that asks and subscribes only in a tap, as Safari does", OFFLINE, async ({
    page, context, edge, receiver,
  }) => {
    await page.addInitScript(([{ endpoint, p256dh, auth }, key]) => {
      let isTapped = false;
      addEventListener("pointerup", () => (isTapped = true));
      const applicationServerKey = Uint8Array.fromBase64(key, { alphabet: "base64url" }).buffer;
      const subscription = { endpoint, keys: { p256dh, auth }, options: { applicationServerKey } };
      Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "default" });
      Notification.requestPermission = async () => (isTapped ? (localStorage.permission = "granted") : "denied");
      PushManager.prototype.getSubscription = async () => (localStorage.permission ? subscription : null);
      PushManager.prototype.subscribe = async () => {
        if ((await Notification.requestPermission()) !== "granted") throw new DOMException("", "NotAllowedError");
        return subscription;
      };
    }, [receiver.subscription, receiver.variables.PUSH_PUBLIC_KEY]);
    await page.goto(`${edge.url}online`);
    await offlineReady(page);
    await ownCode(page, edge);
    await page.goto(`${edge.url}online/inbox`);
    const subscribed = () => context.waitForEvent("request", (request) => request.postDataJSON()?.subscription);
    await Promise.all([subscribed(), page.getByRole("switch").click()]);
    await Promise.all([subscribed(), page.reload()]);
    await expect(page.getByRole("switch")).toBeChecked();
  });
});

for (const [signal, value, launches] of [["nothing", null, 1], ["doNotTrack", "1", 0], ["globalPrivacyControl", true, 0]]) {
  test(`with ${signal} set, a visit is counted ${launches} times`, async ({ page, edge }) => {
    await page.addInitScript(([signal, value]) => Object.defineProperty(navigator, signal, { value }), [signal, value]);
    await page.clock.install();
    await page.goto(`${edge.url}lessons`);
    await expect(page.locator("main")).toHaveAttribute("data-screen", "lessons");
    await page.clock.fastForward("06:00");
    // The store makes its calls in turn, so the batch has gone by the time that this page has its answer.
    await link(page, "Play").click();
    await link(page, "Online").click();
    await page.getByRole("link", { name: /^Watch/ }).click();
    await expect(page.getByText("Nobody is playing")).toBeVisible();
    const counted = async () => Object.values((await edge.call("admin/usage", {}, { token: ADMIN_TOKEN })).days.launch ?? {}).length;
    await expect.poll(counted).toBe(launches);
  });
}
