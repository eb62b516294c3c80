// What the build supplies to the two hand-written worker scripts.
declare const BUILD_ID: string;
declare const BUILD_FILES: string;
declare const WASM_BASE64: string;

declare function wasm_bindgen(options: { module_or_path: Response }): Promise<unknown>;

declare namespace wasm_bindgen {
  function initSync(options: { module: Uint8Array }): unknown;

  class Build {
    constructor(id: string, files: string);
    install(): Promise<unknown>;
    activate(): Promise<unknown>;
    show(message: string): Promise<unknown>;
    open(path: string): Promise<unknown>;
    answer(event: FetchEvent): void;
  }
}
