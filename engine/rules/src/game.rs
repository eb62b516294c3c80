//! A game is its setup and its moves, and the game line is its one text form.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::error::excerpt;
use crate::notation::{ending_word, move_word, parse_ending, parse_move};
use crate::{Ending, Event, Goal, LineError, Move, MoveError, Outcome, Position, Seat, Setup, SetupError};

/// About ten times the longest game that can be played.
pub const MAX_LINE_BYTES: usize = 65_536;

/// A setup and its moves.
///
/// ```
/// use throughline_rules::{Game, Seat};
///
/// let mut game: Game = "gomoku-15 h8".parse().unwrap();
/// game.play_word("i9").unwrap();
/// assert_eq!(game.to_move(), Some(Seat::One));
/// assert_eq!(game.to_string(), "gomoku-15 h8 i9");
/// assert_eq!(game.rewound(1).to_string(), "gomoku-15 h8");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    moves: Vec<Move>,
    ending: Option<Ending>,
    start: Position,
    position: Position,
    /// The seat that made each move.
    movers: Vec<Seat>,
}

impl Game {
    pub fn new(setup: Setup) -> Result<Game, SetupError> {
        let start = Position::new(&setup)?;
        Ok(Game {
            setup,
            moves: Vec::new(),
            ending: None,
            position: start.clone(),
            start,
            movers: Vec::new(),
        })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn movers(&self) -> &[Seat] {
        &self.movers
    }

    /// The position after the last move. It knows nothing of an ending off the board.
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map(Ending::outcome).or(self.position.outcome())
    }

    pub fn to_move(&self) -> Option<Seat> {
        self.position.to_move().filter(|_| self.ending.is_none())
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        if self.ending.is_some() {
            Vec::new()
        } else {
            self.position.legal_moves()
        }
    }

    pub fn play(&mut self, played: Move) -> Result<Vec<Event>, MoveError> {
        let mover = self.to_move().ok_or(MoveError::GameOver)?;
        let events = self.position.try_play(played)?;
        self.moves.push(played.canonical());
        self.movers.push(mover);
        Ok(events)
    }

    pub fn end(&mut self, ending: Ending) -> Result<(), MoveError> {
        self.to_move().ok_or(MoveError::GameOver)?;
        self.ending = Some(ending);
        Ok(())
    }

    /// Plays one word of a game line: a move or an ending.
    pub fn play_word(&mut self, word: &str) -> Result<(), MoveError> {
        let word = word.to_ascii_lowercase();
        match parse_ending(&word) {
            Some(ending) => self.end(ending),
            None => self.play(parse_move(self.setup.shape, &word)?).map(drop),
        }
    }

    pub fn word(&self, played: Move) -> String {
        move_word(self.setup.shape, played)
    }

    /// The same game as it stood after its first `plies` moves, rebuilt from the start so that nothing lingers.
    pub fn rewound(&self, plies: usize) -> Game {
        let plies = plies.min(self.moves.len());
        let mut position = self.start.clone();
        for &played in self.moves[..plies].iter() {
            position.play_unchecked(played);
        }
        Game {
            setup: self.setup.clone(),
            moves: self.moves[..plies].to_vec(),
            ending: None,
            start: self.start.clone(),
            position,
            movers: self.movers[..plies].to_vec(),
        }
    }

    /// What each move did, in order.
    pub fn events(&self) -> impl Iterator<Item = Vec<Event>> {
        let mut position = self.start.clone();
        self.moves
            .iter()
            .map(move |&played| position.try_play(played).unwrap_or_default())
    }

    /// Once no line is possible, the ending that gives the result which playing on would.
    pub fn foregone_ending(&self) -> Option<Ending> {
        let ending = if self.setup.mode.goal == Goal::OrderAndChaos {
            Ending::Resign(Seat::One)
        } else {
            Ending::Draw
        };
        (self.outcome().is_none() && !self.position.can_be_won()).then_some(ending)
    }
}

impl FromStr for Game {
    type Err = LineError;

    fn from_str(line: &str) -> Result<Game, LineError> {
        if line.len() > MAX_LINE_BYTES {
            return Err(LineError::TooLong);
        }
        let mut words = line.trim_start_matches('\u{feff}').split_whitespace();
        let mut game = Game::new(words.next().ok_or(LineError::Empty)?.parse()?)?;
        for (index, word) in words.enumerate() {
            game.play_word(word).map_err(|reason| LineError::Move {
                number: index + 1,
                word: excerpt(word),
                reason,
            })?;
        }
        Ok(game)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.setup)?;
        let words = self.moves.iter().map(|&played| self.word(played));
        words
            .chain(self.ending.map(ending_word))
            .try_for_each(|word| write!(out, " {word}"))
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(serde::de::Error::custom)
    }
}
