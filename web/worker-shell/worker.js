// Starts the Rust worker that this one is named after.
importScripts(`./${self.name}.js`);

// A rejected promise would go unnoticed; a reported error reaches the page's `error` listener.
wasm_bindgen({ module_or_path: `./${self.name}_bg.wasm` }).catch(reportError);
