// The bot's worker, driven directly from a page of the site, and the native command to compare it with.
import { askCommand } from "./command.js";

/** Opens a page that starts no worker of its own, and returns the address of the build's folder. */
export async function openBuild(page, siteUrl) {
  const html = await (await fetch(siteUrl)).text();
  const folder = new URL(html.match(/data-assets="([^"]*)"/)[1], siteUrl).href;
  await page.goto(`${folder}licences.txt`);
  return folder;
}

/** The last line of `throughline bench`. */
export const nativeBench = (nodes, profile) => JSON.parse(askCommand(["bench", "--nodes", String(nodes)], [], profile).at(-1));

/** The same in a worker, by one of the two builds. Before it, the worker answers each of `lines` as Master. */
export function wasmBench(page, folder, program, nodes, lines = []) {
  const inWorker = async ({ folder, program, nodes, lines }) => {
    const report = self.postMessage.bind(self);
    const reply = () => new Promise((resolve) => (self.postMessage = resolve));
    const ready = reply();
    self.importScripts(`${folder}${program}.js`);
    const bindings = new Function("return wasm_bindgen")();
    const { memory } = await bindings({ module_or_path: `${folder}${program}_bg.wasm` });
    await ready;
    for (const line of lines) {
      const answered = reply();
      self.onmessage({ data: JSON.stringify({ Think: { id: 1, line, level: 6, seed: 0, max_ms: 150 } }) });
      if (!JSON.parse(await answered).Reply.word) throw new Error(`no move for ${line}`);
    }
    const started = performance.now();
    const [fingerprint, total] = bindings.run_bench(nodes);
    report({
      fingerprint: fingerprint.toString(16).padStart(8, "0"),
      nodes: total,
      nodes_per_second: Math.round((1000 * total) / (performance.now() - started)),
      megabytes: memory.buffer.byteLength / 2 ** 20,
    });
  };
  const source = `(${inWorker})(${JSON.stringify({ folder, program, nodes, lines })}).catch(reportError)`;
  return page.evaluate(async (source) => {
    const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
    return new Promise((resolve, reject) => {
      worker.onmessage = (event) => resolve(event.data);
      worker.onerror = (event) => reject(new Error(event.message));
    }).finally(() => worker.terminate());
  }, source);
}

/**
 * Cancels Master in the middle of each line, and asks for a move that needs no search. Gives the job that each reply was
 * for, 2 being the new one, and how long it took to come.
 */
export function cancelEach(page, lines) {
  return page.evaluate(async (lines) => {
    const worker = new Worker("worker.js", { name: "ai-worker" });
    const message = () => new Promise((resolve) => (worker.onmessage = (event) => resolve(JSON.parse(event.data))));
    const think = (id, line) => worker.postMessage(JSON.stringify({ Think: { id, line, level: 6, seed: 0, max_ms: 60_000 } }));
    await message();
    const results = [];
    for (const line of lines) {
      think(1, line);
      await new Promise((resolve) => setTimeout(resolve, Math.random() * 60));
      const started = performance.now();
      worker.postMessage(JSON.stringify("Cancel"));
      think(2, "classic a1 a2 b1 b2");
      results.push({ job: (await message()).Reply.job, ms: performance.now() - started });
    }
    worker.terminate();
    return results;
  }, lines);
}

/** Positions on which Master thinks for a long time, one for each kind of search. */
export const LONG_THOUGHTS = [
  "gomoku-15 h8 i9",
  "gomoku-pro",
  "pente g7 h7",
  "ultimate e5",
  "gravity 4",
  "connect-four 1 1 7 7",
  "qubic a1.1",
  "order-chaos",
  "quantum a2-b1",
  "wild-4",
  "misere,size=20,run=5",
];
