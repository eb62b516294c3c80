//! The history as plain values.

use throughline_core::store::GAMES_PER_PAGE;
use throughline_core::ui::{Button, Card, Control, Field, Listing, Widget, listing};
use throughline_core::{Context, FormFactor, Icon, Input, Preference, Route, summary, t, text};
use throughline_game::view::kept_puzzle_card;
use throughline_game::{library, names};
use throughline_progress::{Filter, GameFact, GameSource, Opponent, Verdict, hash};
use throughline_protocol::ids::{ModeKey, PlayerTag};
use throughline_protocol::store::{Overview, Page};
use throughline_rules::{Game, MODES, Seat};

use crate::ShowPage;

#[derive(Clone, Debug, PartialEq)]
pub struct HistoryView {
    pub library: Button,
    pub import: Button,
    pub puzzles: Vec<Card>,
    /// Empty while there is no game to filter.
    pub filters: Vec<Field>,
    pub games: Listing<Vec<PastGame>>,
    /// Which games are shown, or that none match.
    pub range: String,
    pub paging: Vec<Button>,
    /// Whether there is room to show a game beside the list.
    pub has_preview: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PastGame {
    pub card: Card,
    /// For its board, which the card is given only when that is drawn.
    pub line: String,
    pub ended_at: u64,
    pub result: String,
    /// `won`, `lost` or `drawn`.
    pub verdict: &'static str,
    /// To the page of an opponent who was met online.
    pub opponent: Option<Button>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct NoBoard;

pub(crate) fn view(cx: &Context) -> HistoryView {
    let page = &cx.store.page;
    let overview = cx.store.overview.as_ref();
    let stocked = overview.filter(|overview| overview.totals.all.games > 0);
    let (shown, matching) = stocked.map_or((0, 0), |overview| (overview.games.len(), overview.matching));
    let turn = |id, skip: Option<usize>| {
        Button::new(
            t!(id),
            skip.map(|skip| Input::from(ShowPage(Page { skip, ..page.clone() }))),
        )
    };
    let paging = [
        turn("history-later", page.skip.checked_sub(GAMES_PER_PAGE)),
        turn(
            "history-earlier",
            Some(page.skip + GAMES_PER_PAGE).filter(|&skip| skip < matching),
        ),
    ];
    let deleted = summary::deleted_opponents(cx);
    HistoryView {
        library: Button::new(t!("library-title"), Input::Go(Route::library())).icon(Icon::Library),
        import: Button::new(t!("record-read"), Input::Go(Route::import())).icon(Icon::Import),
        puzzles: overview
            .iter()
            .flat_map(|overview| &overview.puzzles)
            .filter_map(kept_puzzle_card)
            .collect(),
        filters: stocked
            .map(|overview| filters(&page.filter, overview))
            .unwrap_or_default(),
        games: listing(cx, |overview| {
            overview
                .games
                .iter()
                .filter_map(|fact| row(fact, &deleted, cx))
                .collect()
        }),
        range: match (stocked, matching) {
            (None, _) => String::new(),
            (_, 0) => t!("history-none"),
            _ => t!(
                "history-page",
                first = page.skip + 1,
                last = page.skip + shown,
                total = matching
            ),
        },
        has_preview: cx.device.form_factor == FormFactor::Desktop,
        paging: paging.into_iter().filter(|_| matching > GAMES_PER_PAGE).collect(),
    }
}

fn verdict_word(verdict: Verdict) -> &'static str {
    ["won", "lost", "drawn"][verdict as usize]
}

fn venue_name(venue: GameSource) -> String {
    t!(["solo-journey", "solo-arcade", "online"][venue as usize])
}

fn filters(current: &Filter, overview: &Overview) -> Vec<Field> {
    let choice = |label: String, filter: Filter| {
        let is_chosen = filter == *current;
        Button::new(label, Input::from(ShowPage(Page { filter, skip: 0 }))).chosen(is_chosen)
    };
    let mode = |key: Option<&str>| {
        let label = key.map_or_else(|| t!("filter-all"), |key| t!(&format!("mode-{key}")));
        choice(
            label,
            Filter {
                mode: key.map(ModeKey::from),
                ..current.clone()
            },
        )
    };
    let played = MODES
        .iter()
        .map(|mode| mode.key)
        .filter(|&key| overview.totals.modes.contains_key(key));
    let opponents = [
        ("filter-all", None),
        ("opponent-bot", Some(true)),
        ("opponent-friend", Some(false)),
    ]
    .map(|(id, is_against_bot)| {
        choice(
            t!(id),
            Filter {
                is_against_bot,
                venue: None,
                ..current.clone()
            },
        )
    });
    let venues = [GameSource::Journey, GameSource::Arcade, GameSource::Online].map(|venue| {
        choice(
            venue_name(venue),
            Filter {
                is_against_bot: None,
                venue: Some(venue),
                ..current.clone()
            },
        )
    });
    let verdicts = [None, Some(Verdict::Won), Some(Verdict::Drawn), Some(Verdict::Lost)].map(|verdict| {
        let label = verdict.map_or_else(
            || t!("filter-all"),
            |verdict| t!(&format!("verdict-{}", verdict_word(verdict))),
        );
        choice(
            label,
            Filter {
                verdict,
                ..current.clone()
            },
        )
    });
    vec![
        Field::new(
            t!("records-mode"),
            Control::Chips([None].into_iter().chain(played.map(Some)).map(mode).collect()),
        ),
        Field::new(t!("field-opponent"), Control::Chips([&opponents[..], &venues].concat())),
        Field::new(t!("filter-result"), Control::Segments(verdicts.into())),
    ]
}

/// `deleted` has the tags of players who have deleted their accounts.
fn row(fact: &GameFact, deleted: &[PlayerTag], cx: &Context) -> Option<PastGame> {
    let game = fact.line.parse::<Game>().ok()?;
    let verdict = verdict_word(fact.verdict());
    let is_between_friends =
        !matches!(fact.opponent, Opponent::Bot(_)) && fact.rival.is_none() && fact.winner.is_some();
    let [own, other] = names::sides(fact, &cx.store.profile, deleted);
    let is_at_device = !matches!(fact.opponent, Opponent::Bot(_)) && fact.rival.is_none();
    let page = fact.rival_tag.as_ref().filter(|tag| !deleted.contains(tag)).map(|tag| {
        Button::new(
            t!("player-page-of", name = text::isolated(&other)),
            Input::Go(Route::player(tag)),
        )
        .icon(Icon::Profile)
    });
    let opponent = if !fact.friends.is_empty() || !cx.preference(Preference::Name(0)).is_empty() {
        library::pairing(&if fact.seat == Seat::One {
            [own, other]
        } else {
            [other, own]
        })?
    } else if is_at_device {
        names::opponent_name(fact.opponent)
    } else if fact.rival.is_some() {
        text::isolated(&other)
    } else {
        other
    };
    let line_hash = hash(fact.line.as_bytes());
    let mut accuracies = cx.store.overview.iter().flat_map(|overview| &overview.accuracies);
    let accuracy = accuracies
        .find(|(own, _)| *own == line_hash)
        .map(|(_, by_seat)| by_seat[fact.seat.index()]);
    let result = t!(&format!(
        "verdict-{verdict}{}",
        if is_between_friends { "-friend" } else { "" }
    ));
    let words = [
        Some(t!("game-detail", opponent = opponent, moves = game.moves().len())),
        accuracy.map(|percent| t!("history-accuracy", percent = percent)),
        fact.venue.map(venue_name),
        (fact.hints > 0).then(|| t!("tag-hinted")),
        fact.is_practice.then(|| t!("tag-practice")),
    ];
    let card = Card {
        board: Widget::new(NoBoard),
        title: names::mode_name(game.setup()),
        text: text::listed(words.into_iter().flatten().collect()),
        input: Route::review(&game).into(),
    };
    Some(PastGame {
        card,
        line: fact.line.clone(),
        ended_at: fact.at,
        result,
        verdict,
        opponent: page,
    })
}
