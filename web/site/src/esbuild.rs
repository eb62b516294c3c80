//! Bundling and minifying CSS, by esbuild.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::Result;

/// Imports are inlined, from the repository's root. The addresses of pictures and fonts stay as they are written, and so
/// are from the site's `css` folder.
pub fn css(source: &str) -> Result<String> {
    let mut esbuild = Command::new("esbuild")
        .args([
            "--loader=css",
            "--bundle",
            "--minify",
            "--external:*.svg",
            "--external:*.woff2",
            "--log-level=warning",
        ])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .map_err(|error| format!("esbuild: {error}"))?;
    esbuild
        .stdin
        .take()
        .ok_or("esbuild has no input")?
        .write_all(source.as_bytes())?;
    let output = esbuild.wait_with_output()?;
    if !output.status.success() {
        return Err("esbuild could not read a stylesheet".into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
