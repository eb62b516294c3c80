//! Dialogs: the rules, the install guide, and questions asked before a game is thrown away.

use throughline_rules::clock::Pace;
use throughline_rules::{Family, Goal, Opening, Position, Setup};

use super::names::{self, Subject};
use super::{Button, CodesView, Field, FormView, Tone, account_sheets, nodespace, online, solo, study};
use crate::nodespace::doctrine;
use crate::play::{Action, typed};
use crate::{App, IS_WHOLE, Icon, Input, Route, Sheet, t};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SheetView {
    pub title: String,
    pub passages: Vec<Passage>,
    /// The harmless one comes first, and gets the focus.
    pub buttons: Vec<Button>,
    /// Things to choose from, one above another.
    pub rows: Vec<Button>,
    pub fields: Vec<Field>,
    pub form: Option<FormView>,
    pub codes: Option<CodesView>,
    /// Whether only its own button closes it, and not a tap beside it.
    pub needs_answer: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    pub icon: Option<Icon>,
    pub heading: Option<String>,
    pub text: String,
}

pub(super) fn view(app: &App) -> Option<SheetView> {
    let done = || vec![Button::new(t!("action-got-it"), Input::CloseSheet).tone(Tone::Primary)];
    let question = |title, text, action, input| SheetView {
        title: t!(title),
        passages: vec![Passage {
            icon: None,
            heading: None,
            text,
        }],
        buttons: vec![
            Button::new(t!("action-keep"), Input::CloseSheet),
            Button::new(t!(action), input).tone(Tone::Danger),
        ],
        ..SheetView::default()
    };
    // A question about a game lapses when the game ends behind it.
    let playing = app
        .controller
        .as_ref()
        .filter(|controller| !controller.session.is_over());
    Some(match app.navigation.place.sheet.as_ref()? {
        Sheet::Rules => {
            let (setup, pace, has_rocks) = match &app.navigation.route {
                Route::Play(options) | Route::New(options) | Route::Custom(options) => {
                    (options.setup(), options.pace, options.scatters_rocks())
                }
                Route::Analysis(spot) => (spot.game.setup(), None, false),
                Route::Solo(_) => (app.solo.sitting.as_ref()?.drill.as_ref()?.game.setup(), None, false),
                Route::Nodespace(_) => (
                    app.deck.lock.as_ref().filter(|_| IS_WHOLE)?.drill.game.setup(),
                    None,
                    false,
                ),
                Route::Online(_) => {
                    let options = &app
                        .online
                        .table
                        .as_ref()
                        .filter(|_| IS_WHOLE)?
                        .controller
                        .session
                        .options;
                    (options.setup(), options.pace, false)
                }
                _ => return None,
            };
            let title = t!("rules-title", mode = names::mode_name(setup));
            let goals = IS_WHOLE.then(|| solo::quest::goals(app)).flatten().unwrap_or_default();
            SheetView {
                title,
                passages: [goals, rules(setup, pace, has_rocks)].concat(),
                buttons: done(),
                ..SheetView::default()
            }
        }
        Sheet::Resign => {
            let controller = playing?;
            let winner = Subject::side(
                &controller.session,
                &app.saving.profile,
                controller.resigning_seat()?.other(),
            );
            question(
                "resign-title",
                winner.says("resign-text"),
                "action-resign",
                Input::Play(Action::Resign),
            )
        }
        Sheet::Restart => {
            playing.filter(|controller| controller.session.is_under_way())?;
            question(
                "restart-title",
                t!("restart-text"),
                "action-restart",
                Input::Play(Action::BeginAgain),
            )
        }
        Sheet::Discard(id) if app.saving.session(id)?.is_arcade() => question(
            "resign-title",
            t!("discard-arcade"),
            "action-resign",
            Input::Discard(id.clone()),
        ),
        Sheet::Discard(id) => question(
            "discard-title",
            t!("discard-text"),
            "action-discard",
            Input::Discard(id.clone()),
        ),
        Sheet::Share
        | Sheet::PlayFromHere
        | Sheet::Stage(_)
        | Sheet::AbandonRun
        | Sheet::AbandonContract
        | Sheet::DeleteDoctrine
        | Sheet::Form(_)
        | Sheet::Result
            if !IS_WHOLE =>
        {
            return None;
        }
        Sheet::Pane(_) => return None,
        sheet @ (Sheet::ResignOnline | Sheet::LeaveGame | Sheet::Emotes | Sheet::Player(_) | Sheet::Block(_)) => {
            IS_WHOLE.then(|| online::sheet(app, sheet))??
        }
        Sheet::AbandonContract => nodespace::abandon_sheet(app)?,
        Sheet::DeleteDoctrine => {
            app.deck.editor.as_ref()?;
            question(
                "ns-doctrine-delete-title",
                t!("ns-doctrine-delete-text"),
                "ns-doctrine-delete",
                doctrine::Action::Delete.into(),
            )
        }
        Sheet::Share => study::sheets::share(app.spot()?),
        Sheet::PlayFromHere => study::sheets::play_from_here(app.desk.as_ref()?, app.spot()?)?,
        Sheet::Stage(id) => solo::briefing(app, id)?,
        Sheet::AbandonRun => question(
            "run-abandon-title",
            t!("run-abandon-text"),
            "run-abandon",
            Input::Solo(crate::solo::Action::NewRun),
        ),
        Sheet::Form(form) => account_sheets::form(app, form),
        Sheet::Result => account_sheets::result(app)?,
        Sheet::InstallGuide => {
            let steps = [
                (Icon::Share, "install-step-share"),
                (Icon::Add, "install-step-add"),
                (Icon::Warning, "install-step-note"),
            ];
            let passages = steps.map(|(icon, id)| Passage {
                icon: Some(icon),
                heading: None,
                text: t!(id),
            });
            SheetView {
                title: t!("install-title"),
                passages: passages.into(),
                buttons: done(),
                ..SheetView::default()
            }
        }
    })
}

