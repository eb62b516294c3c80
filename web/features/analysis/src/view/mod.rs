//! The analysis board as plain values: the board, what is said of it, and the panels beside it.

mod drill;
mod editing;
mod engine;
mod explorer;
mod flaws;
mod keys;
mod notes;
mod review;
mod sheets;
mod tree;

use std::rc::Rc;

use throughline_board::{BoardOptions, BoardView, Draft, Look, Markers};
use throughline_core::ui::Button;
use throughline_core::{Context, FormFactor, Icon, Input, JobStatus, Preference, Route, t, text};
use throughline_game::library::{chapter_route, pairing, study_name};
use throughline_game::names::{self, Subject};
use throughline_game::narration;
use throughline_game::view::{MoveEntry, tools};
use throughline_library::Place;
use throughline_protocol::study::Evaluation;
use throughline_rules::Game;

use crate::action::EngineAction;
use crate::analysis::Analysis;
use crate::workbook::Standing;
use crate::{Action, AnalysisMode, Cursor, editor};

pub use engine::{EngineView, LineView};
pub use explorer::{ExplorerGroup, ExplorerRow, ExplorerView};
pub use review::{GraphPoint, PlayerRow, ReviewView};
pub(crate) use sheets::{AnalysisSheet, sheet};
pub use tree::{MoveItem, TreeItem, TreeRow};

/// From this many columns on, a cell is too small for a finger on a phone.
const ZOOMED_WIDTH: u8 = 19;

#[derive(Clone, Debug, PartialEq)]
pub struct AnalysisView {
    pub title: String,
    pub subtitle: String,
    pub board_name: String,
    pub board: Rc<BoardView>,
    pub is_zoomed: bool,
    pub headline: String,
    pub detail: String,
    pub entry: Option<MoveEntry>,
    pub tools: Option<Vec<Button>>,
    /// For stepping through the line. Empty where that would make no sense.
    pub controls: Vec<Button>,
    /// What can be done about this position, in this mode.
    pub actions: Vec<Button>,
    /// The row that opens and closes the panels.
    pub panels: Vec<Button>,
    pub more: Vec<Button>,
    pub engine: Option<EngineView>,
    pub explorer: Option<ExplorerView>,
    pub review: Option<ReviewView>,
    pub comments: Vec<String>,
    pub note_tools: Vec<Button>,
    pub tree: Rc<Vec<TreeRow>>,
    /// Where it is saved, and the chapters on either side.
    pub study: Vec<Button>,
    /// What the keys do that press no button on the screen.
    pub keys: Vec<Button>,
    pub cursor: Cursor,
}

impl AnalysisView {
    pub fn jump_to(&self, ply: usize) -> Input {
        jump(&self.cursor, ply)
    }

    /// `key` is as the browser names it, in lower case.
    pub fn input_for(&self, key: &str) -> Option<Input> {
        self.buttons()
            .into_iter()
            .chain(&self.keys)
            .find(|button| button.key == Some(key))?
            .input
            .clone()
    }

    /// All but those in the tree.
    pub fn buttons(&self) -> Vec<&Button> {
        let own = [
            &self.actions,
            &self.controls,
            &self.panels,
            &self.more,
            &self.note_tools,
            &self.study,
        ];
        let engine = self.engine.iter().flat_map(|engine| {
            let lines = engine.lines.iter().map(|line| &line.button);
            engine.actions.iter().chain(&engine.line_counts).chain(lines)
        });
        let explorer = self.explorer.iter().map(|explorer| &explorer.find);
        let review = self.review.iter().flat_map(|review| &review.turning_points);
        own.into_iter()
            .chain(&self.tools)
            .flatten()
            .chain(engine)
            .chain(explorer)
            .chain(review)
            .collect()
    }
}

/// Stepping away gives up a retry.
fn jump(cursor: &Cursor, ply: usize) -> Input {
    let mode = if cursor.mode == AnalysisMode::Retry {
        AnalysisMode::Review
    } else {
        cursor.mode
    };
    go(cursor.at(ply).in_mode(mode))
}

fn go(cursor: Cursor) -> Input {
    Action::Show(cursor).into()
}

