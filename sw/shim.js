// A service worker's listeners must exist on first evaluation, so the Rust starts at once, from bytes in this script.
// If it cannot start, installing fails, and a worker that is already installed leaves every request to the network.
const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

function start() {
  try {
    wasm_bindgen.initSync({ module: Uint8Array.from(atob(WASM_BASE64), (character) => character.charCodeAt(0)) });
    return new wasm_bindgen.Build(BUILD_ID, BUILD_FILES);
  } catch (error) {
    reportError(error);
    return undefined;
  }
}

const build = start();

scope.addEventListener("install", (event) => {
  event.waitUntil(build?.install() ?? Promise.reject(new Error("the service worker's wasm did not start")));
});
scope.addEventListener("activate", (event) => event.waitUntil(build?.activate() ?? Promise.resolve()));
scope.addEventListener("fetch", (event) => build?.answer(event));
scope.addEventListener("push", (event) => event.waitUntil(build?.show(event.data?.text() ?? "") ?? Promise.resolve()));
scope.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(build?.open(event.notification.data ?? "") ?? Promise.resolve());
});
scope.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(scope.skipWaiting());
});
