//! The analysis board: where it stands in its tree, and which of its panels are open.

use std::rc::Rc;

use throughline_board::{BoardInput, Orientation};
use throughline_core::ui::SheetView;
use throughline_core::{
    Context, DEFAULT_LEVEL, FormFactor, MatchOptions, Message, Redraw, Route, RouteError, Screen, ScreenView,
    ServiceEvent, Session, SessionId, WorkerJob, summary, text,
};
use throughline_game::Controller;
use throughline_game::library::{Inquiry, Pen, Typed, chapter_route, in_place, place_of};
use throughline_game::view::board_rules_sheet;
use throughline_library::{Answer, Change, ChapterId, Head, Place, Query};
use throughline_progress::{Opponent, PuzzleFact};
use throughline_protocol::study::StudyRequest;
use throughline_rules::{Cell, Game, Mark, Move, Piece, Seat};

use crate::action::{EngineAction, ShownLine};
use crate::asking::Explorer;
use crate::drill::{Drill, Phase};
use crate::engine::{Engine, Thought};
use crate::notes::Notes;
use crate::review::{Retry, Review};
use crate::view::AnalysisSheet;
use crate::workbook::{Standing, Workbook};
use crate::{Action, AnalysisMode, Cursor, editor, view};

const AUTOPLAY_MS: u64 = 900;

pub(crate) struct Analysis {
    pub cursor: Cursor,
    pub workbook: Workbook,
    pub controller: Controller,
    pub notes: Notes,
    pub engine: Engine,
    /// `None` while it is closed.
    pub explorer: Option<Explorer>,
    pub review: Review,
    /// `None` until the player has chosen.
    pub shown_line: Option<ShownLine>,
    pub retry: Option<Retry>,
    pub drill: Option<Drill>,
    pub autoplay_at: Option<u64>,
    pub shows_more: bool,
    pub orientation: Orientation,
    pub is_zoomed: bool,
    pub brush: Option<Piece>,
    /// Why the editor's last press did nothing.
    pub edit_error: Option<String>,
    pub level: u8,
    /// The studies that a line can be added to, once they have been listed.
    pub studies: Option<Vec<Head>>,
    shelf: Inquiry,
    pub job: Option<WorkerJob>,
    /// What the job was asked.
    pub asked: StudyRequest,
    /// The address that the cursor was read from or written to.
    route: Route,
    /// The address in the history entry beneath the latest sheet, and whether that sheet is still open.
    beneath_sheet: Option<(Route, bool)>,
}

impl Screen for Analysis {
    fn view(&self, cx: &Context) -> ScreenView {
        let view = view::view(cx, self);
        ScreenView {
            restarts_with_title: true,
            ..ScreenView::new("replay", view.board_name.clone(), view).full_screen()
        }
    }

    fn sheet(&self, cx: &Context) -> Option<SheetView> {
        board_rules_sheet(self.cursor.game.setup(), None, cx).or_else(|| view::sheet(cx, self))
    }

    fn update(&mut self, message: &Message, cx: &mut Context) -> Redraw {
        match (message.read::<Action>(), message.read::<BoardInput>(), message.read()) {
            (Some(action), ..) => self.act(action.clone(), cx),
            (_, Some(input), _) if !self.controller.ignores(input) => self.touch(input, cx),
            (.., Some(Typed(text))) => self.type_note(text, cx),
            _ => return Redraw::No,
        }
        Redraw::Yes
    }

