//! The commands that make the bots' data: `self-play`, `tune`, `batches`, `book` and `openings`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use indicatif::ProgressBar;
use throughline_ai::fitting::compile_book;
use throughline_ai::{Level, Margins};
use throughline_cli::input::{about, each_line};
use throughline_rules::{Game, Rng, Setup};
use throughline_tuning::batch;
use throughline_tuning::book::BookMaker;
use throughline_tuning::lessons::Lessons;
use throughline_tuning::pupil::Pupil;
use throughline_tuning::self_play::{self, Player};
use throughline_tuning::spsa::{Spsa, play_pair};

const MASTER: u8 = 6;
const SWAP2_PROPOSALS: usize = 50;
/// More than any game's search gets through in a microsecond.
const MOST_NODES_IN_A_MICROSECOND: u64 = 4;

#[derive(Args)]
pub struct SelfPlayOptions {
    /// The setups to take in turn, such as `gomoku-15` or `grid-9,exact=true`
    #[arg(required = true)]
    setups: Vec<Setup>,
    #[arg(long, default_value_t = 1_000)]
    games: usize,
    /// Level 2 needs no weights, so it can start a model from nothing. Level 6 uses the large networks
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..=6))]
    level: u8,
    /// For each move
    #[arg(long, default_value_t = 5_000)]
    nodes: u64,
    /// After each game from a random start, up to this many of the games leave it midway, by other likely moves
    #[arg(long, default_value_t = 0)]
    branches: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(Args)]
pub struct TuneOptions {
    /// The setups to take in turn. It starts from the margins of the first
    #[arg(required = true)]
    setups: Vec<Setup>,
    #[arg(long, default_value_t = 5_000)]
    pairs: u32,
    /// Microseconds for each move
    #[arg(long, default_value_t = 3_000)]
    micros: u32,
    /// How far a won pair moves each margin at first, in its own steps. It falls to nothing by the end
    #[arg(long, default_value_t = 0.02)]
    rate: f64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(Args)]
pub struct BatchOptions {
    /// A small model such as `pente`, or a large network such as `large-gomoku`
    model: Pupil,
    /// Files from `self-play`
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// How many times to go through them
    #[arg(long, default_value_t = 1)]
    epochs: u32,
}

/// A model with no file in the folder keeps its built-in weights.
pub fn install(folder: &Path) -> io::Result<()> {
    about(folder, fs::read_dir(folder))?;
    for pupil in Pupil::all() {
        let path = folder.join(pupil.name()).with_extension("net");
        if path.exists() {
            about(
                &path,
                fs::read(&path).and_then(|file| pupil.install(&file).map_err(io::Error::other)),
            )?;
        }
    }
    Ok(())
}

/// It plays the best move that it finds, since the random starts are variety enough.
fn player(level: u8, nodes: u64) -> io::Result<Player> {
    let level = Level::numbered(level).ok_or_else(|| io::Error::other("there is no such level"))?;
    Ok(Player {
        level: Level {
            nodes,
            margin: -1,
            ..level
        },
        time: None,
        margins: None,
    })
}

pub fn self_play(options: &SelfPlayOptions) -> io::Result<()> {
    let player = player(options.level, options.nodes)?;
    let mut rng = Rng::new(options.seed);
    let progress = ProgressBar::new(options.games as u64);
    let mut left = options.games;
    for setup in options.setups.iter().cycle() {
        let Some(most_branches) = left.checked_sub(1) else {
            break;
        };
        let family = self_play::family(setup, player, options.branches.min(most_branches), &mut rng);
        for record in family.map_err(io::Error::other)? {
            writeln!(io::stdout(), "{record}")?;
            progress.inc(1);
            left -= 1;
        }
    }
    Ok(())
}

/// Prints the games as `self-play` does, since they are as good to train on, and the margins on standard error.
pub fn tune(options: &TuneOptions) -> io::Result<()> {
    let player = Player {
        time: Some(Duration::from_micros(options.micros.into())),
        ..player(MASTER, u64::from(options.micros) * MOST_NODES_IN_A_MICROSECOND)?
    };
    let empty = Game::new(options.setups[0].clone()).map_err(io::Error::other)?;
    let mut spsa = Spsa::new(Margins::of_master(&empty).ok_or_else(|| io::Error::other("that game has no search"))?);
    let mut rng = Rng::new(options.seed);
    let pairs = (0..options.pairs).zip(options.setups.iter().cycle());
    for (pair, setup) in ProgressBar::new(options.pairs.into()).wrap_iter(pairs) {
        let opening = self_play::start(setup, player.level, &mut rng).map_err(io::Error::other)?;
        let mut games = Vec::new();
        spsa.step(
            options.rate * (1.0 - f64::from(pair) / f64::from(options.pairs)),
            &mut rng,
            |margins, rng| {
                let (records, lead) = play_pair(&opening, player, margins, rng);
                games.extend(records);
                lead
            },
        );
        games.iter().try_for_each(|game| writeln!(io::stdout(), "{game}"))?;
    }
    writeln!(io::stderr(), "{}", spsa.best())
}

pub fn batches(options: &BatchOptions) -> io::Result<()> {
    let mut lessons = Lessons::default();
    for path in &options.files {
        each_line(path, |line| line.parse().map(|record| lessons.add(record)))?;
    }
    batch::send_all(options.model, &lessons, options.epochs, &mut io::stdout().lock())
}

pub fn book(out: &Path) -> io::Result<()> {
    let spinner = ProgressBar::new_spinner();
    let book = compile_book(&mut |entries| spinner.set_message(format!("{entries} entries")));
    spinner.finish();
    about(out, fs::write(out, book))
}

pub fn openings(out: &Path, nodes: u64) -> io::Result<()> {
    let spinner = ProgressBar::new_spinner();
    let mut book = String::new();
    let maker = BookMaker {
        nodes,
        proposals: SWAP2_PROPOSALS,
    };
    maker.make(&mut |game| {
        book += &format!("{game}\n");
        spinner.set_message(game.to_string());
    });
    spinner.finish_and_clear();
    about(out, fs::write(out, book))
}
