// Network Mapping and the doctrine editor, played through in any language. They need touch, and a career of `FINISHED` saves.
import { expect } from "@playwright/test";
import { byTouch, playContract, turnState } from "./nodespace.js";
import { PUZZLES, playOwnWords } from "./solo.js";
import { tap } from "./touch.js";

/** The searching player wins this one's middle stage. */
const MAPPING = "mapping-3-3";

export const source = (page) => page.locator(".code.source textarea");
export const verdict = (page) => page.locator(".code.source .code-verdict");
const foot = (page) => page.locator(".deck-foot .primary");

/** Finds the lock's puzzle in the pack by its marks. A falling disc is known by its column. */
async function shownPuzzle(page) {
  await expect(page.locator(".drill:not([data-verdict]) [role=grid]")).toBeVisible();
  const cells = (mark) => page.locator(`[data-mark=${mark}]`).evaluateAll((all) => all.map((one) => one.dataset.cell));
  const shown = [await cells("x"), await cells("o")];
  const column = (cell) => String(cell.charCodeAt(0) - 96);
  return PUZZLES.find(({ game }) => {
    const [mode, ...words] = game.split(" ");
    const own = (side) => words.filter((_, index) => index % 2 === side).sort().join();
    return shown.every((marks, side) => (mode === "connect-four" ? marks.map(column) : marks).toSorted().join() === own(side));
  });
}

/** Opens each lock of the stage whose intro is shown. */
async function openLocks(page, look, name) {
  await tap(foot(page));
  await expect(page.locator(".drill")).toBeVisible();
  await look(name);
  while (await page.locator(".drill").count()) {
    await playOwnWords(page, (await shownPuzzle(page)).solution);
    await tap(page.locator(".controls .primary"));
    await expect(page.locator(".drill[data-verdict]")).toHaveCount(0);
  }
}

/** Plays all three stages with no mistake, calling `look` with each screen's name. */
export async function tourMapping(page, root, look) {
  const stage = async (number) => {
    await expect(page.locator(`[data-screen=chain-${number}]`)).toBeVisible();
    await look(`stage-${number}`);
  };
  await page.goto(`${root}nodespace/briefing?id=${MAPPING}`);
  await tap(foot(page));
  await stage(1);
  await openLocks(page, look, "intrusion");
  await stage(2);
  await tap(foot(page));
  await playContract(page, byTouch(page), 4);
  await turnState(page);
  await look("territory");
  await playContract(page, byTouch(page));
  await tap(page.locator("[data-state=won] .selection .primary"));
  await stage(3);
  await openLocks(page, look, "sabotage");
  await expect(page.locator("[data-screen=debrief]")).toBeVisible();
  await look("paid");
}

/** Has a copy of a built-in doctrine advise and play in a Custom Doctrine contract, then breaks it in the editor. */
export async function tourDoctrines(page, root, look) {
  await page.goto(`${root}nodespace/briefing?id=doctrine-2-1`);
  await tap(foot(page));
  await tap(page.locator(".selection .primary"));
  await tap(page.locator(".pane .row-button").last());
  await tap(page.locator(".pane .keypad .button").nth(0));
  await expect(page.locator(".advice")).toContainText(/[C-N]/);
  await look("pane");
  await tap(page.locator(".pane .keypad .button").nth(1));
  await expect(page.locator("[data-shape=pull]").first()).toBeVisible();
  await look("heat");
  await tap(page.locator(".deck-controls .control").last());
  await tap(page.locator(".pane a.row-button"));
  await expect(verdict(page)).toContainText(/[C-N]/);
  await look("editor");
  await source(page).fill("(define (turn)\n  (clam :C))");
  await expect(verdict(page)).toHaveAttribute("data-fault", "true");
  await page.locator(".code.tried textarea").fill("(neighbours :C)");
  await page.keyboard.press("Enter");
  await expect(page.locator(".answers samp")).toHaveText("(:A :H :Z)");
  await tap(page.locator(".glossary summary").nth(1));
  await look("fault");
  await tap(page.locator(".deck-foot a").first());
  await expect(page.locator(".advice")).toHaveAttribute("data-fault", "true");
  await look("stopped");
}
