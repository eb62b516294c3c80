// Renews static/promo: the manifest's screenshots, and the cards that are shown with a shared link.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { DESKTOP, LAUNCH, PHONE } from "../support/browser.js";
import { SAMPLES, keyOf, playLine } from "../support/game.js";
import { presetSettings, settle } from "../support/look.js";
import { SEVERANCE, presetCareer } from "../support/nodespace.js";
import { startSite } from "../support/site.js";

const JPEG = { type: "jpeg", quality: 80 };
const DEVICES = { narrow: { viewport: PHONE, deviceScaleFactor: 2 }, wide: { viewport: DESKTOP } };

const [site, browser] = [await startSite(), await chromium.launch(LAUNCH)];
const open = (route) => (page) => page.goto(site.url + route);
const play = (key) => (page) => playLine(page, site.url, SAMPLES.find((line) => keyOf(line) === key));
const SCENES = {
  home: open(""),
  modes: open("modes"),
  gomoku: play("gomoku-13"),
  "connect-four": play("connect-four"),
  ultimate: play("ultimate"),
  contracts: (page) => presetCareer(page).then(() => page.goto(`${site.url}nodespace`)),
  deck: (page) => presetCareer(page).then(() => page.goto(`${site.url}nodespace/board?id=${SEVERANCE}`)),
};
const CARDS = {
  home: ["Throughline", "In-a-row games, from tic-tac-toe to Gomoku. Works offline.", "gomoku", "connect-four"],
  online: ["Your move", "Play in-a-row games online on Throughline, live or by mail.", "ultimate", "gomoku"],
  nodespace: ["Nodespace", "Take the network, node by node. A territory game on Throughline.", "contracts", "deck"],
};

async function shoot(device, scene, path) {
  const page = await browser.newPage(DEVICES[device]);
  await presetSettings(page, { graphics: "high" });
  await SCENES[scene](page);
  await settle(page);
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1500);
  for (const dismiss of (await page.locator(".notice .icon-button").all()).toReversed()) await dismiss.click();
  return page.screenshot({ ...JPEG, path }).finally(() => page.close());
}

async function card(name, [title, text, ...scenes]) {
  const phones = [];
  for (const scene of scenes) phones.push((await shoot("narrow", scene)).toString("base64"));
  const font = readFileSync("node_modules/@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2", "base64");
  const [canvas, ink] = name === "nodespace" ? ["#17140f", "#ffc061"] : ["#e4dcf8", "#352c4e"];
  const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
  await page.setContent(`
    <style>
      @font-face { font-family: Fredoka; font-weight: 300 700; src: url(data:font/woff2;base64,${font}) }
      body { display: flex; align-items: center; gap: 28px; height: 630px; margin: 0 56px 0 72px }
      body { background: ${canvas}; color: ${ink}; font: 36px/1.3 Fredoka }
      div { flex: 1 }
      h1 { margin: 16px 0; font-size: 80px; font-weight: 600 }
      svg { width: 112px; height: 112px }
      img { height: 530px; border-radius: 28px; box-shadow: 0 0 0 3px ${ink}33, 0 18px 40px #0003 }
    </style>
    <div>${readFileSync("static/icons/icon.svg")}<h1>${title}</h1>${text}</div>
    ${phones.map((picture) => `<img src="data:image/jpeg;base64,${picture}">`).join("")}`);
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ ...JPEG, path: `static/promo/card-${name}.jpg` });
}

for (const [, path, device, scene] of readFileSync("static/manifest.webmanifest", "utf8").matchAll(/"(promo\/(\w+)-(.+?)\.jpg)"/g)) {
  await shoot(device, scene, `static/${path}`);
}
for (const [name, contents] of Object.entries(CARDS)) await card(name, contents);
await browser.close();
site.stop();
