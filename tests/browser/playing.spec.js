import { FIXED_START, setHidden } from "../support/browser.js";
import { board, button, cell, link, marks, playLine, playWords, status } from "../support/game.js";
import { expect, test } from "../support/test.js";

test("one tap on the home screen starts a game, and Back offers to resume it", async ({ page, site }) => {
  await page.goto(site.url);
  await page.getByRole("button", { name: "Play Classic" }).click();
  await cell(page, "b2").click();
  await expect(marks(page)).toHaveCount(2);
  await page.goBack();
  await page.getByRole("button", { name: /^Resume Classic/ }).click();
  await expect(marks(page)).toHaveCount(2);
  await button(page, "Back").click();
  await page.getByRole("button", { name: /^Discard/ }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Discard" }).click();
  await page.reload();
  await expect(page.getByRole("button", { name: /^Play/ })).toBeVisible();
  await expect(page.getByRole("button", { name: /^Resume/ })).toHaveCount(0);
});

test("the form sets up a custom game with a head start, and survives a reload", async ({ page, site }) => {
  await page.goto(`${site.url}modes`);
  await page.getByRole("link", { name: /^Custom game/ }).click();
  for (let size = 9; size < 20; size++) await button(page, "Size: more").click();
  await expect(button(page, "Size: more")).toBeDisabled();
  for (const name of ["Friend", "Bombs each: more", "Head start: less", "Head start: less"]) await button(page, name).click();
  await expect(button(page, "Swap2")).toBeDisabled();
  await page.reload();
  await button(page, "Play").click();
  await expect(page.getByRole("gridcell")).toHaveCount(400);
  await expect(page.locator("[data-mark=o]")).toHaveCount(2);
  await expect(button(page, "Bomb")).toBeEnabled();
});

test("friends' names stay text, and their series alternates the opener", async ({ page, site }) => {
  await page.goto(`${site.url}new/classic?vs=friend`);
  await page.getByLabel("Opponent’s name").fill("<b>Ada</b> {$x}");
  await button(page, "Play").click();
  await playWords(page, "a1 a2 b1 b2 c1");
  await button(page, "Rematch").click();
  await expect(status(page)).toContainText("<b>Ada</b> {$x}’s turn");
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(board(page)).toHaveAttribute("data-result", "2");
  await expect(page.getByRole("img", { name: "2 games won" })).toBeVisible();
  await link(page, "Review").click();
  await expect(status(page)).toContainText("X resigned");
});

test("a clock stands still while hidden, and running out loses", async ({ page, site }) => {
  await page.clock.install({ time: FIXED_START });
  await playLine(page, site.url, "classic b2", "vs=friend&clock=blitz");
  await setHidden(page, true);
  await page.clock.fastForward(600_000);
  await setHidden(page, false);
  await expect(page.getByRole("timer", { name: /Player 2/ })).toHaveText(/0:[1-4]\d/);
  await page.clock.fastForward(41_000);
  await expect(status(page)).toContainText("Player 2 ran out of time");
});

test("the board is one tab stop, played with the arrows, Home and End", async ({ page, site }) => {
  await page.goto(`${site.url}play/wild-4?vs=friend`);
  await button(page, "Rules").focus();
  for (const key of "Tab Home ArrowDown o Enter End ArrowRight ArrowUp x Space".split(" ")) await page.keyboard.press(key);
  await expect(cell(page, "a2")).toHaveAttribute("data-mark", "o");
  await expect(cell(page, "d3")).toHaveAttribute("data-mark", "x");
  await expect(status(page)).toContainText("Player 2 played X on d3.");
  await page.keyboard.press("Tab");
  await expect(button(page, "Place X")).toBeFocused();
});

test("a cell's label gives its place, contents and small board", async ({ page, site }) => {
  await playLine(page, site.url, "ultimate d6 b8 f4 h2 e5");
  await expect(cell(page, "e5")).toHaveAccessibleName("e5, X, centre board won by X, last move");
  await expect(cell(page, "a1")).toHaveAccessibleName("a1, empty, bottom left board in play");
});

test("a sheet traps the focus, gives it back, and closes on Back and Escape", async ({ page, site }) => {
  await playLine(page, site.url, "pente g7");
  for (const close of [() => page.goBack(), () => page.keyboard.press("Escape")]) {
    await button(page, "Rules").click();
    await expect(page.getByRole("dialog")).toContainText("capture five pairs");
    for (const key of ["Tab", "Tab", "Tab", "Shift+Tab", "Shift+Tab"]) {
      await page.keyboard.press(key);
      await expect(page.locator("dialog :focus")).toHaveCount(1);
    }
    await close();
    await expect(button(page, "Rules")).toBeFocused();
    await expect(marks(page)).toHaveCount(1);
  }
});

test("the focus goes to Rematch after resigning, and from there to the board", async ({ page, site }) => {
  await playLine(page, site.url, "classic a1");
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(button(page, "Rematch")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator("[role=gridcell]:focus")).toHaveCount(1);
});

test("no message moves the board", async ({ page, site }) => {
  await playLine(page, site.url, "classic,opening=swap");
  const box = await board(page).boundingBox();
  for (const word of "b2 b2 swap a1 b1 a2 b3".split(" ")) {
    await playWords(page, word);
    expect(await board(page).boundingBox()).toEqual(box);
  }
  await expect(board(page)).toHaveAttribute("data-result", "2");
});

test("Swap2's three choices fit a narrow phone", async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await playLine(page, site.url, "gomoku-15,opening=swap2 h8 h9 i8");
  for (const name of ["Take Black", "Add two"]) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("a small cell takes two taps and a large one takes one", async ({ page, site }) => {
    await page.goto(`${site.url}play/gomoku-15?vs=friend`);
    await cell(page, "h8").tap();
    await expect(status(page)).toContainText("Tap it again");
    await expect(marks(page)).toHaveCount(0);
    await cell(page, "h8").tap();
    await expect(marks(page)).toHaveCount(1);
    await page.goto(`${site.url}play/connect-four?vs=friend`);
    await cell(page, "d6").tap();
    await expect(cell(page, "d1")).toHaveAttribute("data-mark", "x");
  });
});

test("a first visit's first win is announced", async ({ page, site }) => {
  const loaded = [];
  page.on("request", (request) => request.frame() && loaded.push(request.url()));
  await page.goto(`${site.url}play/grid-6?vs=bot&level=1&x=${encodeURIComponent("a1+b1+c1")}`);
  await cell(page, "d1").click();
  await expect(page.locator(".notice")).toContainText("It unlocks Confetti");
  expect(loaded.filter((url) => url.endsWith("/ui_bg.wasm"))).toHaveLength(1);
});
