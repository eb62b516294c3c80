import { offlineReady } from "../support/browser.js";
import { board, button, cell, link, marks, playWord, status } from "../support/game.js";
import { LESSONS, PUZZLES, STAGE_WINS, playOwnWords, winGame, winInOne } from "../support/solo.js";
import { OFFLINE, expect, test } from "../support/test.js";

const tile = (page, name) => page.locator(".tile").filter({ has: page.locator(".card-title", { hasText: name }) }).first();

/** Visits the home screen once, and then loses the network. The date stands still at `time`, which seeds the arcade. */
async function beginOffline(page, site, time = "2026-12-25T12:00:00") {
  await page.addInitScript((start) => {
    const Real = Date;
    window.clock = { now: new Real(start).getTime() };
    window.Date = class extends Real {
      constructor(...given) {
        super(...(given.length ? given : [window.clock.now]));
      }
    };
  }, time);
  await page.goto(site.url);
  await offlineReady(page);
  site.intercept = (request) => request.socket.destroy();
}

test("offline: a stage is cleared with three stars, and its prize can be worn", OFFLINE, async ({ page, site }) => {
  await beginOffline(page, site);
  await link(page, "Journey").click();
  await tile(page, "Next: First reflection").click();
  await button(page, "Play").click();
  await expect(page.locator(".bubble")).not.toBeEmpty();
  await playOwnWords(page, STAGE_WINS["pip-1"]);
  await expect(status(page)).toContainText("All three stars!");
  await expect(page.locator(".notice")).toContainText("It unlocks Confetti");
  await expect(page.locator(".earnings")).toHaveText("+70 XPLevel 2");
  await link(page, "Next stage Wider water").click();
  await button(page.getByRole("dialog", { name: "Wider water" }), "Cancel").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.reload();
  await expect(tile(page, "Next: Wider water")).toContainText("3 of 126 stars");

  await link(page, "You").click();
  await link(page, "Collection").click();
  await button(page, "Celebrations").click();
  await button(page, "Confetti").click();
  await button(page, "Use").click();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-celebration", "confetti");
});

test("offline: the daily puzzle refutes a mistake, is solved and shared, and changes at midnight", OFFLINE, async ({ page, site }) => {
  await page.addInitScript(() => Object.assign(navigator, { canShare: () => true, share: async (data) => (window.shared = data) }));
  // The pack deals a Connect Four win in 3 on this day. A new pack needs another date.
  await beginOffline(page, site, "2027-02-03T23:59:59");
  await tile(page, "Hard puzzle").click();
  await expect(status(page)).toContainText("Win in 3");
  const count = await marks(page).count();
  await playWord(page, "7");
  await expect(status(page)).toContainText(/Column 7 (is answered by|loses to) Column \d/);
  await expect(marks(page)).toHaveCount(count + 2);
  await expect(marks(page)).toHaveCount(count);
  for (const left of [3, 2, 1]) {
    await expect(status(page)).toContainText(`Win in ${left}`);
    await button(page, "Hint").click();
    await page.locator(".cell:has(.marker)").click();
  }
  await expect(status(page)).toContainText("1-day streak");
  await button(page, "Share").click();
  const { text } = await (await page.waitForFunction(() => window.shared)).jsonValue();
  const lines = ["Throughline daily puzzle, 2027-02-03", "Connect Four · Win in 3 moves", "With 4 mistakes or hints.", "1-day streak"];
  expect(text).toBe([...lines, `${site.url}puzzles/daily`].join("\n"));
  await page.evaluate(() => (window.clock.now += 62_000));
  await expect(status(page)).toContainText("Win in");
});

test("offline: a deep puzzle is solved by its stored line", OFFLINE, async ({ page, site }) => {
  const { id, solution } = PUZZLES.at(-1);
  await beginOffline(page, site);
  await page.goto(`${site.url}puzzles?id=${id}`);
  await playOwnWords(page, solution);
  await expect(status(page)).toContainText("At the first try.");
});

