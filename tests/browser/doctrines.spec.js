import { register, signIn, synced } from "../support/account.js";
import { offlineReady } from "../support/browser.js";
import { source, tourMapping, verdict } from "../support/doctrines.js";
import { button, link } from "../support/game.js";
import { presetSettings } from "../support/look.js";
import { MARATHON, byTouch, playContract, presetCareer, savedContract, turnState } from "../support/nodespace.js";
import { OFFLINE, expect, test } from "../support/test.js";
import { tap } from "../support/touch.js";

test.use({ hasTouch: true });

const credits = async (page) => Number((await page.locator(".deck-bar dd").last().textContent()).replace(",", ""));
const token = (page, name) => page.locator(".code.source").getByRole("button", { name, exact: true });

test.beforeEach(async ({ page }) => {
  await presetSettings(page, { graphics: "low" });
  await presetCareer(page);
});

test("Network Mapping is completed offline, with a reload at every stage, and paid once", OFFLINE, async ({ page, site }) => {
  await page.goto(`${site.url}nodespace`);
  await offlineReady(page);
  site.stop();
  const before = await credits(page);
  await tourMapping(page, site.url, async () => {
    const title = await page.title();
    await page.reload();
    await expect(page).toHaveTitle(title);
  });
  await expect(page.locator(".facts").first()).toContainText("Intrusion600Territory1200Sabotage600Sabotage with no mistake400");
  const total = await page.locator(".facts div", { hasText: "Credits in all" }).locator("dd").textContent();
  expect(await credits(page)).toBe(before + Number(total.replace(",", "")));
});

test("an endless loop, deep recursion and a memory hog each stop with a message, and the game goes on", async ({ page, site }) => {
  await page.goto(`${site.url}nodespace/board?id=${MARATHON}`);
  await turnState(page);
  const save = await savedContract(page);
  await page.keyboard.press("d");
  await tap(button(page, "New doctrine"));
  for (const [runaway, message] of [
    ["(define (f l) (f l))", "Stopped after 1,000,000 steps"],
    ["(define (f l) (+ 1 (f l)))", "Stopped at 200 calls within calls"],
    ["(define (f l) (f (append l l)))", "Stopped after making 500,000 list cells"],
  ]) {
    await source(page).fill(`(define (turn) (map fortify (nodes :me)) (f (list 1)))\n${runaway}`);
    await expect(verdict(page)).toContainText(message);
    await tap(link(page, "Back to the board"));
    await turnState(page);
    await page.keyboard.press("d");
    await tap(button(page, "Play this turn"));
    await expect(page.locator(".advice")).toHaveText(new RegExp(`^Line 2, column \\d+: ${message}`));
    expect(await savedContract(page)).toBe(save);
    await page.keyboard.press("d");
    await tap(page.getByRole("link", { name: /^Edit/ }));
  }
  await tap(link(page, "Back to the board"));
  await playContract(page, byTouch(page), 1);
  expect(await turnState(page)).toBe("player");
});

test("a doctrine is written with the palette and a few keys, and is there after a reload", async ({ page, site }) => {
  await page.goto(`${site.url}nodespace/doctrines`);
  await tap(button(page, "New doctrine"));
  await tap(token(page, "turn"));
  await expect(source(page)).toBeFocused();
  await page.keyboard.type("(map cl");
  await tap(token(page, "claim"));
  for (const name of ["nodes", ":neutral", ") Close the bracket"]) await tap(token(page, name));
  await expect(source(page)).toBeFocused();
  await page.keyboard.type(")\n(cutt");
  await expect(verdict(page)).toHaveText(/^Line 3, column 4: Nothing is called .cutt/);
  await expect(verdict(page)).toContainText(/Did you mean .cut.\?/);
  await expect(page.locator(".code.source .underlay mark")).toHaveText("cutt");
  await page.keyboard.press("Backspace");
  await page.reload();
  await expect(source(page)).toHaveValue("(define (turn)\n  (map claim (nodes :neutral))\n  (cut))\n");
  await expect(verdict(page)).toHaveText("It would play: Claim D, Contest H, End turn.");
});

test("a trial runs in the worker, and a loss opens in the study and leads back to it", async ({ page, site }) => {
  await page.goto(`${site.url}nodespace/doctrines?id=expand`);
  await tap(link(page, "Run a trial"));
  await expect(page.getByRole("status")).toHaveText("The trial is over.", { timeout: 60_000 });
  const won = await page.locator(".deck-lead").textContent();
  const losses = page.getByRole("button", { name: /^Contract \d/ });
  expect(won).toBe(`Won ${100 - (await losses.count())} of 100`);
  await tap(losses.first());
  await expect(page.locator("figcaption")).toContainText(/^Expand, trial contract \d+ · Lost/);
  await page.goBack();
  await expect(page.locator(".deck-lead")).toHaveText(won);
});

test("keys that come faster than the page is drawn keep their brackets", async ({ page, site }) => {
  await page.goto(`${site.url}nodespace/doctrines`);
  await tap(button(page, "New doctrine"));
  await source(page).evaluate((field) => {
    field.focus();
    for (const key of "(a (b") document.execCommand("insertText", false, key);
  });
  await expect(source(page)).toHaveValue("(a (b))");
});

test("two devices' edits to one doctrine merge as text", async ({ page, browser, edge }) => {
  await page.goto(`${edge.url}nodespace/doctrines`);
  await tap(button(page, "New doctrine"));
  await source(page).fill("; one\n; two\n");
  const [address, other] = [page.url(), await browser.newPage()];
  await register(page, edge.url, "Ada");
  await synced(page);
  await signIn(other, edge.url, "Ada");
  await synced(other);
  for (const device of [page, other]) {
    await device.goto(address);
    await expect(source(device)).toHaveValue("; one\n; two\n");
    await device.context().setOffline(true);
  }
  await source(page).fill("; one 😀\n; two\n");
  await source(other).fill("; one\n; two\n; three");
  for (const device of [page, other]) await device.context().setOffline(false);
  await expect(async () => {
    for (const device of [page, other]) await device.evaluate(() => dispatchEvent(new Event("online")));
    for (const device of [page, other]) await expect(source(device)).toHaveValue("; one 😀\n; two\n; three", { timeout: 1_000 });
  }).toPass();
  await other.close();
});
