// The solo game's content, and a player who is good enough to win.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { askCommand } from "./command.js";
import { board, playWord, status } from "./game.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8").trim();

export const LESSONS = read("static/content/lessons.txt")
  .split("\nlesson ")
  .slice(1)
  .map((text) => text.trim().split("\n"))
  .map(([head, ...steps]) => ({ id: head.split(" ")[0], steps: steps.map((step) => step.split("| ")[2].split(" ")) }));

export const PUZZLES = read("static/content/puzzles.txt")
  .split("\n")
  .slice(1)
  .map((line) => line.split("|"))
  .map(([head, game, solution]) => ({ id: head.split(" ")[0], game, solution: solution.split(" ") }));

export const STAGE_WINS = Object.fromEntries(
  read("engine/mining/tests/data/stage-wins.txt")
    .split("\n")
    .map((line) => line.split(" "))
    .map(([id, , ...words]) => [id, words]),
);

const onTurn = (page) => expect(page.locator("[role=grid]:is([aria-readonly=false], [data-result])")).toBeVisible();

/** Plays every other word of a line, and lets the other side answer. */
export async function playOwnWords(page, words) {
  for (const word of words.filter((_, index) => index % 2 === 0)) {
    await onTurn(page);
    await playWord(page, word);
  }
}

const ask = (line, ...command) => JSON.parse(askCommand(command, [line])[0]);

/** Plays the open game against its bot as Master would. */
export async function winGame(page) {
  const savedLine = () => JSON.parse(localStorage[`throughline.session.${JSON.parse(history.state).session}`]).game;
  for (await onTurn(page); !(await board(page).getAttribute("data-result")); await onTurn(page)) {
    await playWord(page, ask(await page.evaluate(savedLine), "best", "--nodes", "100000").move);
  }
  await expect(status(page)).toContainText("You win!");
}

/** The game line of the board as it stands. It serves where a position is just its marks. */
async function shownLine(page, mode) {
  const cells = (mark) => page.locator(`[data-mark=${mark}]`).evaluateAll((all) => all.map((one) => one.dataset.cell).join("+"));
  const turn = (await page.locator(".task .player-mark").getAttribute("data-art")).endsWith("x") ? 1 : 2;
  return `${mode},x=${await cells("x")},o=${await cells("o")},turn=${turn}`;
}

/** Finds the win in one on a Rush's board, which may be turned any way. */
export async function winInOne(page) {
  const name = (await page.locator(".top-bar p").textContent()).split(" · ")[0];
  await playWord(page, ask(await shownLine(page, name.toLowerCase().replace(" ", "-")), "best").move);
}
