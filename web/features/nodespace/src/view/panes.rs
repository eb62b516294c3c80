//! The board's other views.

use throughline_core::ui::{Button, Stat, Tone};
use throughline_core::{Icon, Input, Preference, t, text};
use throughline_territory::career::{SCOUTING_REPUTATION, SNAPSHOT_REPUTATION};
use throughline_territory::insight::{Advice, Posture, influence, price};
use throughline_territory::{Action, Game, Kind, Node, Nodes, Side, Verb};

use super::{Block, MapView, PaneView, ViewContext, autopilot, button, compare, contracts, counted, fact, log};
use crate::board::active::ActiveContract;
use crate::board::command::KEYS;
use crate::labels::{self, named, number};
use crate::view::board::{act_button, signed};
use crate::view::map::{describe, legend};
use crate::{BoardAction, Command, Pane};

pub(crate) fn view(cx: &ViewContext, active: &ActiveContract, pane: Pane) -> PaneView {
    let (title, blocks) = match pane {
        Pane::Tools => ("ns-tools", tools(cx, active)),
        Pane::Node => ("ns-node", node(active, active.cursor)),
        Pane::Group => ("ns-group", regions(&active.game, &[active.region(active.cursor)])),
        Pane::Nodes => ("ns-nodes", list(active)),
        Pane::Opponent => ("ns-profile", opponent(cx, active)),
        Pane::Snapshots => ("ns-snapshots", snapshots(cx, active)),
        Pane::Regions => {
            let nodes = active
                .tools
                .regions
                .unwrap_or(Side::BOTH.map(|side| active.game.contract.board.core(side)));
            (
                "ns-regions",
                regions(&active.game, &nodes.map(|node| active.region(node))),
            )
        }
        Pane::Doctrine => ("ns-doctrine", autopilot::pane(cx, active)),
        Pane::Log => (
            "ns-whole-log",
            log::turns(&active.game).into_iter().map(Block::Text).collect(),
        ),
        Pane::Keys => ("ns-help", help(&active.game)),
    };
    let close = button("ns-to-map", Icon::Close, Input::CloseSheet);
    PaneView {
        pane,
        title: t!(title, node = active.cursor.to_string()),
        close,
        blocks,
    }
}

fn tools(cx: &ViewContext, active: &ActiveContract) -> Vec<Block> {
    let open = |id, icon, pane| button(id, icon, Command::Open(pane));
    let is_humming = Preference::Hum.is_on(&cx.store.profile);
    let all = vec![
        open("ns-nodes", Icon::List, Pane::Nodes),
        open("ns-profile", Icon::Bot, Pane::Opponent),
        open("ns-whole-log", Icon::History, Pane::Log),
        open("ns-doctrine", Icon::Hint, Pane::Doctrine),
        button("ns-influence", Icon::Influence, Command::Influence).chosen(active.tools.shows_influence),
        button("ns-next-group", Icon::Next, Command::NextGroup).repeating(),
        button("ns-flag", Icon::Resign, Command::Flag).chosen(active.notes.flags.has(active.cursor)),
        button("ns-link", Icon::Route, Command::Link),
        button("ns-regions", Icon::Swap, Command::Regions),
        open("ns-snapshots", Icon::Camera, Pane::Snapshots),
        button("ns-record", Icon::Step, Command::Record).chosen(active.recording.is_some()),
        button("ns-replay", Icon::Play, Command::Replay),
        button(
            "ns-hum",
            Icon::Hum,
            Input::Set(Preference::Hum, if is_humming { "off" } else { "on" }.into()),
        )
        .chosen(is_humming),
        open("ns-help", Icon::Rules, Pane::Keys),
    ];
    let recorded = &active.notes.recorded;
    let notes = [
        (!recorded.is_empty()).then(|| t!("ns-macro-recorded", actions = labels::orders(recorded))),
        (cx.nodespace.archive.standing.peak < SCOUTING_REPUTATION)
            .then(|| t!("ns-scouting-locked", reputation = SCOUTING_REPUTATION)),
    ];
    let abandon = button("ns-abandon", Icon::Discard, Command::Abandon)
        .tone(Tone::Danger)
        .enabled(!active.game.is_over());
    [Block::Buttons(all)]
        .into_iter()
        .chain(notes.into_iter().flatten().map(Block::Text))
        .chain([Block::Rows(vec![abandon])])
        .collect()
}

