//! Going over a game: its timeline, its bookmarks and its branches.

use throughline_territory::{Game, Moment, Side};

use super::map::MapView;
use super::{Block, PageView, Timeline, button, compare, page};
use crate::nodespace::archive::Line;
use crate::nodespace::words::{self, named};
use crate::nodespace::{Action, Page, Place};
use crate::view::page::dotted;
use crate::view::{Button, Tone};
use crate::{App, Icon, Input, Route, t};

/// A contract in play is not open to study, since a branch would show what its opponent will do.
fn is_open_to_study(app: &App, line: &Line) -> bool {
    line.game.origin.is_some()
        || !app
            .deck
            .archive
            .candidates(line.game.id, &app.saving.career)
            .contains(&line)
}

fn root(game: &Game) -> u64 {
    game.origin.unwrap_or(game.id)
}

fn state(game: &Game) -> String {
    let close = if game.is_over() {
        ["abandoned", "lost", "won"][throughline_territory::career::close(game) as usize]
    } else {
        "open"
    };
    t!(&format!("ns-close-{close}"), turn = game.position().turn)
}

/// What it is among its contract's lines.
fn role(app: &App, line: &Line) -> String {
    let is_older_branch = |other: &&Line| other.game.origin == line.game.origin && other.game.id < line.game.id;
    t!(match line.game.origin {
        Some(origin) if origin == line.game.id => "ns-practice",
        Some(_) =>
            return t!(
                "ns-branch",
                number = app.deck.archive.main_lines().filter(is_older_branch).count() + 1
            ),
        None if app.deck.archive.find(&line.game.id.to_string()) == Some(line) => "ns-as-played",
        None => "ns-set-aside",
    })
}

pub(super) fn shelf(app: &App) -> PageView {
    let row = |line: &Line| {
        let (contract, offer) = (&line.game.contract, line.game.contract.offer);
        let detail = dotted([
            role(app, line),
            named("opponent", contract.personality.word()),
            state(&line.game),
        ]);
        let icon = if line.game.origin.is_some() {
            Icon::Branch
        } else {
            Icon::Network
        };
        Button::new(
            words::title(offer.kind.word(), offer.threat),
            Input::from(Page::Study.of(line.key())),
        )
        .icon(icon)
        .detail(detail)
    };
    let rows = Vec::from_iter(
        app.deck
            .archive
            .lines()
            .filter(|line| is_open_to_study(app, line))
            .map(row),
    );
    let block = if rows.is_empty() {
        Block::Text(t!("ns-study-empty"))
    } else {
        Block::Rows(rows)
    };
    page(app, "shelf", t!("ns-study"), vec![block])
}

