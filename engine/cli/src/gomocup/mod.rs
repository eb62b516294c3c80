//! The `gomocup` command: Master as an engine for Gomocup's managers. Freestyle and exact five are played.

pub mod point;
mod table;

use std::io::{self, BufRead, Write};

use crate::input::read_line;
use table::Table;

pub fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut table = Table::default();
    while let Some(line) = read_line(&mut input)? {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let done = |()| "OK".to_owned();
        let reply = match (command.to_ascii_uppercase().as_str(), rest.trim()) {
            ("", _) => continue,
            ("END", _) => break,
            ("INFO", setting) => {
                table.note(setting);
                continue;
            }
            ("ABOUT", _) => Ok(format!(
                r#"name="Throughline", version="{}""#,
                env!("CARGO_PKG_VERSION")
            )),
            ("START", side) => table.start(side, side).map(done),
            ("RECTSTART", sides) => {
                let (width, height) = sides.split_once(',').unwrap_or((sides, ""));
                table.start(width, height).map(done)
            }
            ("RESTART", _) => table.restart().map(done),
            ("TAKEBACK", point) => table.take_back(point).map(done),
            ("PLAY", point) => table.place(point, true).map(|()| point.to_owned()),
            ("BEGIN", _) => table.reply(),
            ("TURN", point) => table.turn(point),
            ("BOARD", _) => read_board(&mut input, &mut table)?.and_then(|()| table.reply()),
            _ => Ok("UNKNOWN command".to_owned()),
        };
        writeln!(output, "{}", reply.unwrap_or_else(|message| format!("ERROR {message}")))?;
        output.flush()?;
    }
    Ok(())
}

/// Reads up to `DONE` even past a bad stone, which leaves the table as it was.
fn read_board(input: &mut impl BufRead, table: &mut Table) -> io::Result<Result<(), String>> {
    let mut fresh = table.clone();
    let mut result = fresh.restart();
    while let Some(line) = read_line(input)? {
        match line.trim().rsplit_once(',').map(|(point, owner)| (point, owner.trim())) {
            None if line.trim().is_empty() => {}
            None if line.trim().eq_ignore_ascii_case("DONE") => return Ok(result.map(|()| *table = fresh)),
            Some((point, owner @ ("1" | "2"))) => result = result.and_then(|()| fresh.place(point, owner == "1")),
            _ => result = result.and(Err("a stone is X,Y,1 or X,Y,2".to_owned())),
        }
    }
    Ok(Err("the board has no DONE".to_owned()))
}
