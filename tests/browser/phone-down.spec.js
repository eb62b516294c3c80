// Online play with pages that are really hidden and frozen.
import { expectGames } from "../support/account.js";
import { putDown } from "../support/browser.js";
import { board, button, cell, link, status } from "../support/game.js";
import { connect, untilSilenceIsNoticed } from "../support/live.js";
import { inTurn, playOut, search } from "../support/online.js";
import { ADMIN_TOKEN, SOCIAL_SETTINGS, newPlayer, ownCode } from "../support/social.js";
import { expect, test } from "../support/test.js";

test.use({ edgeVariables: SOCIAL_SETTINGS });

const heading = (page) => page.getByRole("heading", { level: 1 });
const notice = (page) => page.locator(".notice");
/** The server drops a silent socket after 20 s. */
const ONCE_DROPPED = { timeout: 60_000 };

async function openRoom(page, edge, clock) {
  await page.goto(`${edge.url}online/room?id=classic&clock=${clock}`);
  await button(page, "Open the room").click();
  return page.locator(".codes").textContent();
}

async function befriended(page, edge) {
  await page.goto(`${edge.url}online`);
  const [code, friend] = [await ownCode(page, edge), await newPlayer(edge, "Bo")];
  await friend.befriend(code);
  await button(page, "Accept").click();
  await expect(page.locator(".rung[data-presence]")).toHaveCount(1);
  return { ...friend, pageCode: code };
}

test("a host who leaves to send the link is told, and has lost no time", async ({ page, secondPage, edge }) => {
  const code = await openRoom(page, edge, "blitz");
  const pickUp = await putDown(page);
  await secondPage.goto(`${edge.url}join/${code}`);
  await button(secondPage, "Play").click();
  await expect(status(secondPage)).toContainText(/has stepped away|Waiting for/, ONCE_DROPPED);
  await untilSilenceIsNoticed(edge);
  await pickUp();
  const pages = await inTurn([page, secondPage]);
  const clocks = await page.getByRole("timer").allTextContents();
  expect(clocks).toEqual([clocks[0], clocks[0]]);
  await playOut(pages, "a1 b1 a2 b2 a3");
  await expect(status(pages[0])).toContainText("You win!");
});

test("a locked phone is not paired, and searches again when it is picked up", async ({ page, secondPage, edge }) => {
  await search(page, edge, "ranked", "Grid 6");
  await expect(status(page)).toHaveText("Looking for an opponent");
  const pickUp = await putDown(page);
  await untilSilenceIsNoticed(edge);
  // Two who come later meet each other, though the phone has waited longer.
  const first = connect(edge, "ranked/grid-6", await edge.newAccount());
  await first.until(({ type }) => type === "searching");
  const second = connect(edge, "ranked/grid-6", await edge.newAccount());
  const [one, other] = await Promise.all([first, second].map((client) => client.until(({ type }) => type === "go")));
  expect(one.code).toBe(other.code);
  await search(secondPage, edge, "ranked", "Grid 6");
  await pickUp();
  await inTurn([page, secondPage]);
});

test.describe("with a short grace", () => {
  test.use({ edgeVariables: { ...SOCIAL_SETTINGS, GRACE_SECONDS: "18" } });

  test("a phone that is locked as it is paired loses nothing, and the other searches on", async ({ page, secondPage, edge }) => {
    for (const each of [page, secondPage]) await search(each, edge, "ranked", "Grid 6");
    const [opener, second] = await inTurn([page, secondPage]);
    const pickUp = await putDown(second);
    await cell(opener, "a1").click();
    await expect(status(opener)).toHaveText("Looking for an opponent");
    await pickUp();
    await expect(heading(second)).toHaveText("The game is called off");
    await expectGames(second, edge.url, 0);
  });

  test("the one who stayed waits or claims, and a game that both are lost from is void", async ({ page, secondPage, edge }) => {
    const begin = async () => {
      for (const each of [page, secondPage]) await search(each, edge, "ranked", "Grid 6");
      const pages = await inTurn([page, secondPage]);
      await playOut(pages, "a1 b1");
      return pages;
    };
    const [leaver, stayer] = await begin();
    const pickUp = await putDown(leaver);
    await expect(status(stayer)).toContainText("Claim the win, or keep waiting.", ONCE_DROPPED);
    await expect(board(stayer)).not.toHaveAttribute("data-result");
    await button(stayer, "Claim win").click();
    await expect(status(stayer)).toContainText("You win!");
    await pickUp();
    await expect(status(leaver)).toContainText("You did not come back in time.");

    const pickUps = [];
    for (const each of await begin()) pickUps.push(await putDown(each));
    await expect.poll(async () => (await edge.call("online/games", {})).games, { timeout: 90_000 }).toEqual([]);
    for (const pickUp of pickUps) await pickUp();
    for (const each of [page, secondPage]) await expect(heading(each)).toHaveText("The game is called off");
    await expectGames(page, edge.url, 1);
  });
});

test("a knockout's call is shown during another game, and waits for it", async ({ page, secondPage, edge }) => {
  const host = await newPlayer(edge, "Bo");
  const { code: id } = await host.call("tournaments/bracket", { mode: "classic", timing: { seconds: 600, increment: 0 }, size: 4 });
  await page.goto(`${edge.url}tournaments?id=${id}`);
  await button(page, "Enter").click();
  await expect(button(page, "Withdraw")).toBeVisible();
  for (const each of [page, secondPage]) await search(each, edge, "casual", "Classic");
  const pages = await inTurn([page, secondPage]);
  await playOut(pages, "a1 b1");
  await host.call("tournaments/enter", { id, intent: "begin" });
  await expect(notice(page)).toContainText("waits for you to finish this one");
  const { code } = await connect(edge, `tournament/${id}`, host.token).until(({ type }) => type === "go");
  const waiting = connect(edge, `match/${code}`, host.token);
  await waiting.until(({ seats }) => seats?.some((seat) => seat.is_busy));
  await playOut(pages, "a2 b2 a3");
  await (await putDown(page))();
  await link(notice(page), "Open").click();
  await waiting.until(({ phase }) => phase === "playing");
});

test("friends who challenge each other meet, and a challenge to a suspended friend ends", async ({ page, edge }) => {
  const friend = await befriended(page, edge);
  await button(page, "Challenge").last().click();
  await expect(status(page)).toHaveText("Waiting for Bo");
  const pickUp = await putDown(page);
  const own = await friend.call("online/room", { setup: "classic", friend: friend.pageCode });
  await expect.poll(async () => (await friend.inbox()).games).toHaveLength(1);
  const [{ code }] = (await friend.inbox()).games;
  expect([own.code, page.url().split("/").at(-1)]).toContain(code);
  const seat = connect(edge, `match/${code}`, friend.token);
  await pickUp();
  await expect(board(page)).toBeVisible();
  await seat.until(({ phase }) => phase === "playing");
  seat.send({ type: "resign" });
  await expect(heading(page)).toHaveText("The game is called off");

  const admin = (path, body) => edge.call(`admin/${path}`, body, { token: ADMIN_TOKEN });
  await admin("decide", { ...(await admin("open", { player: friend.code })), measure: "suspend", reason: "" });
  await page.goto(`${edge.url}friends`);
  await button(page, "Challenge").last().click();
  await expect(page.locator("main")).toContainText("cannot play just now");
});
