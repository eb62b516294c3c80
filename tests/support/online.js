// Online play, through its screens.
import { expect } from "@playwright/test";

/** Starts a search from the hub. */
export async function search(page, edge, stakes, mode) {
  await page.goto(`${edge.url}online`);
  for (const name of stakes === "ranked" ? [mode, "Play ranked"] : ["Casual game", mode]) {
    await page.getByRole("link", { name: new RegExp(`^${name}`) }).click();
  }
}

/** The two players' pages, with the one that can move first. */
export async function inTurn(pages) {
  const movable = () => Promise.all(pages.map((page) => page.locator("[role=grid][aria-readonly=false]").count()));
  await expect.poll(movable).toContain(1);
  return (await movable())[0] ? pages : pages.toReversed();
}
