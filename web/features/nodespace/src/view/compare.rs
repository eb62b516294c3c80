//! Two states of one board, side by side.

use throughline_core::ui::Button;
use throughline_core::{Icon, Input, t};
use throughline_territory::insight::Posture;
use throughline_territory::{Game, Nodes, Side};

use super::{Block, MapView, PageView, ViewContext, fact, page, versus};
use crate::Action;
use crate::archive::Line;
use crate::labels::{self, named};

pub(crate) fn posture(game: &Game) -> String {
    named(
        "posture",
        ["unseen", "expanding", "entrenching", "attacking", "cutting"][Posture::of(game) as usize],
    )
}

fn supplied(game: &Game) -> String {
    versus(
        game.position().supplied(Side::Player).len(),
        game.position().supplied(Side::Opponent).len(),
    )
}

/// Both maps with their captions, and what is said of them: the nodes that changed hands, and any shift in the opponent's strategy.
pub(crate) fn games([(one, one_name), (other, other_name)]: [(&Game, String); 2]) -> (Block, Vec<Block>) {
    let before = one.position();
    let after = other.position();
    let changed: Nodes = one
        .contract
        .board
        .nodes()
        .iter()
        .filter(|&node| before.owner(node) != after.owner(node))
        .collect();
    let map = |game: &Game| {
        MapView::new(&game.contract.board, game.position())
            .marking(changed, "halo")
            .into()
    };
    let shift = if Posture::of(one) == Posture::of(other) {
        t!("ns-strategy-same", posture = posture(one))
    } else {
        t!("ns-strategy-shift", before = posture(one), after = posture(other))
    };
    let facts = vec![
        fact("ns-changed", labels::nodes(changed.iter())),
        fact(
            "ns-changed-to-you",
            labels::nodes((changed & after.owned(Side::Player)).iter()),
        ),
        fact(
            "ns-changed-to-them",
            labels::nodes((changed & after.owned(Side::Opponent)).iter()),
        ),
        fact("ns-supplied", format!("{} | {}", supplied(one), supplied(other))),
    ];
    (
        Block::Maps(vec![(map(one), one_name), (map(other), other_name)]),
        vec![Block::Facts(facts), Block::Text(shift)],
    )
}

/// For a contract that was played on from two devices.
pub(crate) fn choice(cx: &ViewContext, key: &str) -> Option<PageView> {
    let archive = &cx.nodespace.archive;
    let career = &cx.store.career;
    let id = archive
        .find(key)
        .map(|line| &line.game)
        .or_else(|| archive.open(career).next().filter(|_| key.is_empty()))?
        .id;
    let lines = Some(archive.candidates(id, career)).filter(|lines| lines.len() > 1)?;
    let map = |(line, number): (&&Line, u32)| {
        (
            MapView::new(&line.game.contract.board, line.game.position()).into(),
            t!("ns-line", number = number),
        )
    };
    let choose = |(line, number): (&&Line, u32)| {
        let detail = t!(
            "ns-line-state",
            turn = line.game.position().turn,
            supplied = supplied(&line.game)
        );
        Button::new(
            t!("ns-line-choose", number = number),
            Input::from(Action::Choose(line.key())),
        )
        .icon(Icon::Play)
        .detail(detail)
    };
    let blocks = vec![
        Block::Text(t!("ns-fork-text")),
        Block::Maps(lines.iter().zip(1..).map(map).collect()),
        Block::Rows(lines.iter().zip(1..).map(choose).collect()),
    ];
    Some(page(cx, "fork", t!("ns-fork"), blocks))
}
