import { expectGames } from "../support/account.js";
import { PHONE, offlineReady } from "../support/browser.js";
import { board, button, finishBotGame, link, marks, status } from "../support/game.js";
import { connect } from "../support/live.js";
import { beginAgainst, inTurn, playOut, search } from "../support/online.js";
import { OFFLINE, expect, test } from "../support/test.js";

test.use({ edgeVariables: { BACKFILL_SECONDS: "2" } });

test("a private room is opened from home, joined by its link, played, replayed and reviewed", async ({ page, secondPage, edge }) => {
  await page.goto(edge.url);
  await link(page, "Online").click();
  await page.getByRole("link", { name: /^Private room/ }).click();
  await button(page, "Open the room").click();
  await expect(page.locator(".qr")).toBeVisible();
  expect(page.url()).toBe(`${edge.url}join/${await page.locator(".codes").textContent()}`);
  expect((await secondPage.goto(page.url())).status()).toBe(200);
  await button(secondPage, "Play").click();
  const [opener, second] = await inTurn([page, secondPage]);
  expect((await edge.call("online/games", {})).games).toEqual([]);

  await button(second, "Emotes").click();
  await button(second, "Good luck").click();
  await expect(opener.locator(".callout")).toHaveText("Good luck");
  await playOut([opener, second], "a1 b1 a2 b2 a3");
  await expect(status(opener)).toContainText("You win!");
  await button(opener, "Rematch").click();
  await expect(status(second)).toContainText("wants a rematch");
  await button(second, "Rematch").click();
  await expect(status(second)).toContainText("Your turn");
  await playOut([opener, second], "b2 a1");
  await button(second, "Offer draw").click();
  await button(opener, "Accept draw").click();
  await link(opener, "Review").click();
  await expect(opener.locator("main")).toHaveAttribute("data-screen", "replay");
  await expectGames(second, edge.url, 2);
});

test("a ranked game is watched two moves late, outlasts a reload and a killed server, and changes both ratings", OFFLINE, async ({
  page, secondPage, browser, edge,
}) => {
  for (const each of [page, secondPage]) await search(each, edge, "ranked", "Grid 6");
  const pages = await inTurn([page, secondPage]);
  const watcher = await (await browser.newContext({ viewport: PHONE })).newPage();
  await watcher.goto(`${edge.url}online/watch`);
  await watcher.getByRole("link", { name: /Grid 6 · Ranked$/ }).click();
  await expect(page.locator(".top-bar p")).toHaveText("Ranked · 1 watching");
  await playOut(pages, "a1 b1 a2");
  await expect(marks(watcher)).toHaveCount(1);

  const address = pages[1].url();
  await pages[1].goto("about:blank");
  await expect(pages[0].locator(".seat-above")).toContainText(/Away: \d+ s/);
  await pages[1].goto(address);
  await playOut(pages, "b2");
  await edge.kill();
  await expect(status(page)).toContainText("Reconnecting");
  await edge.start();
  await playOut(pages, "a3 b3 a4");
  await expect(pages[0].locator(".seat-below .tally")).toHaveText(/^1362 \(.\+162.\)$/);
  await expect(pages[1].locator(".seat-below .tally")).toHaveText(/^1038/);
  await expect(marks(watcher)).toHaveCount(7);
  await watcher.context().close();

  await pages[0].goto(`${edge.url}online/ladder?id=grid-6`);
  await expect(pages[0].locator(".figure dd").first()).toHaveText("1362?");
  await expect(pages[0].getByRole("heading", { name: /^Season/ })).toBeVisible();
  await offlineReady(pages[0]);
  await edge.kill();
  await pages[0].reload();
  await expect(pages[0].getByRole("alert")).toContainText("This is what was last seen");
  await expect(pages[0].getByRole("heading", { name: /^Season/ })).toBeVisible();
});

test("a clock runs out, a second tab displaces the first, and Back asks before resigning", async ({ page, context, edge }) => {
  const token = await edge.newAccount();
  const join = async (seconds) => {
    const { code } = await edge.call("online/room", { setup: "classic", timing: { seconds, increment: 0 } }, { token });
    await page.goto(`${edge.url}online`);
    await page.getByLabel("Room code").fill(code.toLowerCase());
    await button(page, "Join").click();
    const host = connect(edge, `match/${code}`, token);
    await beginAgainst(page, host);
    if (host.state.you === "1") host.play("a1");
    return host;
  };
  await join(5);
  await expect(status(page)).toContainText("Your turn");
  await expect(board(page)).toHaveAttribute("data-result", { timeout: 10_000 });
  await expect(status(page)).toContainText(/You ran out of time/);

  const host = await join(600);
  await expect(status(page)).toContainText("Your turn");
  const tab = await context.newPage();
  await tab.goto(page.url());
  await expect(page.getByRole("heading", { name: "You are playing elsewhere" })).toBeVisible();
  await button(page, "Play here instead").click();
  await expect(status(page)).toContainText("Your turn");
  await page.goBack();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Online");
  expect((await host.until(({ phase }) => phase === "over")).game).toContain("resign");
});

test("a long casual search is offered a labelled bot, which plays a whole game", async ({ page, edge }) => {
  await search(page, edge, "casual", "Classic");
  await expect(status(page)).toHaveText("Looking for an opponent");
  await page.getByRole("link", { name: /^Easy bot/ }).click();
  await expect(page.locator(".seat-above .player-name")).toHaveText("Easy bot");
  await finishBotGame(page);
  await expectGames(page, edge.url, 1);
  expect(edge.log).toBe("");
});
