import { dialog, expectGames, register, signIn, synced } from "../support/account.js";
import { board, button, cell, marks, playLine, playWords } from "../support/game.js";
import { inTable } from "../support/storage.js";
import { expect, test } from "../support/test.js";

const X_WINS = "classic a1 a2 b1 b2 c1";
const notice = (page, words) => page.getByRole("alert").filter({ hasText: words });
const storedChanges = (page) => inTable(page, "changes", (store) => store.count());

async function crash(page, name) {
  const find = async () => {
    const names = await Promise.all(page.workers().map((worker) => worker.evaluate(() => self.name).catch(() => "")));
    return page.workers()[names.indexOf(name)];
  };
  await expect.poll(find).toBeTruthy();
  const worker = await find();
  await Promise.all([worker.waitForEvent("close"), worker.evaluate(() => void setTimeout(() => reportError(new Error("crashed"))))]);
}

/** A page may leave, or the server stop, in the middle of a background sync: the request is then dropped, as by any proxy. */
async function relay(request, response, edge) {
  try {
    const [body, headers] = [Buffer.concat(await request.toArray()), { authorization: request.headers.authorization ?? "" }];
    const answer = await edge.send(request.url.replace("/api/v1/", ""), body, { headers });
    return response.writeHead(answer.status).end(await answer.text());
  } catch {
    return response.destroy();
  }
}

test("with storage full, the game plays and says so, and is saved once there is room", async ({ page, context, site }) => {
  const [devtools, origin] = [await context.newCDPSession(page), new URL(site.url).origin];
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await playLine(page, site.url, X_WINS);
  await expect(board(page)).toHaveAttribute("data-result", "1");
  await expect(page.getByRole("alert")).toContainText("Storage is full");
  await button(page, "Try again").click();
  await expect(notice(page, "Storage is full")).toBeVisible();
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  // A save that was still under way may have got through first, and taken the notice with it.
  await button(page, "Try again").evaluateAll((all) => all.forEach((each) => each.click()));
  await expect.poll(() => storedChanges(page)).toBeGreaterThan(0);
  await expect(notice(page, "Storage is full")).toHaveCount(0);
  await page.evaluate(() => localStorage.clear());
  await expectGames(page, site.url, 1);
});

test.describe("with a worker that crashes", () => {
  test.use({ serviceWorkers: "block", allowsPageErrors: true });

  test("the store starts again by itself, and the game is saved", async ({ page, site }) => {
    await playLine(page, site.url, "classic a1 a2");
    await crash(page, "store-worker");
    await playWords(page, "b1 b2 c1");
    await expectGames(page, site.url, 1);
  });

  test("a store that crashes at every start says so, and can be tried again", async ({ page, site }) => {
    site.intercept = (request, response) => request.url.endsWith("store-worker_bg.wasm") && response.end("not wasm");
    await playLine(page, site.url, X_WINS);
    await expect(notice(page, "Saving has stopped working")).toBeVisible();
    site.intercept = () => false;
    await button(page, "Try again").click();
    await expect(notice(page, "Saving has stopped working")).toHaveCount(0);
    await expect.poll(() => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("unsaved")))).toEqual([]);
    await page.evaluate(() => localStorage.clear());
    await expectGames(page, site.url, 1);
  });

  test("the bot plays on", async ({ page, site }) => {
    await playLine(page, site.url, "grid-6 c3", "vs=bot&level=1");
    await expect(marks(page)).toHaveCount(2);
    await crash(page, "ai-worker");
    await cell(page, await page.locator(".cell.playable").first().getAttribute("data-cell")).click();
    await expect(marks(page)).toHaveCount(4);
  });
});

test("sync goes on when a page that is gone or frozen keeps its lock", async ({ page, edge }) => {
  await register(page, edge.url, "Ada");
  await synced(page);
  await page.evaluate(() => new Promise((held) => navigator.locks.request("throughline-sync", () => new Promise(held)).catch(() => {})));
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.locator("[data-sync]")).toHaveAttribute("data-sync", "syncing");
  await synced(page);
  await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).held)).toEqual([]);
});

test("a server that answers garbage gets a clear message, and sync heals when it is mended", async ({ page, secondPage, site, edge }) => {
  const GARBAGE = [[200, "<!doctype html><p>Sign in to the hotel"], [200, '{"token":7,"changes":['], [200, "\0\xff\xfe"], [502, "null"]];
  let garbage;
  site.intercept = async (request, response) => {
    if (!request.url.startsWith("/api/")) return false;
    return garbage ? response.writeHead(garbage[0]).end(garbage[1]) : relay(request, response, edge);
  };
  await register(page, site.url, "Ada");
  await synced(page);
  for (garbage of GARBAGE) {
    await playLine(page, site.url, X_WINS);
    await page.goto(`${site.url}account`);
    await expect(page.getByRole("main")).toContainText(/No sync server answers|The server had a problem/);
    await signIn(secondPage, site.url, "Ada");
    await expect(dialog(secondPage).getByRole("alert")).toContainText(/No sync server answers|The server had a problem/);
  }
  garbage = undefined;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await synced(page);
  await signIn(secondPage, site.url, "Ada");
  await expect(dialog(secondPage)).toContainText(`${GARBAGE.length} games arrived`);
});