    fn on_event(&mut self, event: &ServiceEvent, cx: &mut Context) {
        if self.workbook.hear(event, cx) {
            self.follow_tree(cx);
        }
        self.review.hear(event, cx);
        self.hear_explorer(event);
        if let Some((_, Answer::Shelf { heads, .. })) = self.shelf.hear(event) {
            self.studies = Some(heads);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        match (&mut self.beneath_sheet, cx.navigation.entry.sheet.is_some()) {
            (Some((_, is_open)), false) => *is_open = false,
            (None | Some((_, false)), true) => self.beneath_sheet = Some((self.route.clone(), true)),
            _ => {}
        }
        if let Some(AnalysisSheet::AddToStudy) = cx.navigation.sheet() {
            self.shelf.ask(Query::Shelf, cx);
        }
        self.tick_notes(cx);
        self.step_autoplay(cx);
        if self.cursor.mode == AnalysisMode::Drill {
            self.tick_drill(cx);
        }
        self.workbook.tick(cx);
        self.review.tick(self.workbook.study(), cx);
        self.tick_explorer(cx);
        self.tick_worker(cx);
    }

    fn stays(&mut self, _: &Route, cx: &mut Context) -> bool {
        let has_left_sheet = self
            .beneath_sheet
            .as_ref()
            .is_some_and(|(route, _)| *route == cx.navigation.route);
        if has_left_sheet && cx.navigation.route != self.route {
            // The entry beneath a sheet knows nothing of what was done in it.
            self.beneath_sheet = None;
            self.write_address(cx);
        }
        cx.navigation.route == self.route
    }

    fn is_outdated(&self, cx: &Context) -> bool {
        summary::live_game(cx).is_some()
    }

    fn close(&mut self, cx: &mut Context) {
        self.save_draft(cx);
    }
}

impl Analysis {
    pub fn new(cursor: Cursor, cx: &Context) -> Analysis {
        // After a reload in one of its variations, the review is still of the same line.
        let reviewed = cx
            .navigation
            .entry
            .screen_state
            .as_ref()
            .and_then(|line| line.parse::<Game>().ok());
        let reviewed = reviewed.filter(|game| game.setup() == cursor.game.setup());
        // With room for them, both are open from the start. A review draws its own lines, which the engine's would replace.
        let has_panels = cx.device.form_factor == FormFactor::Desktop && cursor.mode == AnalysisMode::Plain;
        let mut engine = Engine::default();
        engine.is_on = has_panels;
        Analysis {
            workbook: Workbook::new(&cursor.game, place_of(&cx.navigation.route)),
            review: Review::new(reviewed.map_or_else(|| Rc::clone(&cursor.game), Rc::new)),
            cursor,
            controller: Controller::silent(),
            notes: Notes::default(),
            engine,
            explorer: has_panels.then(Explorer::default),
            shown_line: None,
            retry: None,
            drill: None,
            autoplay_at: None,
            shows_more: false,
            orientation: Orientation::default(),
            is_zoomed: false,
            brush: Some(Piece::Mark(Mark::X)),
            edit_error: None,
            level: DEFAULT_LEVEL,
            studies: None,
            shelf: Inquiry::default(),
            job: None,
            asked: StudyRequest::Book,
            route: cx.navigation.route.clone(),
            beneath_sheet: None,
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Show(cursor) => self.show(cursor, cx),
            Action::GoTo(line) => self.go_to(&line, cx),
            Action::Autoplay(false) => self.autoplay_at = None,
            Action::Autoplay(true) => {
                self.autoplay_at = Some(cx.step.now.steady + AUTOPLAY_MS);
                if self.cursor.ply == self.cursor.game.moves().len() {
                    self.show(self.cursor.at(0), cx);
                }
            }
            Action::ShowLine(line) => self.shown_line = Some(line),
            Action::TryAnother => {
                self.drop_question();
                self.retry = None;
            }
            Action::AskAgain => self.job = None,
            Action::KeepPuzzle(line) => {
                let fact = PuzzleFact {
                    v: PuzzleFact::VERSION,
                    at: cx.step.now.wall,
                    line,
                };
                cx.store.record(fact.entry(), &mut cx.step);
            }
            Action::Engine(action) => {
                if !matches!(action, EngineAction::Draw(_)) {
                    self.drop_question();
                }
                self.engine.act(action);
            }
            Action::Explore(is_open) => {
                self.drop_question();
                self.explorer = is_open.then(Explorer::default);
            }
            Action::ShowMore(is_open) => self.shows_more = is_open,
            Action::Orient(orientation) => self.orientation = orientation,
            Action::Zoom(is_zoomed) => self.is_zoomed = is_zoomed,
            Action::Note(action) => self.note(action, cx),
            Action::Drill(seat) => {
                self.show(self.cursor.in_mode(AnalysisMode::Drill), cx);
                self.begin_drill(Some(seat), cx);
                cx.close_sheet();
            }
            Action::NextDrill => self.next_drill_line(cx),
            Action::Export(export) => self.export(export, cx),
            Action::AddToStudy(study, latest) => self.add_to_study(Pen { study, latest }, cx),
            Action::Brush(piece) => self.brush = piece,
            Action::Level(level) => self.level = level,
            Action::PlayFromHere(owner) => self.play_from_here(owner, cx),
        }
    }

