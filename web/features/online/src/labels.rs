//! What online play's people and ranks are called.

use throughline_core::{AVATARS, t, text};
use throughline_protocol::account::ClientError;
use throughline_protocol::api::ApiError;
use throughline_protocol::ladder::tier;
use throughline_protocol::live::{MatchKind, Player, Timing};
use throughline_protocol::social::Topic;
use throughline_rules::Game;
use throughline_rules::clock::Pace;

/// A bot is always called one.
pub(crate) fn name(player: &Player) -> String {
    match (&player.name, player.bot) {
        (_, Some(level)) => t!("versus-bot", level = t!(&format!("level-{}", level.clamp(1, 6)))),
        _ if player.is_former => t!("former-name"),
        (Some(name), _) => name.clone(),
        (None, _) if let Some(nickname) = &player.nickname => t!("live-nickname", name = text::isolated(nickname)),
        (None, _) => t!("live-guest", tag = player.short_tag()),
    }
}

pub(crate) fn avatar(player: &Player) -> &'static str {
    match player.bot {
        Some(level) => ["bot-1", "bot-2", "bot-3", "bot-4", "bot-5", "bot-6"][usize::from(level.clamp(1, 6)) - 1],
        None => AVATARS
            .into_iter()
            .find(|&own| own == player.avatar)
            .unwrap_or(AVATARS[0]),
    }
}

pub(crate) fn rating(rating: u32, is_provisional: bool) -> String {
    t!(
        if is_provisional { "live-provisional" } else { "number" },
        number = rating
    )
}

pub(crate) fn rank(rating: u32) -> String {
    let (name, division) = tier(rating);
    let name = t!(&format!("live-tier-{name}"));
    division.map_or(name.clone(), |division| {
        t!("live-division", tier = name, division = division)
    })
}

pub(crate) fn pace(game: &Game, clock: Option<Timing>) -> Option<Pace> {
    Pace::ALL
        .into_iter()
        .find(|&pace| Some(Timing::of(game.setup().mode, pace)) == clock)
}

pub(crate) fn notice(topic: Topic, name: &str) -> String {
    t!(&format!("news-{}", topic.word()), name = name)
}

pub(crate) fn error(error: ClientError) -> String {
    t!(match error {
        ClientError::Offline => "live-offline",
        ClientError::Refused(ApiError::NotFound) => "denied-missing",
        ClientError::Refused(ApiError::Suspended) => "denied-suspended",
        ClientError::Refused(ApiError::Muted) => "denied-muted",
        ClientError::Refused(ApiError::Full) => "denied-full",
        ClientError::Refused(ApiError::TooLate) => "denied-late",
        ClientError::Refused(ApiError::UnknownPushService) => "denied-push-service",
        _ => return text::client_error(error),
    })
}

/// In its two largest units, and never less than a minute.
pub(crate) fn span(ms: u64) -> String {
    let minutes = ms.div_ceil(60_000).max(1);
    match (minutes / (24 * 60), minutes / 60 % 24, minutes % 60) {
        (0, 0, minutes) => t!("span-minutes", minutes = minutes),
        (0, hours, 0) => t!("span-hours", hours = hours),
        (0, hours, minutes) => t!("span-hours-minutes", hours = hours, minutes = minutes),
        (days, 0, _) => t!("span-days", days = days),
        (days, hours, _) => t!("span-days-hours", days = days, hours = hours),
    }
}

pub(crate) fn stakes(stakes: MatchKind) -> String {
    t!([
        "live-stakes-room",
        "live-stakes-casual",
        "live-stakes-ranked",
        "stakes-tournament",
        "stakes-mail"
    ][stakes as usize])
}

pub(crate) fn clock(Timing { seconds, increment }: Timing) -> String {
    t!(
        "pace-detail",
        time = text::local_digits(&format!("{}:{:02}", seconds / 60, seconds % 60)),
        increment = increment
    )
}
