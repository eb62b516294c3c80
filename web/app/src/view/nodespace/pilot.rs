//! A doctrine on the board: its pane, its line of advice, and its buttons.

use throughline_progress::Doctrine;
use throughline_territory::{Kind, Node};

use super::{Block, button, doctrines, section};
use crate::nodespace::doctrine::{Action, Choice, built_in, words as told};
use crate::nodespace::table::Table;
use crate::nodespace::{self, Command, Page, Pane, Place, words};
use crate::view::page::dotted;
use crate::view::{Button, Tone};
use crate::{App, Icon, Input, t, text};

const ADVISED_MOVES: usize = 3;

/// From −100 to 100, by the hottest or coldest node.
pub(super) fn heat(table: &Table, node: Node) -> Option<i32> {
    let all = &table.pilot.report()?.heat;
    let most = all.iter().fold(f64::MIN_POSITIVE, |most, own| own.abs().max(most));
    Some((all.get(node.index())? / most * 100.0).round() as i32)
}

fn news(table: &Table) -> String {
    let best = Vec::from_iter(
        table
            .pilot
            .ranks(&table.game)
            .into_iter()
            .take(ADVISED_MOVES)
            .map(|(action, _)| action),
    );
    let advice = (!best.is_empty()).then(|| t!("ns-doctrine-advises", actions = words::orders(&best)));
    match table.pilot.answer() {
        Some(Err(fault)) => told::fault(fault.as_ref(), false),
        answer => dotted(
            advice
                .into_iter()
                .chain(answer.into_iter().flatten().filter_map(told::said)),
        ),
    }
}

/// The doctrine's own line on the board, while it is being used, and whether that is an error.
pub(super) fn line(app: &App, table: &Table) -> Option<(String, bool)> {
    let (doctrine, choice, answer) = (app.doctrine_in_use()?, Choice::read(&app.saving), table.pilot.answer());
    let is_used = table.is_scripted() || table.pilot.is_playing || choice.advises || choice.paints || answer.is_some();
    let words = Some(news(table))
        .filter(|news| !news.is_empty())
        .unwrap_or_else(|| told::name(&doctrine));
    (is_used && !table.game.is_over()).then_some((words, matches!(answer, Some(Err(_)))))
}

/// What takes the selected node's place while a doctrine plays, or is the only one who may.
pub(super) fn selection(app: &App, table: &Table) -> Option<([String; 2], Vec<Button>)> {
    let primary = |id: &str, input: Input| vec![Button::new(t!(id), input).tone(Tone::Primary)];
    Some(match app.doctrine_in_use().map(|doctrine| told::name(&doctrine)) {
        Some(name) if table.pilot.is_playing => (
            [name, t!("ns-doctrine-playing")],
            primary("ns-doctrine-pause", Action::Pause.into()),
        ),
        _ if !table.is_scripted() => return None,
        Some(name) => (
            [name, t!("ns-doctrine-paused")],
            primary("ns-doctrine-run", Action::Run.into()),
        ),
        None => (
            [t!("ns-doctrine-none"), t!("ns-refused-scripted")],
            primary("ns-doctrine-choose", Command::Open(Pane::Doctrine).into()),
        ),
    })
}

fn uses(app: &App, table: &Table, doctrine: &Doctrine) -> Vec<Block> {
    let (choice, can_play) = (Choice::read(&app.saving), !table.game.is_over());
    let editor = Place {
        with: table.game.id.to_string(),
        ..Page::Doctrines.of(&doctrine.id)
    };
    let all = vec![
        button("ns-doctrine-advice", Icon::Hint, Action::Advise).chosen(choice.advises),
        button("ns-doctrine-heat", Icon::Flame, Action::Paint).chosen(choice.paints),
        button("ns-doctrine-turn", Icon::EndTurn, Action::PlayTurn).enabled(table.is_players_turn()),
        button("ns-doctrine-run", Icon::Play, Action::Run).enabled(can_play),
    ];
    let edit = Button::new(t!("ns-doctrine-edit", name = told::name(doctrine)), Input::from(editor)).icon(Icon::List);
    let ranked = table.pilot.ranks(&table.game).into_iter().map(|(action, rank)| {
        let rank = text::local_digits(&((rank.clamp(-1e12, 1e12) * 100.0).round() / 100.0).to_string());
        let take = Button::new(words::order(action), Input::from(nodespace::Action::Take(action)))
            .enabled(table.check(action).is_ok());
        take.detail(t!("ns-doctrine-ranked", rank = format!("\u{2066}{rank}\u{2069}")))
    });
    let fault = table
        .pilot
        .answer()
        .and_then(|answer| answer.as_ref().err())
        .map(|fault| Block::Status(told::fault(fault.as_ref(), false)));
    let blocks = [Block::Buttons(all)]
        .into_iter()
        .chain(fault)
        .chain([Block::Rows(vec![edit])]);
    blocks.chain(section("ns-doctrine-advice", ranked.collect())).collect()
}

pub(super) fn pane(app: &App, table: &Table) -> Vec<Block> {
    if !app.has_doctrines() {
        return doctrines::locked();
    }
    if table.game.contract.offer.kind == Kind::Training {
        return vec![Block::Text(t!("ns-terms-training"))];
    }
    let used = app.doctrine_in_use();
    let choice = |doctrine: &Doctrine| {
        let is_used = used.as_ref().is_some_and(|used| used.id == doctrine.id);
        doctrines::row(doctrine, Action::Choose(doctrine.id.clone()).into()).chosen(is_used)
    };
    let example = |doctrine: Doctrine| match table.is_scripted() {
        true => doctrines::row(&doctrine, Action::Copy(doctrine.id.clone()).into()).icon(Icon::Copy),
        false => choice(&doctrine),
    };
    let own = app
        .deck
        .shelf
        .own
        .iter()
        .map(choice)
        .chain([button("ns-doctrine-new", Icon::Add, Action::New)]);
    let head = match &used {
        Some(doctrine) => uses(app, table, doctrine),
        None => vec![Block::Text(t!(if table.is_scripted() {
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