fn act(id: &str, action: Action) -> Button {
    Button::new(t!(id), Input::from(action))
}

/// What one mode puts on the screen.
struct Presentation {
    game: Game,
    takes_moves: bool,
    markers: Markers,
    headline: String,
    detail: String,
    actions: Vec<Button>,
}

impl Presentation {
    fn offer_first(&mut self, actions: impl IntoIterator<Item = Button>) {
        self.actions = actions.into_iter().chain(self.actions.drain(..)).collect();
    }
}

fn present(cx: &Context, analysis: &Analysis) -> Presentation {
    let mut shown = plain(analysis, &analysis.cursor);
    match analysis.cursor.mode {
        AnalysisMode::Plain => {}
        AnalysisMode::Review => flaws::annotate(cx, analysis, &mut shown),
        AnalysisMode::Retry => shown = flaws::retry(analysis),
        AnalysisMode::Edit => shown = editing::present(&analysis.cursor),
        AnalysisMode::Drill => shown = drill::present(analysis),
    }
    if analysis.workbook.standing == Standing::Missing {
        shown.detail = t!("study-missing");
    }
    if analysis.job_status() == Some(JobStatus::Failed) {
        shown.detail = t!("study-failed");
        shown.offer_first([act("action-retry", Action::AskAgain)]);
    }
    shown
}

pub(crate) fn view(cx: &Context, analysis: &Analysis) -> AnalysisView {
    let cursor = &analysis.cursor;
    let mut shown = present(cx, analysis);
    let is_editing = cursor.mode == AnalysisMode::Edit;
    // A retry or a drill must not give its answer away.
    let is_open = matches!(cursor.mode, AnalysisMode::Plain | AnalysisMode::Review);
    let is_marking = analysis.notes.marking.is_some();
    let draft = &analysis.controller.draft;
    if is_open && shown.game.moves() == cursor.moves() {
        engine::mark(analysis, &mut shown);
        shown.markers.extend(notes::markers(analysis, &shown.game));
    }
    let events = shown.game.events().last().unwrap_or_default();
    let options = BoardOptions {
        draft: (shown.takes_moves || is_marking).then(|| {
            if is_editing || is_marking {
                Draft::default()
            } else {
                *draft
            }
        }),
        is_locked: false,
        fresh_events: &events,
        markers: &shown.markers,
        // The words beside the board name its cells.
        coordinates: true,
        move_numbers: Preference::MoveNumbers.is_on(&cx.store.profile),
        foul_points: Preference::FoulPoints.is_on(&cx.store.profile),
        orientation: analysis.orientation,
    };
    let refusal = analysis
        .edit_error
        .clone()
        .or(analysis.controller.move_error.map(text::move_error));
    let marking_hint = is_marking.then(|| t!("notes-marking"));
    let (title, subtitle) = titles(analysis);
    let if_open = |buttons: fn(&Analysis) -> Vec<Button>| if is_open { buttons(analysis) } else { Vec::new() };
    let mut view = AnalysisView {
        title,
        subtitle,
        board_name: names::mode_name(cursor.game.setup()),
        board: BoardView::new(&shown.game, options),
        is_zoomed: analysis.is_zoomed,
        headline: shown.headline,
        detail: refusal
            .or(marking_hint)
            .or_else(|| narration::question(shown.game.position(), draft))
            .unwrap_or(shown.detail),
        entry: (shown.takes_moves && !is_editing).then(|| MoveEntry::new(shown.game.position(), true, cx)),
        tools: match cursor.mode {
            AnalysisMode::Edit => Some(editing::brushes(analysis, cursor)),
            _ if is_marking => Some(notes::brushes(analysis)),
            _ => tools(&shown.game, draft, shown.game.position().side(), shown.takes_moves),
        },
        controls: if_open(controls),
        actions: shown.actions,
        panels: if_open(panels),
        more: if analysis.shows_more { if_open(more) } else { Vec::new() },
        engine: engine::view(analysis).filter(|_| is_open),
        explorer: explorer::view(cx, analysis).filter(|_| is_open),
        review: (cursor.mode == AnalysisMode::Review).then(|| review::view(analysis)),
        comments: if is_open || drill::shows_comments(analysis) {
            analysis.annotation().comments
        } else {
            Vec::new()
        },
        note_tools: if_open(notes::tools),
        tree: Rc::new(if is_open { tree::rows(analysis) } else { Vec::new() }),
        study: if_open(study),
        keys: Vec::new(),
        cursor: cursor.clone(),
    };
    if is_open {
        view.keys = keys::unshown(analysis, &view);
        let help = || Button::new(t!("keys-title"), Input::open_sheet(AnalysisSheet::Keys)).icon(Icon::Keyboard);
        view.panels
            .extend((cx.device.form_factor == FormFactor::Desktop).then(help));
    }
    view
}

