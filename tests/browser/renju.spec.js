import { board, button, cell, marks, playLine, playWords, status } from "../support/game.js";
import { inTurn, search } from "../support/online.js";
import { expect, test } from "../support/test.js";

test("a foul point is marked, a double tap does not play it, and the lost game shows why", async ({ page, site }) => {
  await playLine(page, site.url, "renju g8 a1 i8 a3 h7 a5 h9 o1");
  await expect(page.locator("[data-forbidden]")).toHaveAttribute("aria-label", /^h8.*foul point/);
  const place = await board(page).boundingBox();
  await cell(page, "h8").dblclick();
  await expect(status(page)).toContainText("two open threes");
  await expect(marks(page)).toHaveCount(8);
  expect(await board(page).boundingBox()).toEqual(place);
  await button(page, "Play it and lose").click();
  await expect(board(page)).toHaveAttribute("data-result", "2");
  await expect(page.getByRole("gridcell", { name: /part of the foul/ })).toHaveCount(5);
});

test("a bot picks the weakest of ten offers, and plays on", async ({ page, site }) => {
  const line = "renju,opening=taraguchi10 h8 take:o i9 take:x j10 take:o g9";
  await page.goto(`${site.url}analysis?game=${encodeURIComponent(line)}`);
  await button(page, "More").click();
  await button(page, "Play from here").click();
  await page.getByRole("button", { name: /Black/ }).last().click();
  await button(page, "Offer ten").click();
  await playWords(page, "h9 h7 g8 i8 g7 i7 h10 f9 j9 a1");
  await expect(cell(page, "a1")).toHaveAttribute("data-mark", "x");
  await expect(marks(page)).toHaveCount(6);
  await expect(status(page)).toContainText("Your turn");
});

test("ranked Renju opens with Taraguchi-10, where the colours can change hands", async ({ page, secondPage, edge }) => {
  for (const each of [page, secondPage]) await search(each, edge, "ranked", "Renju");
  const [opener, second] = await inTurn([page, secondPage]);
  await playWords(opener, "h8");
  await button(second, "Take Black").click();
  await expect(status(opener)).toContainText("Swapped: you play White");
  await playWords(opener, "i9");
  await expect(cell(second, "i9")).toHaveAttribute("data-mark", "o");
});
