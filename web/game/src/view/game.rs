//! The game screen.

use std::rc::Rc;

use throughline_board::{BoardOptions, BoardView};
use throughline_core::ui::Button;
use throughline_core::{Context, Party, Preference, ScreenView, t, text};

use super::{AcrossView, MoveEntry, PlayerView, ResultView, across, hints, move_list, result};
use crate::names::{self, Subject};
use crate::view::controls::{controls, offers_lesson, own_tools};
use crate::view::player::player;
use crate::view::status::{spoken, status};
use crate::{Match, opening};

#[derive(Clone, Debug, PartialEq)]
pub struct GameView {
    pub title: String,
    pub subtitle: String,
    /// Shown above the board.
    pub opponent: PlayerView,
    pub owner: PlayerView,
    /// What a rival is saying. `None` in games that have no rival; otherwise its room is kept.
    pub speech: Option<String>,
    pub board: Rc<BoardView>,
    /// Spoken before the headline, and not shown.
    pub narration: String,
    pub headline: String,
    pub detail: String,
    /// Whether room is kept for a longer detail, to lead the players through the opening.
    pub is_led: bool,
    pub is_error: bool,
    /// Changes with each refusal.
    pub error_count: u32,
    /// Spoken at once, over anything else: a clock is nearly out.
    pub alarm: String,
    /// `None` once the game is over.
    pub entry: Option<MoveEntry>,
    /// `None` in games that never have tools. Otherwise its room is kept, so that the board never moves.
    pub tools: Option<Vec<Button>>,
    pub controls: Vec<Button>,
    pub moves: Rc<[String]>,
    /// `None` until the game is over.
    pub result: Option<ResultView>,
    /// `None` unless friends sit face to face.
    pub across: Option<AcrossView>,
}

impl GameView {
    /// From the top of the screen down.
    pub fn players(&self) -> [&PlayerView; 2] {
        [&self.opponent, &self.owner]
    }

    pub fn new(current: &Match, cx: &Context) -> GameView {
        let session = &current.session;
        let controller = &current.controller;
        let game = &session.game;
        let profile = &cx.store.profile;
        let hint = hints::view(&current.hints, game).map(|(_, words)| words);
        let hint = hint.filter(|_| controller.draft.foul.is_none());
        let (headline, detail) = status(current, profile);
        let mut detail = controller.move_error.map(text::move_error).or(hint).unwrap_or(detail);
        if detail.is_empty() && offers_lesson(session, cx) {
            detail = t!("lesson-offer-text");
        }
        let [.., draws] = session.score();
        let alarm = |seat| Subject::side(session, profile, seat).says("said-low-time");
        let opponent = player(current, profile, Party::Opponent);
        let tools = own_tools(current);
        let near_side = across::is_face_to_face(session, cx).then_some(Party::Owner);
        let mut controls = controls(current, near_side, cx);
        controls.extend(across::seating_switch(session, cx));
        GameView {
            title: names::mode_name(game.setup()),
            subtitle: match session.round() {
                0 => names::measurements(game.setup()),
                round => t!("series-round", number = round + 1, draws = draws),
            },
            opponent: PlayerView {
                note: result::accuracy(current, Party::Opponent).unwrap_or(opponent.note),
                ..opponent
            },
            owner: PlayerView {
                earnings: result::earnings(session, cx),
                ..player(current, profile, Party::Owner)
            },
            speech: None,
            board: board(current, cx),
            narration: spoken(current, profile),
            headline,
            detail,
            is_led: opening::is_led(game.setup().opening),
            is_error: controller.move_error.is_some(),
            error_count: controller.error_count,
            alarm: current.short_of_time.map(alarm).unwrap_or_default(),
            entry: (!session.is_over()).then(|| MoveEntry::new(game.position(), current.is_players_turn(), cx)),
            across: near_side.map(|_| across::across(current, tools.as_deref(), cx)),
            tools: match near_side {
                Some(party) => across::tools_of(party, tools.as_deref(), session),
                None => tools,
            },
            controls,
            result: result::result(current, Party::Owner, cx),
            moves: move_list(game),
        }
    }
}

pub(crate) fn board(current: &Match, cx: &Context) -> Rc<BoardView> {
    let Match {
        session, controller, ..
    } = current;
    let markers = hints::view(&current.hints, &session.game).map(|(markers, _)| markers);
    let options = BoardOptions {
        markers: markers.as_deref().unwrap_or_default(),
        draft: (!session.is_over()).then_some(controller.draft),
        is_locked: !current.is_players_turn(),
        fresh_events: &controller.fresh_events,
        coordinates: Preference::Coordinates.is_on(&cx.store.profile),
        move_numbers: Preference::MoveNumbers.is_on(&cx.store.profile),
        foul_points: Preference::FoulPoints.is_on(&cx.store.profile),
        ..BoardOptions::default()
    };
    BoardView::new(&session.game, options)
}

impl From<GameView> for ScreenView {
    fn from(view: GameView) -> ScreenView {
        ScreenView {
            restarts_with_title: true,
            ..ScreenView::new("play", view.title.clone(), view).full_screen()
        }
    }
}
