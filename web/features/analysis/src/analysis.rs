//! The analysis board: the lines that have been tried, and what the AI worker has found of them.

use throughline_board::BoardInput;
use throughline_core::ui::SheetView;
use throughline_core::{
    Context, DEFAULT_LEVEL, Input, JobStatus, MatchOptions, Message, Recipient, Redraw, Route, RouteError, Screen,
    ScreenView, Session, SessionId, WorkerJob, summary, text,
};
use throughline_game::Controller;
use throughline_game::view::board_rules_sheet;
use throughline_progress::{Opponent, PuzzleFact};
use throughline_protocol::bot::Request;
use throughline_protocol::study::{Candidate, Finding, Job, StudyRequest, StudyUpdate};
use throughline_rules::{Cell, Game, Mark, Move, Piece, Seat};

use crate::variations::Variations;
use crate::{AnalysisMode, Cursor, editor, is_import, view};

const AUTOPLAY_MS: u64 = 900;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Show(Cursor),
    Autoplay(bool),
    ShowBestMoves(bool),
    ShowLine(ShownLine),
    DeleteVariation,
    TryAnother,
    AskAgain,
    /// `None` erases.
    Brush(Option<Piece>),
    /// For a game from here.
    Level(u8),
    /// With the player in this seat.
    PlayFromHere(Seat),
    /// A game line that ends with the move that missed a win.
    KeepPuzzle(String),
}

impl From<Action> for Input {
    fn from(action: Action) -> Input {
        Input::send(Recipient::Screen, action)
    }
}

/// What is drawn at a flawed move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShownLine {
    /// How it is punished.
    Played,
    Better,
}

/// The player's move in a retry.
pub(crate) struct Retry {
    pub game: Game,
    /// What the worker made of it.
    pub verdict: Option<Finding>,
}

pub(crate) struct Analysis {
    pub cursor: Cursor,
    pub variations: Variations,
    pub controller: Controller,
    /// Why the editor's last press did nothing.
    pub edit_error: Option<String>,
    /// Of the main line, from its last move backwards.
    pub findings: Vec<Finding>,
    /// `None` while they are not wanted.
    pub best_moves: Option<Vec<Candidate>>,
    /// `None` until the player has chosen.
    pub shown_line: Option<ShownLine>,
    pub retry: Option<Retry>,
    pub autoplay_at: Option<u64>,
    pub brush: Option<Piece>,
    pub level: u8,
    job: Option<WorkerJob>,
    /// The address that the cursor was read from or written to.
    route: Route,
}

impl Screen for Analysis {
    fn view(&self, cx: &Context) -> ScreenView {
        let view = view::view(cx, self);
        ScreenView {
            restarts_with_title: true,
            ..ScreenView::new("replay", view.title.clone(), view).full_screen()
        }
    }

    fn sheet(&self, cx: &Context) -> Option<SheetView> {
        board_rules_sheet(self.cursor.game.setup(), None, cx).or_else(|| view::sheet(cx, self))
    }

    fn update(&mut self, message: &Message, cx: &mut Context) -> Redraw {
        match (message.read::<Action>(), message.read::<BoardInput>()) {
            (Some(action), _) => self.act(action.clone(), cx),
            (_, Some(input)) if !self.controller.ignores(input) => self.touch(input, cx),
            _ => return Redraw::No,
        }
        Redraw::Yes
    }

    fn tick(&mut self, cx: &mut Context) {
        self.read_findings();
        self.step_autoplay(cx);
        match self.question() {
            Some((line, question)) => {
                let request = |id| {
                    Request::Study(Job {
                        id,
                        line: line.clone(),
                        question,
                    })
                };
                WorkerJob::ensure(&mut self.job, request, &mut cx.step);
            }
            None => self.job = None,
        }
    }

    fn stays(&mut self, _: &Route, cx: &mut Context) -> bool {
        let navigation = &cx.navigation;
        let has_other_lines = self.variations.written() != navigation.entry.variations;
        if is_import(cx) || (has_other_lines && self.job_status() != Some(JobStatus::Running)) {
            return false;
        }
        if navigation.route != self.route {
            let Ok(cursor) = Cursor::of_route(&navigation.route) else {
                return false;
            };
            self.route = navigation.route.clone();
            self.move_to(cursor);
        }
        true
    }

    fn is_outdated(&self, cx: &Context) -> bool {
        summary::live_game(cx).is_some()
    }
}

impl Analysis {
    pub fn new(cursor: Cursor, cx: &Context) -> Analysis {
        Analysis {
            variations: Variations::new(&cursor.game, &cx.navigation.entry.variations),
            cursor,
            controller: Controller::silent(),
            edit_error: None,
            findings: Vec::new(),
            best_moves: None,
            shown_line: None,
            retry: None,
            autoplay_at: None,
            brush: Some(Piece::Mark(Mark::X)),
            level: DEFAULT_LEVEL,
            job: None,
            route: cx.navigation.route.clone(),
        }
    }

    pub fn is_reviewed(&self) -> bool {
        self.findings.len() == self.variations.main().moves().len()
    }

    /// What the review found of a move, if the line shown follows the main one that far.
    pub fn finding(&self, cursor: &Cursor, ply: usize) -> Option<&Finding> {
        self.findings
            .iter()
            .find(|finding| finding.ply == ply)
            .filter(|_| self.variations.shared_plies(&cursor.game) > ply)
    }

