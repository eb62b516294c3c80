import axe from "axe-core";
import { DESKTOP, PHONE } from "../support/browser.js";
import { playWords, routeOf } from "../support/game.js";
import {
  BOARD_SAMPLES, LANGUAGES, ROUTES, ROUTE_KINDS, STYLES, analysisOf, changeSettings, hop, presetSettings, settle,
} from "../support/look.js";
import { tourLibrary } from "../support/library.js";
import { connect } from "../support/live.js";
import { tourDoctrines, tourMapping } from "../support/doctrines.js";
import { DECK_SCENES, FINISHED, presetCareer, pressKeys, turnState } from "../support/nodespace.js";
import { tourSocialScreens, SOCIAL_SETTINGS } from "../support/social.js";
import { LESSONS } from "../support/solo.js";
import { beginAgainst } from "../support/online.js";
import { expect, test } from "../support/test.js";

const NARROW = { width: 320, height: 568 };
const LANDSCAPE = { width: 740, height: 360 };

/** States that no bare route shows. */
const STATES = [
  "custom/grid-9?vs=table",
  "play/powers?vs=table&clock=blitz",
  "play/gomoku-15?vs=friend&opening=swap2&clock=standard",
  analysisOf("quantum a1-b2 a1-b2"),
  `${analysisOf("classic a1 a2 b2 c3 b1 c1 b3")}&ply=2&view=review`,
  `${analysisOf("obstacles,rocks=a1")}&view=edit`,
  "puzzles?id=11dde879",
  "lessons?id=powers",
  "account?link=AAAA-BBBB-CCCC",
  "join/AAAA-BBBB",
  "play/chess",
];

/** One route of each kind. */
const KINDS = [...ROUTE_KINDS, ...STATES];

/** Opens the app with a finished game and an unfinished one, and returns the list that faults are put in. */
async function begin(page, site, settings) {
  const faults = [];
  // A static host has no API, and the browser logs each call that online play makes to it.
  const isOfApi = (message) => [message.location().url, message.text()].some((text) => text.includes("/api/v1/"));
  const isFault = (message) => message.type() === "error" && !(site.isStatic && isOfApi(message));
  page.on("console", (message) => isFault(message) && faults.push(`console: ${message.text()}`));
  await presetSettings(page, settings);
  await page.goto(site.url + routeOf("classic"));
  await playWords(page, "a1 a2 b1 b2 c1");
  await hop(page, site.url + routeOf("grid-6"));
  await playWords(page, "c3");
  await page.evaluate(axe.source);
  return faults;
}

/** The page must not scroll sideways, and no words may spill out of a control or be cut off in the status. */
function findOverflow() {
  const isTooWide = (element) => element.scrollWidth > element.clientWidth + 1;
  const isTooTall = (element) => element.scrollHeight > element.clientHeight + 4;
  const holders = [
    ...document.querySelectorAll("html, .tab, .segment, .control, .tools, .button, .portrait, .status-headline, .gauges, .pane"),
  ];
  const spilled = [...holders.filter(isTooWide), ...[...document.querySelectorAll(".status, .selection, .lesson")].filter(isTooTall)];
  return spilled.map((element) => `overflow in ${element.className || "the page"}: ${element.innerText.replace(/\s+/g, " ").slice(0, 40)}`);
}

async function inspect(page, name, { withAxe = true } = {}) {
  await settle(page);
  const found = await page.evaluate(findOverflow);
  if (withAxe) {
    const describe = async () => {
      const { violations } = await window.axe.run({ resultTypes: ["violations"] });
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].failureSummary}`);
    };
    found.push(...(await page.evaluate(describe)));
  }
  return found.map((fault) => `${name}: ${fault}`);
}

async function walk(page, site, faults, routes, options) {
  for (const route of routes) {
    await hop(page, site.url + route);
    faults.push(...(await inspect(page, route || "home", options)));
  }
}

for (const [name, settings, viewport] of [
  ["Pastel light", { scheme: "light" }, PHONE],
  ["Pastel dark", { scheme: "dark" }, DESKTOP],
  ["German", { language: "de" }, NARROW],
  ["Persian", { language: "fa" }, NARROW],
]) {
  test(`every route passes the audit in ${name}`, async ({ page, site }) => {
    expect(ROUTES).toEqual(expect.arrayContaining(["", "settings", "play/quantum"]));
    await page.setViewportSize(viewport);
    const faults = await begin(page, site, settings);
    await walk(page, site, faults, [...ROUTES, ...STATES]);
    expect(faults).toEqual([]);
  });
}

for (const [language, scheme] of [["en", "light"], ["de", "dark"], ["fa", "light"]]) {
  test(`the library, an import and a study's panels pass the audit in ${language}`, async ({ page, site }) => {
    await page.setViewportSize(NARROW);
    const faults = await begin(page, site, { language, scheme });
    await tourLibrary(page, site, async (name) => faults.push(...(await inspect(page, name))));
    expect(faults).toEqual([]);
  });
}

