//! The level, the records against each bot, and achievements.

use throughline_core::ui::{Block, Meter, RecordRow, RecordTable, Thumbnail, Tile, rank_tile};
use throughline_core::{Context, Icon, t};
use throughline_game::names::{self, achievement_name, item_name};
use throughline_progress::{Rivalry, Totals};
use throughline_solo::journey::RIVALS;
use throughline_solo::rewards::{ACHIEVEMENTS, Achievement, Measure};

use super::figure;

/// What has to be done for it.
pub(crate) fn requirement(achievement: &Achievement) -> String {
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

fn thumbnail(measure: Measure) -> Thumbnail {
    Thumbnail::Icon(match measure {
        Measure::Boss(chapter) => return Thumbnail::Art(RIVALS[chapter]),
        Measure::Beaten(level) => {
            return Thumbnail::Art(["bot-1", "bot-2", "bot-3", "bot-4", "bot-5", "bot-6"][level - 1]);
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

pub(crate) fn totals(cx: &Context) -> Totals {
    cx.store
        .overview
        .as_ref()
        .map(|overview| overview.totals.clone())
        .unwrap_or_default()
}

pub(crate) fn page(cx: &Context) -> Vec<Block> {
    let totals = totals(cx);
    let career = &cx.store.career;
    let tile = |achievement: &Achievement| {
        let done = achievement.progress(&totals, career);
        let prize = achievement.prize;
        let prize = prize.map(|(kind, item)| {
            t!(
                "achievement-prize",
                kind = t!(&format!("kind-{kind}")),
                item = item_name(kind, item)
            )
        });
        let text = Vec::from_iter([requirement(achievement)].into_iter().chain(prize)).join(" ");
        let meter = (done < achievement.goal).then(|| Meter::new(done, achievement.goal));
        Tile {
            is_done: meter.is_none(),
            meter,
            ..Tile::new(thumbnail(achievement.measure), achievement_name(achievement), text)
        }
    };
    let (earned, mut waiting): (Vec<Tile>, Vec<Tile>) = ACHIEVEMENTS.iter().map(tile).partition(|tile| tile.is_done);
    // The nearest come first, and those that are barely begun keep their order.
    waiting.sort_by_key(|tile| tile.meter.as_ref().map(|meter| 100 - meter.percent.max(10)));
    let record = |(rivalry, level): (&Rivalry, u8)| {
        let tally = rivalry.tally;
        let number = |number: u32| t!("number", number = number);
        let streak = t!("records-streak", streak = rivalry.streak, best = rivalry.best_streak);
        RecordRow {
            name: names::level_name(level),
            counts: [number(tally.won), number(tally.drawn), number(tally.lost), streak],
        }
    };
    let columns = ["verdict-won", "verdict-drawn", "verdict-lost", "records-streaks"].map(|id| t!(id));
    let mut blocks = vec![
        Block::Hero(Tile {
            input: None,
            ..rank_tile(totals.xp)
        }),
        Block::Stats(vec![
            figure("figure-xp", totals.xp),
            figure("achievements-title", earned.len() as u64),
        ]),
        Block::Heading(t!("records-bots")),
        Block::Records(RecordTable {
            caption: None,
            corner: t!("field-level"),
            columns,
            rows: totals.rivalries.iter().zip(1..).map(record).collect(),
        }),
    ];
    for (id, tiles) in [("achievements-earned", earned), ("achievements-waiting", waiting)]
        .into_iter()
        .filter(|(_, tiles)| !tiles.is_empty())
    {
        blocks.extend([Block::Heading(t!(id)), Block::Tiles(tiles)]);
    }
    blocks
}
