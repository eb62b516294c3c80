// Screenshots of every screen and board, for checking by eye. An argument picks the pictures whose names match it.
import { readFileSync, rmSync } from "node:fs";
import { chromium } from "@playwright/test";
import { LAUNCH, PHONE, fixDate } from "../support/browser.js";
import { startEdge } from "../support/edge.js";
import { SAMPLES, button, cell, keyOf, playLine } from "../support/game.js";
import { tourDoctrines, tourMapping } from "../support/doctrines.js";
import { DECK_SCENES, FINISHED, presetCareer, pressKeys } from "../support/nodespace.js";
import { SOCIAL_SETTINGS, tourSocialScreens } from "../support/social.js";
import { presetProgress } from "../support/progress.js";
import { startSite } from "../support/site.js";

const DEVICES = {
  phone: { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true },
  tablet: { viewport: { width: 820, height: 1180 }, isMobile: true, hasTouch: true },
  desktop: { viewport: { width: 1440, height: 900 } },
};

const site = await startSite();
const sample = (key) => SAMPLES.find((line) => keyOf(line) === key);
const open = (route) => (page) => page.goto(site.url + route);
const line = (text, query) => (page) => playLine(page, site.url, text, query);
const steps = (...all) => async (page) => {
  for (const step of all) await step(page);
};
const press = (name) => (page) => button(page, name).first().click();
const judged = (page) => page.locator("a.insight-link").first().waitFor();
const deck = ([route, ...keys]) => steps(presetCareer, open(route), (page) => pressKeys(page, keys));
const seasoned = (route) => steps(presetProgress, open(route), (page) => page.locator(".notice").waitFor(), open(route));
const SOLO_ROUTES = ["learn", "journey", "puzzles", "puzzles/daily", "lessons", "arcade", "arcade/run", "progress", "collection"];

const SCENES = {
  home: open(""),
  "home-resume": steps(line(sample("grid-6")), open("")),
  modes: open("modes"),
  new: open("new/gomoku-15?vs=bot&level=3"),
  custom: open("custom/grid-9?vs=table&rocks=random"),
  "history-empty": open("history"),
  history: seasoned("history"),
  profile: seasoned("profile"),
  "journey-begun": seasoned("journey"),
  "puzzles-begun": seasoned("puzzles"),
  online: open("online"),
  settings: open("settings"),
  account: open("account"),
  "sign-in": steps(open("account"), press("Sign in")),
  ...Object.fromEntries(SOLO_ROUTES.map((route) => [route.replace("/", "-"), open(route)])),
  "deck-new": open("nodespace"),
  "deck-guided": steps(open("nodespace/briefing?id=training-1-0"), press("Accept contract")),
  ...Object.fromEntries(Object.entries(DECK_SCENES).map(([name, scene]) => [`deck-${name}`, deck(scene)])),
  problem: open("analysis?game=classic+a1+a1"),
  replay: open(`analysis?game=${encodeURIComponent(sample("pente"))}`),
  rules: steps(open("play/quantum?vs=friend"), press("Rules")),
  resign: steps(line("classic b2"), press("Resign")),
  bot: steps(open("play/grid-6?vs=bot&level=4&clock=blitz"), (page) => cell(page, "c3").click()),
  table: line("connect-four 4 4 3", "vs=table&clock=standard"),
  "won-classic": line("classic a1 a2 b2 a3 c3"),
  "won-discs": line("connect-four 7 6 6 5 5 4 5 4 4 1 4"),
  "won-stones": steps(line("gomoku-15 h8 h9 i9 g7 i8 j8 i7 i6 g9 f10 i10 j6 i11"), judged),
  "won-qubic": line("qubic a1.1 a2.1 b2.2 a3.1 c3.3 b1.4 d4.4"),
  swap2: line("gomoku-15,opening=swap2 h8 h9 j9"),
  measuring: line("quantum a1-b2 b2-c3 a3-c1 a1-c3"),
  ghost: steps(line("gomoku-15 h8 h9"), (page) => cell(page, "j10").tap()),
  numbered: steps(open("settings"), async (page) => {
    for (const name of ["Coordinates", "Move numbers"]) await page.getByRole("switch", { name }).click();
  }, line(sample("gomoku-13"))),
  ...Object.fromEntries(SAMPLES.map((text) => [`play-${keyOf(text)}`, line(text)])),
};

async function shoot(browser, path, options, scene) {
  const context = await browser.newContext({ hasTouch: true, ...options });
  await fixDate(context);
  const page = await context.newPage();
  await scene(page);
  await page.waitForTimeout(1300);
  await page.screenshot({ path });
  await context.close();
}

const browser = await chromium.launch(LAUNCH);
const wanted = new RegExp(process.argv[2] ?? "");
for (const [device, options] of Object.entries(DEVICES)) {
  for (const [name, scene] of Object.entries(SCENES)) {
    const schemes = ["light", "dark"].filter((scheme) => wanted.test(`${device}-${scheme}-${name}`));
    const path = (scheme) => `test-results/pictures/${device}-${scheme}-${name}.png`;
    await Promise.all(schemes.map((colorScheme) => shoot(browser, path(colorScheme), { ...options, colorScheme }, scene)));
  }
}

for (const colorScheme of ["light", "dark"].filter((scheme) => wanted.test(`phone-${scheme}-social`))) {
  const data = "test-results/pictures-data";
  rmSync(data, { recursive: true, force: true });
  const [edge, page] = [await startEdge(data, SOCIAL_SETTINGS), await browser.newPage({ viewport: PHONE, colorScheme })];
  await page.goto(`${edge.url}online`);
  const look = async (name) => {
    await page.waitForTimeout(800);
    await page.screenshot({ path: `test-results/pictures/phone-${colorScheme}-social-${name}.png` });
  };
  await tourSocialScreens(page, edge, look).finally(edge.kill);
}

for (const [name, tour] of Object.entries({ mapping: tourMapping, doctrine: tourDoctrines })) {
  if (!wanted.test(`phone-dark-tour-${name}`)) continue;
  const page = await browser.newPage({ viewport: PHONE, hasTouch: true });
  await presetCareer(page, FINISHED);
  await tour(page, site.url, async (screen) => {
    await page.waitForTimeout(1_000);
    await page.screenshot({ path: `test-results/pictures/phone-dark-tour-${name}-${screen}.png` });
  });
}

if (wanted.test("readme")) {
  const panels = ["light-home", "light-won-stones", "dark-journey-begun", "dark-profile"];
  const image = (name) => readFileSync(`test-results/pictures/phone-${name}.png`).toString("base64");
  const page = await browser.newPage({ viewport: { width: 4 * 384 + 24, height: 688 } });
  await page.setContent(`<body style="display: flex; gap: 24px; margin: 24px; background: #e4dcf8">
    ${panels.map((name) => `<img style="border-radius: 24px" src="data:image/png;base64,${image(name)}">`).join("")}`);
  await page.screenshot({ path: "docs/screenshot.png" });
}
await browser.close();
site.stop();