for (const [language, scheme, art] of [["en", "light", "pastel"], ["de", "dark", "pastel"], ["fa", "dark", "neon"]]) {
  test(`the solo game's sheets, games and maps pass the audit in ${language}`, async ({ page, site }) => {
    await page.setViewportSize(NARROW);
    const faults = await begin(page, site, { language, scheme, art });
    const steps = [
      ["journey", ".lead", ".sheet .primary", ".controls > .control:last-child", ".sheet .danger"],
      ["arcade", ".lead"],
      ["arcade/run", ".button.primary", "button.tile", "button.tile", ".lead"],
      ["puzzles/rush", ".button.primary"],
      ["collection", ".chip:nth-child(2)", ".chip:nth-child(3)", ".item:nth-child(4)"],
    ];
    for (const [route, ...selectors] of steps) {
      await hop(page, site.url + route);
      for (const selector of selectors) {
        await page.locator(selector).first().click();
        faults.push(...(await inspect(page, `${route}, after ${selector}`)));
      }
    }
    expect(faults).toEqual([]);
  });
}

for (const language of LANGUAGES) {
  test(`every lesson's text fits a narrow phone in ${language}`, async ({ page, site }) => {
    await page.setViewportSize(NARROW);
    const faults = await begin(page, site, { language, graphics: "low" });
    await walk(page, site, faults, LESSONS.flatMap(({ id, steps }) => steps.map((_, index) => `lessons?id=${id}&step=${index + 1}`)), {
      withAxe: false,
    });
    expect(faults).toEqual([]);
  });
}

for (const [language, deck, viewport] of [
  ["en", "amber", PHONE],
  ["de", "green", NARROW],
  ["fa", "ice", NARROW],
  ["fr", "rose", NARROW],
  ["es", "bone", LANDSCAPE],
]) {
  test(`Nodespace's screens, panes and lessons pass the audit in ${language}, in ${deck}`, async ({ page, site }) => {
    await page.setViewportSize(viewport);
    await presetCareer(page);
    const faults = await begin(page, site, { language, deck, graphics: "low" });
    for (const [name, [route, ...keys]] of Object.entries(DECK_SCENES)) {
      await hop(page, `${site.url}nodespace/summary`);
      await hop(page, site.url + route);
      await pressKeys(page, keys);
      faults.push(...(await inspect(page, name)));
    }
    await hop(page, `${site.url}nodespace/briefing?id=training-1-0`);
    await page.locator(".deck-foot .primary").click();
    while ((await turnState(page)) === "player") {
      const cued = page.locator("[data-node]:has([data-shape=cue])");
      const hasNode = await cued.count();
      if (hasNode && (await cued.getAttribute("aria-current")) !== "true") await cued.click();
      faults.push(...(await inspect(page, "a lesson", { withAxe: false })));
      await page.locator(hasNode ? ".selection .primary" : ".deck-controls .primary").click();
    }
    expect(faults).toEqual([]);
  });
}

test.describe(() => {
  test.use({ hasTouch: true, viewport: NARROW });
  for (const language of ["de", "fa"]) {
    test(`Network Mapping and the doctrine editor pass the audit in ${language}`, async ({ page, site }) => {
      await presetCareer(page, FINISHED);
      const faults = await begin(page, site, { language, graphics: "low" });
      await page.addInitScript(axe.source);
      const check = async (name) => faults.push(...(await inspect(page, name)));
      for (const tour of [tourDoctrines, tourMapping]) await tour(page, site.url, check);
      expect(faults).toEqual([]);
    });
  }
});

