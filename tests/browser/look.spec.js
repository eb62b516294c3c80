import { offlineReady } from "../support/browser.js";
import { button, cell, link, marks, playLine, playWords, routeOf } from "../support/game.js";
import { STYLES, changeSettings, hop, presetSettings, settle } from "../support/look.js";
import { OFFLINE, expect, test } from "../support/test.js";

const root = (page) => page.locator("html");
const canvasOf = (element) => getComputedStyle(element).backgroundColor;

test("a style is picked from a preview in that style, and is there before the app is", async ({ page, site }) => {
  await page.goto(`${site.url}settings`);
  await expect(page.locator(".swatch-scene")).toHaveCount(STYLES.length);
  const previews = await page.locator(".swatch-scene").evaluateAll((scenes) =>
    scenes.map((scene) => getComputedStyle(scene.querySelector(".piece")).backgroundImage.match(/art\/(\w+)\//)[1]),
  );
  expect(previews).toEqual(STYLES);
  await button(page, "Chalkboard").click();
  await button(page, "Dark").click();
  await expect(root(page)).toHaveAttribute("data-style", "chalk");
  const canvas = await root(page).evaluate(canvasOf);
  await expect(page.locator("meta[name=theme-color]")).toHaveAttribute("content", canvas);

  await page.addInitScript(() => (window.fetch = () => new Promise(() => {})));
  await page.reload();
  await page.evaluate(() => document.querySelector("link[rel=stylesheet]").remove());
  await expect(page.locator(".shell-progress")).toBeVisible();
  expect(await root(page).evaluate(canvasOf)).toBe(canvas);
});

function noteAnimations() {
  window.animated = new Set();
  addEventListener("animationstart", (event) => window.animated.add(event.animationName), true);
  addEventListener("transitionrun", (event) => window.animated.add(event.propertyName), true);
}

/** Lets every animation that has an end run to it. */
function animationsEnded(page) {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const ending = document.getAnimations().filter((animation) => animation.effect.getComputedTiming().endTime < Infinity);
    await Promise.allSettled(ending.map((animation) => animation.finished));
    await new Promise(requestAnimationFrame);
  });
}

/** Passes through screens, a sheet, a fall, a capture, a collapse and a win, and returns what was animated. */
async function tour(page, site) {
  await page.goto(site.url);
  await link(page, "All 23 games").click();
  for (const line of ["connect-four 4", "pente g7 h7 a1 i7 j7", "quantum a1-b2 a1-b2 !a1", "classic a1 a2 b1 b2 c1"]) {
    await hop(page, site.url + routeOf(line));
    await playWords(page, line.split(" ").slice(1).join(" "));
    await animationsEnded(page);
  }
  await button(page, "Rules").click();
  await expect(page.locator(".sheet")).toBeVisible();
  await animationsEnded(page);
  return page.evaluate(() => [...window.animated, ...document.getAnimations().map((animation) => animation.animationName)]);
}

test("High animates everything, whatever the system's reduced-motion setting", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(noteAnimations);
  expect(await tour(page, site)).toEqual(expect.arrayContaining(["pastel-float", "rise", "appear", "fall", "depart", "scatter", "draw"]));
});

test("Low is offered at first launch, applies at once, and runs no animation", async ({ page, site }) => {
  await page.addInitScript(noteAnimations);
  await page.goto(site.url);
  await button(page, "Low").click();
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  expect(await tour(page, site)).toEqual([]);
  await expect(page.locator(".win")).toBeAttached();
});

test("the winning move is slower than the others, and a collapse keeps its order", async ({ page, site }) => {
  const timing = (name) =>
    cell(page, name).locator(".piece").evaluate((piece) => {
      const { animationDuration, animationDelay } = getComputedStyle(piece);
      return [animationDuration, animationDelay].map(parseFloat);
    });
  await playLine(page, site.url, "classic a1 a2 b1 b2");
  const [usual] = await timing("b2");
  await playWords(page, "c1");
  expect((await timing("c1"))[0]).toBeCloseTo(3 * usual);
  await playLine(page, site.url, "quantum a1-b2 b2-c3 a1-c3 !c3");
  expect((await Promise.all(["c3", "b2", "a1"].map(timing))).map(([, delay]) => delay)).toEqual([0, 0.16, 0.32]);
});