    fn touch(&mut self, input: &BoardInput, cx: &mut Context) {
        let game = self.cursor.game.rewound(self.cursor.ply);
        let is_asked = |drill: &Drill| matches!(drill.phase, Phase::Asking | Phase::Missed(_));
        match (input, self.cursor.mode, self.notes.marking.clone()) {
            (&BoardInput::Press(cell, _), AnalysisMode::Edit, _) => self.paint(&game, cell, cx),
            (&BoardInput::Press(cell, _), _, Some(marking)) => self.mark(marking, cell, cx),
            (_, AnalysisMode::Drill, _) if !self.drill.as_ref().is_some_and(is_asked) => {}
            _ => {
                if let Some(played) = self.controller.read(&game, input, cx) {
                    self.play(game, played, cx);
                }
            }
        }
    }

    fn paint(&mut self, game: &Game, cell: Cell, cx: &mut Context) {
        self.edit_error = None;
        match editor::paint(game, cell, self.brush) {
            Ok(edited) => self.show(Cursor::end_of(edited, AnalysisMode::Edit), cx),
            Err(error) => self.edit_error = Some(text::route_error(&RouteError::BadGame(error.into()))),
        }
    }

    fn play(&mut self, mut game: Game, played: Move, cx: &mut Context) {
        if self.controller.play(&mut game, played, &mut cx.step).is_none() {
            return;
        }
        self.autoplay_at = None;
        match self.cursor.mode {
            AnalysisMode::Retry => {
                self.job = None;
                self.retry = Some(Retry { game, verdict: None });
            }
            AnalysisMode::Drill => self.answer_drill(played.canonical(), cx),
            _ => {
                self.workbook.add(&game, cx);
                self.go_to(game.moves(), cx);
            }
        }
    }

    fn play_from_here(&self, owner: Seat, cx: &mut Context) {
        let game = self.cursor.game.rewound(self.cursor.ply);
        let mut options = MatchOptions::from_setup(game.setup().clone(), Opponent::Bot(self.level));
        options.owner_opens = owner == Seat::One;
        let mut session = Session::practice(SessionId::random(&mut cx.step.rng), options, game);
        cx.store.save_session(&mut session, &mut cx.step);
        // The game takes the sheet's place in the history, so that Back returns to the board.
        cx.navigation
            .replace_with_game(Route::play(&session.options), session.id, &mut cx.step);
    }

    fn add_to_study(&self, mut pen: Pen, cx: &mut Context) {
        let chapter = ChapterId::fresh(cx.step.rng.next_u64());
        let change = Change::Begin {
            game: self.cursor.game.to_string(),
            header: self.header(),
        };
        pen.write(Some(chapter), String::new(), change, cx);
        let place = Place {
            study: pen.study,
            chapter,
        };
        cx.navigation.entry.has_parent = true;
        cx.navigation
            .redirect(chapter_route(&place, &self.cursor.game), &mut cx.step);
    }

