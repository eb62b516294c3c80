//! A doctrine on the board: its pane, its line of advice, and its buttons.

use throughline_core::ui::{Button, Tone};
use throughline_core::{Icon, Input, t, text};
use throughline_progress::Doctrine;
use throughline_territory::{Kind, Node};

use super::{Block, Excerpt, ViewContext, button, doctrines, section};
use crate::board::active::ActiveContract;
use crate::doctrine::autopilot::Choice;
use crate::doctrine::labels as doctrine_labels;
use crate::doctrine::list::built_in;
use crate::{Address, BoardAction, Command, DoctrineAction, Page, Pane, labels};

const ADVISED_MOVES: usize = 3;

/// From −100 to 100, by the hottest or coldest node.
pub(crate) fn heat(active: &ActiveContract, node: Node) -> Option<i32> {
    let all = &active.autopilot.report()?.heat;
    let most = all.iter().fold(f64::MIN_POSITIVE, |most, own| own.abs().max(most));
    Some((all.get(node.index())? / most * 100.0).round() as i32)
}

fn news(active: &ActiveContract) -> String {
    let best = Vec::from_iter(
        active
            .autopilot
            .ranks(&active.game)
            .into_iter()
            .take(ADVISED_MOVES)
            .map(|(action, _)| action),
    );
    let advice = (!best.is_empty()).then(|| t!("ns-doctrine-advises", actions = labels::orders(&best)));
    match active.autopilot.answer() {
        Some(Err(fault)) => doctrine_labels::error(fault.as_ref(), false),
        answer => text::dotted(
            advice
                .into_iter()
                .chain(answer.into_iter().flatten().filter_map(doctrine_labels::said)),
        ),
    }
}

/// The doctrine's own line on the board, while it is being used, and whether that is an error.
pub(crate) fn line(cx: &ViewContext, active: &ActiveContract) -> Option<(String, bool)> {
    let doctrine = cx.nodespace.doctrine_in_use(active, cx)?;
    let choice = Choice::read(cx);
    let answer = active.autopilot.answer();
    let is_used =
        active.is_scripted() || active.autopilot.is_playing || choice.advises || choice.paints || answer.is_some();
    let words = Some(news(active))
        .filter(|news| !news.is_empty())
        .unwrap_or_else(|| doctrine_labels::name(&doctrine));
    (is_used && !active.game.is_over()).then_some((words, matches!(answer, Some(Err(_)))))
}

/// What takes the selected node's place while a doctrine plays, or is the only one who may.
pub(crate) fn selection(cx: &ViewContext, active: &ActiveContract) -> Option<([String; 2], Vec<Button>)> {
    let primary = |id: &str, input: Input| vec![Button::new(t!(id), input).tone(Tone::Primary)];
    Some(
        match cx
            .nodespace
            .doctrine_in_use(active, cx)
            .map(|doctrine| doctrine_labels::name(&doctrine))
        {
            Some(name) if active.autopilot.is_playing => (
                [name, t!("ns-doctrine-playing")],
                primary("ns-doctrine-pause", DoctrineAction::Pause.into()),
            ),
            _ if !active.is_scripted() => return None,
            Some(name) => (
                [name, t!("ns-doctrine-paused")],
                primary("ns-doctrine-run", DoctrineAction::Run.into()),
            ),
            None => (
                [t!("ns-doctrine-none"), t!("ns-refused-scripted")],
                primary("ns-doctrine-choose", Command::Open(Pane::Doctrine).into()),
            ),
        },
    )
}

fn uses(cx: &ViewContext, active: &ActiveContract, doctrine: &Doctrine) -> Vec<Block> {
    let choice = Choice::read(cx);
    let can_play = !active.game.is_over();
    let editor = Address {
        with: active.game.id.to_string(),
        ..Page::Doctrines.of(&doctrine.id)
    };
    let all = vec![
        button("ns-doctrine-advice", Icon::Hint, DoctrineAction::Advise).chosen(choice.advises),
        button("ns-doctrine-heat", Icon::Flame, DoctrineAction::Paint).chosen(choice.paints),
        button("ns-doctrine-turn", Icon::EndTurn, DoctrineAction::PlayTurn).enabled(active.is_players_turn()),
        button("ns-doctrine-run", Icon::Play, DoctrineAction::Run).enabled(can_play),
    ];
    let edit = Button::new(
        t!("ns-doctrine-edit", name = doctrine_labels::name(doctrine)),
        Input::from(editor),
    )
    .icon(Icon::List);
    let ranked = active.autopilot.ranks(&active.game).into_iter().map(|(action, rank)| {
        let rank = text::local_digits(&((rank.clamp(-1e12, 1e12) * 100.0).round() / 100.0).to_string());
        let take = Button::new(labels::order(action), Input::from(BoardAction::Take(action)))
            .enabled(active.check(action).is_ok());
        take.detail(t!("ns-doctrine-ranked", rank = format!("\u{2066}{rank}\u{2069}")))
    });
    let fault = active.autopilot.answer().and_then(|answer| answer.as_ref().err());
    let excerpt = fault.and_then(|fault| Excerpt::of(&doctrine.source, fault.as_ref()?));
    let fault = fault.map(|fault| Block::Status(doctrine_labels::error(fault.as_ref(), false)));
    let blocks = fault
        .into_iter()
        .chain(excerpt.map(Block::Excerpt))
        .chain([Block::Buttons(all), Block::Rows(vec![edit])]);
    blocks.chain(section("ns-doctrine-advice", ranked.collect())).collect()
}

pub(crate) fn pane(cx: &ViewContext, active: &ActiveContract) -> Vec<Block> {
    if !cx.nodespace.has_doctrines() {
        return doctrines::locked();
    }
    if active.game.contract.offer.kind == Kind::Training {
        return vec![Block::Text(t!("ns-terms-training"))];
    }
    let used = cx.nodespace.doctrine_in_use(active, cx);
    let choice = |doctrine: &Doctrine| {
        let is_used = used.as_ref().is_some_and(|used| used.id == doctrine.id);
        doctrines::row(doctrine, DoctrineAction::Choose(doctrine.id.clone()).into()).chosen(is_used)
    };
    let example = |doctrine: Doctrine| {
        if active.is_scripted() {
            doctrines::row(&doctrine, DoctrineAction::Copy(doctrine.id.clone()).into()).icon(Icon::Copy)
        } else {
            choice(&doctrine)
        }
    };
    let own = cx.nodespace.doctrines.own.iter().map(choice).chain([button(
        "ns-doctrine-new",
        Icon::Add,
        DoctrineAction::New,
    )]);
    let head = match &used {
        Some(doctrine) => uses(cx, active, doctrine),
        None => vec![Block::Text(t!(if active.is_scripted() {
            "ns-doctrine-choose-own"
        } else {
            "ns-doctrine-none"
        }))],
    };
    [
        head,
        section("ns-doctrines-own", own.collect()),
        section("ns-doctrines-built-in", built_in().map(example).collect()),
    ]
    .concat()
}