test("Balanced has a still background, and no blur in any style", async ({ page, site }) => {
  const effects = () => {
    const elements = [...document.querySelectorAll("body, body *")];
    const styles = elements.flatMap((element) => [null, "::before"].map((part) => getComputedStyle(element, part)));
    const blurredShadow = /\) -?[\d.]+px -?[\d.]+px (?!0px)[\d.]+px/;
    const isBlurred = ({ boxShadow, textShadow, filter }) => blurredShadow.test(`${boxShadow} ${textShadow} ${filter}`);
    return { isBlurred: styles.some(isBlurred), drifts: getComputedStyle(document.body, "::after").animationName !== "none" };
  };
  await playLine(page, site.url, "classic a1 a2 b1 b2 c1");
  expect(await page.evaluate(effects)).toEqual({ isBlurred: true, drifts: true });
  for (const art of STYLES) {
    await changeSettings(page, { art, graphics: "balanced" });
    await expect(root(page)).toHaveAttribute("data-style", art);
    await settle(page);
    expect(await page.evaluate(effects), art).toEqual({ isBlurred: false, drifts: false });
  }
});

test.describe("on a Persian device", () => {
  test.use({ locale: "fa-IR" });

  test("the page runs right to left with Persian digits and dates, and the board does not", async ({ page, site }) => {
    await page.addInitScript(() => {
      window.sawEnglish = false;
      new MutationObserver(() => (window.sawEnglish ||= /turn/.test(document.querySelector("[role=status]")?.textContent)))
        .observe(document, { subtree: true, childList: true });
    });
    await playLine(page, site.url, "classic a1 a2 b1 b2", "vs=friend&clock=standard");
    await expect(root(page)).toHaveAttribute("dir", "rtl");
    await expect(page.getByRole("timer").first()).toHaveText(/^[۰-۹]:[۰-۹]{2}$/);
    expect((await cell(page, "a1").boundingBox()).x).toBeLessThan((await cell(page, "c1").boundingBox()).x);
    expect(await page.evaluate(() => window.sawEnglish)).toBe(false);
    await playWords(page, "c1");
    await hop(page, `${site.url}history`);
    await expect(page.locator(".past-time")).toHaveText(/۱۴[۰-۹]{2}/);
  });

  test("another language can be chosen offline, keeps the focus, and lasts", OFFLINE, async ({ page, site }) => {
    await page.goto(`${site.url}settings`);
    await offlineReady(page);
    site.stop();
    await button(page, "Français").click();
    await expect(root(page)).toHaveAttribute("lang", "fr");
    await expect(button(page, "Français")).toBeFocused();
    await page.reload();
    await expect(page.getByRole("switch", { name: "Musique" })).toBeVisible();
  });
});

test.describe("with no service worker to answer first", () => {
  test.use({ serviceWorkers: "block" });

  test("a language that cannot be fetched leaves English and says so, and can be chosen again", async ({ page, site }) => {
    await presetSettings(page, { language: "de" });
    site.intercept = (request, response) => request.url.endsWith(".ftl") && response.end("<!doctype html>");
    await page.goto(`${site.url}settings`);
    await expect(page.getByText("That language could not be downloaded")).toBeVisible();
    await expect(root(page)).toHaveAttribute("lang", "en");
    site.intercept = () => false;
    await button(page, "Deutsch").click();
    await expect(page.getByRole("switch", { name: "Musik" })).toBeVisible();
  });

  test("the screen for an app that cannot load is translated too", async ({ page, site }) => {
    await presetSettings(page, { language: "es" });
    site.intercept = (request, response) => request.url.endsWith("ui_bg.wasm") && response.writeHead(503).end();
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText("conexión");
  });
});

test("a callout appears beside its player, and is spoken", async ({ page, site }) => {
  await playLine(page, site.url, "classic a1 b2 c3 a3 c1");
  await expect(marks(page)).toHaveCount(5);
  await expect(page.locator(".seat-below .callout")).toHaveText("Fork!");
  await expect(page.getByRole("status")).toContainText("on c1. Fork!");
});

test("no style is left to a browser's forced dark mode, and none needs more than Safari 16", async ({ page, site }) => {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    for (const route of ["play/classic", "nodespace"]) {
      await page.goto(site.url + route);
      await expect(page.locator("html")).toHaveCSS("color-scheme", /only/);
    }
  }
  await expect(page.locator("main[data-screen]")).toBeVisible();
  const rules = await page.evaluate(() => [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)));
  expect(rules.length).toBeGreaterThan(300);
  expect(rules.filter((rule) => rule.includes("color-mix("))).toEqual([]);
});
