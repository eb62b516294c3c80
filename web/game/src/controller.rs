//! The one game controller. It turns what the player does on a board into moves, and plays moves wherever they come
//! from: a finger, a bot, a socket or a puzzle's solution. The game itself is its owner's.

use throughline_board::{BoardInput, Draft};
use throughline_core::sound::Cue;
use throughline_core::{Context, Preference, Step};
use throughline_rules::{Event, Game, Move, MoveError, Seat};

use crate::typed;

/// The last thing that a person or a bot did, which is what a screen reader is told of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Latest {
    #[default]
    Move,
    Undo,
    Pick,
    /// Half a move, or a refused one.
    Attempt,
    TypedTooSoon,
}

#[derive(Default)]
pub struct Controller {
    pub draft: Draft,
    /// What the last move did, if it was made just now rather than restored.
    pub fresh_events: Vec<Event>,
    pub latest: Latest,
    /// Why the last press did nothing.
    pub move_error: Option<MoveError>,
    /// Counts refusals, so that the same one twice is told twice.
    pub error_count: u32,
    is_silent: bool,
}

impl Controller {
    pub fn silent() -> Controller {
        Controller {
            is_silent: true,
            ..Controller::default()
        }
    }

    /// Whether the input only says again where the pointer is.
    pub fn ignores(&self, input: &BoardInput) -> bool {
        *input == BoardInput::LookAt(self.draft.looked_at)
    }

    /// Gives the player's move once it is complete and legal. It has not been played yet.
    pub fn read(&mut self, game: &Game, input: &BoardInput, cx: &mut Context) -> Option<Move> {
        let position = game.position();
        let meaning = match *input {
            BoardInput::Press(cell, pointer) => {
                let confirms = pointer.confirms(cx.preference(Preference::ConfirmTaps));
                self.draft.press(position, cell, confirms)
            }
            BoardInput::Choose(played) => position.check(played).map(|()| Some(played)),
            BoardInput::Type(ref text) => typed::read(position, &mut self.draft, text),
            BoardInput::LookAt(cell) => {
                self.draft.looked_at = cell;
                return None;
            }
            BoardInput::Pick(_) | BoardInput::DropDraft => {
                self.read_out_of_turn(input);
                return None;
            }
        };
        self.latest = Latest::Attempt;
        self.move_error = meaning.err();
        if self.move_error.is_some() {
            self.error_count = self.error_count.wrapping_add(1);
            self.sound(Cue::Refused, &mut cx.step);
        }
        meaning.ok()?
    }

    /// While another is to move, the player can still choose a tool.
    pub fn read_out_of_turn(&mut self, input: &BoardInput) {
        match *input {
            BoardInput::LookAt(_) => self.draft.looked_at = None,
            BoardInput::Type(_) => self.latest = Latest::TypedTooSoon,
            BoardInput::Press(..) | BoardInput::Choose(_) => self.move_error = None,
            BoardInput::Pick(tool) => {
                self.draft = Draft {
                    tool,
                    ..Draft::default()
                };
                self.latest = Latest::Pick;
                self.move_error = None;
            }
            BoardInput::DropDraft => {
                self.draft = self.draft.cleared();
                self.move_error = None;
            }
        }
    }

    /// Returns who made the move, or `None` if it cannot be played.
    pub fn play(&mut self, game: &mut Game, played: Move, step: &mut Step) -> Option<Seat> {
        let seat = game.to_move()?;
        let events = game.play(played).ok()?;
        self.sound(
            Cue::Move {
                seat,
                shape: game.setup().shape,
                events: events.clone(),
            },
            step,
        );
        self.reset();
        self.fresh_events = events;
        Some(seat)
    }

    /// The position has changed, so nothing that was begun or said about the last one holds.
    pub fn reset(&mut self) {
        self.draft = self.draft.cleared();
        self.fresh_events.clear();
        self.latest = Latest::Move;
    }

    fn sound(&self, cue: Cue, step: &mut Step) {
        if !self.is_silent {
            step.cues.push(cue);
        }
    }
}
