import { readFileSync } from "node:fs";
import { offlineReady } from "../support/browser.js";
import { board, button, cell, link, marks, playLine, status } from "../support/game.js";
import { analysisOf } from "../support/look.js";
import { OFFLINE, expect, test } from "../support/test.js";

const SGF = "(;GM[4]SZ[15];B[hh];W[ii];B[jj])";

async function shareBy(page, name) {
  await button(page, "Share").click();
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

test("offline: lose to a bot, review, retry the losing move, and share a link that opens elsewhere", OFFLINE, async ({
  page, secondPage, site,
}) => {
  await page.addInitScript(() => Object.assign(navigator, { canShare: () => true, share: async (data) => (window.shared = data) }));
  await page.goto(site.url);
  await offlineReady(page);
  site.intercept = (request) => request.socket.destroy();
  await playLine(page, site.url, "classic,x=a1,turn=2 a2", "vs=bot&level=6&seat=2");
  for (;;) {
    await expect(page.locator("[role=grid]:is([aria-readonly=false], [data-result])")).toBeVisible();
    if (await board(page).getAttribute("data-result")) break;
    await page.locator(".cell.playable").first().click();
  }
  await expect(status(page)).toContainText("Master bot wins!");

  await link(page, "Review").click();
  await button(page, "The losing move").click();
  await expect(status(page)).toContainText("a2 lost the game");
  await expect(page.locator(".marker[data-kind=step]")).toHaveCount(5);
  await expect(page.locator(".graph")).toBeVisible();
  await button(page, "Find a better move").click();
  await cell(page, "b2").click();
  await expect(status(page)).toContainText("b2 is better!");
  await button(page, "Back to the game").click();
  await button(page, "End").click();
  const count = await marks(page).count();
  await shareBy(page, "Share a link");

  site.intercept = () => false;
  await secondPage.goto(await (await page.waitForFunction(() => window.shared?.url)).jsonValue());
  await expect(marks(secondPage)).toHaveCount(count);
  await expect(board(secondPage)).toHaveAttribute("data-result", "1");
});

test("with no share sheet, a link is copied, and pictures and files are saved", async ({ page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(site.url + analysisOf("gomoku-15 h8 i7"));
  await shareBy(page, "Share a link");
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${site.url}analysis?game=gomoku-15+h8+i7`);
  const saved = async (name) => {
    const [download] = await Promise.all([page.waitForEvent("download"), shareBy(page, name)]);
    return readFileSync(await download.path());
  };
  expect(String(await saved("SGF"))).toContain(";B[hh];W[ii])");
  const picture = await saved("picture");
  expect([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)]).toEqual(["PNG", 1080]);
  expect((await saved("diagram")).equals(picture)).toBe(false);
  expect((await saved("RenLib")).toString("hex", 20)).toBe("000078008940");
  const frames = async (bytes) => {
    const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
    await decoder.tracks.ready;
    const { image } = await decoder.decode({ frameIndex: 2 });
    return [decoder.tracks.selectedTrack.frameCount, image.displayWidth];
  };
  expect(await page.evaluate(frames, [...(await saved("GIF"))])).toEqual([3, 540]);
});

test("a record is pasted, chosen, dropped or opened with the app", async ({ page, site }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "launchQueue", { value: { setConsumer: (take) => (window.launch = take) } });
  });
  const ways = [
    async () => {
      await page.getByRole("textbox").fill("(;B[hh];B[ii])");
      await button(page, "Import").click();
      await expect(status(page)).toContainText("Move 2 is a pass");
      await expect(page.getByRole("textbox")).toHaveValue("(;B[hh];B[ii])");
      await page.getByRole("textbox").fill(SGF);
      await button(page, "Import").click();
    },
    async () => {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Choose a file").click()]);
      await chooser.setFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${SGF}`, "utf16le") });
    },
    () =>
      page.evaluate((text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "game.sgf"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      }, SGF),
    () => page.evaluate((text) => window.launch({ files: [{ getFile: async () => new File([text], "game.sgf") }] }), SGF),
  ];
  for (const way of ways) {
    await page.goto(`${site.url}import`);
    await expect(page.getByRole("textbox")).toBeVisible();
    await way();
    await expect(marks(page)).toHaveCount(3);
  }
});

test("the board is scrubbed, and the engine's lines stream in and follow it", async ({ page, site }) => {
  await page.goto(site.url + analysisOf("gomoku-15 h8 a1 i8 a3 j8 a5 o15"));
  await button(page, "Engine").click();
  await expect(page.locator(".marker")).toHaveCount(3);
  await page.getByRole("slider").focus();
  await page.keyboard.press("ArrowLeft");
  await expect(marks(page)).toHaveCount(6);
  await expect(page.locator(".marker[data-kind=best]")).toHaveAttribute("data-text", "+2");
});

test("a hint is drawn and spoken", async ({ page, site }) => {
  await playLine(page, site.url, "connect-four 3 3 4 4");
  await button(page, "Hint").click();
  await expect(page.locator(".marker[data-kind=fork]")).toHaveCount(2);
  await expect(cell(page, "b1")).toHaveAccessibleName(/wins next turn/);
});
