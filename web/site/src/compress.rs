//! Gzipped copies, made once here so that a server never compresses while it has games to run.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::{Files, Result};

pub const ENDING: &str = ".gz";
const PACKED_ALREADY: [&str; 3] = [".jpg", ".png", ".woff2"];
/// This also leaves out `server.txt`, which an operator may edit.
const LEAST_BYTES: usize = 1_000;

pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

pub fn copies(files: &Files) -> Result<Files> {
    let is_worth_it = |path: &str, bytes: &[u8]| {
        bytes.len() >= LEAST_BYTES && !path.starts_with('_') && !PACKED_ALREADY.iter().any(|end| path.ends_with(end))
    };
    let wanted = files.iter().filter(|(path, bytes)| is_worth_it(path, bytes));
    wanted
        .map(|(path, bytes)| Ok((format!("{path}{ENDING}"), gzip(bytes)?)))
        .collect()
}
