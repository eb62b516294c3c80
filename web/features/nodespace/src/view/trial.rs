//! A doctrine's trial: its wins by opponent, board and threat, and each loss.

use throughline_core::ui::{Button, Meter, Tone};
use throughline_core::{Icon, Input, t, text};
use throughline_doctrine::TRIAL_CONTRACTS;
use throughline_territory::{Game, Kind, Personality, Topology};

use super::{Block, Excerpt, PageView, ViewContext, button, page, section};
use crate::doctrine::labels as doctrine_labels;
use crate::doctrine::trial::Trial;
use crate::labels::{self, named};
use crate::{Action, Page};

pub(crate) fn page_of_trial(cx: &ViewContext) -> Option<PageView> {
    let trial = cx.nodespace.trial.as_ref()?;
    let finished = Vec::from_iter(trial.games.iter().filter(|game| game.is_over()));
    let share = |name: String, is_counted: &dyn Fn(&Game) -> bool| {
        let counted = finished.iter().filter(|game| is_counted(game));
        let (won, played) = counted.fold((0, 0), |(won, played), game| {
            (won + u32::from(game.is_won()), played + 1)
        });
        (name, Meter::new(won, played))
    };
    let by_opponent =
        Personality::ALL.map(|own| share(named("opponent", own.word()), &|game| game.contract.personality == own));
    let by_board = Topology::ALL.map(|own| {
        share(named("topology", own.word()), &|game| {
            game.contract.board.topology == own
        })
    });
    let by_threat = Kind::Control.threats().map(|own| {
        share(t!("ns-threat-number", threat = own), &|game| {
            game.contract.offer.threat == own
        })
    });
    let won = finished.iter().filter(|game| game.is_won()).count();
    let mut blocks = vec![Block::Lead(t!("ns-trial-won", won = won, played = finished.len()))];
    blocks.extend(state(trial));
    blocks.extend([
        Block::Text(t!("ns-trial-about", count = TRIAL_CONTRACTS)),
        Block::Heading(t!("ns-trial-by-opponent")),
        Block::Shares(by_opponent.into()),
        Block::Heading(t!("ns-trial-by-board")),
        Block::Shares(by_board.into()),
        Block::Heading(t!("ns-trial-by-threat")),
        Block::Shares(by_threat.collect()),
    ]);
    let losses = trial
        .games
        .iter()
        .enumerate()
        .filter(|(_, game)| game.is_over() && !game.is_won());
    blocks.extend(section("ns-trial-losses", losses.map(row).collect()));
    let editor = Page::Doctrines.of(&trial.doctrine.id);
    let name = doctrine_labels::name(&trial.doctrine);
    Some(PageView {
        up: button("action-back", Icon::Back, editor.clone()),
        foot: vec![Button::new(t!("ns-trial-edit"), Input::from(editor)).tone(Tone::Primary)],
        ..page(cx, "trial", t!("ns-trial-of", name = name), blocks)
    })
}

fn state(trial: &Trial) -> Vec<Block> {
    match (&trial.fault, trial.games.iter().enumerate().next_back()) {
        (Some(Some(error)), Some(last)) => {
            let reason = doctrine_labels::error(Some(error), false);
            let status = Block::Status(t!("ns-trial-stopped", number = last.0 + 1, reason = reason));
            let excerpt = Excerpt::of(&trial.doctrine.source, error).map(Block::Excerpt);
            [status]
                .into_iter()
                .chain(excerpt)
                .chain([Block::Rows(vec![row(last)])])
                .collect()
        }
        (Some(_), _) => vec![
            Block::Status(t!("ns-doctrine-silent")),
            Block::Rows(vec![button("action-retry", Icon::Restart, Action::RetryTrial)]),
        ],
        (None, _) => vec![
            Block::Status(t!(if trial.is_running() {
                "ns-doctrine-running"
            } else {
                "ns-trial-done"
            })),
            Block::Progress(Meter::new(trial.games.len() as u32, TRIAL_CONTRACTS as u32)),
        ],
    }
}

fn row((number, game): (usize, &Game)) -> Button {
    let contract = &game.contract;
    let terms = [
        t!("ns-threat-number", threat = contract.offer.threat),
        named("opponent", contract.personality.word()),
        named("topology", contract.board.topology.word()),
    ];
    let ending = labels::ending(game).unwrap_or_else(|| t!("ns-close-open", turn = game.position().turn));
    let label = text::dotted([t!("ns-trial-contract", number = number + 1)].into_iter().chain(terms));
    Button::new(label, Input::from(Action::StudyTrial(number)))
        .icon(Icon::Review)
        .detail(ending)
}
