// The library and a study's panels, walked through in any language.
import { expect } from "@playwright/test";
import { hop } from "./look.js";

const GAME = "(;GM[4]SZ[15]PB[Ada]PW[Bo]RE[B+];B[hh]C[The centre]LB[ii:A](;W[aa];B[ih];W[ac];B[jh];W[ae];B[oa])(;W[hg]))";
const SPOILED = "(;GM[4]SZ[15];B[hh];W[hh])";

/** Calls `look` with the name of each thing that it opens. */
export async function tourLibrary(page, site, look) {
  await hop(page, `${site.url}import`);
  await page.locator(".import-form textarea").fill(GAME + GAME.replace("Bo", "Cy") + SPOILED);
  await page.locator(".import-form .primary").click();
  await expect(page.locator(".import-result a")).toBeVisible();
  await look("an import with a fault");
  await page.locator(".import-result a").click();
  await expect(page.locator(".library-row")).toHaveCount(2);
  await look("a study's chapters");
  await page.locator(".library-row a").first().click();
  await page.locator(".tree .move").first().click();
  await look("a chapter");

  const [address, shelves] = [page.url(), page.locator(".shelf.icons")];
  const noteTools = await shelves.last().locator(".tool").all();
  const openers = [...noteTools.slice(0, 2), ...(await shelves.first().locator(".tool").all())];
  for (const opener of openers) {
    const name = await opener.innerText();
    await opener.click();
    await look(name);
    await hop(page, `${site.url}library`);
    await expect(page.locator(".mode-card").first()).toBeVisible();
    await hop(page, address);
  }
  await hop(page, `${site.url}library`);
  await look("the shelves");
}
