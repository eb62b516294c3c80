//! The `nodespace` commands.

use std::io::{self, Write};

use clap::{Args, Subcommand};
use serde_json::json;
use throughline_cli::input;
use throughline_rules::Rng;
use throughline_territory::play::reply;
use throughline_territory::simulation::{Player, Trial};
use throughline_territory::{Action, Game, Kind, Offer, Side};

use crate::doctrine::Doctrine;
use crate::nodespace_tables::{balance, percent, table, tells};

#[derive(Subcommand)]
pub enum Command {
    /// Simulate contracts with random, greedy and searching players, and print the balance table
    Balance {
        #[command(flatten)]
        batch: Batch,
        /// Use the fixed reference boards in place of generated ones
        #[arg(long)]
        reference: bool,
    },
    /// Print how often each opponent is recognised from its moves alone
    Tells {
        #[command(flatten)]
        batch: Batch,
        #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=5))]
        threat: u8,
    },
    /// Print the saves of contracts that the searching player plays, taking each kind that has the threat in turn
    Games {
        #[command(flatten)]
        batch: Batch,
        #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=5))]
        threat: u8,
    },
    /// For each save on standard input, the rest of the turn: the opponent's own, or the searching player's
    Turn,
    /// Have a doctrine play each kind of contract that has the threat, and print how many it wins
    Doctrine {
        /// A file, or a built-in doctrine: expand, sentry or operator
        doctrine: String,
        #[command(flatten)]
        batch: Batch,
        #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=5))]
        threat: u8,
    },
}

#[derive(Args)]
pub struct Batch {
    /// For each figure
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Returns whether all its input was good.
pub fn run(command: &Command) -> io::Result<bool> {
    match *command {
        Command::Balance {
            batch: Batch { games, seed },
            reference,
        } => balance(Trial {
            games,
            seed,
            on_reference: reference,
        })
        .map(|()| true),
        Command::Tells {
            batch: Batch { games, seed },
            threat,
        } => tells(threat, games, seed).map(|()| true),
        Command::Games {
            batch: Batch { games, seed },
            threat,
        } => saves(threat, games, seed).map(|()| true),
        Command::Doctrine {
            ref doctrine,
            batch: Batch { games, seed },
            threat,
        } => table("Contract | Won", wins(doctrine, threat, games, seed)?).map(|()| true),
        Command::Turn => input::answer_each(|save| {
            let game = Game::load(save).map_err(|damage| damage.to_string())?;
            let actions = match game.position().mover {
                _ if game.is_over() => return Err("the contract is over".to_owned()),
                Side::Player => Player::Search.turn(&game, &mut Rng::new(game.actions().len() as u64)),
                Side::Opponent => reply(&game),
            };
            Ok(json!({ "actions": Vec::from_iter(actions.iter().map(Action::to_string)) }))
        }),
    }
}

fn saves(threat: u8, games: u32, seed: u64) -> io::Result<()> {
    let mut rng = Rng::new(seed);
    let kinds = Kind::OFFERED
        .into_iter()
        .filter(|kind| kind.threats().contains(&threat));
    kinds.cycle().zip(1..=games).try_for_each(|(kind, id)| {
        let contract = Offer {
            kind,
            threat,
            seed: rng.next_u32().into(),
        }
        .contract();
        let mut game = Player::Search.play(contract, None, &mut rng);
        game.id = id.into();
        writeln!(io::stdout(), "{}", game.save())
    })
}

fn wins(name: &str, threat: u8, games: u32, seed: u64) -> io::Result<Vec<Vec<String>>> {
    let doctrine = Doctrine::open(name)?;
    let mut rng = Rng::new(seed);
    let row = |kind: Kind| {
        let won = (0..games).map(|_| {
            doctrine
                .play(Offer {
                    kind,
                    threat,
                    seed: rng.next_u64(),
                })
                .map(|game| u32::from(game.is_won()))
        });
        Ok(vec![
            kind.word().to_owned(),
            percent(won.sum::<io::Result<_>>()?, games),
        ])
    };
    Kind::OFFERED
        .into_iter()
        .filter(|kind| kind.threats().contains(&threat))
        .map(row)
        .collect()
}
