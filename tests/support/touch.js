// Fingers. The page takes a second tap that comes within 350 ms, and close by, for half of a double tap.
import { gap } from "./pace.js";

const APART_MS = 400;
const lastTaps = new WeakMap();

/** A tap that is meant by itself, however quickly the test gets to it. */
export async function tap(locator) {
  await gap((lastTaps.get(locator.page()) ?? 0) + APART_MS - Date.now());
  await locator.tap();
  lastTaps.set(locator.page(), Date.now());
}

/** Taps each point in turn. The events carry their own times, so a busy machine cannot stretch the gaps. */
export async function tapQuickly(page, points, apartMs) {
  await gap((lastTaps.get(page) ?? 0) + APART_MS - Date.now());
  const [session, began] = [await page.context().newCDPSession(page), Date.now()];
  for (const [count, { x, y }] of points.entries()) {
    await gap(began + count * apartMs - Date.now());
    const timestamp = (began + count * apartMs) / 1000;
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  }
  lastTaps.set(page, Date.now());
  await session.detach();
}

export async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function doubleTap(locator, apartMs) {
  const point = await centreOf(locator);
  await tapQuickly(locator.page(), [point, point], apartMs);
}
