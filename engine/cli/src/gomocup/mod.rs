//! Master as an engine for Gomocup's managers, and for Yixin-Board, which adds commands that begin with `YX`.

mod commands;
mod pace;
pub mod point;
pub mod settings;
mod swap2;
mod table;

use std::io::{self, Write};

use crate::threads::MOST_THREADS;
use commands::Commands;
use table::Table;

/// What to say to a command, if anything, or why it is refused.
type Reply = Result<Option<String>, String>;

/// Speaks the protocol on standard input and output, until `END`. A manager can change the number of threads.
pub fn serve(threads: usize) -> io::Result<()> {
    let mut commands = Commands::from_standard_input();
    let mut output = io::stdout().lock();
    let mut table = Table::default();
    table.settings.threads = threads;
    while let Some(line) = commands.next_line()? {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let command = command.to_ascii_uppercase();
        table.settings.is_for_yixin |= command.starts_with("YX");
        let stones = match command.as_str() {
            "END" => break,
            "BOARD" | "YXBOARD" | "SWAP2BOARD" => commands.lines_until_done()?,
            _ => Ok(Vec::new()),
        };
        let reply = stones.and_then(|stones| obey(&command, rest.trim(), &stones, &mut table, &mut commands));
        if let Some(text) = reply.unwrap_or_else(|message| Some(format!("ERROR {message}"))) {
            writeln!(output, "{text}")?;
            output.flush()?;
        }
    }
    Ok(())
}

fn obey(command: &str, rest: &str, stones: &[String], table: &mut Table, commands: &mut Commands) -> Reply {
    let done = |()| "OK".to_owned();
    let reply = match command {
        "INFO" => {
            table.settings.note(rest);
            return Ok(None);
        }
        "YXBOARD" => return table.set_up(stones).map(|()| None),
        // No search is running.
        "YXSTOP" => return Ok(None),
        "YXHASHCLEAR" => {
            table.forget();
            return Ok(None);
        }
        "ABOUT" => Ok(format!(
            r#"name="Throughline", version="{}""#,
            env!("CARGO_PKG_VERSION")
        )),
        "YXSHOWINFO" => Ok(format!("MESSAGE INFO MAX_THREAD_NUM {MOST_THREADS}")),
        "START" | "RECTSTART" => {
            let (width, height) = rest.split_once([',', ' ']).unwrap_or((rest, rest));
            table.start(width, height).map(done)
        }
        "RESTART" => table.restart().map(done),
        "TAKEBACK" => table.take_back(rest).map(done),
        "PLAY" => table.place(rest, true).map(|()| rest.to_owned()),
        "BEGIN" => table.reply(commands),
        "TURN" => table.turn(rest, commands),
        "BOARD" => table.set_up(stones).and_then(|()| table.reply(commands)),
        "YXSHOWFORBID" => table.forbidden(),
        "SWAP2BOARD" => swap2::answer(table, stones, commands),
        "YXSWAP2STEP1" => swap2::answer_yixin(table, 0, commands),
        "YXSWAP2STEP2" => swap2::answer_yixin(table, 3, commands),
        "YXSWAP2STEP3" => swap2::answer_yixin(table, 5, commands),
        _ => Ok("UNKNOWN command".to_owned()),
    };
    reply.map(Some)
}
