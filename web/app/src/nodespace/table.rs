//! The contract that is on the board: the cursor, and the player's actions.

use std::collections::VecDeque;

use throughline_rules::Rng;
use throughline_territory::career::{SCOUTING_REPUTATION, Standing};
use throughline_territory::{Action, Game, Kind, Node, Side, training};

use super::doctrine::{Orders, Pilot};
use super::notes::{LONGEST_MACRO, Notes};
use super::rival::Rival;
use super::tools::Tools;
use super::{Command, Page, Pane, Place, Stroke, words};
use crate::message::Step;
use crate::navigation::Navigation;
use crate::{Route, Sheet, t};

const HOLD_MS: u64 = 400;
const LONG_PRESS_MS: u64 = 700;

pub(crate) struct Table {
    pub game: Game,
    pub notes: Notes,
    pub cursor: Node,
    pub rival: Rival,
    pub pilot: Pilot,
    pub tools: Tools,
    /// The deck's answer to the last command.
    pub message: Option<String>,
    pub(super) was_refused: bool,
    /// The command that is down, and when it will count as held. `None` once it does.
    down: Option<(Command, Option<u64>)>,
    pub recording: Option<Vec<Action>>,
    /// What is left of a macro that is being replayed.
    pub(super) queue: VecDeque<Action>,
}

/// What a command may use beyond the table.
pub(super) struct Reach<'a, 'b> {
    pub standing: &'a Standing,
    pub navigation: &'a mut Navigation,
    pub step: &'a mut Step<'b>,
}

impl Reach<'_, '_> {
    fn pane(&self) -> Option<Pane> {
        if let Some(Sheet::Pane(pane)) = self.navigation.place.sheet {
            Some(pane)
        } else {
            None
        }
    }

    pub fn open(&mut self, pane: Pane) {
        self.navigation.open_sheet(Sheet::Pane(pane), self.step);
    }

    pub fn show_map(&mut self) {
        self.navigation.close_sheet(self.step);
    }
}

impl Table {
    pub fn new(game: Game, notes: Notes) -> Table {
        let cursor = game.contract.board.core(Side::Player);
        let (rival, pilot, tools, message, was_refused, down, recording, queue) = Default::default();
        Table {
            game,
            notes,
            cursor,
            rival,
            pilot,
            tools,
            message,
            was_refused,
            down,
            recording,
            queue,
        }
    }

    pub fn is_players_turn(&self) -> bool {
        !self.game.is_over() && self.game.position().mover == Side::Player
    }

    /// Whether only a doctrine may play. A branch is practice, and anyone's.
    pub fn is_scripted(&self) -> bool {
        self.game.contract.offer.kind == Kind::Doctrine && self.game.origin.is_none()
    }

    pub fn aimed(&self, node: Node) -> Action {
        let mut position = *self.game.position();
        position.mover = Side::Player;
        Action::On(position.verb_for(node), node)
    }

    /// An action's cost, or why the player cannot take it, in words.
    pub fn check(&self, action: Action) -> Result<u8, String> {
        if !self.is_players_turn() {
            return Err(t!(if self.game.is_over() {
                "ns-refused-over"
            } else {
                "ns-their-turn"
            }));
        }
        if self.is_scripted() {
            return Err(t!("ns-refused-scripted"));
        }
        let cost = self.game.position().check(&self.game.contract.board, action);
        let cost = cost.map_err(|refusal| words::refusal(&self.game, action, refusal))?;
        match training::cue(&self.game) {
            Some((_, cued)) if cued[0] != action => Err(t!("ns-refused-guided", action = words::order(cued[0]))),
            _ => Ok(cost),
        }
    }

    pub(super) fn take(&mut self, action: Action) -> bool {
        match self.check(action) {
            Err(reason) => self.refuse(reason),
            Ok(_) => {
                self.pilot.pause();
                (self.tools.is_previewing, self.tools.path) = (false, Vec::new());
                self.cursor = action.node().unwrap_or(self.cursor);
                let recording = self
                    .recording
                    .as_mut()
                    .filter(|steps| steps.len() < LONGEST_MACRO && action != Action::Scout);
                recording.into_iter().for_each(|steps| steps.push(action));
                return self.game.play(action).is_ok();
            }
        }
        false
    }

    pub(super) fn refuse(&mut self, reason: String) {
        (self.message, self.was_refused) = (Some(reason), true);
    }

    /// The first touch selects a node, and the next acts on it.
    pub(super) fn touch(&mut self, node: Node, reach: &mut Reach) {
        if std::mem::replace(&mut self.cursor, node) == node || self.tools.asking.is_some() {
            self.obey(Command::Commit, reach);
        } else {
            (self.message, self.tools.group) = Default::default();
        }
    }

