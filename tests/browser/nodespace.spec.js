import { offlineReady } from "../support/browser.js";
import { button, link } from "../support/game.js";
import { presetSettings } from "../support/look.js";
import {
  LOST, MARATHON, SAVES, byKeyboard, byTouch, log, node, playContract, presetCareer, savedContract, turnState,
} from "../support/nodespace.js";
import { OFFLINE, expect, test } from "../support/test.js";
import { tap } from "../support/touch.js";

test.use({ hasTouch: true });

/** Opens the app, and takes the server away. */
async function goOffline(page, site) {
  await page.goto(site.url);
  await offlineReady(page);
  site.stop();
}

/** Reloads with an action taken and its turn not ended. */
async function reloadMidTurn(page, hands) {
  await turnState(page);
  await hands.act((await page.locator("[data-node][aria-label*=Costs]").first().getAttribute("data-node")));
  const [save, said] = [await savedContract(page), await log(page).textContent()];
  await page.reload();
  await expect(log(page)).toHaveText(said);
  expect([said.slice(0, 4), await savedContract(page)]).toEqual(["You:", save]);
}

test("a contract is won by touch, offline, with a reload in the middle", OFFLINE, async ({ page, site }) => {
  await presetSettings(page, { graphics: "low" });
  await goOffline(page, site);
  await tap(page.getByRole("link", { name: /^Nodespace/ }));
  await tap(page.getByRole("link", { name: /^Territorial Control/ }).first());
  await tap(button(page, "Accept contract"));
  await playContract(page, byTouch(page), 4);
  await reloadMidTurn(page, byTouch(page));
  await tap(button(page, "Undo"));
  await playContract(page, byTouch(page));
  await tap(link(page, "Debrief"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Victory");
  await expect(page.getByRole("alert")).toContainText("Signed and paid");
  await page.reload();
  await expect(page.locator(".deck-bar dd").first()).toHaveText("2");
});

test("a contract is won by keyboard, offline, with a reload in the middle", OFFLINE, async ({ page, site }) => {
  await presetSettings(page, { graphics: "low" });
  await presetCareer(page, SAVES.slice(0, 1));
  await goOffline(page, site);
  await page.goto(`${site.url}nodespace/briefing?id=encirclement-2-1`);
  await expect(button(page, "Accept contract")).toBeVisible();
  while (!(await page.locator(".primary:focus").count())) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  const hands = byKeyboard(page);
  await playContract(page, hands, 4);
  await reloadMidTurn(page, hands);
  await page.keyboard.press("Backspace");
  await playContract(page, hands);
  await expect(link(page, "Debrief")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByText(/^Your siege held/)).toBeVisible();
});

test("the opponent's turn plays out step by step, and the map never moves", async ({ page, site }) => {
  await page.goto(`${site.url}nodespace`);
  await tap(page.getByRole("link", { name: /^Guided contract/ }).first());
  await tap(button(page, "Accept contract"));
  await tap(node(page, "C"));
  const box = await page.locator(".deck-stage").boundingBox();
  await tap(node(page, "C"));
  await expect(node(page, "C")).toHaveAccessibleName(/^C · yours/);
  await page.evaluate(() => {
    const element = document.querySelector("[role=log]");
    window.said = new Set();
    new MutationObserver(() => window.said.add(element.textContent)).observe(element, { childList: true });
  });
  await tap(button(page, "End turn"));
  await expect(page.getByRole("status")).toContainText("C is now a source");
  expect(await page.evaluate(() => [...window.said])).toContain("Opponent: claimed J");
  expect(await page.locator(".deck-stage").boundingBox()).toEqual(box);
});

test("held keys show without acting, panes take and give back the focus, and a long press asks", async ({ page, site }) => {
  await presetCareer(page);
  await page.goto(`${site.url}nodespace/board?id=${MARATHON}`);
  const target = page.locator("[data-node].enemy[aria-label*=Contest]").first();
  await tap(target);
  const [save, selected] = [await savedContract(page), page.locator("[data-node][aria-current=true]")];
  for (const [key, shape] of [["Enter", "contest"], ["i", "pull"]]) {
    await page.keyboard.down(key);
    await expect(selected.locator(`[data-shape=${shape}]`)).toHaveCount(1);
    await page.keyboard.up(key);
    await expect(selected.locator(`[data-shape=${shape}]`)).toHaveCount(0);
  }
  await page.keyboard.press("n");
  await expect(page.getByRole("heading", { name: "Node list" })).toBeFocused();
  await page.goBack();
  await expect(selected).toBeFocused();
  await button(page, "Back").hover();
  await page.mouse.down();
  await expect(page.getByRole("dialog")).toContainText("Abandon this contract?");
  await page.mouse.up();
  await button(page, "Cancel").click();
  expect(await savedContract(page)).toBe(save);
});

test("a damaged save is reported and can be downloaded, and is not loaded", async ({ page, site }) => {
  const damaged = SAVES.at(-1).replace(" #", "! #");
  await presetCareer(page, [damaged]);
  await page.goto(`${site.url}nodespace/board?id=${MARATHON}`);
  await expect(page.getByRole("alert")).toContainText("One saved record is damaged");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Nothing here");
  await page.goto(`${site.url}nodespace/summary`);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: /^Download a damaged save/ }).click();
  expect((await (await (await download).createReadStream()).toArray()).join("")).toBe(damaged);
});

test("on a small phone the letters can be read, the log is whole, and a doctrine's pane leaves the map", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await presetSettings(page, { graphics: "low" });
  await presetCareer(page);
  await page.goto(`${site.url}nodespace/board?id=${MARATHON}`);
  const overflow = () => log(page).evaluate((element) => element.scrollHeight - element.clientHeight);
  await tap(button(page, "Scout"));
  await expect(log(page)).toContainText("If stopped");
  for (let turn = 0; turn < 6; turn++) {
    expect(await overflow()).toBeLessThanOrEqual(1);
    await playContract(page, byTouch(page), 1);
    await turnState(page);
  }
  const pixels = (letter) => parseFloat(getComputedStyle(letter).fontSize) * letter.getScreenCTM().a;
  expect(await page.locator(".deck-stage .letter").first().evaluate(pixels)).toBeGreaterThanOrEqual(14);

  await page.keyboard.press("d");
  await expect(page.locator(".pane")).toBeVisible();
  const [map, pane] = await Promise.all([".deck-stage .map", ".pane"].map((part) => page.locator(part).boundingBox()));
  await expect(node(page, "A")).toBeVisible();
  expect(map.height).toBeGreaterThan(200);
  expect(map.y + map.height).toBeLessThanOrEqual(pane.y);
});

test("a branch is named and then deleted", async ({ page, site }) => {
  await presetCareer(page);
  await page.goto(`${site.url}nodespace/study?id=${LOST}&ply=0`);
  await tap(button(page, "Branch at turn 1"));
  await turnState(page);
  await tap(button(page, "Back"));
  await page.getByRole("textbox", { name: "Name" }).fill("Left <b>flank</b>");
  await page.keyboard.press("Enter");
  await expect(page.locator("figcaption")).toContainText("Left <b>flank</b>");
  await page.reload();
  await expect(page.getByRole("textbox", { name: "Name" })).toHaveValue("Left <b>flank</b>");
  await tap(button(page, "Delete"));
  await tap(page.getByRole("dialog").getByRole("button", { name: "Delete" }));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Study");
  await expect(page.locator(".blocks")).not.toContainText("flank");
});
