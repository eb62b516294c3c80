import { board, button, cell, link, marks, playLine, playWords, routeOf, status } from "../support/game.js";
import { hop } from "../support/look.js";
import { inTable } from "../support/storage.js";
import { expect, test } from "../support/test.js";

const X_WINS = "classic a1 a2 b1 b2 c1";

async function expectHistory(page, site, count) {
  await page.goto(`${site.url}history`);
  await expect(page.locator(".past-game")).toHaveCount(count);
}

test("a killed tab keeps its game and its series score", async ({ page, context, site }) => {
  await playLine(page, site.url, X_WINS);
  await button(page, "Rematch").click();
  await playWords(page, "b2 c3");
  await expect(marks(page)).toHaveCount(2);
  const devtools = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent("crash"), void devtools.send("Page.crash").catch(() => {})]);
  const next = await context.newPage();
  await next.goto(`${site.url}play/classic?vs=friend`);
  await expect(marks(next)).toHaveCount(2);
  await expect(next.getByRole("img", { name: "1 game won" })).toBeVisible();
  await expectHistory(next, site, 1);
});

test("games and the profile are Automerge changes in IndexedDB, and come back from there alone", async ({ page, site }) => {
  await page.goto(`${site.url}profile`);
  await page.getByLabel("Your name").fill("Noor");
  await button(page, "Owl").click();
  await link(page, "Settings").click();
  await button(page, "Dark").click();
  await playLine(page, site.url, "grid-6 c3");
  await playLine(page, site.url, X_WINS);
  await expectHistory(page, site, 1);
  const changes = await inTable(page, "changes", (store) => store.getAll());
  // The name, the consent to show it, the avatar, the colours and the finished game.
  expect(changes.map((bytes) => Buffer.from(bytes).toString("hex", 0, 4))).toEqual(Array(5).fill("856f4a83"));
  await inTable(page, "summaries", (store) => store.clear());
  await page.evaluate(() => localStorage.clear());
  await page.goto(`${site.url}profile`);
  await expect(page.getByRole("heading", { name: "Noor" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-scheme", "dark");
  await expect(page.getByRole("row", { name: "Classic 1 0 0 0" })).toBeVisible();
  await link(page, "Play").click();
  await expect(page.getByRole("button", { name: /^Resume Grid 6/ })).toBeVisible();
});

test("two windows follow each other through one game, count it once, and lose nothing", async ({ page, context, site }) => {
  const other = await context.newPage();
  await playLine(other, site.url, "grid-6 a1 a2 b1 b2 c1 c2 d1");
  await playLine(page, site.url, "classic a1 a2");
  // Local storage reaches another tab's process a moment later, which a hand would never beat.
  await expect.poll(() => other.evaluate(() => JSON.stringify(localStorage))).toContain("classic a1 a2");
  await hop(other, site.url + routeOf("classic"));
  for (const [count, [mover, word]] of [[page, "b1"], [other, "b2"]].entries()) {
    await playWords(mover, word);
    for (const each of [page, other]) await expect(each.locator("[data-mark]")).toHaveCount(3 + count);
  }
  for (const each of [other, page]) await each.getByRole("button", { name: "Resign" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(other.getByRole("dialog")).toBeHidden();
  await expect(other.getByRole("grid")).toHaveAttribute("data-result");
  await Promise.all([playLine(page, site.url, "wild a1=x a2=x a3=x"), playLine(other, site.url, "misere a1 b1 a2 b2 a3")]);
  await expectHistory(page, site, 4);
  await expectHistory(other, site, 4);
});

test("one damaged record is kept and reported, and the rest opens", async ({ page, site }) => {
  for (let game = 0; game < 3; game++) await playLine(page, site.url, X_WINS);
  await expectHistory(page, site, 3);
  const [key] = await inTable(page, "changes", (store) => store.getAllKeys());
  await inTable(page, "changes", (store, key) => store.put(new Uint8Array([0x85, 0x6f, 0x4a, 0x83, 1]), key), key);
  await inTable(page, "summaries", (store) => store.clear());
  await expectHistory(page, site, 2);
  await expect(page.getByRole("alert")).toContainText("One saved record is damaged");
  expect(await inTable(page, "changes", (store, key) => store.get(key), key)).toHaveLength(5);
});

test.describe("without a service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("with storage blocked, the game plays and says that it cannot save", async ({ page, site }) => {
    const refuse = "{ get() { throw new DOMException('denied', 'SecurityError'); } }";
    await page.addInitScript(`Object.defineProperty(window, "localStorage", ${refuse})`);
    await page.route("**/worker.js", async (route) => {
      const response = await route.fetch();
      const open = "IDBFactory.prototype.open = () => { throw new DOMException('denied', 'SecurityError'); };";
      await route.fulfill({ response, body: open + (await response.text()) });
    });
    await playLine(page, site.url, X_WINS);
    await expect(board(page)).toHaveAttribute("data-result", "1");
    await expect(page.getByRole("alert")).toContainText("blocking storage");
  });

  test("a game needs neither worker, and is stored once the store arrives", async ({ page, site }) => {
    site.intercept = (request) => request.url.includes("-worker");
    await playLine(page, site.url, "classic a1 a2");
    await page.reload();
    await playWords(page, "b1 b2 c1");
    await expect(board(page)).toHaveAttribute("data-result", "1");
    site.intercept = () => false;
    await expectHistory(page, site, 1);
  });

  const FAILURES = {
    "is refused": (response) => response.writeHead(503).end(),
    "loses its connection": (response) => response.destroy(),
  };
  for (const [failure, fail] of Object.entries(FAILURES)) {
    for (const [part, file] of Object.entries({ wasm: /ai-worker_bg\.wasm$/, "whole download": /ai-worker/ })) {
      test(`a bot whose ${part} ${failure} says so, throws nothing, and can be tried again`, async ({ page, site }) => {
        site.intercept = (request, response) => file.test(request.url) && fail(response);
        await playLine(page, site.url, "classic b2", "vs=bot");
        await expect(status(page)).toContainText("The bot has stopped");
        site.intercept = () => false;
        await button(page, "Try again").click();
        await expect(marks(page)).toHaveCount(2);
      });
    }
  }

  test.describe("when things break", () => {
    test.use({ allowsPageErrors: true });

    test("an app that cannot load says so", async ({ page, site }) => {
      site.intercept = (request, response) => request.url.endsWith("ui_bg.wasm") && response.writeHead(503).end();
      await page.goto(site.url);
      await expect(page.getByRole("alert")).toContainText("could not load");
    });

    test("a panic shows a recovery screen, and the game is still there", async ({ page, site }) => {
      await playLine(page, site.url, "classic a1");
      // Yew panics when the browser refuses to attach an element.
      await page.evaluate(() => {
        Node.prototype.insertBefore = Node.prototype.appendChild = () => {
          throw new Error("refused");
        };
      });
      // A real mouse would cause the panic by hovering, before the move.
      await cell(page, "b2").dispatchEvent("click");
      await expect(page.getByRole("alert")).toContainText("Something went wrong");
      await expect(page.locator("pre")).toContainText("panicked");
      await button(page, "Reload").click();
      await expect(marks(page)).toHaveCount(2);
    });
  });
});

test("a bad route and a bad game line say what is wrong", async ({ page, site }) => {
  await page.goto(`${site.url}play/chess?vs=friend`);
  await expect(page.getByRole("main")).toContainText("There is no game called “chess”.");
  await page.goto(`${site.url}analysis?game=${encodeURIComponent("classic a1 <img>")}`);
  await expect(page.getByRole("main")).toContainText("Move 2, “<img>”, cannot be played. That is not a move.");
});
