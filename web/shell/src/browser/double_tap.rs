//! Keeps the second half of a double tap from landing on whatever the first half opened.

use std::cell::RefCell;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};

/// From one tap's release to the next one's press. Nobody reads something new and presses it so soon.
const WINDOW_MS: f64 = 350.0;
const REACH_PX: i32 = 40;
/// Where quick taps are meant: stepping through numbers or moves, typing, and choosing a node and then acting on it.
const REPEATING: &str = ".repeats, .stepper, .palette, .code-tools, .map, input, textarea";
const BOARD: &str = "[role=grid]";
const CELL: &str = "[data-cell]";

struct Tap {
    at: f64,
    point: (i32, i32),
    is_finger: bool,
    /// Found at once, since what it does may take its target off the page.
    repeating: Option<Element>,
    board: Option<Element>,
    cell: Option<Element>,
}

impl Tap {
    fn of(event: &PointerEvent) -> Tap {
        let within = |selector| event.target()?.dyn_ref::<Element>()?.closest(selector).ok()?;
        Tap {
            at: event.time_stamp(),
            point: (event.client_x(), event.client_y()),
            is_finger: event.pointer_type() == "touch",
            repeating: within(REPEATING),
            board: within(BOARD),
            cell: within(CELL),
        }
    }

    fn is_echoed_by(&self, next: &Tap) -> bool {
        let distance = (self.point.0 - next.point.0)
            .abs()
            .max((self.point.1 - next.point.1).abs());
        let repeats = self.repeating.is_some() && self.repeating == next.repeating;
        // A second tap on one cell is meant only when it confirms the piece that the first one showed. Only a finger
        // confirms: under a mouse or a pen, that piece is a preview of the next move.
        let is_next_move = self
            .board
            .as_ref()
            .filter(|_| self.board == next.board)
            .is_some_and(|board| {
                let confirms = next.is_finger && board.query_selector(".ghost").is_ok_and(|ghost| ghost.is_some());
                self.cell != next.cell || confirms
            });
        next.at - self.at < WINDOW_MS && distance < REACH_PX && !repeats && !is_next_move
    }
}

#[derive(Default)]
struct Guard {
    /// The last tap that was let through.
    last: Option<Tap>,
    /// By a mouse: a press that came as quickly as an echo. The system says at `mousedown` whether it is a double click.
    may_be_echo: bool,
    in_echo: bool,
}

impl Guard {
    /// Whether the event belongs to an echo.
    fn is_echo(&mut self, event: &Event) -> bool {
        let pointer: &PointerEvent = event.unchecked_ref();
        match event.type_().as_str() {
            "pointerdown" => {
                let is_quick = self
                    .last
                    .as_ref()
                    .is_some_and(|last| last.is_echoed_by(&Tap::of(pointer)));
                let is_mouse = pointer.pointer_type() == "mouse";
                self.may_be_echo = is_quick && is_mouse;
                self.in_echo = is_quick && !is_mouse;
            }
            "mousedown" => self.in_echo |= self.may_be_echo && pointer.detail() > 1,
            "pointerup" if !self.in_echo => self.last = Some(Tap::of(pointer)),
            // The keyboard's.
            "click" if pointer.detail() == 0 => return false,
            "click" => return std::mem::take(&mut self.in_echo),
            _ => {}
        }
        self.in_echo
    }
}

thread_local! {
    static GUARD: RefCell<Guard> = RefCell::default();
}

/// It listens ahead of every control, so that none needs a guard of its own.
pub fn listen() {
    let options = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    let listener = |event: &Event| {
        if GUARD.with_borrow_mut(|guard| guard.is_echo(event)) {
            event.stop_propagation();
            event.prevent_default();
        }
    };
    for name in ["pointerdown", "mousedown", "pointerup", "click"] {
        EventListener::new_with_options(&window(), name, options, listener).forget();
    }
}
