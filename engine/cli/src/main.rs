//! The `throughline` command.

mod answers;
mod bench;
mod content;
mod doctrine;
mod fair;
mod import;
mod matches;
mod nodespace;
mod nodespace_tables;
mod review;
mod tuning;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use serde_json::Value;
use throughline_cli::{gomocup, input};
use throughline_rules::{Game, MODES};

use answers::{AnalyseOptions, BestOptions, SolveOptions, Threads};

/// In-a-row games from the command line.
///
/// `state`, `perft`, `best`, `solve`, `analyse` and `review` read game lines such as `gomoku-15 h8 i9` from standard input, and answer each
/// with one line of JSON.
#[derive(Parser)]
#[command(name = "throughline", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// A folder of fitted weights to use in place of those built in
    #[arg(long, global = true, value_name = "FOLDER")]
    weights: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// List the mode keys
    Modes,
    /// The seat to move, the result, the legal moves and Renju's foul points
    State,
    /// Count the move sequences of exactly DEPTH moves
    Perft { depth: u32 },
    /// A bot's move
    Best(BestOptions),
    /// The proved value of a position
    Solve(SolveOptions),
    /// The best few lines of a position, with their chances
    Analyse(AnalyseOptions),
    /// A grade for each move of a game, with each side's accuracy and the turning points
    Review,
    /// Print a game line for each game in a record file
    Import(import::Options),
    /// Play Gomoku, Renju or Caro by the Gomocup (Piskvork) engine protocol
    Gomocup(Threads),
    /// Time a fixed set of searches, and print their fingerprint
    Bench(bench::Options),
    /// Play paired games between two levels or engines
    Match(matches::Options),
    /// Print games of a level against itself, to train on
    SelfPlay(tuning::SelfPlayOptions),
    /// Vary the search's margins in self-play, to find better ones
    Tune(tuning::TuneOptions),
    /// Write self-play as batches of numbers, for the trainer to read
    Batches(tuning::BatchOptions),
    /// Make or check the pack of puzzles
    #[command(subcommand)]
    Puzzles(content::Puzzles),
    /// Play the journey's stages with bots
    #[command(subcommand)]
    Stages(content::Stages),
    /// Work out the answers to the lessons' exercises, and write them into their file
    Lessons { file: PathBuf },
    /// Simulate Nodespace, the territory game
    #[command(subcommand)]
    Nodespace(nodespace::Command),
    /// Measure how many simulated players the fair-play screen flags
    FairPlay(fair::Options),
    /// Make Connect Four's opening book
    Book {
        /// The file to write
        out: PathBuf,
    },
    /// Make the book of even openings for Swap2 and Renju
    Openings {
        /// The file to write
        out: PathBuf,
        /// For the longest search of each opening
        #[arg(long, default_value_t = 300_000, value_parser = clap::value_parser!(u64).range(1_000..))]
        nodes: u64,
    },
}

/// Returns whether all its input was good.
fn run(Cli { command, weights }: Cli) -> io::Result<bool> {
    weights.map(|folder| tuning::install(&folder)).transpose()?;
    match command {
        Command::Modes => MODES
            .iter()
            .try_for_each(|mode| writeln!(io::stdout(), "{}", mode.key))
            .map(|()| true),
        Command::State => answer_each_line(|game| Ok(answers::state(game))),
        Command::Perft { depth } => answer_each_line(|game| Ok(answers::perft(game, depth))),
        Command::Best(options) => answer_each_line(|game| answers::best(game, &options)),
        Command::Solve(options) => answer_each_line(|game| answers::solve(game, &options)),
        Command::Analyse(options) => answer_each_line(|game| answers::analyse(game, &options)),
        Command::Review => answer_each_line(|game| Ok(review::answer(game))),
        Command::Import(options) => import::run(&options),
        Command::Gomocup(Threads { threads }) => gomocup::serve(threads.into()).map(|()| true),
        Command::Bench(options) => bench::run(&options).map(|()| true),
        Command::Match(options) => matches::run(&options).map(|()| true),
        Command::SelfPlay(options) => tuning::self_play(&options).map(|()| true),
        Command::Tune(options) => tuning::tune(&options).map(|()| true),
        Command::Batches(options) => tuning::batches(&options).map(|()| true),
        Command::Puzzles(command) => content::puzzles(&command),
        Command::Stages(command) => content::stages(&command),
        Command::Lessons { file } => content::lessons(&file).map(|()| true),
        Command::Nodespace(command) => nodespace::run(&command),
        Command::FairPlay(options) => fair::run(&options).map(|()| true),
        Command::Openings { out, nodes } => tuning::openings(&out, nodes).map(|()| true),
        Command::Book { out } => tuning::book(&out).map(|()| true),
    }
}

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("throughline: {error}");
            ExitCode::FAILURE
        }
    }
}

fn answer_each_line(answer: impl Fn(&Game) -> Result<Value, String>) -> io::Result<bool> {
    input::answer_each(|line| answer(&line.parse::<Game>().map_err(|error| error.to_string())?))
}
