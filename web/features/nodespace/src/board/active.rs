//! The contract that is on the board: the cursor, and the player's actions.

use std::collections::VecDeque;

use throughline_core::{Context, t};
use throughline_territory::career::{SCOUTING_REPUTATION, Standing};
use throughline_territory::{Action, Game, HOLDING_CHECKS, Kind, Node, Side, training};

use crate::board::command::{Command, Stroke};
use crate::board::notes::{LONGEST_MACRO, Notes};
use crate::board::opponent::OpponentTurn;
use crate::board::tools::Tools;
use crate::doctrine::autopilot::{Autopilot, Program};
use crate::{Address, NodespaceSheet, Page, Pane, labels};

const HOLD_MS: u64 = 400;
const LONG_PRESS_MS: u64 = 700;

pub(crate) struct ActiveContract {
    pub game: Game,
    pub notes: Notes,
    pub cursor: Node,
    pub opponent: OpponentTurn,
    pub autopilot: Autopilot,
    pub tools: Tools,
    /// The answer to the last command.
    pub message: Option<String>,
    pub(crate) was_refused: bool,
    /// The command that is down, and when it will count as held. `None` once it does.
    down: Option<(Command, Option<u64>)>,
    pub recording: Option<Vec<Action>>,
    /// What is left of a macro that is being replayed.
    pub(crate) queue: VecDeque<Action>,
    pub(crate) is_running_out: bool,
}

/// What a command may use beyond the contract.
pub(crate) struct CommandContext<'a> {
    pub standing: &'a Standing,
    pub context: &'a mut Context,
}

impl CommandContext<'_> {
    pub fn open(&mut self, pane: Pane) {
        self.context.open_sheet(NodespaceSheet::Pane(pane));
    }

    pub fn show_map(&mut self) {
        self.context.close_sheet();
    }
}

impl ActiveContract {
    pub fn new(game: Game, notes: Notes) -> ActiveContract {
        let cursor = game.contract.board.core(Side::Player);
        ActiveContract {
            game,
            notes,
            cursor,
            opponent: OpponentTurn::default(),
            autopilot: Autopilot::default(),
            tools: Tools::default(),
            message: None,
            was_refused: false,
            down: None,
            recording: None,
            queue: VecDeque::new(),
            is_running_out: false,
        }
    }

    pub fn is_players_turn(&self) -> bool {
        !self.game.is_over() && self.game.position().mover == Side::Player
    }

    /// Whether only a doctrine may play. A branch is practice, and anyone's.
    pub fn is_scripted(&self) -> bool {
        self.game.contract.offer.kind == Kind::Doctrine && self.game.origin.is_none()
    }

    /// Whether the player can no longer win, or the opponent has held its goal and only waits for that to count.
    pub fn is_lost_cause(&self) -> bool {
        let game = &self.game;
        let is_overrun = || {
            game.position().meets_goal(&game.contract, Side::Opponent)
                && game.rounds_held(Side::Opponent) >= HOLDING_CHECKS
        };
        !game.is_over() && (game.position().cannot_win(&game.contract, Side::Player) || is_overrun())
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
        let cost = cost.map_err(|error| labels::error(&self.game, action, error))?;
        match training::cue(&self.game) {
            Some((_, cued)) if cued[0] != action => Err(t!("ns-refused-guided", action = labels::order(cued[0]))),
            _ => Ok(cost),
        }
    }

    pub(crate) fn take(&mut self, action: Action) -> bool {
        match self.check(action) {
            Err(reason) => self.refuse(reason),
            Ok(_) => {
                self.autopilot.pause();
                self.tools.is_previewing = false;
                self.tools.path = Vec::new();
                self.cursor = action.node().unwrap_or(self.cursor);
                if let Some(steps) = &mut self.recording
                    && steps.len() < LONGEST_MACRO
                    && action != Action::Scout
                {
                    steps.push(action);
                }
                return self.game.play(action).is_ok();
            }
        }
        false
    }

    pub(crate) fn refuse(&mut self, reason: String) {
        self.message = Some(reason);
        self.was_refused = true;
    }

    /// The first touch selects a node, and the next acts on it.
    pub(crate) fn touch(&mut self, node: Node, cx: &mut CommandContext) {
        if std::mem::replace(&mut self.cursor, node) == node || self.tools.asking.is_some() {
            self.execute(Command::Commit, cx);
        } else {
            self.message = None;
            self.tools.group = Default::default();
        }
    }

