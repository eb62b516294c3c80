//! The `throughline` command.

mod answers;

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use serde_json::{Value, json};
use throughline_rules::{Game, LineError, MAX_LINE_BYTES, MODES};

use answers::BestOptions;

/// In-a-row games from the command line.
///
/// Every command but `modes` reads game lines such as `gomoku-15 h8 i9` from standard input, and answers each with
/// one line of JSON.
#[derive(Parser)]
#[command(name = "throughline", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the mode keys
    Modes,
    /// The seat to move, the result and the legal moves
    State,
    /// Count the move sequences of exactly DEPTH moves
    Perft { depth: u32 },
    /// A bot's move
    Best(BestOptions),
}

fn main() -> ExitCode {
    let all_good = match Cli::parse().command {
        Command::Modes => MODES.iter().try_for_each(|mode| writeln!(io::stdout(), "{}", mode.key)).map(|()| true),
        Command::State => answer_each_line(|game| Ok(answers::state(game))),
        Command::Perft { depth } => answer_each_line(|game| Ok(answers::perft(game, depth))),
        Command::Best(options) => answer_each_line(|game| answers::best(game, &options)),
    };
    match all_good {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("throughline: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Returns whether every line was good. Blank lines are passed over.
fn answer_each_line(answer: impl Fn(&Game) -> Result<Value, String>) -> io::Result<bool> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut all_good = true;
    while let Some(game) = read_game(&mut input)? {
        if game == Err(LineError::Empty) {
            continue;
        }
        let reply = game.map_err(|error| error.to_string()).and_then(|game| answer(&game));
        all_good &= reply.is_ok();
        writeln!(output, "{}", reply.unwrap_or_else(|message| json!({ "error": message })))?;
        output.flush()?;
    }
    Ok(all_good)
}

/// Holds no more than the longest allowed line in memory.
fn read_game(input: &mut impl BufRead) -> io::Result<Option<Result<Game, LineError>>> {
    let mut line = Vec::new();
    if input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.pop_if(|last| *last == b'\n').is_none() && line.len() > MAX_LINE_BYTES {
        input.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&line).parse()))
}