    pub(super) fn press(&mut self, command: Command, stroke: Stroke, reach: &mut Reach) {
        let wait = if command == Command::Back {
            LONG_PRESS_MS
        } else {
            HOLD_MS
        };
        let next = (stroke == Stroke::Down).then_some((command, Some(reach.step.now.steady + wait)));
        // A key that moves the cursor leaves a held overlay in place.
        let was_down = if next.is_some() {
            std::mem::replace(&mut self.down, next)
        } else {
            self.down.take_if(|down| down.0 == command)
        };
        if let (Stroke::Tap, _) | (Stroke::Up, Some((_, Some(_)))) = (stroke, was_down) {
            self.obey(command, reach);
        }
    }

    pub fn is_held(&self, command: Command) -> bool {
        self.down == Some((command, None))
    }

    fn obey(&mut self, command: Command, reach: &mut Reach) {
        let (board, pane) = (&self.game.contract.board, reach.pane());
        self.message = None;
        match command {
            Command::Move(way) => {
                self.cursor = board.toward(self.cursor, way).unwrap_or(self.cursor);
                self.tools.group = Default::default();
            }
            Command::Commit | Command::Link | Command::Regions if self.tools.asking.is_some() => self.answer(reach),
            Command::Commit => _ = self.take(self.aimed(self.cursor)),
            Command::EndTurn => _ = self.take(Action::Wait),
            Command::Scout if reach.standing.peak < SCOUTING_REPUTATION => {
                self.refuse(t!("ns-needs", reputation = SCOUTING_REPUTATION));
            }
            Command::Scout => _ = self.take(Action::Scout),
            Command::Undo if self.game.can_take_back() => {
                self.pilot.pause();
                let last = self.game.actions().last().copied();
                self.game = self.game.rewound(self.game.actions().len() - 1);
                self.recording
                    .as_mut()
                    .and_then(|steps| steps.pop_if(|step| Some(*step) == last));
                self.message = last.map(|action| t!("ns-taken-back", action = words::order(action)));
            }
            Command::Undo => self.refuse(t!("ns-refused-undo")),
            Command::Inspect if pane == Some(Pane::Node) => reach.open(Pane::Group),
            Command::Inspect if pane == Some(Pane::Group) => reach.show_map(),
            Command::Inspect => reach.open(Pane::Node),
            Command::Open(wanted) if pane == Some(wanted) => reach.show_map(),
            Command::Open(wanted) => reach.open(wanted),
            Command::Abandon if self.game.is_over() => self.refuse(t!("ns-refused-over")),
            Command::Abandon => reach.navigation.open_sheet(Sheet::AbandonContract, reach.step),
            Command::Back if pane.is_some() => reach.show_map(),
            Command::Back if self.tools.is_showing() => self.tools = Tools::default(),
            Command::Back => {
                let is_branch = self.game.origin.is_some_and(|origin| origin != self.game.id);
                let place = if is_branch {
                    Page::Study.of(self.game.id)
                } else {
                    Place::default()
                };
                reach.navigation.go(Route::Nodespace(place), None, reach.step);
            }
            _ => self.use_tool(command, reach),
        }
    }

    /// Does what time has made due: a held key, the doctrine's steps and the opponent's, and the rest of a macro.
    pub(super) fn drive(&mut self, orders: Option<&Orders>, pace_ms: u64, rng: &mut Rng, reach: &mut Reach) {
        match self.down {
            Some((_, Some(due))) if reach.step.now.steady < due => reach.step.wake_at(due),
            Some((Command::Back, _)) => {
                self.down = None;
                self.obey(Command::Abandon, reach);
            }
            Some((command, _)) => self.down = Some((command, None)),
            None => {}
        }
        let turn = self.game.position().turn;
        self.rival.drive(&mut self.game, pace_ms, rng, reach.step);
        self.message
            .take_if(|_| self.game.position().turn != turn || self.game.is_over() && !self.was_refused);
        while let Some(action) = self.is_players_turn().then(|| self.queue.pop_front()).flatten() {
            if !self.take(action) {
                let reason = self.message.take().unwrap_or_default();
                self.message = Some(t!("ns-macro-stopped", action = words::order(action), reason = reason));
                self.queue.clear();
            }
            self.rival.drive(&mut self.game, pace_ms, rng, reach.step);
        }
        if let Some(action) = self.pilot.drive(&mut self.game, orders, rng, reach.step) {
            (self.cursor, self.message) = (action.node().unwrap_or(self.cursor), None);
            self.rival.drive(&mut self.game, pace_ms, rng, reach.step);
        }
    }
}