    pub fn job_status(&self) -> Option<JobStatus> {
        self.job.as_ref().map(WorkerJob::status)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Show(cursor) => self.show(cursor, cx),
            Action::Autoplay(false) => self.autoplay_at = None,
            Action::Autoplay(true) => {
                self.autoplay_at = Some(cx.step.now.steady + AUTOPLAY_MS);
                if self.cursor.ply == self.cursor.game.moves().len() {
                    self.show(self.cursor.at(0), cx);
                }
            }
            Action::ShowBestMoves(is_on) => {
                self.best_moves = is_on.then(Vec::new);
                self.shown_line = None;
            }
            Action::ShowLine(line) => self.shown_line = Some(line),
            Action::DeleteVariation => {
                let fork = self.variations.delete(&self.cursor);
                self.show(fork, cx);
            }
            Action::TryAnother => self.retry = None,
            Action::AskAgain => self.job = None,
            Action::Brush(piece) => self.brush = piece,
            Action::Level(level) => self.level = level,
            Action::PlayFromHere(owner) => self.play_from_here(owner, cx),
            Action::KeepPuzzle(line) => {
                let fact = PuzzleFact {
                    v: PuzzleFact::VERSION,
                    at: cx.step.now.wall,
                    line,
                };
                cx.store.record(fact.entry(), &mut cx.step);
            }
        }
    }

    fn touch(&mut self, input: &BoardInput, cx: &mut Context) {
        let game = self.cursor.game.rewound(self.cursor.ply);
        if let (&BoardInput::Press(cell, _), AnalysisMode::Edit) = (input, self.cursor.mode) {
            self.paint(&game, cell, cx);
        } else if let Some(played) = self.controller.read(&game, input, cx) {
            self.play(game, played, cx);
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
        let Cursor { ply, mode, .. } = self.cursor;
        if mode == AnalysisMode::Retry {
            self.retry = Some(Retry { game, verdict: None });
        } else {
            let keeps_main = mode == AnalysisMode::Review || !self.findings.is_empty();
            let game = self.variations.add(game, keeps_main);
            self.show(
                Cursor {
                    game,
                    ply: ply + 1,
                    mode,
                },
                cx,
            );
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

    /// Moves the cursor, and the address with it.
    fn show(&mut self, cursor: Cursor, cx: &mut Context) {
        self.move_to(cursor);
        self.route = self.cursor.route();
        cx.navigation.entry.variations = self.variations.written();
        cx.replace_route(self.route.clone());
    }

    fn move_to(&mut self, cursor: Cursor) {
        if cursor == self.cursor {
            return;
        }
        if !self.variations.holds(&cursor.game) {
            self.variations = Variations::new(&cursor.game, &[]);
            self.findings.clear();
        }
        self.cursor = cursor;
        self.controller.reset();
        self.controller.move_error = None;
        self.edit_error = None;
        self.shown_line = None;
        self.retry = None;
        if let Some(moves) = &mut self.best_moves {
            moves.clear();
        }
        // Its answer has just been thrown away, so the same question may have to be asked again.
        self.job.take_if(|job| job.status() == JobStatus::Done);
    }

    fn read_findings(&mut self) {
        let replies = self.job.as_ref().map(WorkerJob::take_replies).unwrap_or_default();
        for news in replies.into_iter().flat_map(|reply| reply.news) {
            match (news, &mut self.retry) {
                (
                    StudyUpdate::Finding(finding),
                    Some(Retry {
                        verdict: verdict @ None,
                        ..
                    }),
                ) => *verdict = Some(finding),
                (StudyUpdate::Finding(finding), _) if self.findings.iter().all(|known| known.ply != finding.ply) => {
                    self.findings.push(finding);
                }
                (StudyUpdate::BestMoves(moves), _) if self.best_moves.is_some() => self.best_moves = Some(moves),
                _ => {}
            }
        }
    }

    fn step_autoplay(&mut self, cx: &mut Context) {
        let Some(mut due) = self.autoplay_at else { return };
        let last_ply = self.cursor.game.moves().len();
        if due <= cx.step.now.steady {
            due = cx.step.now.steady + AUTOPLAY_MS;
            self.show(self.cursor.at(last_ply.min(self.cursor.ply + 1)), cx);
        }
        if self.cursor.ply == last_ply || self.cursor.mode == AnalysisMode::Retry {
            self.autoplay_at = None;
        } else {
            self.autoplay_at = Some(due);
            cx.step.wake_at(due);
        }
    }

    /// What the worker should be asked, and of which game line.
    fn question(&self) -> Option<(String, StudyRequest)> {
        let Cursor { game, ply, mode } = &self.cursor;
        match (mode, &self.retry) {
            (AnalysisMode::Retry, Some(retry)) => {
                Some((retry.game.to_string(), StudyRequest::Review { first_ply: *ply }))
            }
            (AnalysisMode::Review, _) if !self.is_reviewed() => Some((
                self.variations.main().to_string(),
                StudyRequest::Review { first_ply: 0 },
            )),
            (AnalysisMode::Plain | AnalysisMode::Review, _) if self.best_moves.is_some() => {
                Some((game.rewound(*ply).to_string(), StudyRequest::BestMoves))
            }
            _ => None,
        }
    }
}
