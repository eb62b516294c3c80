//! Splits the page's wasm where the route table says.

use std::path::Path;

use wasm_split_cli_support::{Options, transform};

use crate::{Result, read};

/// Leaves `ui.wasm` in the folder for wasm-bindgen, with the chunks and the script that loads them.
pub fn split(wasm: &Path, folder: &Path) -> Result<()> {
    let wasm = read(wasm)?;
    let main = folder.join("ui.wasm");
    let mut options = Options::new(&wasm);
    options.output_dir = folder;
    options.main_out_path = &main;
    options.main_module = "./ui.js";
    transform(options)?;
    Ok(())
}
