import { button, cell, link, marks, status } from "../support/game.js";
import { connect, sitDown } from "../support/live.js";
import { inTurn, playOut } from "../support/online.js";
import { newPlayer } from "../support/social.js";
import { expect, test } from "../support/test.js";

test.use({ edgeVariables: { BACKFILL_SECONDS: "1" } });

const opponentOf = (page) => page.locator(".seat-above .player-name");

test("two strangers with different games in mind are playing after three taps between them", async ({ page, secondPage, edge }) => {
  await page.goto(`${edge.url}profile`);
  await page.getByLabel("Your name").fill("Bo10x");
  await page.getByLabel("Your name").blur();
  for (const each of [page, secondPage]) await each.goto(`${edge.url}online`);
  await expect(secondPage.locator(".pulse-count")).toHaveText("2 online · 0 playing");

  await page.getByRole("link", { name: /^Casual game/ }).click();
  await page.getByRole("link", { name: /^Pente/ }).click();
  const seat = secondPage.locator("button[data-seek=pente]");
  await expect(seat).toContainText("Bo10x (guest)");
  await expect(page.locator("[data-seek]")).toHaveCount(0);
  await seat.click();
  await playOut([page, secondPage], "j10");
  await expect(opponentOf(secondPage)).toHaveText("Bo10x (guest)");
  expect(edge.log).toBe("");
});

test("quick play meets a program that waits for one of its games, and the lobby shows their board", async ({ page, secondPage, edge }) => {
  const ada = await newPlayer(edge, "Ada");
  const search = connect(edge, "casual/connect-four", ada.token);
  await page.goto(`${edge.url}online`);
  await link(page, "Quick play").click();
  connect(edge, `match/${(await search.until(({ type }) => type === "go")).code}`, ada.token);
  await expect(opponentOf(page)).toHaveText("Ada");
  await secondPage.goto(`${edge.url}online`);
  await secondPage.locator(".strip").getByRole("link", { name: /Ada/ }).click();
  await secondPage.getByRole("link", { name: "Ada", exact: true }).click();
  await expect(secondPage.getByRole("heading", { level: 1 })).toHaveText("Ada");
});

test("the wait goes on behind the offered bot, whose game is there afterwards", async ({ page, secondPage, edge }) => {
  await page.goto(`${edge.url}online/casual?id=grid-6`);
  await button(page, "Continue").click();
  await page.getByRole("link", { name: /^Easy bot/ }).click();
  await cell(page, "c3").click();
  await expect(marks(page)).toHaveCount(2);

  await secondPage.goto(`${edge.url}online`);
  await secondPage.locator("[data-seek=grid-6]").click();
  await page.getByRole("alert").filter({ hasText: "is here to play Grid 6" }).getByRole("link", { name: "Play" }).click();
  await expect(page.locator(".top-bar p")).toHaveText("Casual");
  await playOut([page, secondPage], "a1 b1");
  await button(secondPage, "Resign").click();
  await secondPage.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await button(page, "Go back").click();
  await expect(opponentOf(page)).toHaveText("Easy bot");
  await expect(marks(page)).toHaveCount(2);
});

test("friends in a room take a move back, and their chat stays text", async ({ page, secondPage, edge }) => {
  await page.goto(`${edge.url}online/room?id=grid-6&seat=1&clock=300-5`);
  await button(page, "Open the room").click();
  await expect(page.locator(".qr")).toBeVisible();
  await secondPage.goto(page.url());
  await button(secondPage, "Play").click();
  expect((await inTurn([page, secondPage]))[0]).toBe(page);
  await playOut([page, secondPage], "a1 b1 a2");
  await button(page, "More").click();
  await button(page, "Ask for a takeback").click();
  await button(secondPage, "Allow").click();
  await expect(marks(page)).toHaveCount(2);
  await expect(status(page)).toContainText("Your turn");

  const words = "<img src=x onerror=alert(1)> https://example.org {$name} سلام";
  for (const each of [page, secondPage]) await button(each, "Chat").click();
  await secondPage.getByLabel("Write a message").fill("half a thou");
  await page.getByLabel("Write a message").fill(words);
  await page.keyboard.press("Enter");
  await expect(secondPage.locator(".said p")).toHaveText([words]);
  await expect(secondPage.locator(".said :is(img, a)")).toHaveCount(0);
  await expect(secondPage.getByLabel("Write a message")).toHaveValue("half a thou");
});

test("a club evening starts at the time that is picked, and is shared by link and QR code", async ({ page, edge }) => {
  await page.goto(`${edge.url}tournaments`);
  await page.getByRole("link", { name: /^New private arena/ }).click();
  const evening = new Date(Date.now() + 50 * 3_600_000);
  evening.setSeconds(0, 0);
  await page.getByLabel("Or at").fill(new Date(evening - 60_000 * evening.getTimezoneOffset()).toISOString().slice(0, 16));
  await expect(page).toHaveURL(new RegExp(`at=${evening / 60_000}`));
  await button(page, "Open the arena").click();
  await expect(page.locator(".qr")).toBeVisible();
  await expect(button(page, "Share the link")).toBeVisible();
  await expect(page.locator("main")).toContainText("Begins in 2 d 2 h");
});

test("a wait, a live board and the next arena arrive without moving what is below them", async ({ page, edge, site }) => {
  // A static host has no lobby, so there every place stays empty.
  await page.goto(`${site.url}online`);
  const top = () => page.getByRole("link", { name: /^Casual game/ }).evaluate((tile) => tile.offsetTop);
  await expect(page.locator(".vacancy")).toHaveCount(3);
  const before = await top();

  const tokens = [await edge.newAccount(), await edge.newAccount()];
  const [{ code }] = await Promise.all(tokens.map((token) => connect(edge, "casual/classic", token).until(({ type }) => type === "go")));
  await sitDown(edge, code, tokens);
  connect(edge, "casual/pente", await edge.newAccount());
  await page.goto(`${edge.url}online`);
  await expect(page.locator(".strip, .seeks")).toHaveCount(3);
  expect(await top()).toBe(before);
});