test("offline: a Rush ends at the fifth miss with a personal best", OFFLINE, async ({ page, site }) => {
  await beginOffline(page, site);
  await link(page, "Learn").click();
  await tile(page, /^Puzzles/).click();
  await tile(page, "Puzzle Rush").click();
  await button(page, "Start").click();
  await expect(page.getByRole("timer")).toContainText(/^(3:00|2:5)/);
  await winInOne(page);
  await expect(page.getByRole("heading", { name: "Rush: 1" })).toBeVisible();
  while (!(await button(page, "Go again").isVisible())) {
    await page.locator("[aria-readonly=false] .cell.playable").first().click({ timeout: 500 }).catch(() => {});
  }
  await expect(status(page)).toContainText("A new personal best!");
  await expect(page.locator(".figure", { hasText: "Missed" })).toContainText("5");
  const best = await page.locator(".figure dd").last().textContent();
  await page.reload();
  await expect(page.locator(".figure dd")).toHaveText([best, "5", best]);
  await link(page, "Back").click();
  await tile(page, "Puzzle Rush").click();
  await expect(page.locator(".figure dd")).toHaveText(best);
});

test("offline: a mode's first game offers its lesson, which is finished", OFFLINE, async ({ page, site }) => {
  await beginOffline(page, site);
  await page.goto(`${site.url}play/powers?vs=bot`);
  await link(page, "Lesson").click();
  await cell(page, "b5").click();
  await expect(status(page)).toContainText("That loses to g5");
  for (const answers of LESSONS.find(({ id }) => id === "powers").steps) {
    await expect(board(page)).toHaveAttribute("aria-readonly", "false");
    await playWord(page, answers.at(-1));
    await page.locator(".control.primary").click();
  }
  await page.goto(`${site.url}lessons`);
  await expect(tile(page, "Bombs and walls")).toContainText("Done");
});

test("offline: the daily challenge and a gauntlet match are won", OFFLINE, async ({ page, site }) => {
  await beginOffline(page, site, "2026-12-28T12:00:00");
  await tile(page, "Daily challenge").click();
  await page.locator(".lead").click();
  await winGame(page);
  await expect(status(page)).toContainText(/\d points/);
  await link(page, "Continue").click();
  await expect(page.locator(".lead")).toContainText("Done");
  await tile(page, "Gauntlet").click();
  await winGame(page);
  await link(page, "Arcade").click();
  await page.reload();
  await expect(tile(page, "Gauntlet")).toContainText("1 win so far");
});

test("offline: a run's first floor is cleared, through two reloads", OFFLINE, async ({ page, site }) => {
  await beginOffline(page, site);
  await tile(page, "Arcade").click();
  await tile(page, /^Run/).click();
  await button(page, "Begin a run").click();
  await page.locator("button.tile").first().click();
  await page.reload();
  await page.locator(".room[data-state=open] button").nth(1).click();
  await page.locator(".lead").click();
  await expect(marks(page)).not.toHaveCount(0);
  await page.reload();
  await winGame(page);
  await link(page, "Continue").click();
  await expect(status(page)).toContainText("Floor 2: choose your way");
});

test("a feature's code is fetched only when it is wanted, and again if that fails", async ({ page, site }) => {
  const asked = [];
  let isDown = true;
  site.intercept = (request, response) => {
    asked.push(request.url);
    return (request.url.endsWith("sw.js") || (isDown && request.url.includes("split_solo"))) && response.writeHead(503).end();
  };
  await page.goto(site.url);
  await expect(tile(page, "Easy puzzle")).toBeVisible();
  expect(asked.filter((url) => /split_|chunk_|content|solo/.test(url))).toEqual([]);
  await link(page, "Journey").click();
  await expect(page.getByRole("heading", { name: "This part could not be downloaded" })).toBeVisible();
  isDown = false;
  await button(page, "Try again").click();
  await expect(page.getByRole("heading", { name: "Mirror Lake" })).toBeVisible();
  await page.goBack();
  await expect(tile(page, "Daily challenge")).toContainText("bot");
});
