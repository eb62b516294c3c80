//! The contract board, and the briefing of an offer.

use std::rc::Rc;

use throughline_core::ui::{Button, Pips, Stat, Tone};
use throughline_core::{Icon, Input, t, text};
use throughline_territory::board::USUAL_BRACE;
use throughline_territory::career::{Pay, reputation_needed};
use throughline_territory::{Contract, Game, Kind, Nodes, Offer, Personality, Position, Side, Topology};

use super::{Block, MapView, PageView, ViewContext, button, chain, counted, fact, out_of, page, section};
use crate::labels::{self, named};
use crate::{Action, Page};

#[derive(Clone, Debug, PartialEq)]
pub struct OfferView {
    pub map: Rc<MapView>,
    pub title: String,
    pub threat: Option<Pips>,
    pub lines: [String; 2],
    pub input: Input,
    /// Whether it is the thing to do next.
    pub is_urged: bool,
}

pub(crate) fn offer(contract: &Contract) -> OfferView {
    let Offer { kind, threat, .. } = contract.offer;
    let pay = Pay::offered(contract.offer);
    let pips = Pips {
        icon: Icon::Rush,
        filled: threat.into(),
        total: 5,
        label: t!("ns-threat-of", threat = threat),
    };
    OfferView {
        map: MapView::opening(contract),
        title: named("kind", kind.word()),
        threat: (kind != Kind::Training).then_some(pips),
        lines: [
            outline(contract),
            t!("ns-pays", credits = pay.credits(), reputation = pay.reputation),
        ],
        input: Page::Briefing.of(contract.offer).into(),
        is_urged: kind == Kind::Training,
    }
}

fn resumption(cx: &ViewContext, game: &Game) -> OfferView {
    let is_forked = cx.nodespace.archive.candidates(game.id, &cx.store.career).len() > 1;
    let turn = t!("ns-turn-of", turn = game.position().turn, limit = game.contract.limit);
    OfferView {
        map: MapView::new(&game.contract.board, game.position()).into(),
        lines: [turn, t!(if is_forked { "ns-fork" } else { "ns-resume" })],
        input: Page::Board.of(game.id).into(),
        is_urged: true,
        ..offer(&game.contract)
    }
}

pub(crate) fn page_of_offers(cx: &ViewContext) -> PageView {
    let archive = &cx.nodespace.archive;
    let career = &cx.store.career;
    let standing = &archive.standing;
    let mut blocks = Vec::new();
    let games = archive
        .open(career)
        .filter(|game| game.contract.offer.kind != Kind::Mapping)
        .map(|game| resumption(cx, game));
    let open = Vec::from_iter(games.chain(archive.open_chains(career).iter().map(chain::resumption)));
    let is_new = !standing.is_trained() && standing.played().next().is_none() && open.is_empty();
    if is_new {
        blocks.push(Block::Text(t!("ns-welcome")));
    }
    if !open.is_empty() {
        blocks.extend([Block::Heading(t!("ns-under-way")), Block::Offers(open)]);
    }
    let offers = cx
        .nodespace
        .drafts
        .iter()
        .filter(|draft| is_new || draft.offer.kind != Kind::Training);
    blocks.extend([
        Block::Heading(t!("ns-contracts")),
        Block::Offers(offers.map(offer).collect()),
    ]);
    let locked = Vec::from_iter(standing.locked().map(|(kind, threat)| Stat {
        label: labels::title(kind.word(), threat),
        value: t!("ns-opens-at", reputation = reputation_needed(kind, threat)),
    }));
    if !locked.is_empty() {
        blocks.extend([Block::Heading(t!("ns-locked")), Block::Facts(locked)]);
    }
    let rows = vec![
        button("ns-summary", Icon::Chart, Page::Summary).detail(t!("ns-summary-text")),
        button("ns-study", Icon::Review, Page::Study).detail(t!("ns-study-text")),
        button(
            "ns-doctrines",
            if cx.nodespace.has_doctrines() {
                Icon::List
            } else {
                Icon::Lock
            },
            Page::Doctrines,
        )
        .detail(t!("ns-doctrines-text")),
        button("ns-kind-training", Icon::Lesson, Page::Briefing.of(Offer::TRAINING)).detail(t!("ns-training-text")),
    ];
    blocks.extend(section("ns-deck", rows));
    page(cx, "nodespace", t!("nodespace"), blocks)
}

pub(crate) fn record(cx: &ViewContext, personality: Personality) -> String {
    let (won, played) = cx.nodespace.archive.standing.record_against(personality);
    if played == 0 {
        t!("ns-never-met")
    } else {
        t!("ns-record-of", won = won, played = played)
    }
}

