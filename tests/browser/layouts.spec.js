// The app on a phone, a tablet and a desk: its navigation, its result, and what must never be covered or cut off.
import axe from "axe-core";
import { board, button, cell, link, playLine, playWords, status } from "../support/game.js";
import { ROUTE_KINDS, changeSettings, hop, presetSettings, settle } from "../support/look.js";
import { presetCareer, SEVERANCE } from "../support/nodespace.js";
import { presetProgress } from "../support/progress.js";
import { expect, test } from "../support/test.js";

const SMALL_PHONE = { width: 360, height: 640 };
const DESK = { width: 1440, height: 900 };
const GOMOKU_WIN = "gomoku-15 h8 h9 i9 g7 i8 j8 i7 i6 g9 f10 i10 j6 i11";

async function violations(page) {
  await settle(page);
  await page.evaluate(axe.source);
  return page.evaluate(async () => (await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`));
}

test("each of the main things is within three taps of Home", async ({ page, site }) => {
  await presetProgress(page);
  for (const [taps, screen, words] of [
    [[/^Easy puzzle/], "drill", "Daily puzzle"],
    [[/^Online$/, /^Quick play/], "lobby", "Gomoku 15"],
    [[/^Next stage/], "journey", "Fading ripples"],
    [[/^You$/, /^Review your last game/], "replay", "Gomoku 15"],
    [[/^Learn$/, /^Renju$/], "drill", "Renju"],
    [[/^Nodespace/], "nodespace", "Nodespace"],
  ]) {
    await page.goto(site.url);
    await expect(page.locator(".streak")).toContainText("3-day streak");
    for (const name of taps) await page.getByRole("link", { name }).first().click();
    await expect(page.locator(`main[data-screen=${screen}]`)).toBeVisible();
    await expect(page.locator("#app")).toContainText(words, { ignoreCase: true });
  }
});

test("each page lights its own of the five tabs", async ({ page, site }) => {
  await page.goto(site.url);
  await expect(page.locator(".tab")).toHaveText(["Play", "Online", "Journey", "Learn", "You"]);
  for (const [tab, routes] of Object.entries({
    Play: ["play", "modes", "arcade"],
    Online: ["online", "friends"],
    Journey: ["journey"],
    Learn: ["learn", "lessons", "puzzles", "library", "import"],
    You: ["profile", "history", "collection", "settings", "account", "progress"],
  })) {
    for (const route of routes) {
      await hop(page, site.url + route);
      await settle(page);
      await expect(page.locator(".tab[aria-current]"), route).toHaveText(tab);
    }
  }
});

for (const [name, viewport, scheme] of [["a phone", SMALL_PHONE, "light"], ["a desk", DESK, "dark"]]) {
  test(`a seasoned player's screens pass axe on ${name}`, async ({ page, site }) => {
    await page.setViewportSize(viewport);
    await presetSettings(page, { scheme });
    await presetProgress(page);
    await page.goto(`${site.url}profile`);
    await expect(page.locator(".mistake-name")).toHaveText("Overlooking a threat");
    await expect(page.locator(".line-chart")).toHaveCount(2);
    for (const route of ["profile", "", "journey", "puzzles", "history"]) {
      await hop(page, site.url + route);
      expect(await violations(page), route).toEqual([]);
    }
  });

  test(`the result is told on ${name} without moving or covering the board`, async ({ page, site }) => {
    await page.setViewportSize(viewport);
    await presetSettings(page, { scheme });
    await playLine(page, site.url, GOMOKU_WIN.slice(0, -4));
    const before = await board(page).boundingBox();
    await playWords(page, "i11");
    const insight = page.getByRole("link", { name: /^Accuracy.*Turning point/ });
    await expect(insight).toBeInViewport({ ratio: 1, timeout: 60_000 });
    await expect(page.locator(".earnings")).toHaveText("+5 XPLevel 1");
    expect(await violations(page)).toEqual([]);
    expect(await board(page).boundingBox()).toEqual(before);
    const card = await page.locator(".report-card").boundingBox();
    expect(card.y >= before.y + before.height || card.x >= before.x + before.width).toBe(true);
    await insight.click();
    await expect(page.locator(".turning-point").first()).toBeVisible();
  });
}

/** The controls and clocks that a notice lies over, however the page is scrolled to reach them. */
function findCovered() {
  const notices = [...document.querySelectorAll(".notice")].map((notice) => () => notice.getBoundingClientRect());
  const isUnder = (element) => {
    const own = element.getBoundingClientRect();
    const overlaps = (box) => Math.min(own.right, box.right) - Math.max(own.left, box.left) > 1
      && Math.min(own.bottom, box.bottom) - Math.max(own.top, box.top) > 1;
    return notices.some((box) => overlaps(box()));
  };
  const staysUnder = (element) => {
    if (!isUnder(element)) return false;
    if (getComputedStyle(document.querySelector(".notices")).position === "fixed") return true;
    element.scrollIntoView({ block: "center" });
    return isUnder(element);
  };
  const all = [...document.querySelectorAll("a, button, input, [role=timer], [role=grid]")];
  const shown = all.filter((element) => element.checkVisibility() && !element.closest(".notice"));
  return shown.filter(staysUnder).map((element) => element.outerHTML.slice(0, 80));
}