fn node(active: &ActiveContract, node: Node) -> Vec<Block> {
    let contract = &active.game.contract;
    let position = active.game.position();
    let board = &active.game.contract.board;
    let owner = position.owner(node);
    let supply = |side: Side| {
        t!(if position.supplied(side).has(node) {
            "ns-is-supplied"
        } else {
            "ns-is-cut-off"
        })
    };
    let at_stake = |side: Side| {
        fact(
            ["ns-losing-cuts", "ns-taking-cuts"][side as usize],
            labels::nodes(position.cut_by(board, side, node.into()).iter()),
        )
    };
    let facts = [
        Some(fact("ns-owner", labels::owner(owner))),
        owner.map(|_| counted("ns-level", position.level(node))),
        owner.map(|_| counted("ns-defence", position.defence(board, node))),
        owner.map(|side| fact("ns-supply", supply(side))),
        Some(fact(
            "ns-price",
            price(board, position, node).map_or_else(|| t!("ns-priceless"), number),
        )),
        owner.filter(|_| !board.is_core(node)).map(at_stake),
        Some(fact("ns-influence", signed(influence(board, position, node) / 10))),
    ];
    let advice = match Advice::about(contract, position, node) {
        Advice::Best(verb) => t!("ns-advice-best", action = labels::order(Action::On(verb, node))),
        Advice::Rather(verb, other) => t!("ns-advice-rather", action = labels::order(Action::On(verb, other))),
        Advice::Reconnect => t!("ns-advice-reconnect"),
        Advice::Bypass => t!("ns-advice-bypass"),
        Advice::CaptureNextTurn => t!("ns-advice-capture"),
        Advice::Leave => t!("ns-advice-leave"),
    };
    let neighbours = board.neighbours(node).iter().map(|near| row(active, near));
    vec![
        Block::Lead(advice),
        Block::Facts(facts.into_iter().flatten().collect()),
        Block::Heading(t!("ns-neighbours")),
        Block::Rows(
            neighbours
                .chain([button("ns-whole-group", Icon::Network, Command::Open(Pane::Group))])
                .collect(),
        ),
    ]
}

fn row(active: &ActiveContract, node: Node) -> Button {
    let board = &active.game.contract.board;
    let position = active.game.position();
    let flag = active.notes.flags.has(node).then(|| t!("ns-is-flagged"));
    let label = text::dotted(
        [node.to_string(), describe(board, position, node)]
            .into_iter()
            .chain(flag),
    );
    let detail = t!("ns-joined-to", nodes = labels::nodes(board.neighbours(node).iter()));
    Button::new(label, Input::from(BoardAction::Inspect(node))).detail(detail)
}

/// The whole game can be played from this list.
fn list(active: &ActiveContract) -> Vec<Block> {
    let pair = |node: Node| {
        let act = act_button(active, node);
        (
            row(active, node),
            Button {
                detail: active
                    .check(active.aimed(node))
                    .ok()
                    .map(|cost| t!("ns-costs", cost = cost)),
                ..act
            },
        )
    };
    vec![Block::Pairs(
        labels::in_order(active.game.contract.board.nodes().iter())
            .into_iter()
            .map(pair)
            .collect(),
    )]
}

/// One group, or two side by side.
fn regions(game: &Game, regions: &[Nodes]) -> Vec<Block> {
    let board = &game.contract.board;
    let position = game.position();
    let across = |id: &str, value: &dyn Fn(Nodes) -> String| {
        fact(
            id,
            Vec::from_iter(regions.iter().map(|&region| value(region))).join(" | "),
        )
    };
    let total =
        |region: Nodes, each: &dyn Fn(Node) -> u8| number(region.iter().map(|node| u32::from(each(node))).sum::<u32>());
    let either = |of: &dyn Fn(Side) -> Nodes| of(Side::Player) | of(Side::Opponent);
    let facts = vec![
        across("ns-owner", &|region| {
            labels::owner(region.lowest().and_then(|node| position.owner(node)))
        }),
        across("ns-size", &|region| number(region.len())),
        across("ns-supplied", &|region| {
            number((region & either(&|side| position.supplied(side))).len())
        }),
        across("ns-defence", &|region| {
            total(region, &|node| position.defence(board, node))
        }),
        across("ns-price", &|region| {
            total(region, &|node| price(board, position, node).unwrap_or(0))
        }),
        across("ns-border", &|region| number((board.around(region) - region).len())),
        across("ns-bridges", &|region| {
            labels::nodes((region & either(&|side| position.bridges(board, side))).iter())
        }),
    ];
    let map = |&region: &Nodes| {
        (
            MapView::new(board, position).marking(region, "halo").into(),
            labels::nodes(region.iter()),
        )
    };
    vec![Block::Maps(regions.iter().map(map).collect()), Block::Facts(facts)]
}

