import { chromium } from "@playwright/test";
import { LAUNCH, offlineReady } from "../support/browser.js";
import { cell, finishBotGame, link, marks, playLine, status } from "../support/game.js";
import { ROUTES, ROUTE_KINDS } from "../support/look.js";
import { expect, test } from "../support/test.js";

test.use({ serviceWorkers: "allow" });

/** The screens that are not named after the first part of their route. */
const SCREENS = {
  "": "home",
  new: "new-game",
  custom: "new-game",
  analysis: "replay",
  library: "library",
  "puzzles/daily": "drill",
  resume: "home",
  "puzzles/rush": "rush",
  "arcade/run": "run",
  join: "online",
  "online/casual": "casual",
  "online/chat": "chat",
  "online/inbox": "inbox",
  "online/ladder": "ladder",
  "online/mail": "mail",
  "online/player": "player",
  "online/report": "report",
  "online/room": "room",
  "online/watch": "watch",
  friends: "message",
  "tournaments/new": "new-bracket",
  "nodespace/board": "missing",
  "nodespace/briefing": "briefing",
  "nodespace/chain": "missing",
  "nodespace/debrief": "missing",
  "nodespace/doctrines": "doctrines",
  "nodespace/lock": "missing",
  "nodespace/study": "shelf",
  "nodespace/summary": "summary",
  "nodespace/trial": "missing",
};

test("a bot game is finished after the server stops and the browser restarts", async ({ site }, info) => {
  const launch = () => chromium.launchPersistentContext(info.outputPath("profile"), LAUNCH);
  let browser = await launch();
  let page = await browser.newPage();
  await page.goto(`${site.url}play/grid-6?vs=bot&level=3`);
  await cell(page, "c3").click();
  await expect(marks(page)).toHaveCount(2);
  await offlineReady(page);
  site.stop();
  await browser.close();

  browser = await launch();
  page = await browser.newPage();
  await page.goto(site.url);
  await page.getByRole("button", { name: /^Resume Grid 6/ }).click();
  await expect(cell(page, "c3")).toHaveAttribute("data-mark", "x");
  await finishBotGame(page);
  await page.goto(`${site.url}history`);
  await expect(page.getByRole("link", { name: /^Grid 6 Medium bot/ })).toBeVisible();
  await browser.close();
});

for (const [sitePrefix, which, routes] of [["/", "route", ROUTES], ["/games/in-a-row/", "kind of route", ROUTE_KINDS]]) {
  test.describe(`under ${sitePrefix}`, () => {
    test.use({ sitePrefix });

    test(`after one visit, every ${which} works offline`, async ({ page, site }) => {
      await page.goto(site.url);
      await offlineReady(page);
      site.stop();
      const failed = [];
      page.on("requestfailed", (request) => request.failure().errorText.includes("ABORTED") || failed.push(request.url()));
      expect(ROUTES.length).toBeGreaterThan(60);
      expect(routes).toEqual(expect.arrayContaining(["", "play/powers", "nodespace/study"]));
      for (const route of routes) {
        await page.goto(site.url + route);
        const [section] = route.split("/");
        const screen = route === "play" ? "modes" : (SCREENS[route] ?? SCREENS[section] ?? section);
        await expect(page.locator("main")).toHaveAttribute("data-screen", screen);
      }
      await page.goto(`${site.url}play/quantum?vs=bot&level=6&seat=2`);
      await expect(status(page)).toContainText("Your turn");
      // Only online play asks for the server.
      expect(failed.filter((url) => !url.endsWith("server.txt"))).toEqual([]);
    });

    test.describe("without a service worker", () => {
      test.use({ serviceWorkers: "block" });

      test("deep links open from a plain file server", async ({ page, site }) => {
        await playLine(page, site.url, "classic a1 a2 b1 b2 c1");
        await link(page, "New game").click();
        await expect(page).toHaveURL(`${site.url}modes`);
        await page.goto(`${site.url}no/such/page`);
        await expect(page.getByRole("heading", { name: "There is no such page" })).toBeVisible();
        await link(page, "Play").click();
        await expect(page).toHaveURL(site.url);
      });

      test("a host that adds no trailing slash works too", async ({ page, site }) => {
        site.intercept = (request) => void (request.url = request.url.replace("/classic?", "/classic/?"));
        await playLine(page, site.url, "classic b2");
        await expect(marks(page)).toHaveCount(1);
      });
    });
  });
}
