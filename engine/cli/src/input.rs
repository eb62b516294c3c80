//! Reading lines and files.

use std::io::{self, BufRead, Read};
use std::path::Path;

use throughline_rules::MAX_LINE_BYTES;

/// A line that is too long for a game is cut just past that limit, so no more is ever held in memory.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.pop_if(|last| *last == b'\n').is_none() && line.len() > MAX_LINE_BYTES {
        input.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&line).into_owned()))
}

/// Names the file in its error.
pub fn about<T>(path: &Path, result: io::Result<T>) -> io::Result<T> {
    result.map_err(|error| io::Error::other(format!("{}: {error}", path.display())))
}

/// Gives each line of a file that is not blank to `take`, and names the line in any error.
pub fn each_line(path: &Path, mut take: impl FnMut(&str) -> Result<(), String>) -> io::Result<()> {
    let mut file = io::BufReader::new(about(path, std::fs::File::open(path))?);
    for number in 1.. {
        let Some(line) = about(path, read_line(&mut file))? else { break };
        let line = line.trim_start_matches('\u{feff}').trim();
        if !line.is_empty() {
            about(path, take(line).map_err(|message| io::Error::other(format!("line {number}: {message}"))))?;
        }
    }
    Ok(())
}
