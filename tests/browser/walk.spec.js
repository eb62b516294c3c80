import { ROUTES } from "../support/look.js";
import { LOST, MARATHON, SEVERANCE, WON, presetCareer } from "../support/nodespace.js";
import { expect, test } from "../support/test.js";
import { walk } from "../support/walk.js";

test.use({ serviceWorkers: "allow" });

/** `./dev walk` sets these. */
const [seed, actions] = [Number(process.env.WALK_SEED ?? 1), Number(process.env.WALK_ACTIONS ?? 300)];

/** Screens that no bare route opens. */
const DEEPER = [
  "nodespace/briefing?id=encirclement-3-7",
  ...[SEVERANCE, MARATHON].map((id) => `nodespace/board?id=${id}`),
  ...[LOST, WON].map((id) => `nodespace/debrief?id=${id}`),
  "analysis?game=classic+a1+a2+b2+c3+b1+c1+b3&view=review",
  "lessons?id=powers",
  "play/grid-6?vs=bot&level=2&clock=blitz",
];

test.use({ hasTouch: true, edgeVariables: { SIGN_UPS_PER_HOUR: "1000", BACKFILL_SECONDS: "1" } });

test("a random walk meets no panic and no dead end", async ({ page, edge }) => {
  test.setTimeout(test.info().timeout + actions * 2_000);
  await presetCareer(page);
  const routes = [...ROUTES.filter((route) => !/^(new|custom)\//.test(route) || route.endsWith("/powers")), ...DEEPER];
  const visits = await walk(page, edge.url, { seed, actions, routes });
  console.log(`${actions} actions of seed ${seed} on ${Object.keys(visits).length} screens: ${JSON.stringify(visits)}`);
  expect(Object.keys(visits).length).toBeGreaterThan(8);
});
