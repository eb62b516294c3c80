import { board, playLine } from "../support/game.js";
import { startWrangler } from "../support/wrangler.js";
import { expect, test } from "../support/test.js";

const POLICY = /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'sha256-[^ ]+'; .*frame-ancestors 'none'$/;

test.use({ allowsPageErrors: true, serviceWorkers: "allow" });

/** The game plays, and markup that has found its way into the page does nothing. */
async function expectPolicy(page, root) {
  await playLine(page, root, "classic a1 a2 b1 b2 c1");
  await expect(board(page)).toHaveAttribute("data-result", "1");
  await page.evaluate(() => {
    window.refused = new Set();
    addEventListener("securitypolicyviolation", (event) => window.refused.add(event.effectiveDirective));
    const markup = `<script>window.ran = true</script><script src="data:text/javascript,window.ran = true"></script>
      <img src="missing.png" onerror="window.ran = true"><style>main { display: none }</style><iframe src="settings"></iframe>`;
    document.body.append(document.createRange().createContextualFragment(markup));
  });
  const refused = () => page.evaluate(() => [...window.refused].sort());
  await expect.poll(refused).toEqual(["frame-src", "script-src-attr", "script-src-elem", "style-src-elem"]);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect(board(page)).toBeVisible();
}

async function expectHeaders(page, root) {
  const assets = await page.locator("html").getAttribute("data-assets");
  for (const [path, status] of [["", 200], ["join/AAAA-BBBB", 200], ["no/page", 404], ["sw.js", 200], [`${assets}worker.js`, 200]]) {
    const answer = await fetch(root + path);
    expect({ status: answer.status, ...Object.fromEntries(answer.headers) }, path).toMatchObject({
      status,
      "cache-control": path.startsWith(assets) ? "max-age=31536000, immutable, no-transform" : "no-cache, no-transform",
      "content-security-policy": expect.stringMatching(POLICY),
      "cross-origin-opener-policy": "same-origin",
      "permissions-policy": expect.stringContaining("camera=()"),
      "referrer-policy": "no-referrer",
      "strict-transport-security": "max-age=31536000",
      "x-content-type-options": "nosniff",
      "x-frame-options": "DENY",
    });
  }
  expect((await fetch(`${root}${assets}ui_bg.wasm`)).headers.get("cache-control")).toMatch(/^max-age=31536000, immutable/);
  expect((await fetch(`${root}api/health`)).headers.get("x-content-type-options")).toBe("nosniff");
}

test("the page's own policy holds on a host that sends no headers", ({ page, site }) => expectPolicy(page, site.url));

test("one machine sends the policy and the security headers", async ({ page, edge }) => {
  await expectPolicy(page, edge.url);
  await expectHeaders(page, edge.url);
});

test("so does the configuration for Cloudflare, run locally by wrangler", async ({ page }, info) => {
  const { url, stop } = await startWrangler(info.outputPath("state"));
  try {
    await expectPolicy(page, url);
    await expectHeaders(page, url);
  } finally {
    await stop();
  }
});
