//! The level, the records against each bot, and achievements.

use throughline_progress::{Rivalry, Totals};
use throughline_solo::journey::RIVALS;
use throughline_solo::rewards::{ACHIEVEMENTS, Achievement, Measure};

use super::{Block, collection, figure};
use crate::solo::Part;
use crate::view::{Emblem, Meter, ModeRecord, Tile, names, records};
use crate::{App, Icon, t};

pub(super) fn name(achievement: &Achievement) -> String {
    t!(&format!("achievement-{}", achievement.id))
}

/// What has to be done for it.
pub(super) fn deed(achievement: &Achievement) -> String {
    let name = match achievement.measure {
        Measure::Beaten(level) => names::level_name(level as u8),
        Measure::Boss(chapter) => t!(&format!("rival-{}", RIVALS[chapter])),
        _ => String::new(),
    };
    t!(
        &format!("count-{}", achievement.measure.word()),
        goal = achievement.goal,
        name = name
    )
}

fn emblem(measure: Measure) -> Emblem {
    Emblem::Icon(match measure {
        Measure::Boss(chapter) => return Emblem::Art(RIVALS[chapter]),
        Measure::Beaten(level) => {
            return Emblem::Art(["bot-1", "bot-2", "bot-3", "bot-4", "bot-5", "bot-6"][level - 1]);
        }
        Measure::Games | Measure::ModesWon => Icon::Modes,
        Measure::Wins | Measure::Level => Icon::Trophy,
        Measure::Streak | Measure::DailyStreak | Measure::ChallengeStreak => Icon::Flame,
        Measure::Feat(_) | Measure::Gauntlet => Icon::Fight,
        Measure::Stars | Measure::ChallengeStars => Icon::Star,
        Measure::Puzzles | Measure::DeepPuzzles => Icon::Puzzle,
        Measure::Rush => Icon::Rush,
        Measure::Lessons => Icon::Lesson,
        Measure::Floors => Icon::Climb,
        Measure::Relics => Icon::Gem,
        Measure::Contracts | Measure::Characters | Measure::Threat | Measure::Marathons => Icon::Network,
    })
}

pub(super) fn totals(app: &App) -> Totals {
    app.saving
        .overview
        .as_ref()
        .map(|overview| overview.totals.clone())
        .unwrap_or_default()
}

pub(super) fn page(app: &App) -> Vec<Block> {
    let (totals, career) = (totals(app), &app.saving.career);
    let tile = |achievement: &Achievement| {
        let (done, prize) = (achievement.progress(&totals, career), achievement.prize);
        let prize = prize.map(|(kind, item)| {
            t!(
                "achievement-prize",
                kind = t!(&format!("kind-{kind}")),
                item = collection::item_name(kind, item)
            )
        });
        let text = Vec::from_iter([deed(achievement)].into_iter().chain(prize)).join(" ");
        let meter = (done < achievement.goal).then(|| Meter::new(done, achievement.goal));
        Tile {
            is_done: meter.is_none(),
            meter,
            ..Tile::new(emblem(achievement.measure), name(achievement), text)
        }
    };
    let (earned, mut waiting): (Vec<Tile>, Vec<Tile>) = ACHIEVEMENTS.iter().map(tile).partition(|tile| tile.is_done);
    // The nearest come first, and those that are barely begun keep their order.
    waiting.sort_by_key(|tile| tile.meter.as_ref().map(|meter| 100 - meter.percent.max(10)));
    let record = |(rivalry, level): (&Rivalry, u8)| {
        let (tally, number) = (rivalry.tally, |number: u32| t!("number", number = number));
        let streak = t!("records-streak", streak = rivalry.streak, best = rivalry.best_streak);
        ModeRecord {
            mode: names::level_name(level),
            counts: [number(tally.won), number(tally.drawn), number(tally.lost), streak],
        }
    };
    let columns = ["verdict-won", "verdict-drawn", "verdict-lost", "records-streaks"].map(|id| t!(id));
    let mut blocks = vec![
        Block::Hero(Tile {
            input: None,
            ..records::rank_tile(totals.xp)
        }),
        Block::Figures(vec![
            figure("figure-xp", totals.xp),
            figure("achievements-title", earned.len() as u64),
        ]),
        Block::Heading(t!("records-bots")),
        Block::Records(
            t!("field-level"),
            columns,
            totals.rivalries.iter().zip(1..).map(record).collect(),
        ),
    ];
    for (id, tiles) in [("achievements-earned", earned), ("achievements-waiting", waiting)]
        .into_iter()
        .filter(|(_, tiles)| !tiles.is_empty())
    {
        blocks.extend([Block::Heading(t!(id)), Block::Tiles(tiles)]);
    }
    blocks
}

pub(in crate::view) fn honours_notice(app: &App) -> Option<String> {
    let honours =
        Some(&app.solo.honours).filter(|honours| honours.has_news() && app.solo.library.has(&[Part::Words]))?;
    let earned = honours.fresh.iter().map(|&achievement| match achievement.prize {
        Some((kind, item)) => t!(
            "honour-prize",
            name = name(achievement),
            item = collection::item_name(kind, item)
        ),
        None => t!("honour-earned", name = name(achievement)),
    });
    Some(
        Vec::from_iter(
            honours
                .new_level
                .map(|level| t!("honour-level", level = level))
                .into_iter()
                .chain(earned),
        )
        .join(" "),
    )
}
