// Every art style on every kind of board: light, dark, and each with the colour removed. It renews the README's copy.
import { chromium } from "@playwright/test";
import { LAUNCH, PHONE } from "../support/browser.js";
import { BOARD_SAMPLES, STYLES, analysisOf, changeSettings, hop, settle } from "../support/look.js";
import { startSite } from "../support/site.js";

const site = await startSite();
const browser = await chromium.launch(LAUNCH);
const page = await browser.newPage({ viewport: { ...PHONE, height: 420 }, bypassCSP: true });
await page.goto(site.url);
await settle(page);
await page.addStyleTag({
  content: ".window { block-size: 340px !important } .status, .tools, .notes, .controls { display: none !important }",
});

async function row(art, scheme) {
  await changeSettings(page, { art, scheme });
  const pictures = [];
  for (const line of BOARD_SAMPLES) {
    await hop(page, site.url + analysisOf(line));
    await settle(page);
    await page.waitForTimeout(200);
    pictures.push((await page.screenshot()).toString("base64"));
  }
  return pictures;
}

async function sheet(path, rows, { width = 300, filter = "none" } = {}) {
  const sheet = await browser.newPage({ viewport: { width: width * rows[0].length, height: 100 } });
  const images = rows.flat().map((picture) => `<img width="${width}" src="data:image/png;base64,${picture}">`);
  await sheet.setContent(`<body style="display: flex; flex-wrap: wrap; margin: 0; filter: ${filter}">${images.join("")}`);
  await sheet.screenshot({ path, fullPage: true });
}

const rows = { light: [], dark: [] };
for (const scheme of Object.keys(rows)) {
  for (const art of STYLES) rows[scheme].push(await row(art, scheme));
  await sheet(`test-results/pictures/styles-${scheme}.png`, rows[scheme]);
  await sheet(`test-results/pictures/styles-${scheme}-grey.png`, rows[scheme], { filter: "grayscale()" });
}
// A column for each style, every other one dark.
const columns = STYLES.map((_, index) => rows[index > 0 && index % 2 === 0 ? "dark" : "light"][index]);
await sheet("docs/styles.jpg", BOARD_SAMPLES.map((_, board) => columns.map((column) => column[board])), { width: 150 });

await browser.close();
site.stop();
