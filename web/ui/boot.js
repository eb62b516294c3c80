// Inlined in every page: finds the site's root, starts the wasm, and owns the screens for when the wasm cannot run.
(() => {
  const html = document.documentElement;
  const { root: givenRoot, page, assets } = html.dataset;

  /**
   * @param {"load-failed" | "crashed"} id
   * @param {unknown} error
   */
  function showFailure(id, error) {
    const template = document.getElementById(id);
    if (!(template instanceof HTMLTemplateElement)) return;
    document.body.replaceChildren(template.content);
    document.querySelector("pre")?.append(String(error));
    document.querySelector("button")?.addEventListener("click", () => location.reload());
    document.querySelector("button")?.focus();
  }

  /** The wasm's state cannot be trusted after anything is thrown through it. @param {unknown} error */
  function watchForCrash(error) {
    if (error instanceof Error && /wasm/.test(error.stack ?? "")) showFailure("crashed", error);
  }

  function applySchemeBeforePaint() {
    try {
      html.dataset.scheme = JSON.parse(localStorage.getItem("throughline.profile") ?? "{}").scheme?.value ?? "system";
    } catch {
      html.dataset.scheme = "system";
    }
  }

  /** A page knows its own route, so the root is what comes before it. A fallback page has to look for the root. */
  async function findRoot() {
    if (givenRoot) return givenRoot;
    const path = location.pathname.replace(/index\.html$/, "").replace(/\/?$/, "/");
    if (page && path.endsWith(`/${page}/`)) return location.origin + path.slice(0, -page.length - 1);
    const folders = [...path.matchAll(/\//g)].map(({ index }) => location.origin + path.slice(0, index + 1));
    for (const folder of folders.slice(0, -1)) {
      // A host that answers everything with this page answers this too, but not with a script.
      const answer = await fetch(`${folder}${assets}worker.js`, { method: "HEAD" });
      if (answer.ok && answer.headers.get("content-type")?.includes("javascript")) return folder;
    }
    return location.origin + path;
  }

  /** @param {string} href */
  function loadStyle(href) {
    return new Promise((onload, reject) => {
      const onerror = () => reject(new Error(`${href} did not load`));
      document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
    });
  }

  async function start() {
    const root = await findRoot();
    document.querySelector("base")?.setAttribute("href", root);
    for (const link of document.querySelectorAll("link")) link.href = root + link.getAttribute("href");
    const folder = root + assets;
    const [wasm, script] = await Promise.all([
      fetch(`${folder}ui_bg.wasm`),
      import(`${folder}ui.js`),
      loadStyle(`${folder}css/app.css`),
    ]);
    await script.default({ module_or_path: wasm });
  }

  applySchemeBeforePaint();
  addEventListener("error", (event) => watchForCrash(event.error));
  addEventListener("unhandledrejection", (event) => watchForCrash(event.reason));
  addEventListener("app-panicked", (event) => showFailure("crashed", /** @type {CustomEvent} */ (event).detail));
  // The offer can come before the wasm is there to hear it.
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    Object.assign(window, { installOffer: event });
  });
  start().catch((error) => showFailure("load-failed", error));
})();
