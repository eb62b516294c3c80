//! The fold from facts to how the player has been doing lately.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::{Appraisal, Day, GameFact, GameSource, Mistake, ModeKey, Opponent, Tally, Verdict, hash};

pub const CHARTED_WEEKS: u32 = 8;
/// Accuracy and mistakes are those of the latest games that were appraised.
const APPRAISED_GAMES: usize = 30;
const PRACTICE_POSITIONS: usize = 4;
/// A form is looked for no further back.
const RECENT_GAMES: usize = 200;

/// The latest results against the bots in one mode, as far back as they are alike.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Form {
    pub mode: ModeKey,
    pub level: u8,
    pub verdict: Verdict,
    pub games: u32,
    /// The hash of the latest one's game line.
    pub latest: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trends {
    pub forms: Vec<Form>,
    /// The game line of the latest.
    pub last_game: Option<String>,
    /// The latest days that had games.
    pub days: Vec<(Day, Tally)>,
    /// One for each game, the oldest first.
    pub accuracy: Vec<u8>,
    /// How many of each of [`Mistake::ALL`] those games had.
    pub mistakes: [u32; 4],
    /// The latest mistakes of the most common kind: each one's game line, and its ply from 0.
    pub practice: Vec<(String, usize)>,
}

impl Trends {
    /// `games` has the newest first.
    pub fn of(games: &[GameFact], appraisals: &[Appraisal]) -> Trends {
        let mut trends = Trends {
            forms: forms(games),
            last_game: games.first().map(|game| game.line.clone()),
            days: days(games),
            ..Trends::default()
        };
        let appraised = appraised(games, appraisals);
        trends.accuracy = Vec::from_iter(appraised.iter().rev().map(|(_, own)| own.accuracy[own.seat.index()]));
        for &(_, mistake) in appraised.iter().flat_map(|(_, own)| &own.mistakes) {
            trends.mistakes[mistake as usize] += 1;
        }
        let commonest = trends.commonest_mistake();
        let example = |(game, own): &(&GameFact, &Appraisal)| {
            let &(ply, _) = own.mistakes.iter().rfind(|&&(_, mistake)| Some(mistake) == commonest)?;
            Some((game.line.clone(), ply))
        };
        trends.practice = appraised.iter().filter_map(example).take(PRACTICE_POSITIONS).collect();
        trends
    }

    /// Of kinds that are as common, the plainer.
    pub fn commonest_mistake(&self) -> Option<Mistake> {
        let count = |mistake: &Mistake| self.mistakes[*mistake as usize];
        Mistake::ALL
            .into_iter()
            .rev()
            .max_by_key(count)
            .filter(|mistake| count(mistake) > 0)
    }
}

fn forms(games: &[GameFact]) -> Vec<Form> {
    // Each with whether a different result has been reached.
    let mut forms: Vec<(Form, bool)> = Vec::new();
    for game in games.iter().take(RECENT_GAMES) {
        let is_chosen = !game.is_practice && matches!(game.venue, None | Some(GameSource::Journey));
        let (Opponent::Bot(level), true) = (game.opponent, is_chosen) else {
            continue;
        };
        match forms.iter_mut().find(|(form, _)| form.mode == *game.mode_key()) {
            Some((form, false)) if (form.level, form.verdict) == (level, game.verdict()) => form.games += 1,
            Some((_, has_ended)) => *has_ended = true,
            None => {
                let (mode, latest) = (game.mode_key().into(), hash(game.line.as_bytes()));
                forms.push((
                    Form {
                        mode,
                        level,
                        verdict: game.verdict(),
                        games: 1,
                        latest,
                    },
                    false,
                ));
            }
        }
    }
    forms.into_iter().map(|(form, _)| form).collect()
}

fn days(games: &[GameFact]) -> Vec<(Day, Tally)> {
    let mut days: IndexMap<&str, Tally> = IndexMap::new();
    for game in games {
        if days.len() == 7 * CHARTED_WEEKS as usize && !days.contains_key(game.date.as_str()) {
            break;
        }
        days.entry(&game.date).or_default().add(game);
    }
    days.into_iter()
        .filter_map(|(date, tally)| Some((Day::of(date)?, tally)))
        .collect()
}

/// Between friends on one device, nobody knows whose moves were the player's.
fn appraised<'a>(games: &'a [GameFact], appraisals: &'a [Appraisal]) -> Vec<(&'a GameFact, &'a Appraisal)> {
    let by_game: IndexMap<_, _> = appraisals
        .iter()
        .map(|own| ((own.game, own.seat.index()), own))
        .collect();
    let own_games = games.iter().filter(|game| game.is_own() && !game.is_practice);
    own_games
        .filter_map(|game| Some((game, *by_game.get(&(hash(game.line.as_bytes()), game.seat.index()))?)))
        .take(APPRAISED_GAMES)
        .collect()
}