/// The rules of this very game, options included.
fn rules(setup: &Setup, pace: Option<Pace>, scatters_rocks: bool) -> Vec<Passage> {
    let family = setup.family();
    let goal = match (setup.mode.goal, family) {
        (Goal::AvoidLine, _) => "rule-goal-avoid",
        (Goal::OrderAndChaos, _) => "rule-goal-order-chaos",
        (_, Family::EitherMark) => "rule-goal-either",
        (_, Family::Ultimate) => "rule-goal-ultimate",
        (_, Family::Pente) => "rule-goal-pente",
        (_, Family::Quantum) => "rule-goal-quantum",
        _ if setup.shape.layers > 1 => "rule-goal-cube",
        _ => "rule-goal-line",
    };
    let turn = match family {
        Family::Line => "rule-turn-line",
        Family::Falling => "rule-turn-falling",
        Family::EitherMark => "rule-turn-either",
        Family::Vanish => "rule-turn-vanish",
        Family::Powers => "rule-turn-powers",
        Family::Pente => "rule-turn-pente",
        Family::Ultimate => "rule-turn-ultimate",
        Family::Quantum => "rule-turn-quantum",
    };
    let clock = pace.map(|pace| t!("rule-clock", increment = pace.seconds(setup.mode).1));
    let passages = [
        ("rules-goal", Some(t!(goal, run = setup.run))),
        ("rules-turn", Some(t!(turn))),
        (
            "rules-measuring",
            (family == Family::Quantum).then(|| t!("rule-measuring")),
        ),
        ("field-exact", setup.exact.then(|| t!("rule-exact", run = setup.run))),
        (
            "field-rocks",
            (scatters_rocks || !setup.rocks.is_empty()).then(|| t!("rule-rocks")),
        ),
        (
            "field-opening",
            (setup.opening != Opening::Free).then(|| t!(&format!("opening-{}-rule", setup.opening.word()))),
        ),
        ("field-clock", clock),
        (
            "rules-keys",
            Position::new(setup)
                .ok()
                .map(|start| t!("rule-keys", example = typed::example(&start))),
        ),
    ];
    let passage = |(heading, text): (&str, Option<String>)| {
        Some(Passage {
            icon: None,
            heading: Some(t!(heading)),
            text: text?,
        })
    };
    passages.into_iter().filter_map(passage).collect()
}
