export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };

/** `./dev` sets CHROMIUM. */
export const LAUNCH = { executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic"] };

/** Waits until the service worker holds the whole build and controls the page. */
export async function offlineReady(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Headless pages are always visible, so this says otherwise the way the browser would. */
export async function setHidden(page, hidden) {
  await page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}
