//! The commands that make and check the solo game's content.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Subcommand;
use throughline_mining::puzzles::{self, RECIPES};
use throughline_mining::{lessons, on_all_cores, plain, stages, themes};
use throughline_solo::journey::{Journey, Stage};
use throughline_solo::puzzle::{Listed, Pack, Puzzle};

#[derive(Subcommand)]
pub enum Puzzles {
    /// Mine the pack from games between bots, and print it
    Make {
        /// Only this mode's puzzles
        #[arg(long)]
        mode: Option<String>,
    },
    /// Confirm every puzzle of a pack with a second, plain prover
    Check { pack: PathBuf },
    /// Print a pack with each puzzle's themes worked out afresh
    Themes { pack: PathBuf },
}

#[derive(Subcommand)]
pub enum Stages {
    /// Print a three-star win of each stage
    Wins {
        journey: PathBuf,
        /// Only the stages whose ids begin with this
        #[arg(long, default_value = "")]
        only: String,
    },
    /// Print how often a bot of the rival's own level, and of the next, wins each stage
    Odds {
        journey: PathBuf,
        /// Only the stages whose ids begin with this
        #[arg(long, default_value = "")]
        only: String,
        #[arg(long, default_value_t = 8)]
        games: u64,
    },
}

fn read<T>(path: &Path, parse: impl FnOnce(&str) -> Option<T>) -> io::Result<T> {
    let named = |reason: String| io::Error::other(format!("{}: {reason}", path.display()));
    let text = fs::read_to_string(path).map_err(|error| named(error.to_string()))?;
    parse(&text).ok_or_else(|| named("it is not in the format that docs/contributors/content.md gives".to_owned()))
}

/// Returns whether all was well.
pub fn puzzles(command: &Puzzles) -> io::Result<bool> {
    match command {
        Puzzles::Make { mode } => {
            let is_wanted =
                |recipe: &puzzles::Recipe| mode.is_none() || mode.as_deref() == recipe.setup.split(',').next();
            let recipes = Vec::from_iter(RECIPES.into_iter().filter(is_wanted));
            if recipes.is_empty() {
                return Err(io::Error::other("that mode has no puzzles"));
            }
            let mined = on_all_cores(&recipes, |recipe| {
                let found = puzzles::mine(recipe);
                eprintln!(
                    "{}: {} of {}",
                    recipe.setup,
                    found.len(),
                    recipe.wanted.iter().sum::<usize>()
                );
                found
            });
            write!(io::stdout(), "{}", puzzles::pack(mined.concat())).map(|()| true)
        }
        Puzzles::Themes { pack } => {
            let all = read(pack, |text| {
                Pack::read(text)?.0.iter().map(Listed::open).collect::<Option<Vec<_>>>()
            })?;
            let tagged = |puzzle: Puzzle| Puzzle {
                themes: themes::of(&puzzle.game, &puzzle.solution),
                ..puzzle
            };
            write!(io::stdout(), "{}", puzzles::pack(all.into_iter().map(tagged).collect())).map(|()| true)
        }
        Puzzles::Check { pack } => {
            let Pack(all) = read(pack, Pack::read)?;
            let confirm = |listed: &Listed| plain::confirm(&listed.open().ok_or(format!("{}: unreadable", listed.id))?);
            let faults = Vec::from_iter(on_all_cores(&all, confirm).into_iter().filter_map(Result::err));
            faults.iter().try_for_each(|fault| writeln!(io::stdout(), "{fault}"))?;
            writeln!(io::stdout(), "{} of {} confirmed", all.len() - faults.len(), all.len())
                .map(|()| faults.is_empty())
        }
    }
}

/// Returns whether every stage could be won.
pub fn stages(command: &Stages) -> io::Result<bool> {
    let (Stages::Wins { journey, only } | Stages::Odds { journey, only, .. }) = command;
    let mut all = read(journey, Journey::read)?.0;
    all.retain(|stage| stage.id.starts_with(only));
    let report = |stage: &Stage| match *command {
        Stages::Wins { .. } => stages::three_star_win(stage).map(|game| game.to_string()),
        Stages::Odds { games, .. } => {
            let odds = |level: u8| {
                let mut wins = stages::wins_of_level(&stage.encounter, level, games);
                wins.sort_unstable();
                format!("level {level} wins {} of {games}, in {wins:?}", wins.len())
            };
            Some(Vec::from_iter((stage.encounter.level..=6).take(2).map(odds)).join("; "))
        }
    };
    let reports = on_all_cores(&all, report);
    for (stage, report) in all.iter().zip(&reports) {
        writeln!(
            io::stdout(),
            "{} {}",
            stage.id,
            report.as_deref().unwrap_or("was not won")
        )?;
    }
    Ok(reports.iter().all(Option::is_some))
}

pub fn lessons(path: &Path) -> io::Result<()> {
    fs::write(
        path,
        read(path, |text| Some(lessons::answered(text)))?.map_err(io::Error::other)?,
    )
}
