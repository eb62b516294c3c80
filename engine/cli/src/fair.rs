//! The `fair-play` command.

use std::io::{self, Write};

use clap::Args;
use clap::builder::PossibleValuesParser;
use throughline_fair::simulation::screen;
use throughline_mining::on_all_cores;
use throughline_protocol::live::{RANKED_MODES, public_setup, searchable};
use throughline_rules::Rng;

#[derive(Args)]
pub struct Options {
    /// At each level
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u64).range(1..=100_000))]
    players: u64,
    /// Level 6 stands for those who copy Master
    #[arg(long, value_delimiter = ',', default_value = "6,4,3,2", value_parser = clap::value_parser!(u8).range(1..=6))]
    levels: Vec<u8>,
    /// Play only this mode, and not each ranked one in turn
    #[arg(long, value_parser = PossibleValuesParser::new(RANKED_MODES))]
    mode: Option<String>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(
    Options {
        players,
        levels,
        mode,
        seed,
    }: &Options,
) -> io::Result<()> {
    let keys = RANKED_MODES
        .into_iter()
        .filter(|key| mode.as_ref().is_none_or(|mode| mode == key));
    let setups = Vec::from_iter(
        keys.filter_map(|key| searchable(key, true))
            .map(|mode| public_setup(mode, true)),
    );
    let mut rng = Rng::new(*seed);
    writeln!(
        io::stdout(),
        "| Level | Players | Flagged within ten games | After how many, at most |\n|---|---|---|---|"
    )?;
    for &level in levels {
        let seeds = Vec::from_iter((0..*players).map(|_| rng.next_u64()));
        let flagged = Vec::from_iter(
            on_all_cores(&seeds, |&seed| screen(&setups, level, seed))
                .into_iter()
                .flatten(),
        );
        let slowest = flagged
            .iter()
            .map(|(_, games)| games)
            .max()
            .map(usize::to_string)
            .unwrap_or_default();
        writeln!(io::stdout(), "| {level} | {players} | {} | {slowest} |", flagged.len())?;
    }
    Ok(())
}