for (const viewport of [SMALL_PHONE, { width: 740, height: 360 }, DESK]) {
  test(`a long notice with a button covers no control and no clock at ${viewport.width} px`, async ({ page, site }) => {
    await page.setViewportSize(viewport);
    await presetSettings(page, { graphics: "low" });
    await presetCareer(page);
    site.intercept = ({ url }, response) => url.includes("store-worker") && response.writeHead(404).end();
    await page.goto(site.url);
    await expect(page.locator(".notice .button")).toBeVisible({ timeout: 60_000 });
    for (const route of [...ROUTE_KINDS, "play/renju?vs=friend&clock=blitz", `nodespace/board?id=${SEVERANCE}`]) {
      await hop(page, site.url + route);
      // With no store, some pages never finish loading.
      await expect(page.locator("main:not([data-screen=waiting])")).toBeVisible();
      await expect(page.locator(".notice").last(), route).toBeInViewport();
      expect(await page.evaluate(findCovered), route).toEqual([]);
    }
  });
}

test("the longest name is shown whole, in its row and in the result", async ({ page, site }) => {
  await page.setViewportSize(SMALL_PHONE);
  await page.goto(site.url);
  for (const [name, clock] of [["Maximiliane Wolfeschlegelsteinhausen III", "standard"], ["五".repeat(20), "blitz"]]) {
    await changeSettings(page, { name });
    await hop(page, `${site.url}play/classic?vs=friend&clock=${clock}`);
    await expect(page.locator("[role=grid]:not([data-result])")).toBeVisible();
    await playWords(page, "a1 b1 a2 b2 a3");
    await expect(status(page)).toContainText(name);
    await settle(page);
    const spills = (all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 4).length;
    expect(await page.locator(".player, .player-name, .status-headline, .report-card").evaluateAll(spills)).toBe(0);
  }
});

for (const viewport of [{ width: 820, height: 1180 }, { width: 1180, height: 820 }]) {
  test.describe(`on a tablet ${viewport.width} px wide`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    test("each friend has their name, clock and buttons the right way up", async ({ page, site }) => {
      await page.goto(`${site.url}play/connect-four?vs=friend&clock=standard`);
      await cell(page, "d3").tap();
      const [far, near] = [page.locator(".seat-above"), page.locator(".seat-below")];
      await expect(far).toHaveCSS("rotate", "180deg");
      await expect(far.getByRole("timer")).toHaveClass(/running/);
      await expect(near.getByRole("timer")).toBeInViewport({ ratio: 1 });
      for (const control of await page.locator(".control").all()) await expect(control).toBeInViewport({ ratio: 1 });
      expect(await violations(page)).toEqual([]);
      await button(far, "Resign").tap();
      await expect(page.getByRole("dialog")).toHaveCSS("rotate", "180deg");
      await button(page.getByRole("dialog"), "Resign").click();
      await expect(far).toContainText("Player 1 wins!");
    });
  });
}

test.describe("at a desk", () => {
  test.use({ viewport: DESK });

  test("the history previews the game that is pointed at or has the focus", async ({ page, site }) => {
    await presetProgress(page);
    await page.goto(`${site.url}history`);
    const [preview, rows] = [page.getByRole("complementary", { name: "Preview" }), page.locator(".past-game")];
    await expect(preview.getByRole("heading")).toHaveText("Gomoku 15");
    await rows.nth(1).hover();
    await expect(preview.getByRole("heading")).toHaveText("Connect Four");
    await rows.nth(3).focus();
    await expect(preview.locator(".piece")).toHaveCount(5);
    await preview.getByRole("slider").fill("2");
    await expect(preview.locator(".piece")).toHaveCount(2);
    await link(preview, "Open this game").click();
    await expect(page).toHaveURL(/analysis\?game=classic/);
  });

  test("analysis has the tree, the engine and the explorer in view, and keys that leave a field alone", async ({ page, site }) => {
    await page.goto(`${site.url}analysis?game=connect-four+4+4+3`);
    await expect(page.locator(".engine-line").first()).toBeVisible();
    for (const name of ["Moves", "Engine", "Explorer"]) await expect(page.getByRole("region", { name })).toBeInViewport({ ratio: 0.9 });
    await page.keyboard.press("ArrowLeft");
    await expect(status(page)).toContainText("Move 2 of 3");
    // The L comes before the comment's sheet can be drawn, and must not turn the engine off.
    await page.evaluate(() => {
      for (const key of "cl") document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    });
    await expect(page.getByRole("dialog").getByRole("textbox")).toBeFocused();
    await page.keyboard.type("let the engine see");
    await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue("let the engine see");
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(page.getByRole("region", { name: "Engine" })).toBeVisible();
    await page.keyboard.press("l");
    await expect(page.getByRole("region", { name: "Engine" })).toBeHidden();
  });
});
