// Nodespace's board, a career to start from, and a player who is good enough to win.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { askCommand } from "./command.js";
import { tap } from "./touch.js";

/** Finished contracts that open everything, then a Severance and a Marathon that are under way. */
export const SAVES = readFileSync(new URL("../fixtures/v1/nodespace-saves.txt", import.meta.url), "utf8").trim().split("\n");

export const FINISHED = SAVES.slice(0, -2);

const idOf = (save) => parseInt(save.split(" ")[1], 16);
export const [LOST, WON, SEVERANCE, MARATHON] = SAVES.slice(-4).map(idOf);

export const node = (page, letter) => page.locator(`[data-node=${letter}]`);
export const log = (page) => page.getByRole("log");

/** Gives the page's device these saves before its first visit. The app settles those that are finished. */
export function presetCareer(page, saves = SAVES) {
  const keep = (pairs) => {
    if (localStorage.preset) return;
    Object.assign(localStorage, Object.fromEntries(pairs), { preset: "done" });
  };
  return page.addInitScript(keep, saves.map((save) => [`throughline.nodespace.save.${idOf(save)}`, save]));
}

export const savedContract = (page) =>
  page.evaluate(() => localStorage[`throughline.nodespace.save.${new URLSearchParams(location.search).get("id")}`]);

/** Waits out the opponent, and returns `player`, `won` or `lost`. */
export async function turnState(page) {
  const board = page.locator(".deck-board:not([data-state=opponent])");
  await expect(board).toBeVisible();
  return board.getAttribute("data-state");
}

/** The searching player's turn, as the letters of the nodes to act on. */
async function bestTurn(page) {
  const { actions } = JSON.parse(askCommand(["nodespace", "turn"], [await savedContract(page)])[0]);
  return actions.filter((action) => action.includes(":")).map((action) => action.at(-1));
}

/** Plays until the contract ends or `turns` have passed. `hands` has `act(letter)` and `end()`. */
export async function playContract(page, hands, turns = Infinity) {
  for (let turn = 0; turn < turns && (await turnState(page)) === "player"; turn++) {
    for (const letter of await bestTurn(page)) await hands.act(letter);
    const before = await savedContract(page);
    await hands.end();
    await expect.poll(() => savedContract(page)).not.toBe(before);
  }
}

export const byTouch = (page) => ({
  async act(letter) {
    if ((await node(page, letter).getAttribute("aria-current")) !== "true") await tap(node(page, letter));
    await tap(page.locator(".selection .primary"));
  },
  end: () => tap(page.locator(".deck-controls .control").last()),
});

/** It finds its way with the arrows alone, and learns where each leads as it goes. */
export function byKeyboard(page) {
  const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
  const exits = new Map();
  const focused = () => page.evaluate(() => document.activeElement.dataset.node);
  /** The first arrow of the shortest known way to the target or, failing that, to an arrow not yet tried. */
  function nextArrow(from, target) {
    const firsts = new Map([[from, undefined]]);
    let untried;
    for (const [at, first] of firsts) {
      for (const arrow of ARROWS) {
        const to = exits.get(at + arrow);
        if (to === target) return first ?? arrow;
        if (!to) untried ??= first ?? arrow;
        else if (!firsts.has(to)) firsts.set(to, first ?? arrow);
      }
    }
    return untried;
  }
  return {
    async act(letter) {
      await expect(page.locator("[data-node]:focus, h1:focus")).toHaveCount(1);
      for (let at = await page.locator("[data-node][aria-current=true]").getAttribute("data-node"); at !== letter; ) {
        const arrow = nextArrow(at, letter);
        await page.keyboard.press(arrow);
        exits.set(at + arrow, await focused());
        at = exits.get(at + arrow);
      }
      await page.keyboard.press("Enter");
    },
    end: () => page.keyboard.press("e"),
  };
}

const pane = (key) => [`nodespace/board?id=${MARATHON}`, ...key];

/** Each screen and pane by name: its route, and the keys to press there. They need `presetCareer`. */
export const DECK_SCENES = {
  contracts: ["nodespace"],
  briefing: ["nodespace/briefing?id=encirclement-3-7"],
  board: pane(["ArrowUp", "ArrowUp"]),
  chain: ["nodespace/briefing?id=control-1-5"],
  severance: [`nodespace/board?id=${SEVERANCE}`, "s"],
  influence: pane("h"),
  tools: pane("t"),
  node: pane(["ArrowUp", "ArrowUp", "i"]),
  group: pane("ii"),
  nodes: pane("n"),
  opponent: pane("o"),
  snapshots: pane("kc"),
  regions: pane("vgv"),
  help: pane("?"),
  doctrine: pane("d"),
  doctrines: ["nodespace/doctrines"],
  example: ["nodespace/doctrines?id=sentry"],
  trial: ["nodespace/trial?id=expand"],
  mapping: ["nodespace/briefing?id=mapping-3-1"],
  abandon: pane("x"),
  victory: [`nodespace/debrief?id=${WON}`],
  defeat: [`nodespace/debrief?id=${LOST}`],
  summary: ["nodespace/summary"],
  shelf: ["nodespace/study"],
  study: [`nodespace/study?id=${LOST}&ply=90`],
};

export async function pressKeys(page, keys) {
  await expect(page.locator(".deck")).toBeVisible();
  for (const key of keys) await page.keyboard.press(key);
  // A trial's page fills as its contracts are played.
  await expect(page.locator(`[data-screen=trial] .blocks > .meter .meter-bar:not([style*="100%"])`)).toHaveCount(0, { timeout: 60_000 });
}
