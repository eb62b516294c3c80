// A double tap presses once, and taps that are meant all count.
import { button, cell, marks, playLine, status } from "../support/game.js";
import { analysisOf, presetSettings } from "../support/look.js";
import { MARATHON, presetCareer, savedContract, turnState } from "../support/nodespace.js";
import { expect, test } from "../support/test.js";
import { centreOf, doubleTap, tap, tapQuickly } from "../support/touch.js";

test.use({ hasTouch: true });

for (const [graphics, gap] of [["low", 140], ["low", 300], ["high", 220]]) {
  test(`on ${graphics} graphics, taps ${gap} ms apart confirm nothing, play no move and choose once`, async ({ page, site }) => {
    await presetSettings(page, { graphics });
    await playLine(page, site.url, "classic a1 b2");
    for (const name of ["Resign", "Restart"]) {
      await doubleTap(button(page, name), gap);
      await expect(page.getByRole("dialog")).toBeVisible();
      await tap(page.getByRole("dialog").getByRole("button").first());
      await expect(marks(page)).toHaveCount(2);
      await expect(page.getByRole("grid")).not.toHaveAttribute("data-result");
    }

    await page.goto(`${site.url}arcade`);
    await doubleTap(page.getByRole("button", { name: /^Gauntlet/ }), gap);
    await expect(status(page)).toContainText("Your turn");
    await expect(page.locator("[role=gridcell]:is([data-mark=x], [data-mark=o]), .ghost")).toHaveCount(0);

    await page.goto(`${site.url}arcade/run`);
    await tap(button(page, "Begin a run"));
    await doubleTap(page.locator("button.tile").first(), gap);
    await expect(status(page)).toContainText("Floor 1: choose your way");
  });
}

test("a double tap ends one Nodespace turn and drops one disc, and so does a double click", async ({ page, site }) => {
  await presetCareer(page);
  await page.goto(`${site.url}nodespace/board?id=${MARATHON}`);
  const endTurn = page.locator(".deck-controls .control").last();
  await turnState(page);
  await page.evaluate(() => document.addEventListener("click", () => (window.clicks = (window.clicks ?? 0) + 1), true));
  const before = await savedContract(page);
  await doubleTap(endTurn, 300);
  await expect.poll(() => savedContract(page)).not.toBe(before);
  await turnState(page);
  expect(await page.evaluate(() => window.clicks)).toBe(1);

  await playLine(page, site.url, "connect-four");
  await doubleTap(cell(page, "d3"), 200);
  await expect(marks(page)).toHaveCount(1);
  await cell(page, "a3").dblclick();
  await expect(marks(page)).toHaveCount(2);
});

test("a double click drops one disc, though the next one is previewed under the mouse", async ({ page, site }) => {
  await playLine(page, site.url, "connect-four");
  const { x, y } = await centreOf(cell(page, "d1"));
  const session = await page.context().newCDPSession(page);
  // The events carry their own times, so the wait for the preview is no part of the gap.
  const began = Date.now() / 1000;
  const click = async (clickCount, timestamp) => {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await session.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount, timestamp });
    }
  };
  await click(1, began);
  await expect(marks(page)).toHaveCount(1);
  await page.mouse.move(0, 0);
  await page.mouse.move(x, y);
  await expect(page.locator(".ghost")).toHaveCount(1);
  await click(2, began + 0.2);
  await cell(page, "g1").click();
  await expect(cell(page, "g1")).toHaveAttribute("data-mark", "o");
  await expect(marks(page)).toHaveCount(2);
});

test("quick taps that are meant all count: two moves, a confirmed stone, steps through a game, and keys", async ({ page, site }) => {
  await playLine(page, site.url, "connect-four");
  const [left, right] = [await centreOf(cell(page, "c3")), await centreOf(cell(page, "d3"))];
  const edge = (left.x + right.x) / 2;
  await tapQuickly(page, [{ ...left, x: edge - 12 }, { ...right, x: edge + 12 }], 140);
  await expect(marks(page)).toHaveCount(2);
  await cell(page, "c3").focus();
  for (let press = 0; press < 2; press++) await page.keyboard.press("Enter");
  await expect(marks(page)).toHaveCount(4);

  await playLine(page, site.url, "gomoku-15");
  await doubleTap(cell(page, "h8"), 140);
  await expect(marks(page)).toHaveCount(1);

  await page.goto(`${site.url}analysis?game=classic+a1+b2+c3`);
  await expect(marks(page)).toHaveCount(3);
  await doubleTap(button(page, "Previous"), 140);
  await expect(marks(page)).toHaveCount(1);
});

test("a double tap deletes one move of a study, and adds one chapter", async ({ page, site }) => {
  await page.goto(site.url + analysisOf("classic a1 b2 c3 a2"));
  await doubleTap(button(page, "Delete"), 200);
  await expect(page.getByRole("link", { name: /^Saved in/ })).toBeVisible();
  await expect(marks(page)).toHaveCount(3);

  await tap(page.getByRole("link", { name: /^Saved in/ }));
  await doubleTap(button(page, "New chapter"), 200);
  await doubleTap(button(page, "Renju"), 200);
  await doubleTap(button(page, "Create"), 200);
  await expect(page.getByRole("grid")).toBeVisible();
  await expect(marks(page)).toHaveCount(0);
  await tap(page.getByRole("link", { name: /^Saved in/ }));
  await expect(page.locator(".library-row")).toHaveCount(2);
});

test("a study's buttons stay under the finger while its chapters arrive", async ({ page, site }) => {
  await page.goto(site.url + analysisOf("classic a1 b2 c3 a2"));
  await tap(button(page, "Delete"));
  const saved = page.getByRole("link", { name: /^Saved in/ });
  await expect(saved).toBeVisible();
  await page.evaluate(() => {
    window.drawn = new Set();
    const note = () => [...document.querySelectorAll("button")].filter((one) => one.textContent === "New chapter");
    new MutationObserver(() => note().forEach((one) => window.drawn.add(one))).observe(document.body, { childList: true, subtree: true });
  });
  await tap(saved);
  await expect(page.locator(".library-row")).toHaveCount(1);
  expect(await page.evaluate(() => window.drawn.size)).toBe(1);
});