fn titles(analysis: &Analysis) -> (String, String) {
    let (header, setup) = (analysis.header(), analysis.cursor.game.setup());
    let mode = names::mode_name(setup);
    match Some(header.title)
        .filter(|title| !title.is_empty())
        .or(pairing(&header.players))
    {
        Some(title) => {
            let facts = [header.event, header.date].into_iter().filter(|fact| !fact.is_empty());
            (
                title,
                text::dotted([mode].into_iter().chain(facts.map(|fact| text::isolated(&fact)))),
            )
        }
        None => (mode, names::measurements(setup)),
    }
}

fn controls(analysis: &Analysis) -> Vec<Button> {
    let cursor = &analysis.cursor;
    let total = cursor.game.moves().len();
    let step = |id, icon, to: usize| {
        Button::new(t!(id), jump(cursor, to))
            .icon(icon)
            .enabled(to != cursor.ply)
    };
    let autoplay = match analysis.autoplay_at {
        Some(_) => act("replay-pause", Action::Autoplay(false)).icon(Icon::Pause),
        None => act("replay-play", Action::Autoplay(true))
            .icon(Icon::Play)
            .enabled(total > 0),
    };
    let [back, on] = keys::step_keys();
    vec![
        step("replay-first", Icon::First, 0).key("home"),
        step("replay-previous", Icon::Back, cursor.ply.saturating_sub(1))
            .repeating()
            .key(back),
        autoplay.key("a"),
        step("replay-next", Icon::Next, total.min(cursor.ply + 1))
            .repeating()
            .key(on),
        step("replay-last", Icon::Last, total).key("end"),
    ]
}

fn panels(analysis: &Analysis) -> Vec<Button> {
    let cursor = &analysis.cursor;
    let is_reviewing = cursor.mode == AnalysisMode::Review;
    let (has_engine, has_explorer, has_more) =
        (analysis.engine.is_on, analysis.explorer.is_some(), analysis.shows_more);
    let other_mode = if is_reviewing {
        AnalysisMode::Plain
    } else {
        AnalysisMode::Review
    };
    vec![
        act("action-review", Action::Show(cursor.in_mode(other_mode)))
            .icon(Icon::Review)
            .key("r")
            .chosen(is_reviewing)
            .enabled(is_reviewing || !cursor.game.moves().is_empty()),
        act("engine-title", Action::Engine(EngineAction::Switch(!has_engine)))
            .icon(Icon::Engine)
            .key("l")
            .chosen(has_engine),
        act("explorer-title", Action::Explore(!has_explorer))
            .icon(Icon::Compass)
            .key("e")
            .chosen(has_explorer),
        Button::new(t!("action-share"), Input::open_sheet(AnalysisSheet::Share)).icon(Icon::Share),
        act("study-more", Action::ShowMore(!has_more))
            .icon(Icon::More)
            .chosen(has_more),
    ]
}

