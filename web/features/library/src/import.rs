//! The import screen.

use std::cell::RefCell;
use std::rc::Rc;

use throughline_core::ui::{Button, Meter, Tone};
use throughline_core::{
    Context, Effect, Icon, Input, Message, Recipient, Redraw, Route, RouteError, Screen, ScreenView, t, text,
};
use throughline_game::library::chapter_route;
use throughline_library::{ChapterId, MAX_STUDIES, Place, StudyId};
use throughline_protocol::records::Source;
use throughline_records::{ImportError, ImportErrorKind, MAX_BYTES, MAX_GAMES, MAX_MOVES, MAX_NESTING, Note, Report};
use throughline_rules::{Game, LineError};

use crate::importing::Importing;

const MEGABYTES: usize = MAX_BYTES / 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct ImportView {
    pub text: String,
    pub choose: Button,
    pub progress: Option<Meter>,
    /// How many games were kept, or why none were.
    pub outcome: String,
    pub has_failed: bool,
    pub open: Option<Button>,
    /// What was assumed.
    pub notes: Vec<String>,
    /// The games that were left out.
    pub faults: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportAction {
    ChooseFile,
    TakeShared,
    Paste(String),
}

impl From<ImportAction> for Input {
    fn from(action: ImportAction) -> Input {
        Input::send(Recipient::Screen, action)
    }
}

pub(crate) struct ImportScreen {
    importing: Rc<RefCell<Importing>>,
    /// While an import that began here is under way: whether the screen was opened only for its sake.
    awaited: Option<bool>,
}

impl ImportScreen {
    pub fn new(importing: Rc<RefCell<Importing>>) -> ImportScreen {
        ImportScreen {
            importing,
            awaited: None,
        }
    }

    fn begin(&mut self, source: Source, came_from_elsewhere: bool, cx: &mut Context) {
        self.importing.borrow_mut().begin(source, cx);
        self.awaited = Some(came_from_elsewhere);
        cx.opened_record = None;
    }
}

impl Screen for ImportScreen {
    fn view(&self, cx: &Context) -> ScreenView {
        let mut view = view(&self.importing.borrow());
        if let Some(shared) = cx.opened_record.as_ref().filter(|opened| opened.needs_consent) {
            view.outcome = t!("record-shared", count = shared.files.len());
            view.open =
                Some(Button::new(t!("record-take-shared"), Input::from(ImportAction::TakeShared)).tone(Tone::Primary));
        }
        ScreenView::new("import", t!("record-title"), view)
    }

    fn update(&mut self, message: &Message, cx: &mut Context) -> Redraw {
        match message.read().filter(|_| !self.importing.borrow().is_busy()) {
            Some(ImportAction::ChooseFile) => cx.step.emit(Effect::ChooseRecord),
            Some(ImportAction::TakeShared) => cx
                .opened_record
                .iter_mut()
                .for_each(|shared| shared.needs_consent = false),
            Some(ImportAction::Paste(text)) => self.begin(Source::Pasted(text.clone()), false, cx),
            None => return Redraw::No,
        }
        Redraw::Yes
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.importing.borrow().is_busy() {
            return;
        }
        if let Some(opened) = cx.opened_record.take_if(|opened| !opened.needs_consent) {
            return self.begin(Source::Files(opened.files), opened.came_from_elsewhere, cx);
        }
        // A single game about which there is nothing to say opens at once.
        if let (Some(came_from_elsewhere), Importing::Done(report)) = (self.awaited.take(), &*self.importing.borrow())
            && report.games == 1
            && notes(report).is_empty()
            && report.fault_count == 0
        {
            if came_from_elsewhere {
                cx.replace_route(route(report))
            } else {
                cx.go(route(report))
            }
        }
    }
}

fn route(report: &Report) -> Route {
    let place = Place {
        study: report.study.as_str().into(),
        chapter: ChapterId(0),
    };
    match report.first_game.parse::<Game>() {
        // A tree with no result is read from its start.
        Ok(game) if report.games == 1 && game.outcome().is_none() && report.has_variations => {
            chapter_route(&place, &game).with("ply", "0")
        }
        Ok(game) if report.games == 1 => chapter_route(&place, &game),
        _ => Route::study(&place.study),
    }
}

fn view(importing: &Importing) -> ImportView {
    let mut view = ImportView {
        text: t!("record-text", megabytes = MEGABYTES),
        choose: Button::new(t!("record-choose"), Input::from(ImportAction::ChooseFile))
            .icon(Icon::Import)
            .enabled(!importing.is_busy()),
        progress: None,
        outcome: String::new(),
        has_failed: false,
        open: None,
        notes: Vec::new(),
        faults: Vec::new(),
    };
    let progress = |percent: u8, label| {
        Some(Meter {
            percent: percent.into(),
            label,
        })
    };
    match importing {
        Importing::Idle => {}
        &Importing::Reading(percent) => view.progress = progress(percent, t!("record-reading", percent = percent)),
        Importing::Saving(..) => view.progress = progress(100, t!("record-saving")),
        Importing::LibraryFull => (view.outcome, view.has_failed) = (t!("library-full", limit = MAX_STUDIES), true),
        Importing::Failed => (view.outcome, view.has_failed) = (t!("record-failed"), true),
        Importing::Done(report) => {
            view.faults = report
                .faults
                .iter()
                .map(|(file, error)| fault(file, error, report.games + report.fault_count > 1))
                .collect();
            let unnamed = report.fault_count - report.faults.len();
            view.faults
                .extend((unnamed > 0).then(|| t!("record-more-faults", count = unnamed)));
            if report.games > 0 {
                view.outcome = t!("record-kept", count = report.games);
                view.open = Some(Button::new(t!("record-open"), Input::Go(route(report))).tone(Tone::Primary));
                view.notes = notes(report);
            } else if !view.faults.is_empty() {
                (view.outcome, view.has_failed) = (view.faults.remove(0), true);
            }
        }
    }
    view
}

fn notes(report: &Report) -> Vec<String> {
    let note = |&(note, count): &(Note, usize)| {
        let said = t!(match note {
            Note::AssumedBoard => "record-assumed-board",
            Note::AssumedLargeBoard => "record-assumed-large-board",
            Note::AssumedGomoku => "record-assumed-gomoku",
            Note::AssumedExact => "record-assumed-exact",
            Note::AssumedFreestyle => "record-assumed-freestyle",
            Note::AssumedRenju => "record-assumed-renju",
            Note::ReadAsExact => "record-read-as-exact",
            Note::ScoreLeftOut => "record-score",
            Note::LineCut => "record-line-cut",
            Note::ResultOverruled => "record-overruled",
        });
        if report.games > 1 {
            t!("record-in-games", count = count, note = said)
        } else {
            said
        }
    };
    let offline = StudyId::from(report.study.as_str())
        .stays_offline()
        .then(|| t!("library-offline"));
    offline.into_iter().chain(report.notes.iter().map(note)).collect()
}

fn fault(file: &str, error: &ImportError, is_one_of_many: bool) -> String {
    let in_line = |error| text::route_error(&RouteError::BadGame(error));
    let mut reason = match &error.kind {
        ImportErrorKind::TooLarge => t!("record-too-large", megabytes = MEGABYTES),
        ImportErrorKind::TooManyGames => t!("record-too-many", limit = MAX_GAMES),
        ImportErrorKind::TooManyMoves => t!("record-too-many-moves", limit = MAX_MOVES),
        ImportErrorKind::TooDeep => t!("record-too-deep", limit = MAX_NESTING),
        ImportErrorKind::Unrecognised => t!("record-unrecognised"),
        ImportErrorKind::Unopened => t!("record-unopened"),
        ImportErrorKind::CutOff => t!("record-cut-off"),
        ImportErrorKind::Unreadable(quoted) => t!("record-unreadable", text = text::isolated(quoted)),
        ImportErrorKind::Unsupported(quoted) => t!("record-unsupported", text = text::isolated(quoted)),
        &ImportErrorKind::OutOfTurn(number) => t!("record-out-of-turn", number = number),
        &ImportErrorKind::LateSetup(number) => t!("record-late-setup", number = number),
        ImportErrorKind::TwoResults => t!("record-two-results"),
        ImportErrorKind::OnlyNumber => t!("record-only-number"),
        ImportErrorKind::LongLine => in_line(LineError::TooLong),
        ImportErrorKind::Setup(word) => in_line(word.parse::<Game>().err().unwrap_or(LineError::Empty)),
        ImportErrorKind::Move { number, word, reason } => in_line(LineError::Move {
            number: *number,
            word: word.clone(),
            reason: *reason,
        }),
    };
    if let Some(number) = error
        .game
        .filter(|&number| number > 1 || (is_one_of_many && file.is_empty()))
    {
        reason = t!("record-in-game", number = number, reason = reason);
    }
    if file.is_empty() {
        reason
    } else {
        format!("{} · {reason}", text::isolated(file))
    }
}
