//! The `match` command: each opening is played twice, with the seats exchanged.

mod engine;
mod player;

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use throughline_cli::input::{about, each_line};
use throughline_rules::{Game, Rng, Seat, Setup};
use throughline_tuning::openings;
use throughline_tuning::standing::{Sprt, Standing};

use player::{Entrant, Pace, Player};

#[derive(Args)]
pub struct Options {
    /// Each is a level (`6`, or `3:copycat`), `gomocup:COMMAND` for a Gomocup engine, or `best:COMMAND` for a program
    /// that answers game lines as `best` does
    #[arg(num_args = 2, required = true, value_name = "PLAYER")]
    players: Vec<Entrant>,
    /// The mode and its options. It replaces that of each line in --openings [default: gomoku-15]
    #[arg(long)]
    setup: Option<Setup>,
    /// A file of game lines to start from. Without one, even openings are drawn at random
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// [default: one for each line in --openings, or 30, or with --sprt 10,000]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    pairs: Option<u32>,
    /// Milliseconds for each move, in place of a level's budget. A Gomocup engine gets 1000 if this is not given
    #[arg(long)]
    ms: Option<u64>,
    /// Milliseconds for each side's whole game, where both are Gomocup engines
    #[arg(long, value_name = "MS")]
    clock: Option<u64>,
    /// Stop as soon as a sequential test can tell whether the first player is better by LOW or by HIGH Elo
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Divide each level's own budget by this
    #[arg(long, default_value_t = 1, conflicts_with = "ms", value_parser = clap::value_parser!(u64).range(1..))]
    divide: u64,
    /// A further setting for the second player, if it is a Gomocup engine, such as "max_node 10000"
    #[arg(long, value_name = "SETTING")]
    info: Vec<String>,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Write every game's line to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

const USUAL_PAIRS: usize = 30;
const MOST_PAIRS_IN_A_TEST: usize = 10_000;

struct Contestant {
    player: Player,
    moves: u32,
    time: Duration,
}

pub fn run(options: &Options) -> io::Result<()> {
    let listed = read_openings(options)?;
    let setup = options
        .setup
        .clone()
        .map_or_else(|| "gomoku-15".parse(), Ok)
        .map_err(io::Error::other)?;
    let pairs = match (options.pairs, listed.len()) {
        (Some(pairs), _) => pairs as usize,
        (None, 0) if options.sprt.is_some() => MOST_PAIRS_IN_A_TEST,
        (None, 0) => USUAL_PAIRS,
        (None, count) => count,
    };
    let mut record = options
        .record
        .as_deref()
        .map(|path| about(path, File::create(path)))
        .transpose()?;
    let seat = |index: usize, settings: &[String]| -> io::Result<Contestant> {
        let player = Player::start(
            &options.players[index],
            Pace {
                ms: options.ms,
                divide: options.divide,
                clock: options.clock,
            },
            settings,
        )?;
        Ok(Contestant {
            player,
            moves: 0,
            time: Duration::ZERO,
        })
    };
    let mut contestants = [seat(0, &[])?, seat(1, &options.info)?];

    let style =
        ProgressStyle::with_template("{wide_bar} {pos}/{len} pairs, {eta} left  {msg}").map_err(io::Error::other)?;
    let bar = ProgressBar::new(pairs as u64).with_style(style);
    let mut standing = Standing::default();
    for pair in 0..pairs {
        let mut rng = Rng::stream(options.seed, pair as u64);
        let opening = match listed.len() {
            0 => openings::even(&setup, &mut rng).map_err(io::Error::other)?,
            count => listed[pair % count].clone(),
        };
        let mut half_points = [0; 2];
        for (first_seat, half_points) in Seat::BOTH.into_iter().zip(&mut half_points) {
            let game = play(opening.clone(), first_seat, &mut contestants, options.clock, &mut rng)?;
            *half_points = game
                .outcome()
                .and_then(|outcome| outcome.winner)
                .map_or(1, |seat| 2 * u8::from(seat == first_seat));
            record.iter_mut().try_for_each(|file| writeln!(file, "{game}"))?;
        }
        standing.add_pair(half_points);
        bar.set_message(format!(
            "{:.1}% ± {:.1}",
            100.0 * standing.score(),
            100.0 * standing.margin()
        ));
        bar.inc(1);
        if options.sprt.is_some_and(|sprt| sprt.passes(&standing).is_some()) {
            break;
        }
    }
    bar.finish_and_clear();

    let tenths = |number: f64| (number * 10.0).round() / 10.0;
    let mut summary = json!({
        "wins": standing.wins,
        "draws": standing.draws,
        "losses": standing.losses,
        "percent": tenths(100.0 * standing.score()),
        "plus_minus": tenths(100.0 * standing.margin()),
        "elo": standing.elo().map(|elo| elo.round() as i64),
        "ms_per_move": contestants.map(|each| tenths(1000.0 * each.time.as_secs_f64() / f64::from(each.moves.max(1)))),
    });
    if let Some(sprt) = options.sprt {
        let verdict = sprt
            .passes(&standing)
            .map_or("undecided", |passes| if passes { "passed" } else { "failed" });
        summary["sprt"] = json!({ "verdict": verdict, "llr": tenths(sprt.log_likelihood_ratio(&standing)) });
    }
    writeln!(io::stdout(), "{summary}")
}

fn read_openings(options: &Options) -> io::Result<Vec<Game>> {
    let (Some(path), mut games) = (&options.openings, Vec::new()) else {
        return Ok(Vec::new());
    };
    each_line(path, |line| {
        let moves = line.split_once(char::is_whitespace).map_or("", |(_, moves)| moves);
        let line = options
            .setup
            .as_ref()
            .map_or(line.to_owned(), |setup| format!("{setup} {moves}"));
        let game = line.parse::<Game>().map_err(|error| error.to_string())?;
        game.to_move()
            .map(|_| games.push(game))
            .ok_or_else(|| "the game is over".to_owned())
    })?;
    if games.is_empty() {
        about(path, Err(io::Error::other("there is no opening in it")))
    } else {
        Ok(games)
    }
}

/// A player that fails, runs out of time or plays an illegal move ends the match, as a forfeit would pass for a result.
fn play(
    mut game: Game,
    first_seat: Seat,
    contestants: &mut [Contestant; 2],
    clock: Option<u64>,
    rng: &mut Rng,
) -> io::Result<Game> {
    let blame = |index: usize, game: &Game, message: String| {
        io::Error::other(format!("player {} at `{game}`: {message}", index + 1))
    };
    for (index, contestant) in contestants.iter_mut().enumerate() {
        contestant
            .player
            .begin(&game)
            .map_err(|message| blame(index, &game, message))?;
    }
    let mut clocks = [clock.map(Duration::from_millis); 2];
    while let Some(seat) = game.to_move() {
        let index = usize::from(seat != first_seat);
        let contestant = &mut contestants[index];
        contestant.player.let_settle();
        if let Some(left) = clocks[index] {
            contestant
                .player
                .tell_time_left(left)
                .map_err(|message| blame(index, &game, message))?;
        }
        let started = Instant::now();
        let played = contestant
            .player
            .choose(&game, rng.next_u64())
            .map_err(|message| blame(index, &game, message))?;
        contestant.moves += 1;
        contestant.time += started.elapsed();
        if let Some(left) = &mut clocks[index] {
            *left = left
                .checked_sub(started.elapsed())
                .ok_or_else(|| blame(index, &game, "its time ran out".to_owned()))?;
        }
        game.play(played)
            .map_err(|error| blame(index, &game, error.to_string()))?;
        if let Some(ending) = game.foregone_ending() {
            game.end(ending).map_err(io::Error::other)?;
        }
    }
    Ok(game)
}
