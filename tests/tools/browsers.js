// The core journey in each engine: play a bot, reload, go offline, sign in and merge. An argument picks the engines.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect as quickly } from "@playwright/test";
import { By } from "selenium-webdriver";
import { PASSWORD } from "../support/account.js";
import { startEdge } from "../support/edge.js";
import { ENGINES, startBrowser } from "../support/webdriver.js";

const PATIENCE = { timeout: 60_000 };
const expect = quickly.configure(PATIENCE);
const PICTURES = "test-results/browsers";

/** What a player can do with one browser. */
function playerAt(driver, root, picturePrefix) {
  const count = async (selector) => (await driver.findElements(By.css(selector))).length;
  const player = {
    open: (route) => driver.get(root + route),
    // Firefox's driver makes its own reload a forced one, which goes round the service worker.
    async reload() {
      await driver.executeScript(() => {
        document.documentElement.className = "leaving";
        location.reload();
      });
      await expect(async () => expect(await count(".leaving")).toBe(0)).toPass(PATIENCE);
    },
    back: () => driver.navigate().back(),
    sees: (selector, times = 1) => expect.poll(() => count(selector), selector).toBe(times),
    reads: (selector, words) =>
      expect.poll(() => driver.executeScript((selector) => document.querySelector(selector)?.textContent, selector)).toMatch(words),
    async press(locator) {
      await expect(async () => {
        const element = (await driver.findElements(locator)).at(-1);
        await driver.executeScript((element) => element.scrollIntoView({ block: "center" }), element);
        await element.click();
      }).toPass(PATIENCE);
    },
    async finishBotGame() {
      for (;;) {
        await player.sees("[role=grid]:is([aria-readonly=false], [data-result])");
        if (await count("[role=grid][data-result]")) return;
        const before = await count("[role=gridcell][data-mark]");
        await player.press(By.css(".cell.playable"));
        await expect.poll(() => count("[role=gridcell][data-mark]")).toBeGreaterThan(before);
      }
    },
    async sendForm(opener) {
      await player.open("account");
      await player.press(By.xpath(`//main//button[starts-with(normalize-space(), "${opener}")]`));
      await player.sees("dialog[open] input", 2);
      const [name, password] = await driver.findElements(By.css("dialog[open] input"));
      await expect(() => name.sendKeys("Ada")).toPass(PATIENCE);
      await password.sendKeys(PASSWORD);
      await player.press(By.css("dialog[open] [type=submit]"));
    },
    isReadyForOffline: () => expect.poll(() => driver.executeScript(() => navigator.serviceWorker.controller?.state)).toBe("activated"),
    async picture(name) {
      await driver.sleep(1500);
      writeFileSync(`${picturePrefix}-${name}.png`, await driver.takeScreenshot(), "base64");
    },
  };
  return player;
}

async function journey([one, two], edge, passed) {
  await one.open("play/classic?vs=bot&level=3");
  await one.press(By.css("[data-cell=b2]"));
  await one.sees("[role=gridcell][data-mark]", 2);
  await one.reload();
  await one.sees("[data-cell=b2][data-mark=x]");
  await one.finishBotGame();
  await one.picture("game");
  passed("a bot game, with a reload");

  await two.open("");
  for (const player of [one, two]) await player.isReadyForOffline();
  await two.picture("home");
  await edge.kill();
  for (const player of [one, two]) {
    await player.open("play/connect-four?vs=bot&level=2");
    await player.finishBotGame();
  }
  await two.picture("offline");
  passed("bot games with the server stopped");

  await edge.start();
  await one.sendForm("Create account");
  await one.sees("dialog[open] li", 8);
  await one.sees("[data-sync=synced]");
  await two.sendForm("Sign in");
  await two.reads("dialog[open]", /2 games arrived from your account, and joined the 1 on this device/);
  await two.sees("[data-sync=synced]");
  for (const player of [two, one]) {
    await player.open("profile");
    await player.reads(".figure dd", /^3$/);
  }
  await one.picture("merged");
  passed("signing in and merging");

  // The browser may have kept the earlier page, with its workers frozen.
  await one.open("play/classic?vs=bot&level=3");
  await one.finishBotGame();
  await one.back();
  await one.reads(".figure dd", /^4$/);
  await one.sees("[data-sync=synced]");
  passed("going back to a page that was left");
}

mkdirSync(PICTURES, { recursive: true });
for (const engine of Object.keys(ENGINES).filter((name) => new RegExp(process.argv[2] ?? "").test(name))) {
  const data = mkdtempSync(join(tmpdir(), "throughline-browsers-"));
  const [edge, browsers, players] = [await startEdge(data), [], []];
  try {
    while (browsers.length < 2) browsers.push(await startBrowser(engine));
    players.push(...browsers.map(({ driver }, index) => playerAt(driver, edge.url, `${PICTURES}/${engine}-${index + 1}`)));
    const version = (await browsers[0].driver.getCapabilities()).getBrowserVersion();
    await journey(players, edge, (part) => console.log(`${engine} ${version} passed ${part}`));
  } catch (error) {
    console.error(`${engine} FAILED, see ${PICTURES}:`, error);
    await Promise.allSettled(players.map((player) => player.picture("failed")));
    process.exitCode = 1;
  } finally {
    await Promise.allSettled([edge.kill(), ...browsers.map((browser) => browser.stop())]);
    rmSync(data, { recursive: true });
  }
}
