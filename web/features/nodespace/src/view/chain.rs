//! Network Mapping: its stages as cartridges, each one's intro, and its puzzles.

use throughline_core::ui::{Button, Stat, Tone};
use throughline_core::{Icon, Input, t, text};
use throughline_game::PuzzleView;
use throughline_game::puzzle::Phase;
use throughline_territory::chain::Locks;
use throughline_territory::mapping::{FLAWLESS_BONUS, Sabotage};
use throughline_territory::{Contract, Side};

use super::{Block, MapView, OfferView, PageView, ViewContext, button, contracts, counted, fact, out_of, page};
use crate::chain::Chain;
use crate::labels::{self, named, number};
use crate::lock::OpenLock;
use crate::{Action, LeaveLock, NodespaceSheet, Page};

const ICONS: [Icon; 3] = [Icon::Key, Icon::Network, Icon::Bomb];

#[derive(Clone, Debug, PartialEq)]
pub struct CartridgeView {
    pub name: String,
    pub icon: Icon,
    /// For the stylesheet, and in words.
    pub state: (&'static str, String),
}

pub(crate) fn stage_name(stage: usize) -> String {
    named("stage", &(stage + 1).to_string())
}

fn stage_of(stage: usize) -> String {
    t!("ns-stage-of", number = stage + 1, name = stage_name(stage))
}

/// With this one in the deck, if any has been.
pub(crate) fn cartridges(loaded: Option<usize>) -> Block {
    let cartridge = |(stage, icon): (usize, Icon)| {
        let state = ["done", "loaded", "waiting"][(Some(stage).cmp(&loaded) as i8 + 1) as usize];
        CartridgeView {
            name: stage_name(stage),
            icon,
            state: (state, named("cartridge", state)),
        }
    };
    Block::Cartridges(ICONS.into_iter().enumerate().map(cartridge).collect())
}

pub(crate) fn resumption(chain: &Chain) -> OfferView {
    let card = contracts::offer(&chain.offer().contract());
    OfferView {
        map: chain.game().map_or(card.map.clone(), |game| {
            MapView::new(&game.contract.board, game.position()).into()
        }),
        lines: [stage_of(chain.mapping.stage()), t!("ns-resume")],
        input: Page::Chain.of(chain.id()).into(),
        is_urged: true,
        ..card
    }
}

fn progress(locks: &Locks) -> [Stat; 2] {
    [
        fact("ns-locks-open", out_of(locks.solved as u32, locks.all.len() as u32)),
        counted("ns-mistakes", locks.mistakes),
    ]
}

/// What a stage's mistakes put at stake, as it stands.
fn stake(chain: &Chain, stage: usize) -> Stat {
    match chain.mapping.sabotage().filter(|_| stage > 0) {
        Some(sabotage) if sabotage.locks.mistakes > 0 => fact("ns-flawless", t!("ns-flawless-lost")),
        Some(_) => counted("ns-flawless", FLAWLESS_BONUS),
        None => counted("ns-threat", chain.offer().threat),
    }
}

fn intrusion(chain: &Chain) -> Vec<Block> {
    let locks = &chain.mapping.first.locks;
    vec![
        Block::Lead(t!("ns-intrusion-goal", count = locks.all.len())),
        Block::Facts(progress(locks).into_iter().chain([stake(chain, 0)]).collect()),
        Block::Heading(t!("ns-hazards")),
        Block::Text(t!("ns-intrusion-hazard")),
    ]
}

fn territory(chain: &Chain, contract: &Contract) -> Vec<Block> {
    vec![
        Block::Lead(labels::goal(contract)),
        Block::Heading(t!("ns-handed-over")),
        Block::Maps(vec![(MapView::opening(contract), t!("ns-intrusion-result"))]),
        Block::Facts(
            progress(&chain.mapping.first.locks)
                .into_iter()
                .chain([stake(chain, 0)])
                .collect(),
        ),
        Block::Text(t!("ns-territory-head-start")),
        Block::Heading(t!("ns-hazards")),
        Block::Text(t!("ns-territory-hazard")),
        contracts::scoring(contract),
    ]
}

fn sabotage(chain: &Chain, Sabotage { game, targets, locks }: &Sabotage) -> Vec<Block> {
    let map = MapView::new(&game.contract.board, game.position()).marking(targets.iter().copied().collect(), "cue");
    let held = fact(
        "ns-territory-result",
        number(game.position().supplied(Side::Player).len()),
    );
    vec![
        Block::Lead(t!("ns-sabotage-goal", nodes = labels::nodes(targets.iter().copied()))),
        Block::Heading(t!("ns-handed-over")),
        Block::Maps(vec![(map.into(), t!("ns-territory-result"))]),
        Block::Facts(
            [held]
                .into_iter()
                .chain(progress(locks))
                .chain([stake(chain, 2)])
                .collect(),
        ),
        Block::Heading(t!("ns-hazards")),
        Block::Text(t!("ns-sabotage-hazard", credits = FLAWLESS_BONUS)),
    ]
}

pub(crate) fn intro(cx: &ViewContext, chain: &Chain) -> PageView {
    let stage = chain.mapping.stage();
    let mut blocks = vec![cartridges(Some(stage)), Block::Status(stage_of(stage))];
    blocks.extend(match (stage, chain.mapping.sabotage()) {
        (0, _) => intrusion(chain),
        (_, None) => territory(
            chain,
            &chain
                .game()
                .map_or_else(|| chain.offer().contract(), |game| game.contract.clone()),
        ),
        (_, Some(last)) => sabotage(chain, last),
    });
    blocks.push(Block::Rows(vec![
        button(
            "ns-abandon",
            Icon::Discard,
            Input::open_sheet(NodespaceSheet::AbandonContract),
        )
        .tone(Tone::Danger),
    ]));
    let is_begun = chain
        .mapping
        .locks()
        .map_or(chain.game().is_some(), |locks| locks.solved + locks.right_moves > 0);
    let run = button(
        if is_begun { "ns-resume" } else { "ns-start-stage" },
        Icon::Play,
        Action::RunStage,
    );
    // The name differs by stage, so that the cartridge is seen to be swapped.
    let name = ["chain-1", "chain-2", "chain-3"][stage];
    PageView {
        foot: vec![run.tone(Tone::Primary)],
        ..page(cx, name, named("kind", "mapping"), blocks)
    }
}

pub(crate) fn lock(cx: &ViewContext, lock: &OpenLock) -> Option<PuzzleView> {
    let chain = cx.nodespace.archive.chain(&lock.chain.to_string(), &cx.store.career)?;
    let mut view = PuzzleView::of_puzzle(cx, &lock.attempt)?;
    let last = chain.mapping.sabotage().filter(|_| lock.stage > 0);
    let locks = last.map_or(&chain.mapping.first.locks, |stage| &stage.locks);
    let stake = stake(&chain, lock.stage);
    let target = last
        .and_then(|stage| stage.targets.get(lock.index))
        .map(|node| t!("ns-lock-at", node = node.to_string()));
    let mode = t!(&format!("mode-{}", lock.attempt.game.setup().mode.key));
    view.title = stage_name(lock.stage);
    view.subtitle = text::dotted(
        [t!("ns-lock-of", number = lock.index + 1, total = locks.all.len())]
            .into_iter()
            .chain(target)
            .chain([mode]),
    );
    view.note = text::dotted(
        [counted("ns-mistakes", locks.mistakes), stake].map(|figure| format!("{} {}", figure.label, figure.value)),
    );
    if view.verdict.is_none() && lock.attempt.found() == 0 {
        view.detail = format!(
            "{} {}",
            t!("reason-line", run = lock.attempt.game.setup().run),
            view.detail
        );
    }
    if lock.attempt.phase == Phase::Solved {
        let id = match (locks.current(), last) {
            (Some(_), _) => "ns-next-lock",
            (None, None) => "ns-swap",
            (None, Some(_)) => "ns-debrief",
        };
        view.detail = String::new();
        view.controls = vec![
            Button::new(t!(id), Input::from(LeaveLock))
                .icon(Icon::Next)
                .tone(Tone::Primary),
        ];
    }
    Some(view)
}
