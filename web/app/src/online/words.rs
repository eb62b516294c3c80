//! What online play's people and ranks are called.

use throughline_protocol::ladder::tier;
use throughline_protocol::live::{Player, Timing};
use throughline_rules::clock::Pace;
use throughline_rules::{Game, Mode};

use crate::{AVATARS, t};

/// A bot is always called one.
pub(crate) fn name(player: &Player) -> String {
    match (&player.name, player.bot) {
        (_, Some(level)) => t!("versus-bot", level = t!(&format!("level-{}", level.clamp(1, 6)))),
        (Some(name), _) => name.clone(),
        (None, _) => t!("live-guest", tag = player.tag.get(..4).unwrap_or_default().to_ascii_uppercase()),
    }
}

pub(crate) fn avatar(player: &Player) -> &'static str {
    match player.bot {
        Some(level) => ["bot-1", "bot-2", "bot-3", "bot-4", "bot-5", "bot-6"][usize::from(level.clamp(1, 6)) - 1],
        None => AVATARS.into_iter().find(|&own| own == player.avatar).unwrap_or(AVATARS[0]),
    }
}

pub(crate) fn rating(rating: u32, is_provisional: bool) -> String {
    t!(if is_provisional { "live-provisional" } else { "number" }, number = rating)
}

pub(crate) fn rank(rating: u32) -> String {
    let (name, division) = tier(rating);
    let name = t!(&format!("live-tier-{name}"));
    division.map_or(name.clone(), |division| t!("live-division", tier = name, division = division))
}

pub(crate) fn timing(mode: &Mode, pace: Pace) -> Timing {
    let (seconds, increment) = pace.seconds(mode);
    Timing { seconds, increment }
}

pub(crate) fn pace(game: &Game, clock: Option<Timing>) -> Option<Pace> {
    Pace::ALL.into_iter().find(|&pace| Some(timing(game.setup().mode, pace)) == clock)
}
