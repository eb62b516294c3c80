//! What each command says about one game.

use std::io::{self, Write};

use clap::Args;
use serde_json::{Value, json};
use throughline_ai::{Aids, Analysis, Line, Lines, Margins, SharedTable, Solver};
use throughline_cli::bot::Bot;
use throughline_cli::threads::{Limits, MOST_THREADS};
use throughline_rules::notation::cell_name;
use throughline_rules::{Game, Outcome, Seat, Style};

/// A few seconds' worth.
const USUAL_ANALYSIS_NODES: u64 = 2_000_000;

#[derive(Args)]
pub struct Threads {
    /// Search on this many threads
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=i64::from(MOST_THREADS)))]
    pub threads: u16,
}

impl Threads {
    fn within(&self, ms: Option<u64>) -> Limits {
        Limits {
            ms,
            threads: self.threads.into(),
        }
    }
}

#[derive(Args)]
pub struct BestOptions {
    /// From 1 (Beginner) to 6 (Master)
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u8).range(1..=6))]
    level: u8,
    /// A habit: copycat, blocker, centre, rusher, trapper or announcer
    #[arg(long, value_parser = |word: &str| Style::from_word(word).ok_or("there is no such style"))]
    style: Option<Style>,
    /// Chooses among equally good moves
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Search at most this many nodes, in place of the level's budget
    #[arg(long)]
    nodes: Option<u64>,
    /// Search at most this many milliseconds, in place of the level's budget
    #[arg(long)]
    ms: Option<u64>,
    #[command(flatten)]
    threads: Threads,
    /// Changes to the search's margins, as `tune` prints them
    #[arg(long, value_name = "NAME=VALUE,…")]
    margins: Option<String>,
}

#[derive(Args)]
pub struct AnalyseOptions {
    /// How many of the best moves to give a line for
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u16).range(1..))]
    lines: u16,
    /// Search at most this many nodes. With no budget, it gets 2 million
    #[arg(long)]
    nodes: Option<u64>,
    /// Search at most this many milliseconds
    #[arg(long)]
    ms: Option<u64>,
    /// Print each deeper result as it comes. With no budget, go on until all lines are proved or you press Ctrl-C
    #[arg(long)]
    live: bool,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Args)]
pub struct SolveOptions {
    /// Search at most this many nodes. With no budget, a game that is not solved outright gets 20 million
    #[arg(long)]
    nodes: Option<u64>,
    /// Search at most this many milliseconds
    #[arg(long)]
    ms: Option<u64>,
    /// Do without Connect Four's opening book
    #[arg(long)]
    no_book: bool,
    #[command(flatten)]
    threads: Threads,
}

pub fn state(game: &Game) -> Value {
    let legal: Vec<String> = game.legal_moves().into_iter().map(|played| game.word(played)).collect();
    let forbidden = game
        .position()
        .forbidden()
        .into_iter()
        .filter(|_| game.outcome().is_none());
    let forbidden: Vec<String> = forbidden.map(|cell| cell_name(game.setup().shape, cell)).collect();
    json!({
        "to_move": game.to_move().map(Seat::number),
        "result": game.outcome().map(Outcome::word),
        "legal": legal,
        "forbidden": forbidden,
    })
}

pub fn perft(game: &Game, depth: u32) -> Value {
    let nodes = if game.outcome().is_some() {
        u64::from(depth == 0)
    } else {
        game.position().perft(depth)
    };
    json!({ "nodes": nodes })
}

pub fn best(game: &Game, options: &BestOptions) -> Result<Value, String> {
    let changed = options
        .margins
        .as_deref()
        .and_then(|changes| Some(Margins::of_master(game)?.changed(changes)));
    let bot = Bot {
        nodes: options.nodes,
        limits: options.threads.within(options.ms),
        aids: Aids {
            table: None,
            margins: changed.transpose()?,
        },
        ..Bot::new(options.level, options.style)
    };
    let thought = bot.think(game, options.seed)?;
    let mut answer = json!({ "move": game.word(thought.search.answer()), "nodes": thought.nodes });
    if let Some(plies) = thought
        .search
        .forced_win()
        .filter(|_| options.style == Some(Style::Announcer))
    {
        answer["wins_in"] = plies.into();
    }
    Ok(answer)
}

pub fn solve(game: &Game, options: &SolveOptions) -> Result<Value, String> {
    let nodes = options
        .nodes
        .or(options.ms.map(|_| u64::MAX))
        .unwrap_or_else(|| Solver::usual_nodes(game));
    let limits = options.threads.within(options.ms);
    let table = (limits.threads > 1).then(|| SharedTable::new(nodes, limits.threads));
    let start = |_| Solver::sharing(game, limits.share(nodes), !options.no_book, table.clone());
    let solvers = limits.run(game, start, Solver::advance, |_| false)?;
    let verdicts = solvers.iter().rev().map(Solver::verdict);
    let verdict = verdicts.max_by_key(|verdict| (verdict.value.is_some(), verdict.plies.is_some()));
    let verdict = verdict.ok_or("the game is over")?;
    let value = verdict
        .value
        .map_or("unknown", |value| ["win", "draw", "loss"][value as usize]);
    let nodes: u64 = solvers.iter().map(Solver::nodes).sum();
    Ok(json!({ "value": value, "plies": verdict.plies, "move": game.word(verdict.best), "nodes": nodes }))
}

pub fn analyse(game: &Game, options: &AnalyseOptions) -> Result<Value, String> {
    let is_open_ended = options.ms.is_some() || options.live;
    let nodes = options
        .nodes
        .unwrap_or(if is_open_ended { u64::MAX } else { USUAL_ANALYSIS_NODES });
    let limits = options.threads.within(options.ms);
    let table = SharedTable::new(nodes, limits.threads);
    let written = |Lines { depth, lines }: &Lines| {
        let line = |Line { moves, worth, plies }: &Line| {
            let moves = Vec::from_iter(moves.iter().map(|&played| game.word(played)));
            json!({ "moves": moves, "chances": f64::from(worth.percent()) / 100.0, "plies": plies })
        };
        json!({ "depth": depth, "lines": Vec::from_iter(lines.iter().map(line)) })
    };
    let mut told = Lines::default();
    // Nobody is reading any more if it cannot be written.
    let tell_news = |analysis: &Analysis| {
        let news = Some(analysis).filter(|_| options.live).map(Analysis::lines);
        news.filter(|lines| lines.depth > 0 && *lines != told)
            .is_some_and(|lines| {
                told = lines;
                writeln!(io::stdout(), "{}", written(&told)).is_err()
            })
    };
    let start = |_| Analysis::new(game, options.lines.into(), limits.share(nodes), &table);
    let analyses = limits.run(game, start, Analysis::advance, tell_news)?;
    let proofs = |all: &Lines| all.lines.iter().filter(|line| line.plies.is_some()).count();
    let furthest = analyses
        .iter()
        .rev()
        .map(Analysis::lines)
        .max_by_key(|all| (proofs(all), all.depth > 0, all.lines.len(), all.depth));
    Ok(written(&furthest.unwrap_or_default()))
}
