import { readFileSync } from "node:fs";
import { LONG_THOUGHTS, cancelEach, nativeBench, openBuild, wasmBench } from "../support/bot.js";
import { button, cell, marks, playLine, status } from "../support/game.js";
import { expect, test } from "../support/test.js";

test("both wasm builds search exactly as the native one does, within 64 MB", async ({ page, site }) => {
  const { fingerprint, nodes } = nativeBench(20_000);
  const folder = await openBuild(page, site.url);
  for (const program of ["ai-worker", "ai-worker-scalar"]) {
    const result = await wasmBench(page, folder, program, 20_000, [...LONG_THOUGHTS, "vanish", "grid-6", "gomoku-15,size=20,run=6"]);
    expect(result).toMatchObject({ fingerprint, nodes });
    expect(result.megabytes).toBeLessThanOrEqual(64);
  }
});

test("a cancelled job is never answered", async ({ page, site }) => {
  await openBuild(page, site.url);
  const lines = ["gomoku-15 h8 i9", "pente g7 h7", "misere,size=20,run=5"];
  expect((await cancelEach(page, lines)).map((cancel) => cancel.job)).toEqual([2, 2, 2]);
});

test.describe("with no service worker to answer first", () => {
  test.use({ serviceWorkers: "block" });

  for (const [hasSimd, program] of [[true, "ai-worker_bg.wasm"], [false, "ai-worker-scalar_bg.wasm"]]) {
    test(`a browser ${hasSimd ? "with" : "without"} simd128 plays with ${program}`, async ({ page, site }) => {
      const fetched = [];
      site.intercept = (request, response) => {
        fetched.push(...(request.url.match(/ai-worker.*wasm/) ?? []));
        if (hasSimd || !request.url.endsWith("/worker.js")) return false;
        response.writeHead(200, { "content-type": "text/javascript" });
        return response.end(`WebAssembly.validate = () => false;\n${readFileSync(site.folder + request.url)}`);
      };
      await page.goto(`${site.url}play/classic?vs=bot&seat=2`);
      await expect(marks(page)).toHaveCount(1);
      expect(fetched).toEqual([program]);
    });
  }
});

test("a style is chosen before the game, and the copycat mirrors a move", async ({ page, site }) => {
  await page.goto(`${site.url}new/grid-9?vs=bot&level=1`);
  await page.getByRole("button", { name: "Copycat" }).click();
  await expect(page.getByText("Mirrors your moves")).toBeVisible();
  await button(page, "Play").click();
  await expect(page).toHaveURL(/style=copycat/);
  await cell(page, "d4").click();
  await expect(status(page)).toContainText("f6");
});

test("the announcer says when it has a forced win", async ({ page, site }) => {
  await playLine(page, site.url, "classic,x=a1,o=a2", "vs=bot&level=4&style=announcer&seat=2");
  await expect(status(page)).toContainText("I win within 2 moves");
});
