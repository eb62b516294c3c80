//! The tables that Nodespace's simulations print.

use std::io::{self, Write};

use throughline_territory::simulation::{Player, Record, Trial, confusion};
use throughline_territory::{Kind, Personality, Topology};

/// In Markdown.
pub fn table(heading: &str, rows: impl IntoIterator<Item = Vec<String>>) -> io::Result<()> {
    writeln!(
        io::stdout(),
        "| {heading} |\n|{}",
        "---|".repeat(heading.split('|').count())
    )?;
    rows.into_iter()
        .try_for_each(|row| writeln!(io::stdout(), "| {} |", row.join(" | ")))?;
    writeln!(io::stdout())
}

pub fn percent(part: u32, whole: u32) -> String {
    if whole == 0 {
        "–".to_owned()
    } else {
        format!("{:.0}%", 100.0 * f64::from(part) / f64::from(whole))
    }
}

pub fn balance(trial: Trial) -> io::Result<()> {
    let won = |record: &Record| percent(record.wins, trial.games);
    let cells = Kind::OFFERED
        .into_iter()
        .chain([Kind::Mapping])
        .flat_map(|kind| kind.threats().map(move |threat| (kind, threat)));
    let mut hardest = Record::default();
    let rows = cells.map(|(kind, threat)| {
        let records = Player::ALL.map(|player| trial.contracts(player, kind, threat, None));
        let (asymmetric, reached) = records.iter().fold((0, 0), |sum, record| {
            (sum.0 + record.asymmetric.0, sum.1 + record.asymmetric.1)
        });
        let search = &records[3];
        let stalls = records.iter().map(|record| record.stalls).max().unwrap_or(0);
        if (kind, threat) == (Kind::Control, 5) {
            hardest = search.clone();
        }
        let notes = [
            search.median_length().to_string(),
            percent(stalls, trial.games),
            percent(reached, asymmetric),
        ];
        [kind.word().to_owned(), threat.to_string()]
            .into_iter()
            .chain(records.iter().map(won))
            .chain(notes)
            .collect()
    });
    table(
        "Contract | Threat | Random | Greedy | Light | Search | Median turns | Stalled | Third phase",
        rows,
    )?;

    let phases = (1..).zip(hardest.phases).map(|(number, habits)| {
        let counts = [
            habits.contests,
            habits.threats,
            habits.fortifications,
            habits.cuts,
            habits.severed,
        ];
        let rates = counts.map(|count| format!("{:.2}", f64::from(count) / f64::from(habits.turns.max(1))));
        [format!("{number}")].into_iter().chain(rates).collect()
    });
    table(
        "Asymmetric's phase | Contests a turn | Threats to supply | Fortifications | Cuts of supply | Nodes cut off",
        phases,
    )?;

    duels(trial)?;
    control_by_board(trial)
}

fn duels(trial: Trial) -> io::Result<()> {
    let won = |record: &Record| percent(record.wins, trial.games);
    let equals =
        Topology::ALL.map(|topology| [false, true].map(|is_large| trial.duel([Player::Search; 2], topology, is_large)));
    let seats = Topology::ALL
        .into_iter()
        .zip(&equals)
        .map(|(topology, [small, large])| {
            vec![
                topology.word().to_owned(),
                won(&trial.duel([Player::Search, Player::Greedy], topology, true)),
                won(&trial.duel([Player::Greedy, Player::Random], topology, true)),
                won(small),
                won(large),
                won(&trial.contracts(Player::Light, Kind::Control, 4, Some(topology))),
            ]
        });
    table(
        "Board | Search beats Greedy | Greedy beats Random | First seat, small | First seat, large | Light at threat 4",
        seats,
    )?;
    let keys = Topology::ALL.into_iter().zip(&equals).map(|(topology, records)| {
        let sum = |count: fn(&Record) -> u32| records.iter().map(count).sum::<u32>();
        vec![
            topology.word().to_owned(),
            format!(
                "{:.1}",
                f64::from(sum(|record| record.key_captures)) / f64::from(2 * trial.games)
            ),
            percent(sum(|record| record.key_holders.1), sum(|record| record.key_holders.0)),
            percent(sum(|record| record.stalls), 2 * trial.games),
        ]
    });
    table("Board | Captures of key nodes | Won by their holder | Stalled", keys)
}

fn control_by_board(trial: Trial) -> io::Result<()> {
    let cells = Topology::ALL
        .into_iter()
        .flat_map(|topology| Kind::Control.threats().map(move |threat| (topology, threat)));
    let rows = cells.map(|(topology, threat)| {
        let players = [Player::Greedy, Player::Light, Player::Search];
        let records = players.map(|player| trial.contracts(player, Kind::Control, threat, Some(topology)));
        let stalls = records.iter().map(|record| record.stalls).max().unwrap_or(0);
        [topology.word().to_owned(), threat.to_string()]
            .into_iter()
            .chain(records.iter().map(|record| percent(record.wins, trial.games)))
            .chain([records[1].median_length().to_string(), percent(stalls, trial.games)])
            .collect()
    });
    table(
        "Board | Threat | Greedy | Light | Search | Light's median turns | Stalled",
        rows,
    )
}

pub fn tells(threat: u8, games: u32, seed: u64) -> io::Result<()> {
    let guesses = confusion(threat, games, seed);
    let rows = Personality::ALL.into_iter().zip(guesses).map(|(truth, row)| {
        [truth.word().to_owned()]
            .into_iter()
            .chain(row.map(|count| percent(count, games)))
            .collect()
    });
    table(
        &format!("Taken for | {}", Personality::ALL.map(Personality::word).join(" | ")),
        rows,
    )?;
    writeln!(
        io::stdout(),
        "Right: {}",
        percent((0..4).map(|index| guesses[index][index]).sum(), 4 * games)
    )
}
