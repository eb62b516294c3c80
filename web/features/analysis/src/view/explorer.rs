//! The moves that have been played from this position: in the player's games, in the library and in the engine's books.

use throughline_board::BoardInput;
use throughline_core::ui::Button;
use throughline_core::{Context, Icon, Input, Route, t, text};
use throughline_game::names;
use throughline_library::Tally;
use throughline_protocol::study::Candidate;
use throughline_rules::notation::parse_move;

use super::worth_in_words;
use crate::analysis::Analysis;

const MOST_ROWS: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct ExplorerView {
    /// Whose scores these are, or why there are none.
    pub status: String,
    pub is_loading: bool,
    pub groups: Vec<ExplorerGroup>,
    pub find: Button,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ExplorerGroup {
    pub title: String,
    pub rows: Vec<ExplorerRow>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ExplorerRow {
    pub word: String,
    pub text: String,
    /// Wins, draws and losses.
    pub results: [u32; 3],
    pub play: Option<Input>,
}

pub(super) fn view(cx: &Context, analysis: &Analysis) -> Option<ExplorerView> {
    let explorer = analysis.explorer.as_ref()?;
    let game = analysis.cursor.game.rewound(analysis.cursor.ply);
    let row = |word: &str, text, results| ExplorerRow {
        word: word.to_owned(),
        text,
        results,
        play: parse_move(game.setup().shape, word)
            .ok()
            .map(|played| BoardInput::Choose(played).into()),
    };
    let tallied = |tally: &Tally| {
        let ([wins, draws, _], games) = (tally.results, tally.games());
        let score = (games > 0).then(|| {
            t!(
                "explorer-games",
                count = games,
                percent = (100 * wins + 50 * draws + games / 2) / games
            )
        });
        let lines = (tally.lines > 0).then(|| t!("explorer-lines", count = tally.lines));
        row(&tally.word, text::dotted(score.into_iter().chain(lines)), tally.results)
    };
    let booked = |one: &Candidate| row(&one.line[0], worth_in_words(one.worth), [0; 3]);
    let tallies = |source: usize| {
        explorer
            .tallies
            .iter()
            .flat_map(|all| &all[source])
            .take(MOST_ROWS)
            .map(tallied)
            .collect()
    };
    let groups = [
        ("library-own", tallies(0)),
        ("library-title", tallies(1)),
        (
            "explorer-book",
            Vec::from_iter(explorer.book.iter().flatten().map(booked)),
        ),
    ];
    let groups = groups.into_iter().filter(|(_, rows)| !rows.is_empty());
    let groups = Vec::from_iter(groups.map(|(title, rows)| ExplorerGroup { title: t!(title), rows }));
    let has_failed = explorer.has_failed || (explorer.tallies.is_none() && cx.store.failure.is_some());
    let is_loading = explorer.tallies.is_none() && !has_failed;
    Some(ExplorerView {
        status: match game.to_move() {
            _ if has_failed => t!("library-failed"),
            _ if is_loading => t!("records-loading"),
            Some(seat) if !groups.is_empty() => t!("explorer-scores", side = names::side_name(&game, seat)),
            _ => t!("explorer-none"),
        },
        is_loading,
        groups,
        find: Button::new(t!("explorer-find"), Input::Go(Route::games_with(&game))).icon(Icon::Review),
    })
}