fn more(analysis: &Analysis) -> Vec<Button> {
    let cursor = &analysis.cursor;
    let game = cursor.game.rewound(cursor.ply);
    let (look, orientation) = (Look::of(game.setup()), analysis.orientation);
    let sheet = |id, icon, sheet| Button::new(t!(id), Input::open_sheet(sheet)).icon(icon);
    // What is made from a game that must stay offline must not be synced either.
    let can_copy = !analysis.workbook.stays_offline();
    let edit = |start| {
        Button::new(
            t!("study-edit"),
            Input::Go(Cursor::end_of(start, AnalysisMode::Edit).route()),
        )
    };
    let buttons = [
        (!matches!(look, Look::Discs | Look::Layers)).then(|| {
            act("study-rotate", Action::Orient(orientation.rotated()))
                .icon(Icon::Rotate)
                .repeating()
        }),
        (look != Look::Layers).then(|| {
            act("study-flip", Action::Orient(orientation.flipped()))
                .icon(Icon::Flip)
                .key("f")
        }),
        (game.setup().shape.width >= ZOOMED_WIDTH).then(|| {
            act("study-zoom", Action::Zoom(!analysis.is_zoomed))
                .icon(Icon::Zoom)
                .chosen(analysis.is_zoomed)
        }),
        Some(sheet("drill-title", Icon::Lesson, AnalysisSheet::Drill).enabled(cursor.ply < cursor.game.moves().len())),
        Some(sheet("study-play", Icon::Bot, AnalysisSheet::PlayFromHere).enabled(game.outcome().is_none())),
        editor::as_start(&game).map(|start| edit(start).icon(Icon::Pencil)),
        can_copy.then(|| sheet("study-add", Icon::Add, AnalysisSheet::AddToStudy)),
    ];
    buttons.into_iter().flatten().collect()
}

fn study(analysis: &Analysis) -> Vec<Button> {
    let workbook = &analysis.workbook;
    let Some(Place { study, .. }) = workbook.place.as_ref().filter(|_| workbook.standing == Standing::Kept) else {
        return Vec::new();
    };
    let name = text::isolated(&study_name(study, &workbook.study_name));
    let saved = t!(
        if study.stays_offline() {
            "study-saved-offline"
        } else {
            "study-saved-in"
        },
        name = name
    );
    let neighbour = |index: usize, id, icon| {
        let place = Place {
            study: study.clone(),
            chapter: workbook.neighbours[index]?,
        };
        let route = chapter_route(&place, &analysis.cursor.game.rewound(0));
        Some(Button::new(t!(id), Input::Replace(route)).icon(icon))
    };
    let buttons = [
        Some(Button::new(saved, Input::Go(Route::study(study))).icon(Icon::Library)),
        neighbour(0, "study-chapter-before", Icon::Back),
        neighbour(1, "study-chapter-after", Icon::Next),
    ];
    buttons.into_iter().flatten().collect()
}

fn plain(analysis: &Analysis, cursor: &Cursor) -> Presentation {
    let game = cursor.shown();
    let total = cursor.game.moves().len();
    let (headline, detail) =
        narration::result(&game, |seat| Subject::side_in(&game, seat)).unwrap_or_else(|| match game.movers().last() {
            Some(&seat) => {
                let told = narration::narrate(&game, &game.events().last().unwrap_or_default(), &Subject::seat(seat));
                (t!("replay-move", number = cursor.ply, total = total), told)
            }
            None => (
                t!("replay-start"),
                narration::instruction(&game, &analysis.controller.draft).unwrap_or_default(),
            ),
        });
    // A game that was given up can be played on from its last position.
    let takes_moves = game.position().outcome().is_none();
    Presentation {
        game,
        takes_moves,
        markers: Vec::new(),
        headline,
        detail,
        actions: Vec::new(),
    }
}

fn worth_in_words(worth: Evaluation) -> String {
    match worth {
        Evaluation::Win(plies) => t!("worth-win", moves = plies.div_ceil(2)),
        Evaluation::Loss(plies) => t!("worth-loss", moves = plies.div_ceil(2)),
        Evaluation::Draw => t!("worth-draw"),
        Evaluation::Estimate(percent) => t!("worth-estimate", percent = percent),
    }
}

fn worth_in_brief(worth: Evaluation) -> String {
    match worth {
        Evaluation::Win(plies) => format!("+{}", plies.div_ceil(2)),
        Evaluation::Loss(plies) => format!("−{}", plies.div_ceil(2)),
        Evaluation::Draw => "=".to_owned(),
        Evaluation::Estimate(percent) => format!("{percent}%"),
    }
}