    /// To the position after these moves of the tree. The line on show stays, if it goes that way.
    pub fn go_to(&mut self, line: &[Move], cx: &mut Context) {
        let game = match self.workbook.record.line_through(line) {
            _ if self.cursor.game.moves().starts_with(line) => Rc::clone(&self.cursor.game),
            Some(game) => Rc::new(game),
            None => return,
        };
        let ply = line.len().min(game.moves().len());
        self.show(
            Cursor {
                game,
                ply,
                mode: self.cursor.mode,
            },
            cx,
        );
    }

    /// After the tree has changed: stays as near as it can to where it was.
    pub fn follow_tree(&mut self, cx: &mut Context) {
        let (record, old) = (&self.workbook.record, &self.cursor.game);
        let is_same_board = record.start().is_some_and(|start| start.setup() == old.setup());
        let held = if is_same_board {
            record.tree.along(old.moves()).count() - 1
        } else {
            0
        };
        let is_as_played = held == old.moves().len() && old.ending().is_some();
        let game = if is_as_played {
            Some(Game::clone(old))
        } else {
            record.line_through(&old.moves()[..held])
        };
        let Some(game) = game.map(Rc::new) else { return };
        let ply = self.cursor.ply.min(held).min(game.moves().len());
        self.move_to(Cursor {
            game,
            ply,
            mode: self.cursor.mode,
        });
        self.write_address(cx);
    }

    /// Moves the cursor, and the address with it.
    pub fn show(&mut self, cursor: Cursor, cx: &mut Context) {
        if cursor.game.setup() != self.cursor.game.setup() {
            self.workbook = Workbook::new(&cursor.game, None);
        }
        self.move_to(cursor);
        self.write_address(cx);
    }

    pub fn write_address(&mut self, cx: &mut Context) {
        self.route = self.workbook.place.iter().fold(self.cursor.route(), in_place);
        let is_reviewing = matches!(self.cursor.mode, AnalysisMode::Review | AnalysisMode::Retry);
        cx.navigation.entry.screen_state = is_reviewing.then(|| self.review.game.to_string());
        cx.replace_route(self.route.clone());
    }

    fn move_to(&mut self, cursor: Cursor) {
        let begins_review = (self.cursor.mode, cursor.mode) == (AnalysisMode::Plain, AnalysisMode::Review);
        if (begins_review && cursor.game != self.review.game) || cursor.game.setup() != self.review.game.setup() {
            self.job = None;
            self.review = Review::new(Rc::clone(&cursor.game));
        }
        if cursor.mode != self.cursor.mode {
            (self.drill, self.notes.marking) = (None, None);
        }
        if (cursor.moves(), cursor.mode, cursor.game.setup())
            != (self.cursor.moves(), self.cursor.mode, self.cursor.game.setup())
        {
            self.drop_question();
            self.controller.reset();
            (self.controller.move_error, self.edit_error, self.shown_line, self.retry) = (None, None, None, None);
            self.engine.thought = Thought::default();
            self.explorer.iter_mut().for_each(Explorer::forget_position);
        }
        self.cursor = cursor;
        if self.workbook.standing == Standing::Loose {
            self.workbook.record.header = self.header();
        }
    }

    fn step_autoplay(&mut self, cx: &mut Context) {
        let Some(mut due) = self.autoplay_at else { return };
        let last_ply = self.cursor.game.moves().len();
        if due <= cx.step.now.steady {
            due = cx.step.now.steady + AUTOPLAY_MS;
            self.show(self.cursor.at(last_ply.min(self.cursor.ply + 1)), cx);
        }
        let is_watching = matches!(self.cursor.mode, AnalysisMode::Plain | AnalysisMode::Review);
        self.autoplay_at =
            Some(due).filter(|_| self.cursor.ply < last_ply && is_watching && cx.navigation.entry.sheet.is_none());
        self.autoplay_at.into_iter().for_each(|due| cx.step.wake_at(due));
    }
}