pub(super) fn page_of_line(app: &App, place: &Place) -> Option<PageView> {
    let (archive, career) = (&app.deck.archive, &app.saving.career);
    let line = archive.find(&place.id).filter(|line| is_open_to_study(app, line))?;
    let (game, total) = (&line.game, line.game.actions().len());
    let ply = place.ply.unwrap_or(total).min(total);
    let (shown, last) = (game.rewound(ply), game.moments().take(ply).last());
    let turn = shown.position().turn;
    let is_related = |other: &&Line| *other != line && root(&other.game) == root(game) && is_open_to_study(app, other);
    let mut blocks = match archive.find(&place.with).filter(is_related) {
        Some(other) => {
            // Lines differ in length, so the other is taken at the same point of the same turn.
            let at = if ply == total {
                usize::MAX
            } else {
                other.game.start_of(turn) + ply - game.start_of(turn)
            };
            let own = other.game.rewound(at.min(if ply == total {
                at
            } else {
                other.game.start_of(turn + 1)
            }));
            let shared = game
                .actions()
                .iter()
                .zip(other.game.actions())
                .take_while(|(one, other)| one == other)
                .count();
            let mut blocks = compare::games([(&shown, role(app, line)), (&own, role(app, other))]);
            blocks.push(Block::Text(t!(
                "ns-parted",
                turn = game.rewound(shared).position().turn
            )));
            blocks
        }
        None => {
            let touched = last.and_then(|moment| moment.action.node()).into_iter().collect();
            let map = MapView::new(&game.contract.board, shown.position()).marking(touched, "latest");
            vec![Block::Maps(vec![(map.into(), dotted([role(app, line), state(game)]))])]
        }
    };
    let spoken = dotted(
        [t!("ns-turn-number", turn = turn)]
            .into_iter()
            .chain(last.as_ref().map(told)),
    );
    let at = |ply: usize| {
        Input::Revise(Route::Nodespace(Place {
            ply: Some(ply),
            ..place.clone()
        }))
    };
    let back_turn = game.start_of(if ply > game.start_of(turn) { turn } else { turn - 1 });
    let steps = [
        button("ns-earlier-turn", Icon::First, at(back_turn)).enabled(ply > 0),
        button("ns-earlier", Icon::Back, at(ply.saturating_sub(1)))
            .enabled(ply > 0)
            .repeating(),
        button("ns-later", Icon::Next, at(ply + 1))
            .enabled(ply < total)
            .repeating(),
        button("ns-later-turn", Icon::Last, at(game.start_of(turn + 1))).enabled(ply < total),
    ];
    blocks.splice(
        1..1,
        [
            Block::Status(spoken.clone()),
            Block::Timeline(
                Timeline {
                    place: place.clone(),
                    ply,
                    total,
                    spoken,
                    steps,
                }
                .into(),
            ),
        ],
    );

    let is_marked = |turn: u8| career.bookmark(game.id, turn).1;
    let marks = (1..=game.position().turn).filter(|&turn| is_marked(turn));
    let marks = Vec::from_iter(
        marks.map(|turn| Button::new(t!("ns-turn-number", turn = turn), at(game.start_of(turn))).icon(Icon::Bookmark)),
    );
    if !marks.is_empty() {
        blocks.extend([Block::Heading(t!("ns-bookmarks")), Block::Buttons(marks)]);
    }
    let relation = |other: &Line| {
        let is_compared = archive.find(&place.with) == Some(other);
        let with = Place {
            with: if is_compared { String::new() } else { other.key() },
            ..place.clone()
        };
        let open = Button::new(role(app, other), Input::from(Page::Study.of(other.key()))).detail(state(&other.game));
        (
            open,
            Button::new(t!("ns-compare"), Input::Revise(Route::Nodespace(with))).chosen(is_compared),
        )
    };
    let related = Vec::from_iter(archive.lines().filter(is_related).map(relation));
    if !related.is_empty() {
        blocks.extend([Block::Heading(t!("ns-other-lines")), Block::Pairs(related)]);
    }
    let onward = match game.origin {
        Some(_) if ply == total && !game.is_over() => button("ns-resume", Icon::Play, Page::Board.of(game.id)),
        _ => Button::new(
            t!("ns-branch-here", turn = turn),
            Input::from(Action::Branch(line.key(), game.start_of(turn))),
        ),
    };
    let bookmark = button(
        "ns-bookmark",
        Icon::Bookmark,
        Action::Bookmark {
            contract: game.id,
            turn,
        },
    )
    .chosen(is_marked(turn));
    let offer = game.contract.offer;
    Some(PageView {
        up: button("action-back", Icon::Back, Page::Study),
        foot: vec![bookmark, onward.tone(Tone::Primary)],
        ..page(
            app,
            if place.with.is_empty() { "study" } else { "study-pair" },
            words::title(offer.kind.word(), offer.threat),
            blocks,
        )
    })
}

fn told(moment: &Moment) -> String {
    format!(
        "{} {}",
        t!(if moment.side() == Side::Player {
            "ns-log-you"
        } else {
            "ns-log-them"
        }),
        words::report(moment)
    )
}
