// The bot's worker, driven directly from a page of the site, and the native command to compare it with.
import { askCommand } from "./command.js";

/** Opens a page that starts no worker of its own, and returns the address of the build's folder. */
export async function openBuild(page, siteUrl) {
  const html = await (await fetch(siteUrl)).text();
  const folder = new URL(html.match(/data-assets="([^"]*)"/)[1], siteUrl).href;
  await page.goto(`${folder}licences.txt`);
  return folder;
}

/** Runs in the browser. The few of the bot's messages that are needed here, as `throughline_protocol::wire` writes them. */
export function wire() {
  const number = (value) => (value < 128 ? [value] : [128 + (value % 128), ...number(value >> 7)]);
  const text = (ascii) => [...number(ascii.length), ...new TextEncoder().encode(ascii)];
  const [THINK, TERRITORY, CANCEL, REPLY, MASTER, NO_STYLE, SEED, NOT_SOLO] = [0, 2, 4, 1, 6, 0, 0, 0];
  return {
    think: (id, line, maxMs) => Uint8Array.of(THINK, id, ...text(line), MASTER, NO_STYLE, SEED, ...number(maxMs), NOT_SOLO),
    territory: (id, line) => Uint8Array.of(TERRITORY, id, ...text(line)),
    cancel: Uint8Array.of(CANCEL),
    readReply: ([kind, job, hasWord]) => kind === REPLY && { job, hasWord },
  };
}

/** The last line of `throughline bench`. */
export const nativeBench = (nodes, profile, vectors = "widest") =>
  JSON.parse(askCommand(["bench", "--nodes", String(nodes), "--vectors", vectors], [], profile).at(-1));

/** The same in a worker, by one of the two builds. Before it, the worker answers each of `lines` as Master. */
export function wasmBench(page, folder, program, nodes, lines = []) {
  const inWorker = async ({ folder, program, nodes, lines }, { think, readReply }) => {
    const report = self.postMessage.bind(self);
    const reply = () => new Promise((resolve) => (self.postMessage = (bytes) => readReply(bytes) && resolve(readReply(bytes))));
    const ready = new Promise((resolve) => (self.postMessage = resolve));
    const { fetch } = self;
    self.fetch = (path) => fetch(new URL(path, folder));
    self.importScripts(`${folder}${program}.js`);
    const bindings = new Function("return wasm_bindgen")();
    const { memory } = await bindings({ module_or_path: `${folder}${program}_bg.wasm` });
    await ready;
    for (const line of lines) {
      const answered = reply();
      self.onmessage({ data: think(1, line, 150) });
      if (!(await answered).hasWord) throw new Error(`no move for ${line}`);
    }
    await bindings.prepare_bench();
    const started = performance.now();
    const [fingerprint, total] = bindings.run_bench(nodes);
    report({
      fingerprint: fingerprint.toString(16).padStart(8, "0"),
      nodes: total,
      nodes_per_second: Math.round((1000 * total) / (performance.now() - started)),
      megabytes: memory.buffer.byteLength / 2 ** 20,
    });
  };
  const source = `(${inWorker})(${JSON.stringify({ folder, program, nodes, lines })}, (${wire})()).catch(reportError)`;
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
  const inPage = async (lines, { think, cancel, readReply }) => {
    const worker = new Worker("worker.js", { name: "ai-worker" });
    const reply = () => new Promise((resolve) => (worker.onmessage = ({ data }) => readReply(data) && resolve(readReply(data))));
    await new Promise((resolve) => (worker.onmessage = resolve));
    const results = [];
    for (const line of lines) {
      // This one has the weights downloaded.
      worker.postMessage(think(0, line, 0));
      await reply();
      worker.postMessage(think(1, line, 60_000));
      await new Promise((resolve) => setTimeout(resolve, Math.random() * 60));
      const started = performance.now();
      worker.postMessage(cancel);
      worker.postMessage(think(2, "classic a1 a2 b1 b2", 60_000));
      results.push({ job: (await reply()).job, ms: performance.now() - started });
    }
    worker.terminate();
    return results;
  };
  return page.evaluate(`(${inPage})(${JSON.stringify(lines)}, (${wire})())`);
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