for (const [language, scheme] of [["en", "light"], ["de", "dark"], ["fa", "light"]]) {
  test(`online play's waiting, games and sheets pass the audit in ${language}`, async ({ page, edge }) => {
    await page.setViewportSize(NARROW);
    const faults = await begin(page, edge, { language, scheme });
    const check = async (name, selector) => {
      await expect(page.locator(selector).first()).toBeVisible();
      faults.push(...(await inspect(page, name)));
    };
    await hop(page, `${edge.url}online/room`);
    await page.locator(".button.primary").click();
    await check("a room", ".qr");
    await hop(page, `${edge.url}online/ranked?id=grid-6`);
    await check("searching", ".waiting");
    const token = await edge.newAccount();
    const { code } = await connect(edge, "ranked/grid-6", token).until(({ type }) => type === "go");
    const other = connect(edge, `match/${code}`, token);
    await check("a game", "[role=grid]");
    await page.locator(".controls > .control").first().click();
    await check("emotes", ".sheet .chip");
    await page.locator(".sheet .chip").last().click();
    await beginAgainst(page, other);
    other.send({ type: "draw" });
    await check("a draw offer", ".control.primary");
    other.socket.close();
    await check("a dropped opponent", ".game");
    await page.locator(".control.primary").click();
    await check("the result", "[data-result]");
    await hop(page, `${edge.url}online/ladder?id=grid-6`);
    await check("the ladder", ".figures");
    expect(faults).toEqual([]);
  });
}

test.describe("with friends, mail and tournaments", () => {
  test.use({ edgeVariables: SOCIAL_SETTINGS });

  for (const [language, scheme] of [["en", "light"], ["de", "dark"], ["fa", "light"]]) {
    test(`their pages and sheets pass the audit in ${language}`, async ({ page, edge }) => {
      await page.setViewportSize(NARROW);
      const faults = await begin(page, edge, { language, scheme });
      await tourSocialScreens(page, edge, async (name) => faults.push(...(await inspect(page, name))));
      expect(faults).toEqual([]);
    });
  }
});

for (const art of STYLES) {
  test(`the game screen passes the audit in ${art}, light and dark, and every screen fits`, async ({ page, site }) => {
    const faults = await begin(page, site, { art, coordinates: "on", "move-numbers": "on" });
    for (const line of BOARD_SAMPLES.slice(0, 3)) {
      await hop(page, site.url + routeOf(line, "vs=friend&clock=standard"));
      await playWords(page, line.split(" ").slice(1, 5).join(" "));
      for (const scheme of ["light", "dark"]) {
        await changeSettings(page, { scheme });
        await expect(page.locator(`html[data-style=${art}][data-scheme=${scheme}]`)).toBeAttached();
        faults.push(...(await inspect(page, `${line.split(" ")[0]}, ${scheme}`)));
      }
    }
    await page.setViewportSize(NARROW);
    await changeSettings(page, { language: "de" });
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await walk(page, site, faults, KINDS, { withAxe: false });
    expect(faults).toEqual([]);
  });
}

for (const [name, viewport, textSize] of [["320 px wide", NARROW, 16], ["in landscape", LANDSCAPE, 16], ["at 200% text size", PHONE, 32]]) {
  for (const language of LANGUAGES) {
    test(`every kind of screen fits ${name}, in ${language}`, async ({ page, site }) => {
      await page.setViewportSize(viewport);
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Page.enable");
      await devtools.send("Page.setFontSizes", { fontSizes: { standard: textSize } });
      const faults = await begin(page, site, { language });
      await expect(page.locator("html")).toHaveCSS("font-size", `${textSize}px`);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await walk(page, site, faults, KINDS, { withAxe: false });
      expect(faults).toEqual([]);
    });
  }
}

test("nothing that can be pressed lies under a notch or a home bar", async ({ page, site }) => {
  const devtools = await page.context().newCDPSession(page);
  await begin(page, site, {});
  for (const [viewport, insets] of [
    [PHONE, { top: 44, bottom: 34, left: 0, right: 0 }],
    [LANDSCAPE, { top: 0, bottom: 20, left: 44, right: 44 }],
  ]) {
    await page.setViewportSize(viewport);
    await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    for (const route of ["", "settings", "new/powers", "play/powers?vs=friend"]) {
      await hop(page, site.url + route);
      await settle(page);
      const covered = await page.evaluate(({ top, bottom, left, right }) => {
        const isFixed = (element) => element.closest(".tabs, .game, .new-game-start");
        const isCovered = (element) => {
          const box = element.getBoundingClientRect();
          const isBelow = isFixed(element) && box.bottom > innerHeight - bottom + 1;
          return box.width > 0 && (box.top + scrollY < top - 1 || box.left < left - 1 || box.right > innerWidth - right + 1 || isBelow);
        };
        return [...document.querySelectorAll("a, button, [role=grid]")].filter(isCovered).map((element) => element.textContent);
      }, insets);
      expect(covered, `${route} at ${viewport.width}`).toEqual([]);
    }
  }
});
