// Starts the Rust worker that this one is named after.

/** The smallest module that uses simd128: one function type, which takes a v128. */
const SIMD_PROBE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0);
const program = self.name === "ai-worker" && !WebAssembly.validate(SIMD_PROBE) ? "ai-worker-scalar" : self.name;

async function loadBindings() {
  importScripts(`./${program}.js`);
}

// The wasm is asked for first, so that it does not wait a round trip for its bindings. Either may fail, or both.
Promise.all([fetch(`./${program}_bg.wasm`), loadBindings()])
  .then(([wasm]) => wasm_bindgen({ module_or_path: wasm }))
  // A rejected promise would go unnoticed; a reported error reaches the page's `error` listener.
  .catch(reportError);