fn opponent(cx: &ViewContext, active: &ActiveContract) -> Vec<Block> {
    let game = &active.game;
    let seen = |verb: Verb| {
        let count = Posture::evidence(game)
            .filter(|moment| moment.action.verb() == Some(verb))
            .count();
        Stat {
            label: named("count", verb.word()),
            value: number(count as u32),
        }
    };
    let mut blocks = contracts::profile(cx, &game.contract);
    blocks.extend([
        Block::Heading(t!("ns-lately")),
        Block::Text(compare::posture(game)),
        Block::Facts(Verb::ALL.map(seen).into()),
    ]);
    if let Some(forecast) = active.opponent.forecast(game) {
        blocks.push(Block::Lead(log::forecast(forecast)));
    }
    blocks
}

fn snapshots(cx: &ViewContext, active: &ActiveContract) -> Vec<Block> {
    if cx.nodespace.archive.standing.peak < SNAPSHOT_REPUTATION {
        return vec![
            Block::Text(t!("ns-snapshots-text")),
            Block::Lead(t!("ns-needs", reputation = SNAPSHOT_REPUTATION)),
        ];
    }
    let all = &active.notes.snapshots;
    let compared = &active.tools.compared;
    let name = |index: usize| {
        t!(
            "ns-snapshot-name",
            number = index + 1,
            turn = all[index].position().turn
        )
    };
    let pair = |index: usize| {
        let pick = Button::new(name(index), Input::from(BoardAction::Compare(index))).chosen(compared.contains(&index));
        let drop = Button::new(
            t!("ns-snapshot-drop", number = index + 1),
            Input::from(BoardAction::DropSnapshot(index)),
        );
        (pick, drop.icon(Icon::Discard))
    };
    // With none picked, the latest stands against the present.
    let picked =
        (0..all.len()).filter(|index| compared.contains(index) || compared.is_empty() && index + 1 == all.len());
    let mut sides = picked
        .map(|index| (&all[index], name(index)))
        .chain([(&active.game, t!("ns-now"))]);
    let mut blocks = Vec::new();
    if let (Some(one), Some(other)) = (sides.next(), sides.next()) {
        let (maps, differences) = compare::games([one, other]);
        blocks.push(maps);
        blocks.extend(differences);
    }
    let take = button("ns-snapshot", Icon::Camera, Command::Snapshot);
    blocks.extend([
        Block::Text(t!("ns-snapshots-text")),
        Block::Pairs((0..all.len()).map(pair).collect()),
        Block::Rows(vec![take]),
    ]);
    blocks
}

fn help(game: &Game) -> Vec<Block> {
    let key = |(key, _, id): (&str, Command, &str)| {
        fact(
            id,
            if key.len() == 1 {
                key.to_ascii_uppercase()
            } else {
                named("key", key)
            },
        )
    };
    let fixed = [
        fact("ns-key-move", t!("ns-key-arrows")),
        fact("ns-key-wait", "5".into()),
        fact("ns-help", "?".into()),
    ];
    let mut blocks = vec![
        Block::Lead(labels::goal(&game.contract)),
        contracts::scoring(&game.contract),
    ];
    blocks.extend(contracts::plan(&game.contract));
    blocks.extend([
        Block::Heading(t!("ns-legend")),
        Block::Legend(legend(&game.contract.board)),
        Block::Heading(t!("action-rules")),
    ]);
    let rule = |topic: &str| Block::Text(t!(&format!("ns-rule-{topic}"), brace = game.contract.board.brace));
    blocks.extend(["turns", "supply", "contests", "defence", "scouting"].map(rule));
    blocks.extend((game.contract.offer.kind == Kind::Mapping).then(|| Block::Text(t!("ns-territory-hazard"))));
    blocks.extend([
        Block::Heading(t!("ns-keys")),
        Block::Facts(fixed.into_iter().chain(KEYS.map(key)).collect()),
    ]);
    blocks
}