    pub(crate) fn press(&mut self, command: Command, stroke: Stroke, cx: &mut CommandContext) {
        let wait = if command == Command::Back {
            LONG_PRESS_MS
        } else {
            HOLD_MS
        };
        let next = (stroke == Stroke::Down).then_some((command, Some(cx.context.step.now.steady + wait)));
        // A key that moves the cursor leaves a held overlay in place.
        let was_down = if next.is_some() {
            std::mem::replace(&mut self.down, next)
        } else {
            self.down.take_if(|down| down.0 == command)
        };
        if let (Stroke::Tap, _) | (Stroke::Up, Some((_, Some(_)))) = (stroke, was_down) {
            self.execute(command, cx);
        }
    }

    pub fn is_held(&self, command: Command) -> bool {
        self.down == Some((command, None))
    }

    fn execute(&mut self, command: Command, cx: &mut CommandContext) {
        let board = &self.game.contract.board;
        let pane = Pane::open_in(&cx.context.navigation);
        self.message = None;
        match command {
            Command::Move(way) => {
                self.cursor = board.toward(self.cursor, way).unwrap_or(self.cursor);
                self.tools.group = Default::default();
            }
            Command::Commit | Command::Link | Command::Regions if self.tools.asking.is_some() => self.answer(cx),
            Command::Commit => _ = self.take(self.aimed(self.cursor)),
            Command::EndTurn => _ = self.take(Action::Wait),
            Command::RunOut => {
                self.autopilot.pause();
                self.is_running_out = self.is_lost_cause();
            }
            Command::Scout if cx.standing.peak < SCOUTING_REPUTATION => {
                self.refuse(t!("ns-needs", reputation = SCOUTING_REPUTATION));
            }
            Command::Scout => _ = self.take(Action::Scout),
            Command::Undo if self.game.can_take_back() => {
                self.autopilot.pause();
                let last = self.game.actions().last().copied();
                self.game = self.game.rewound(self.game.actions().len() - 1);
                if let Some(steps) = &mut self.recording {
                    steps.pop_if(|step| Some(*step) == last);
                }
                self.message = last.map(|action| t!("ns-taken-back", action = labels::order(action)));
            }
            Command::Undo => self.refuse(t!("ns-refused-undo")),
            Command::Inspect if pane == Some(Pane::Node) => cx.open(Pane::Group),
            Command::Inspect if pane == Some(Pane::Group) => cx.show_map(),
            Command::Inspect => cx.open(Pane::Node),
            Command::Open(wanted) if pane == Some(wanted) => cx.show_map(),
            Command::Open(wanted) => cx.open(wanted),
            Command::Abandon if self.game.is_over() => self.refuse(t!("ns-refused-over")),
            Command::Abandon => cx.context.open_sheet(NodespaceSheet::AbandonContract),
            Command::Back if pane.is_some() => cx.show_map(),
            Command::Back if self.tools.is_showing() => self.tools = Tools::default(),
            Command::Back => {
                let is_branch = self.game.origin.is_some_and(|origin| origin != self.game.id);
                let address = if is_branch {
                    Page::Study.of(self.game.id)
                } else {
                    Address::default()
                };
                cx.context.go(address);
            }
            _ => self.use_tool(command, cx),
        }
    }

    /// Does what time has made due: a held key, the doctrine's steps and the opponent's, and the rest of a macro.
    pub(crate) fn tick(&mut self, program: Option<&Program>, pace_ms: u64, cx: &mut CommandContext) {
        match self.down {
            Some((_, Some(due))) if cx.context.step.now.steady < due => cx.context.step.wake_at(due),
            Some((Command::Back, _)) => {
                self.down = None;
                self.execute(Command::Abandon, cx);
            }
            Some((command, _)) => self.down = Some((command, None)),
            None => {}
        }
        let turn = self.game.position().turn;
        let pace_ms = if self.is_running_out { 0 } else { pace_ms };
        self.opponent.tick(&mut self.game, pace_ms, &mut cx.context.step);
        if self.is_running_out && self.is_players_turn() && self.game.play(Action::Wait).is_ok() {
            self.opponent.tick(&mut self.game, pace_ms, &mut cx.context.step);
        }
        if self.game.position().turn != turn || self.game.is_over() && !self.was_refused {
            self.message = None;
        }
        while self.is_players_turn()
            && let Some(action) = self.queue.pop_front()
        {
            if !self.take(action) {
                let reason = self.message.take().unwrap_or_default();
                self.message = Some(t!("ns-macro-stopped", action = labels::order(action), reason = reason));
                self.queue.clear();
            }
            self.opponent.tick(&mut self.game, pace_ms, &mut cx.context.step);
        }
        if let Some(action) = self.autopilot.tick(&mut self.game, program, &mut cx.context.step) {
            self.cursor = action.node().unwrap_or(self.cursor);
            self.message = None;
            self.opponent.tick(&mut self.game, pace_ms, &mut cx.context.step);
        }
    }
}
