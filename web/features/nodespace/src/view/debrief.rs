//! What is shown after a contract: the pay and an analysis, or where it was lost.

use throughline_core::ui::{Button, Tone};
use throughline_core::{Icon, Input, t, text};
use throughline_progress::{Close, Settlement};
use throughline_territory::career::{Pay, Standing, close};
use throughline_territory::chain::Cartridge;
use throughline_territory::insight::{Analysis, Lesson, Setback, setbacks};
use throughline_territory::{Game, Kind};

use super::{Block, MapView, PageView, ViewContext, button, chain, counted, fact, out_of, page, section};
use crate::archive::Line;
use crate::chain::Chain;
use crate::labels::{self, named};
use crate::view::board::signed;
use crate::{Action, Address, Page, analyst};

pub(crate) fn page_after(cx: &ViewContext, key: &str) -> Option<PageView> {
    let archive = &cx.nodespace.archive;
    let career = &cx.store.career;
    let line = if key.is_empty() {
        archive.main_lines().find(|line| line.game.is_over())
    } else {
        archive.find(key)
    };
    let stages = archive.chain(&line.map_or_else(|| key.to_owned(), Line::key), career);
    // A chain's game tells how it ended only if it ended there, or went to the end.
    if let Some(stages) = &stages {
        match career.settlement(stages.id()) {
            None => return Some(chain::intro(cx, stages)),
            Some(past)
                if past.close == Close::Abandoned && stages.game().is_none_or(|game| close(game) != past.close) =>
            {
                return Some(abandoned_chain(cx, stages, past));
            }
            Some(_) => {}
        }
    }
    let line = line?;
    let game = &line.game;
    let offer = line.game.contract.offer;
    let earned = stages.as_ref().and_then(|stages| stages.mapping.handover());
    let pay = |game: &Game| pay(game, earned.unwrap_or_else(|| Pay::earned(game)));
    let caption = text::dotted([
        labels::title(offer.kind.word(), offer.threat),
        named("opponent", game.contract.personality.word()),
    ]);
    let ending = labels::ending(game)?;
    let mut blocks = match earned {
        Some(_) => vec![chain::cartridges(Some(3)), Block::Lead(t!("ns-chain-won"))],
        None => vec![Block::Lead(ending)],
    };
    blocks.push(Block::Analyst(analyst::remark(game, &archive.standing).text));
    blocks.extend(unlocked(&archive.standing, game).map(Block::Status));
    // The guided contract's steps were not the player's choice, and an abandoned one was not outplayed.
    blocks.extend(match close(game) {
        Close::Won if offer.kind != Kind::Training => [pay(game), analysis(game)].concat(),
        Close::Lost => [where_lost(line), pay(game)].concat(),
        _ => pay(game),
    });
    blocks.push(Block::Maps(vec![(
        MapView::new(&game.contract.board, game.position()).into(),
        caption,
    )]));
    blocks.extend(analyst::debrief(game, &archive.standing).map(|remark| Block::Analyst(remark.text)));
    let onward = match archive.blocking(offer.kind, &cx.store.career) {
        None if !game.is_won() && game.origin.is_none() => {
            Button::new(t!("action-retry"), Input::from(Action::Accept(offer)))
        }
        _ => Button::new(t!("ns-contracts"), Input::from(Page::Contracts)),
    };
    let foot = vec![
        button("ns-study", Icon::Review, Page::Study.of(line.key())),
        onward.tone(Tone::Primary),
    ];
    Some(PageView {
        foot,
        ..page(
            cx,
            "debrief",
            t!(if game.is_won() { "ns-victory" } else { "ns-defeat" }),
            blocks,
        )
    })
}

fn abandoned_chain(cx: &ViewContext, stages: &Chain, past: &Settlement) -> PageView {
    let blocks = vec![
        chain::cartridges(Some(stages.mapping.stage())),
        Block::Lead(t!("ns-chain-abandoned")),
        Block::Facts(vec![
            counted("ns-pay-total", past.credits),
            fact("ns-reputation", signed(past.reputation)),
        ]),
    ];
    let foot = vec![Button::new(t!("ns-contracts"), Input::from(Page::Contracts)).tone(Tone::Primary)];
    PageView {
        foot,
        ..page(cx, "debrief", t!("ns-defeat"), blocks)
    }
}

