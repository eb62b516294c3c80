//! Gzipped copies, made once here so that a server never compresses while it has games to run.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use rayon::prelude::*;

use crate::{Files, Result};

pub const ENDING: &str = ".gz";
const PACKED_ALREADY: [&str; 3] = [".jpg", ".png", ".woff2"];
/// This also leaves out `server.txt`, which an operator may edit.
const LEAST_BYTES: usize = 1_000;

/// Zopfli's gzip is a few percent smaller, and too slow for anything larger than this.
const MOST_ZOPFLI_BYTES: usize = 1_100_000;

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    if bytes.len() <= MOST_ZOPFLI_BYTES {
        let mut packed = Vec::new();
        let options = zopfli::Options {
            iteration_count: 2.try_into()?,
            ..zopfli::Options::default()
        };
        zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut packed)?;
        return Ok(packed);
    }
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

/// What our server sends of a file.
pub fn served_size(site: &Files, path: &str) -> usize {
    site.get(&format!("{path}{ENDING}"))
        .or(site.get(path))
        .map_or(0, Vec::len)
}

pub fn copies(files: &Files) -> Result<Files> {
    let is_worth_it = |path: &str, bytes: &[u8]| {
        bytes.len() >= LEAST_BYTES && !path.starts_with('_') && !PACKED_ALREADY.iter().any(|end| path.ends_with(end))
    };
    let wanted = files.par_iter().filter(|(path, bytes)| is_worth_it(path, bytes));
    wanted
        .map(|(path, bytes)| Ok((format!("{path}{ENDING}"), gzip(bytes)?)))
        .collect()
}
