//! The kinds of player that a match can have.

use std::io;
use std::str::FromStr;
use std::time::Duration;

use throughline_cli::bot::Bot;
use throughline_cli::gomocup::point;
use throughline_cli::gomocup::settings::rule_number;
use throughline_cli::threads::Limits;
use throughline_rules::notation::parse_move;
use throughline_rules::{Game, Move, Opening, Style};

use super::engine::Engine;

const USUAL_ENGINE_MS: u64 = 1_000;

/// A player as the command line names it.
#[derive(Clone)]
pub enum Entrant {
    Level(u8, Option<Style>),
    Gomocup(Vec<String>),
    Best(Vec<String>),
}

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Entrant, &'static str> {
        let words = |command: &str| {
            shlex::split(command)
                .filter(|words| !words.is_empty())
                .ok_or("the command is missing or badly quoted")
        };
        let level = |text: &str| {
            let level = text.parse::<u8>().ok().filter(|level| (1..=6).contains(level));
            level.ok_or("a player is a level from 1 to 6, gomocup:COMMAND or best:COMMAND")
        };
        Ok(match text.split_once(':') {
            Some(("gomocup", command)) => Entrant::Gomocup(words(command)?),
            Some(("best", command)) => Entrant::Best(words(command)?),
            Some((number, style)) => Entrant::Level(
                level(number)?,
                Some(Style::from_word(style).ok_or("there is no such style")?),
            ),
            None => Entrant::Level(level(text)?, None),
        })
    }
}

#[derive(Clone, Copy)]
pub struct Pace {
    pub ms: Option<u64>,
    pub divide: u64,
    /// The milliseconds that a Gomocup engine has for a whole game.
    pub clock: Option<u64>,
}

pub enum Player {
    Level {
        bot: Bot,
        divide: u64,
    },
    /// `told` counts the moves of this game that it knows.
    Gomocup {
        engine: Engine,
        settings: Vec<String>,
        told: usize,
    },
    Best(Engine),
}

impl Player {
    pub fn start(entrant: &Entrant, Pace { ms, divide, clock }: Pace, settings: &[String]) -> io::Result<Player> {
        let engine_ms = ms.unwrap_or(USUAL_ENGINE_MS);
        Ok(match entrant {
            &Entrant::Level(level, style) => Player::Level {
                bot: Bot {
                    limits: Limits { ms, threads: 1 },
                    ..Bot::new(level, style)
                },
                divide,
            },
            Entrant::Best(words) => Player::Best(Engine::start(words, engine_ms)?),
            Entrant::Gomocup(words) => {
                let times = [
                    format!("timeout_match {}", clock.unwrap_or(0)),
                    format!("timeout_turn {engine_ms}"),
                ];
                Player::Gomocup {
                    engine: Engine::start(words, engine_ms)?,
                    settings: [&times, settings].concat(),
                    told: 0,
                }
            }
        })
    }

    pub fn begin(&mut self, game: &Game) -> Result<(), String> {
        let Player::Gomocup { engine, settings, told } = self else {
            return Ok(());
        };
        let setup = game.setup();
        let is_bare = setup.rocks.is_empty() && setup.marks.iter().all(Vec::is_empty) && setup.opening == Opening::Free;
        let rule = rule_number(setup)
            .filter(|_| is_bare)
            .ok_or("a Gomocup engine plays only five in a row, on a bare board with a free opening")?;
        *told = 0;
        engine.let_settle();
        match engine.ask(&format!("START {}", setup.shape.width))? {
            reply if reply.eq_ignore_ascii_case("OK") => {}
            reply => return Err(format!("the engine said `{reply}`")),
        }
        engine.tell(&format!("INFO rule {rule}"))?;
        settings
            .iter()
            .try_for_each(|setting| engine.tell(&format!("INFO {setting}")))
    }

    pub fn tell_time_left(&mut self, left: Duration) -> Result<(), String> {
        match self {
            Player::Gomocup { engine, .. } => engine.tell(&format!("INFO time_left {}", left.as_millis())),
            _ => Err("only a Gomocup engine can play on a clock".to_owned()),
        }
    }

    pub fn let_settle(&self) {
        if let Player::Gomocup { engine, .. } = self {
            engine.let_settle();
        }
    }

    pub fn choose(&mut self, game: &Game, seed: u64) -> Result<Move, String> {
        let shape = game.setup().shape;
        match self {
            Player::Level { bot, divide } => {
                let nodes = bot.own_level(game)?.nodes / *divide;
                Ok(Bot {
                    nodes: bot.limits.ms.is_none().then_some(nodes),
                    ..bot.clone()
                }
                .think(game, seed)?
                .search
                .answer())
            }
            Player::Best(engine) => {
                let reply = engine.ask(&game.to_string())?;
                let answer: serde_json::Value = serde_json::from_str(&reply).unwrap_or_default();
                answer["move"]
                    .as_str()
                    .and_then(|word| parse_move(shape, word).ok())
                    .ok_or(format!("the engine said `{reply}`"))
            }
            Player::Gomocup { engine, told, .. } => {
                let points: Vec<String> = game
                    .moves()
                    .iter()
                    .flat_map(|played| played.cells())
                    .map(|cell| point::write(shape, cell))
                    .collect();
                let owner = |ply: usize| 1 + (points.len() - ply) % 2;
                let stones = || {
                    points
                        .iter()
                        .enumerate()
                        .map(|(ply, point)| format!("{point},{}\n", owner(ply)))
                };
                let reply = engine.ask(&match points.last() {
                    None => "BEGIN".to_owned(),
                    Some(last) if *told + 1 == points.len() => format!("TURN {last}"),
                    Some(_) => format!("BOARD\n{}DONE", stones().collect::<String>()),
                })?;
                *told = points.len() + 1;
                point::read(shape, &reply)
                    .map(Move::Place)
                    .ok_or(format!("the engine said `{reply}`"))
            }
        }
    }
}
