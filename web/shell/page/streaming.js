// The build puts this in place of `WebAssembly.instantiateStreaming` in the script that loads the chunks, since the browser's
// own refuses a file that a host sends under another content type.

/**
 * @param {Response | Promise<Response>} source
 * @param {WebAssembly.Imports} imports
 */
async function instantiate(source, imports) {
  const response = await source;
  return response.headers.get("content-type") === "application/wasm"
    ? globalThis.WebAssembly.instantiateStreaming(response, imports)
    : WebAssembly.instantiate(await response.arrayBuffer(), imports);
}

export { instantiate as "WebAssembly.instantiateStreaming" };
