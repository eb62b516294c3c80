//! Going over a game: its timeline, its bookmarks and its branches.

use throughline_core::ui::{Button, Tone};
use throughline_core::{Icon, Input, Route, t, text};
use throughline_territory::{Game, Moment, Side};

use super::{Block, MapView, PageView, Timeline, ViewContext, button, compare, page};
use crate::archive::Line;
use crate::labels::{self, named};
use crate::{Action, Address, NodespaceSheet, Page};

#[derive(Clone, Debug, PartialEq)]
pub struct BranchName {
    pub id: u64,
    pub name: String,
    pub placeholder: String,
}

/// A contract in play is not open to study, since a branch would show what its opponent will do.
fn is_open_to_study(cx: &ViewContext, line: &Line) -> bool {
    line.game.origin.is_some()
        || !cx
            .nodespace
            .archive
            .candidates(line.game.id, &cx.store.career)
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
fn role(cx: &ViewContext, line: &Line) -> String {
    match cx.store.career.branch_name(line.game.id).1 {
        "" => unnamed_role(cx, line),
        name => name.to_owned(),
    }
}

fn unnamed_role(cx: &ViewContext, line: &Line) -> String {
    let archive = &cx.nodespace.archive;
    match line.game.origin {
        Some(origin) if origin == line.game.id => t!("ns-practice"),
        Some(_) => t!("ns-branch", number = archive.branch_number(&line.game)),
        None if archive.find(&line.game.id.to_string()) == Some(line) => t!("ns-as-played"),
        None => t!("ns-set-aside"),
    }
}

/// This line as far as it is shown, beside another at the same point.
fn comparison(cx: &ViewContext, line: &Line, shown: &Game, other: &Line) -> (Block, Vec<Block>) {
    let level = other.game.level_with(shown);
    let caption = |line: &Line, at: &Game| {
        let is_behind =
            (at.position().turn, at.position().mover as u8) < (shown.position().turn, shown.position().mover as u8);
        let point = if at.is_over() || is_behind {
            t!("ns-line-ended", state = state(at))
        } else {
            t!("ns-turn-number", turn = at.position().turn)
        };
        text::dotted([role(cx, line), point])
    };
    let (maps, mut differences) = compare::games([(shown, caption(line, shown)), (&level, caption(other, &level))]);
    let pairs = line.game.actions().iter().zip(other.game.actions());
    let shared = pairs.take_while(|(one, other)| one == other).count();
    differences.push(Block::Text(t!(
        "ns-parted",
        turn = line.game.rewound(shared).position().turn
    )));
    (maps, differences)
}

/// Only a branch or a practice game can be named or deleted.
fn upkeep(cx: &ViewContext, line: &Line) -> Vec<Block> {
    if line.game.origin.is_none() {
        return Vec::new();
    }
    let name = BranchName {
        id: line.game.id,
        name: cx.store.career.branch_name(line.game.id).1.to_owned(),
        placeholder: unnamed_role(cx, line),
    };
    let delete = button(
        "ns-branch-delete",
        Icon::Discard,
        Input::open_sheet(NodespaceSheet::DeleteBranch),
    );
    vec![
        Block::Heading(t!("ns-this-line")),
        Block::BranchName(name.into()),
        Block::Rows(vec![delete.tone(Tone::Danger)]),
    ]
}

pub(crate) fn shelf(cx: &ViewContext) -> PageView {
    let row = |line: &Line| {
        let contract = &line.game.contract;
        let offer = line.game.contract.offer;
        let detail = text::dotted([
            role(cx, line),
            named("opponent", contract.personality.word()),
            state(&line.game),
        ]);
        let icon = if line.game.origin.is_some() {
            Icon::Branch
        } else {
            Icon::Network
        };
        Button::new(
            labels::title(offer.kind.word(), offer.threat),
            Input::from(Page::Study.of(line.key())),
        )
        .icon(icon)
        .detail(detail)
    };
    let rows = Vec::from_iter(
        cx.nodespace
            .archive
            .lines()
            .filter(|line| is_open_to_study(cx, line))
            .map(row),
    );
    let block = if rows.is_empty() {
        Block::Text(t!("ns-study-empty"))
    } else {
        Block::Rows(rows)
    };
    page(cx, "shelf", t!("ns-study"), vec![block])
}

pub(crate) fn page_of_line(cx: &ViewContext, address: &Address) -> Option<PageView> {
    let archive = &cx.nodespace.archive;
    let career = &cx.store.career;
    let line = archive.find(&address.id).filter(|line| is_open_to_study(cx, line))?;
    let game = &line.game;
    let total = line.game.actions().len();
    let ply = address.ply.unwrap_or(total).min(total);
    let shown = game.rewound(ply);
    let last = game.moments().take(ply).last();
    let turn = shown.position().turn;
    let is_related = |other: &&Line| *other != line && root(&other.game) == root(game) && is_open_to_study(cx, other);
    let (maps, differences) = match archive.find(&address.with).filter(is_related) {
        Some(other) => comparison(cx, line, &shown, other),
        None => {
            let touched = last.and_then(|moment| moment.action.node()).into_iter().collect();
            let map = MapView::new(&game.contract.board, shown.position()).marking(touched, "latest");
            (
                Block::Maps(vec![(map.into(), text::dotted([role(cx, line), state(game)]))]),
                Vec::new(),
            )
        }
    };
    let spoken = text::dotted(
        [t!("ns-turn-number", turn = turn)]
            .into_iter()
            .chain(last.as_ref().map(report)),
    );
    let at = |ply: usize| {
        Input::Replace(Route::from(Address {
            ply: Some(ply),
            ..address.clone()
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
    let timeline = Timeline {
        address: address.clone(),
        ply,
        total,
        spoken: spoken.clone(),
        steps,
    };
    let mut blocks = vec![maps, Block::Status(spoken), Block::Timeline(timeline.into())];
    blocks.extend(differences);

    let is_marked = |turn: u8| career.bookmark(game.id, turn).1;
    let marks = (1..=game.position().turn).filter(|&turn| is_marked(turn));
    let marks = Vec::from_iter(
        marks.map(|turn| Button::new(t!("ns-turn-number", turn = turn), at(game.start_of(turn))).icon(Icon::Bookmark)),
    );
    if !marks.is_empty() {
        blocks.extend([Block::Heading(t!("ns-bookmarks")), Block::Buttons(marks)]);
    }
    let relation = |other: &Line| {
        let is_compared = archive.find(&address.with) == Some(other);
        let with = Address {
            with: if is_compared { String::new() } else { other.key() },
            ..address.clone()
        };
        let open = Button::new(role(cx, other), Input::from(Page::Study.of(other.key()))).detail(state(&other.game));
        (
            open,
            Button::new(t!("ns-compare"), Input::Replace(Route::from(with))).chosen(is_compared),
        )
    };
    let related = Vec::from_iter(archive.lines().filter(is_related).map(relation));
    if !related.is_empty() {
        blocks.extend([Block::Heading(t!("ns-other-lines")), Block::Pairs(related)]);
    }
    blocks.extend(upkeep(cx, line));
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
            cx,
            if address.with.is_empty() { "study" } else { "study-pair" },
            labels::title(offer.kind.word(), offer.threat),
            blocks,
        )
    })
}

fn report(moment: &Moment) -> String {
    format!(
        "{} {}",
        t!(if moment.side() == Side::Player {
            "ns-log-you"
        } else {
            "ns-log-them"
        }),
        labels::report(moment)
    )
}
