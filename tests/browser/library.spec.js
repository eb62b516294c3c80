import { readFileSync } from "node:fs";
import { dialog, register, signIn, synced } from "../support/account.js";
import { offlineReady } from "../support/browser.js";
import { button, cell, link, marks, status } from "../support/game.js";
import { analysisOf } from "../support/look.js";
import { chooseRecord, renLib } from "../support/records.js";
import { OFFLINE, expect, test } from "../support/test.js";

const treeMove = (page, word) => page.locator(".tree .move", { hasText: word });

async function comment(page, text) {
  await button(page, "Comment").click();
  await dialog(page).getByRole("textbox").fill(text);
  await button(page, "Done").click();
  await expect(page.locator(".comment").last()).toHaveText(text);
}

test("offline: a RenLib tree is imported, explored and exported as it was", OFFLINE, async ({ page, site }) => {
  await page.goto(`${site.url}import`);
  await offlineReady(page);
  site.intercept = (request) => request.socket.destroy();
  await page.reload();
  const buffer = renLib(30_000);
  await chooseRecord(page, { name: "Openings.lib", buffer });
  await expect(page.getByText("Renju is assumed")).toBeVisible();
  await link(page, "Open").click();
  await button(page, "Next").click();
  await expect(page.locator(".marker")).toHaveCount(12);
  await button(page, "Explorer").click();
  await expect(page.locator(".explorer-row").first()).toContainText("in 1 chapter");

  await link(page, "Saved in Openings").click();
  await expect(page.locator(".library-row")).toContainText("30,000\u00a0moves");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as RenLib").click()]);
  expect(download.suggestedFilename()).toBe("Openings.lib");
  // The file that was made up has no empty root.
  expect(readFileSync(await download.path()).subarray(22).equals(buffer.subarray(20))).toBe(true);
});

test("two devices edit one study apart, and both keep their variations and comments", async ({ page, secondPage, edge }) => {
  await register(page, edge.url, "Ada");
  await page.goto(`${edge.url}${analysisOf("classic a1 b2")}&ply=1`);
  await cell(page, "c3").click();
  await expect(page.getByRole("link", { name: /^Saved in Notebook/ })).toBeVisible();
  const address = page.url();
  await page.goto(`${edge.url}account`);
  await synced(page);
  await signIn(secondPage, edge.url, "Ada");
  await synced(secondPage);

  const edits = [[page, "b1", "from the phone"], [secondPage, "a3", "<i>from the desk</i>"]];
  for (const [device, move, text] of edits) {
    await device.context().route("**/api/v1/**", (route) => route.abort());
    await device.goto(address);
    await expect(treeMove(device, "b2")).toBeVisible();
    await comment(device, text);
    await cell(device, move).click();
    await expect(treeMove(device, move)).toBeVisible();
  }
  for (const device of [page, secondPage, page]) {
    await device.context().unroute("**/api/v1/**");
    await device.goto(`${edge.url}account`);
    await device.getByRole("button", { name: /^Sync now/ }).click();
    await synced(device);
  }
  for (const device of [page, secondPage]) {
    await device.goto(address);
    await expect(device.locator(".comment")).toHaveText(edits.map(([, , text]) => text));
    await expect(device.locator(".tree .move")).toHaveCount(5);
  }
});

test("on a small phone, all that a review offers is in sight and no box hides any of it", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`${site.url}${analysisOf("gomoku-15 h8 a1 i8 a3 j8 a5 o15 g8")}&ply=7&view=review`);
  await expect(status(page)).toContainText("It misses an open four");
  for (const name of ["Find a better move", "Keep as a puzzle", "Next mistake", "Previous"]) {
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  }
  await button(page, "Undo").scrollIntoViewIfNeeded();
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
});

test("a board that is turned and zoomed takes a move on the point that was pressed", async ({ page, site }) => {
  await page.goto(site.url + analysisOf("pente,size=19 j10"));
  await button(page, "More").click();
  await button(page, "Rotate").scrollIntoViewIfNeeded();
  const upright = await cell(page, "a19").boundingBox();
  await button(page, "Rotate").click();
  await expect.poll(() => cell(page, "a1").boundingBox()).toEqual(upright);
  await button(page, "Zoom").click();
  await expect.poll(async () => (await cell(page, "a1").boundingBox()).width).toBeGreaterThan(1.9 * upright.width);
  await expect(cell(page, "j10")).toBeInViewport();
  await cell(page, "k11").click();
  await expect(marks(page)).toHaveCount(2);
  expect(page.url()).toContain("j10+k11");
});
