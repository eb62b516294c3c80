//! The profile's charts, and the player's most common kind of mistake.

use throughline_board::BoardView;
use throughline_core::ui::{Button, Card, LineChart, Meter};
use throughline_core::{Context, Icon, Input, Route, t};
use throughline_game::names;
use throughline_progress::{CHARTED_WEEKS, Day, Mistake, Trends};
use throughline_rules::Game;

const CHARTED_PUZZLES: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct ChartCard {
    pub title: String,
    /// The latest figure.
    pub figure: String,
    pub plot: Plot,
    /// What its two ends are.
    pub ends: [String; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Plot {
    Line(LineChart),
    /// The earliest first.
    Weeks(Vec<Week>),
    /// What would fill it, and the way there.
    Empty(String, Button),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Week {
    pub games: String,
    /// Its games as a share of the busiest week's, and its wins as a share of those games, in percent.
    pub heights: [u32; 2],
    /// For a screen reader.
    pub label: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MistakeView {
    pub name: String,
    pub advice: String,
    /// Each kind's name, and its share.
    pub kinds: Vec<(String, Meter)>,
    /// The player's own positions, to find a better move in.
    pub practice: Vec<Card>,
    pub study: Button,
}

pub(crate) fn charts(trends: &Trends, cx: &Context) -> [ChartCard; 3] {
    [accuracy(trends), puzzle_rating(cx), weeks(trends, cx.today)]
}

fn numbered(values: impl Iterator<Item = u32>) -> Vec<(u64, u32)> {
    (0..).zip(values).collect()
}

fn empty(text: &str, way: &str, route: Route) -> Plot {
    Plot::Empty(t!(text), Button::new(t!(way), Input::Go(route)))
}

fn accuracy(trends: &Trends) -> ChartCard {
    let points = numbered(trends.accuracy.iter().copied().map(u32::from));
    let mean = points
        .iter()
        .map(|&(_, percent)| percent)
        .sum::<u32>()
        .checked_div(points.len() as u32);
    let label = t!(
        "chart-accuracy-spoken",
        games = points.len(),
        percent = mean.unwrap_or(0)
    );
    ChartCard {
        title: t!("chart-accuracy"),
        figure: mean.map(|mean| t!("percent", number = mean)).unwrap_or_default(),
        plot: LineChart::new(label, &points, 10).map_or_else(
            || empty("chart-accuracy-empty", "action-choose-game", Route::modes()),
            Plot::Line,
        ),
        ends: [t!("chart-last-games", count = points.len()), t!("chart-now")],
    }
}

fn puzzle_rating(cx: &Context) -> ChartCard {
    let all = cx.store.career.puzzle_ratings();
    let points = numbered(
        all[all.len().saturating_sub(CHARTED_PUZZLES + 1)..]
            .iter()
            .map(|&(_, rating)| rating),
    );
    let chart = points.first().zip(points.last()).and_then(|(&(_, first), &(_, last))| {
        LineChart::new(t!("chart-rating-spoken", first = first, last = last), &points, 50)
    });
    ChartCard {
        title: t!("chart-rating"),
        figure: all
            .last()
            .map(|&(_, rating)| t!("number", number = rating))
            .unwrap_or_default(),
        plot: chart.map_or_else(
            || empty("chart-rating-empty", "solo-puzzles", Route::puzzles()),
            Plot::Line,
        ),
        ends: [
            t!("chart-last-puzzles", count = points.len().saturating_sub(1)),
            t!("chart-now"),
        ],
    }
}

/// The last week ends today.
fn weeks(trends: &Trends, today: Day) -> ChartCard {
    let tally = |weeks_ago: u32| {
        let days = trends
            .days
            .iter()
            .filter(|(day, _)| today.0.saturating_sub(day.0) / 7 == weeks_ago);
        days.fold([0, 0], |[games, won], (_, tally)| {
            [games + tally.games, won + tally.won]
        })
    };
    let tallies = Vec::from_iter((0..CHARTED_WEEKS).rev().map(tally));
    let most = tallies.iter().map(|&[games, _]| games).max().unwrap_or(0);
    let week = |&[games, won]: &[u32; 2]| Week {
        games: t!("number", number = games),
        heights: [Meter::new(games, most).percent, Meter::new(won, games).percent],
        label: t!("chart-week-spoken", games = games, won = won),
    };
    ChartCard {
        title: t!("chart-weeks"),
        figure: String::new(),
        plot: match most {
            0 => empty("chart-weeks-empty", "action-choose-game", Route::modes()),
            _ => Plot::Weeks(tallies.iter().map(week).collect()),
        },
        ends: [t!("chart-last-weeks", count = CHARTED_WEEKS), t!("chart-wins-legend")],
    }
}

pub(crate) fn commonest_mistake(trends: &Trends) -> Option<MistakeView> {
    let commonest = trends.commonest_mistake()?;
    let name = |mistake: Mistake| t!(&format!("mistake-{}", mistake.word()));
    let total = trends.mistakes.iter().sum();
    let position = |(line, ply): &(String, usize)| {
        let game = line.parse::<Game>().ok().filter(|game| *ply < game.moves().len())?;
        Some(Card {
            board: BoardView::picture(&game.rewound(*ply)),
            title: names::mode_name(game.setup()),
            text: t!("mistake-move", number = ply + 1),
            input: Route::retry(&game, *ply).into(),
        })
    };
    let (label, icon, route) = match commonest {
        Mistake::MissedWin => ("mistake-solve", Icon::Puzzle, Route::puzzles()),
        Mistake::Unblocked => ("result-lesson", Icon::Lesson, Route::lesson("classic", 1)),
        Mistake::ForcedLoss => ("result-lesson", Icon::Lesson, Route::lesson("forks", 1)),
        Mistake::Drift => ("result-lesson", Icon::Lesson, Route::lesson("grid-6", 1)),
    };
    Some(MistakeView {
        name: name(commonest),
        advice: t!(&format!("mistake-{}-advice", commonest.word())),
        kinds: Mistake::ALL
            .map(|kind| (name(kind), Meter::new(trends.mistakes[kind as usize], total)))
            .into(),
        practice: trends.practice.iter().filter_map(position).collect(),
        study: Button::new(t!(label), Input::Go(route)).icon(icon),
    })
}