/// The opponent's character, and the player's record against it.
pub(crate) fn profile(cx: &ViewContext, contract: &Contract) -> Vec<Block> {
    let word = contract.personality.word();
    vec![
        Block::Heading(t!("ns-opponent-is", name = named("opponent", word))),
        Block::Text(named("character", word)),
        Block::Facts(vec![
            fact("ns-threat", out_of(contract.offer.threat, 5)),
            fact("ns-your-record", record(cx, contract.personality)),
        ]),
    ]
}

/// How this kind of board is played. A board from a release whose kinds were all alike has no such plan.
pub(crate) fn plan(contract: &Contract) -> Option<Block> {
    let board = &contract.board;
    let has_plan = match board.topology {
        Topology::Linear => board.brace > USUAL_BRACE,
        Topology::Mapping => false,
        Topology::Clustered | Topology::Radial => !board.key_nodes().is_empty(),
    };
    let id = format!("ns-plan-{}", board.topology.word());
    has_plan.then(|| {
        Block::Text(t!(
            &id,
            nodes = labels::nodes(board.key_nodes().iter()),
            brace = board.brace
        ))
    })
}

/// The kind of board, and the contract's length. The guided contract's board is of no kind.
fn outline(contract: &Contract) -> String {
    let board = (contract.offer.kind != Kind::Training).then(|| named("topology", contract.board.topology.word()));
    text::dotted(board.into_iter().chain([t!("ns-turns", count = contract.limit)]))
}

/// When the goal is checked, how the contract is lost, and what happens at the limit.
pub(crate) fn scoring(contract: &Contract) -> Block {
    let id = format!("ns-terms-{}", contract.offer.kind.word());
    Block::Text(t!(
        &id,
        from = contract.from,
        limit = contract.limit,
        nodes = contract.dominance(Side::Opponent)
    ))
}

pub(crate) fn briefing(cx: &ViewContext) -> Option<PageView> {
    let archive = &cx.nodespace.archive;
    let contract = cx.nodespace.drafts.first()?;
    let offer = contract.offer;
    let pay = Pay::offered(contract.offer);
    let is_practice = offer.kind == Kind::Training && archive.standing.is_trained();
    let is_admitted = archive.standing.admits(offer.kind, offer.threat);
    let blocking = archive
        .blocking(offer.kind, &cx.store.career)
        .map(|(open, address)| (labels::title(open.kind.word(), open.threat), address));
    let mut blocks = Vec::new();
    if is_admitted && let Some((name, _)) = &blocking {
        blocks.push(Block::Status(t!("ns-busy", contract = name)));
    }
    if offer.kind == Kind::Mapping {
        blocks.extend([
            Block::Lead(t!("ns-mapping-lead")),
            chain::cartridges(None),
            Block::Heading(chain::stage_name(1)),
            Block::Text(labels::goal(contract)),
        ]);
    } else {
        blocks.push(Block::Lead(labels::goal(contract)));
    }
    if offer.kind == Kind::Doctrine && cx.nodespace.doctrines.own.is_empty() {
        blocks.push(Block::Text(t!("ns-doctrine-choose-own")));
    }
    let plan = plan(contract);
    let key_nodes = if plan.is_some() {
        contract.board.key_nodes()
    } else {
        Nodes::NONE
    };
    let map = MapView::new(&contract.board, &Position::start(contract)).marking(key_nodes, "halo");
    blocks.push(Block::Maps(vec![(map.into(), outline(contract))]));
    blocks.extend(plan);
    blocks.extend(profile(cx, contract));
    blocks.extend([Block::Heading(t!("ns-scoring")), scoring(contract)]);
    if is_practice {
        blocks.push(Block::Text(t!("ns-practice-text")));
    } else {
        blocks.push(Block::Facts(vec![
            counted("ns-pay-fee", pay.credits()),
            fact("ns-reputation", super::board::signed(pay.reputation)),
        ]));
        blocks.push(Block::Text(t!(match offer.kind {
            Kind::Marathon => "ns-bonus-marathon",
            Kind::Training => "ns-bonus-training",
            Kind::Mapping => "ns-bonus-mapping",
            _ => "ns-bonus",
        })));
    }
    let accept = Button::new(t!("ns-accept"), Input::from(Action::Accept(offer)));
    let foot = match blocking {
        _ if !is_admitted => Button::new(
            t!("ns-needs", reputation = reputation_needed(offer.kind, offer.threat)),
            None,
        )
        .icon(Icon::Lock),
        Some((name, address)) => Button::new(t!("home-resume", mode = name), Input::from(address)),
        None => accept,
    };
    Some(PageView {
        foot: vec![foot.tone(Tone::Primary)],
        ..page(cx, "briefing", labels::title(offer.kind.word(), offer.threat), blocks)
    })
}
