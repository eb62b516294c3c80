//! A self-play game as one line of text: the game line, a bar, and the score of each searched move. Those are the
//! game's last moves; any before them were random.

use std::fmt;
use std::str::FromStr;

use throughline_ai::score::Score;
use throughline_rules::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    pub scores: Vec<Score>,
}

impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} |", self.game)?;
        self.scores.iter().try_for_each(|score| write!(out, " {score}"))
    }
}

impl FromStr for Record {
    type Err = String;

    fn from_str(line: &str) -> Result<Record, String> {
        let (game, scores) = line
            .split_once('|')
            .ok_or("there is no bar between the game and its scores")?;
        let game = game.parse::<Game>().map_err(|error| error.to_string())?;
        let scores = scores
            .split_whitespace()
            .map(|word| word.parse::<i16>().map(Score::from));
        let scores = scores
            .collect::<Result<Vec<Score>, _>>()
            .map_err(|error| format!("a score is wrong: {error}"))?;
        match game.outcome() {
            None => Err("the game is not over".into()),
            Some(_) if scores.len() > game.moves().len() => Err("there are more scores than moves".into()),
            Some(_) => Ok(Record { game, scores }),
        }
    }
}
