//! Reading lines and files.

use std::io::{self, BufRead, Read, Write};
use std::path::Path;

use serde_json::{Value, json};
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

/// Answers each line of standard input with one of JSON, and returns whether all were good. Blank lines are passed over.
pub fn answer_each(answer: impl Fn(&str) -> Result<Value, String>) -> io::Result<bool> {
    let mut input = io::stdin().lock();
    let mut output = io::stdout().lock();
    let mut all_good = true;
    while let Some(line) = read_line(&mut input)? {
        let text = line.trim_start_matches('\u{feff}').trim();
        let is_cut = line.len() > MAX_LINE_BYTES;
        if text.is_empty() && !is_cut {
            continue;
        }
        let reply = answer(if is_cut { &line } else { text });
        all_good &= reply.is_ok();
        writeln!(
            output,
            "{}",
            reply.unwrap_or_else(|message| json!({ "error": message }))
        )?;
        output.flush()?;
    }
    Ok(all_good)
}

/// Names the file in its error.
pub fn about<T>(path: &Path, result: io::Result<T>) -> io::Result<T> {
    result.map_err(|error| io::Error::other(format!("{}: {error}", path.display())))
}

/// Gives each line of a file that is not blank to `take`, and names the line in any error.
pub fn each_line(path: &Path, mut take: impl FnMut(&str) -> Result<(), String>) -> io::Result<()> {
    let mut file = io::BufReader::new(about(path, std::fs::File::open(path))?);
    for number in 1.. {
        let Some(line) = about(path, read_line(&mut file))? else {
            break;
        };
        let line = line.trim_start_matches('\u{feff}').trim();
        if !line.is_empty() {
            about(
                path,
                take(line).map_err(|message| io::Error::other(format!("line {number}: {message}"))),
            )?;
        }
    }
    Ok(())
}