/// What this contract's reputation opened.
fn unlocked(standing: &Standing, game: &Game) -> impl Iterator<Item = String> {
    let mut all = standing.settlements.iter();
    let before = all
        .clone()
        .take_while(|past| past.id != game.id)
        .map(|past| past.standing)
        .max()
        .unwrap_or(0);
    let after = all.find(|past| past.id == game.id).map_or(0, |own| own.standing);
    throughline_territory::career::UNLOCKS
        .into_iter()
        .filter(move |&needed| before < needed && needed <= after)
        .map(|needed| named("unlock", &needed.to_string()))
}

fn pay(game: &Game, pay: Pay) -> Vec<Block> {
    if game.origin.is_some() {
        return vec![Block::Text(t!("ns-practice-text"))];
    }
    let fee = match (game.is_won(), pay.stage) {
        (false, _) => "ns-pay-consolation",
        (true, 0) => "ns-pay-fee",
        (true, _) => "ns-stage-2",
    };
    let items = [
        ("ns-stage-1", pay.stage),
        (fee, pay.fee),
        ("ns-stage-3", pay.stage),
        ("ns-pay-flawless", pay.flawless),
        ("ns-pay-script", pay.script),
        ("ns-pay-speed", pay.speed),
        ("ns-pay-territory", pay.territory),
        ("ns-pay-unbroken", pay.unbroken),
    ];
    let items = items
        .into_iter()
        .filter(|&(_, credits)| credits > 0)
        .map(|(id, credits)| counted(id, credits));
    let totals = [
        counted("ns-pay-total", pay.credits()),
        fact("ns-reputation", signed(pay.reputation)),
    ];
    vec![
        Block::Heading(t!("ns-pay")),
        Block::Facts(items.chain(totals).collect()),
    ]
}

fn analysis(game: &Game) -> Vec<Block> {
    let analysis = Analysis::of(game);
    let figures = vec![
        fact("ns-efficiency", t!("percent", number = analysis.efficiency())),
        fact("ns-supply", t!("percent", number = analysis.supply())),
        fact(
            "ns-bridges-held",
            if analysis.bridges == 0 {
                t!("number-unknown")
            } else {
                out_of(analysis.bridges_held, analysis.bridges)
            },
        ),
    ];
    vec![
        Block::Heading(t!("ns-analysis")),
        Block::Stats(figures),
        Block::Text(t!("ns-analysis-text")),
    ]
}

fn where_lost(line: &Line) -> Vec<Block> {
    let game = &line.game;
    let row = |Setback {
                   turn,
                   lost,
                   cut_off,
                   conceded,
               }| {
        let parts = [
            ("ns-setback-lost", lost),
            ("ns-setback-cut", cut_off),
            ("ns-setback-conceded", conceded),
        ];
        let parts = parts
            .into_iter()
            .filter(|(_, nodes)| !nodes.is_empty())
            .map(|(id, nodes)| t!(id, nodes = labels::nodes(nodes.iter())));
        let detail = Some(text::dotted(parts))
            .filter(|detail| !detail.is_empty())
            .unwrap_or_else(|| t!("ns-setback-outbuilt"));
        let address = Address {
            ply: Some(game.start_of(turn)),
            ..Page::Study.of(line.key())
        };
        Button::new(t!("ns-turn-number", turn = turn), Input::from(address))
            .icon(Icon::Warning)
            .detail(detail)
    };
    let lesson = match Analysis::of(game).lesson() {
        Lesson::Goal => game.contract.offer.kind.word(),
        Lesson::Supply => "supply",
        Lesson::Idle => "idle",
        Lesson::Lapsed => "lapsed",
        Lesson::Walls => "walls",
        Lesson::Bracing => "bracing",
    };
    let turns = section("ns-setbacks", setbacks(game).into_iter().map(row).collect());
    [
        turns,
        vec![Block::Heading(t!("ns-moral")), Block::Text(named("moral", lesson))],
    ]
    .concat()
}
