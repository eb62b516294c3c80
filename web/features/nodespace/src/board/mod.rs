//! The screen of a contract in play.

pub(crate) mod active;
pub(crate) mod command;
pub(crate) mod notes;
mod opponent;
pub mod sounds;
mod tools;

use throughline_core::sound::Cue;
use throughline_core::ui::SheetView;
use throughline_core::{
    Context, Input, Message, Preference, Recipient, Redraw, Route, Screen, ScreenStatus, ScreenView,
};
use throughline_progress::Career;
use throughline_territory::{self as territory, Game, Node};

use crate::archive::{Archive, NOTES};
use crate::doctrine::autopilot::{Autopilot, Choice};
use crate::state::{SharedState, without_music};
use crate::view::{self, ViewContext};
use crate::{Address, DoctrineAction, NodespaceSheet, Page, Pane};
use active::{ActiveContract, CommandContext};
use command::{Command, Stroke};
use notes::Notes;
use sounds::Sounds;

/// Between the steps of the opponent's turn.
const PACE_MS: u64 = 700;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardAction {
    Touch(Node),
    /// Selects a node and shows its details.
    Inspect(Node),
    Take(territory::Action),
    Press(Command, Stroke),
    Compare(usize),
    DropSnapshot(usize),
    Abandon,
    AskAgain,
}

impl From<BoardAction> for Input {
    fn from(action: BoardAction) -> Input {
        Input::send(Recipient::Screen, action)
    }
}

pub(crate) struct BoardScreen {
    nodespace: SharedState,
    address: Address,
    /// `None` unless the address names a contract with one line to play.
    active: Option<ActiveContract>,
    sounds: Sounds,
}

impl Screen for BoardScreen {
    fn view(&self, cx: &Context) -> ScreenView {
        let cx = ViewContext {
            context: cx,
            nodespace: &self.nodespace.borrow(),
            address: &self.address,
        };
        match &self.active {
            Some(active) => view::board_screen(&cx, active),
            None => view::page_at(&cx),
        }
    }

    fn sheet(&self, cx: &Context) -> Option<SheetView> {
        let active = self.active.as_ref()?;
        if cx.navigation.sheet() != Some(NodespaceSheet::AbandonContract) || active.game.is_over() {
            return None;
        }
        let is_free = active.game.origin.is_some() || active.game.contract.offer.kind == territory::Kind::Training;
        Some(view::abandon_sheet(
            is_free,
            active.is_players_turn().then(|| BoardAction::Abandon.into()),
        ))
    }

    fn update(&mut self, message: &Message, cx: &mut Context) -> Redraw {
        if let Some(action) = message.read::<BoardAction>() {
            self.change(cx, |active, cx| act(action, active, cx));
        } else if let Some(action) = message.read::<DoctrineAction>() {
            self.use_doctrine(action, cx);
        } else {
            return self.nodespace.borrow_mut().update(message, &self.address, cx);
        }
        Redraw::Yes
    }

    fn tick(&mut self, cx: &mut Context) {
        self.nodespace.borrow_mut().refresh(&self.address, cx);
        self.follow_archive(cx);
        if cx.device.shows_screen {
            let pace_ms = if cx.preference(Preference::Graphics) == "low" {
                0
            } else {
                PACE_MS
            };
            let program = self
                .active
                .as_ref()
                .and_then(|active| self.nodespace.borrow().program_in_use(active, cx));
            self.change(cx, |active, cx| active.tick(program.as_ref(), pace_ms, cx));
            self.nodespace.borrow_mut().archive.refresh(cx);
        }
        let in_view = self.active.as_ref().filter(|_| cx.device.shows_screen);
        self.sounds
            .tick(in_view.map(|active| &active.game), &cx.store.profile, &mut cx.step);
    }

    fn stays(&mut self, _: &Route, cx: &mut Context) -> bool {
        self.address.follow(cx)
    }

    fn status(&self) -> ScreenStatus {
        without_music()
    }
}

impl BoardScreen {
    pub fn new(nodespace: SharedState, address: Address) -> BoardScreen {
        BoardScreen {
            nodespace,
            address,
            active: None,
            sounds: Sounds::default(),
        }
    }

    /// Saves whatever `change` does to the game or its notes.
    fn change(&mut self, cx: &mut Context, change: impl FnOnce(&mut ActiveContract, &mut CommandContext)) {
        let Some(active) = &mut self.active else { return };
        let actions = active.game.actions().to_vec();
        let notes = active.notes.clone();
        change(
            active,
            &mut CommandContext {
                standing: &self.nodespace.borrow().archive.standing,
                context: cx,
            },
        );
        if active.game.actions() != actions {
            Archive::save(&active.game, cx);
            // Of a contract that is run out, only the end is heard.
            let unheard = if active.is_running_out {
                active.game.actions().len() - 1
            } else {
                actions.len()
            };
            self.sounds.add_events(&active.game, unheard);
        }
        if active.notes != notes {
            cx.store
                .local
                .set(&notes_key(&active.game), Some(active.notes.write()), &mut cx.step);
        }
        if std::mem::take(&mut active.was_refused) {
            cx.step.cues.push(Cue::Refused);
        }
    }

    fn use_doctrine(&mut self, action: &DoctrineAction, cx: &mut Context) {
        let mut nodespace = self.nodespace.borrow_mut();
        let Some(active) = &mut self.active else { return };
        if !nodespace.has_doctrines() {
            return;
        }
        let mut choice = Choice::read(cx);
        match action {
            DoctrineAction::New => {
                let key = nodespace.doctrines.add_blank(cx);
                cx.go(Address {
                    with: self.address.id.clone(),
                    ..Page::Doctrines.of(key)
                });
            }
            DoctrineAction::Copy(key) => {
                nodespace.doctrines.add_copy(key, cx);
                active.autopilot = Autopilot::default();
            }
            DoctrineAction::Choose(key) => {
                choice.key.clone_from(key);
                choice.save(cx);
                active.autopilot = Autopilot::default();
            }
            DoctrineAction::Advise => {
                choice.advises = !choice.advises;
                choice.save(cx);
            }
            DoctrineAction::Paint => {
                choice.paints = !choice.paints;
                choice.save(cx);
                cx.close_sheet();
            }
            DoctrineAction::PlayTurn | DoctrineAction::Run => {
                active.autopilot.start(*action == DoctrineAction::Run);
                cx.close_sheet();
            }
            DoctrineAction::Pause => active.autopilot.pause(),
        }
    }

    /// Takes the address's contract as it now stands here, in another tab or on another device.
    fn follow_archive(&mut self, cx: &mut Context) {
        let nodespace = self.nodespace.borrow();
        let Some(game) = playable(&nodespace.archive, &self.address.id, &cx.store.career) else {
            self.active = None;
            return;
        };
        let id = game.id;
        match &mut self.active {
            Some(active) if active.game.id == id => active.game.clone_from(game),
            active => {
                let notes = cx.store.local.get(&notes_key(game)).map(|text| Notes::read(&text));
                *active = Some(ActiveContract::new(game.clone(), notes.unwrap_or_default()));
            }
        }
        if self.address.id.is_empty() {
            cx.replace_route(Page::Board.of(id));
        }
    }
}

/// With no key, the latest open contract. `None` if the player has first to choose between two devices' lines.
fn playable<'a>(archive: &'a Archive, key: &str, career: &'a Career) -> Option<&'a Game> {
    let main = if key.is_empty() {
        archive.open(career).next()?
    } else {
        &archive.find(key)?.game
    };
    match archive.candidates(main.id, career)[..] {
        [only] => Some(&only.game),
        [] if main.is_over() => Some(main),
        _ => None,
    }
}

fn notes_key(game: &Game) -> String {
    format!("{NOTES}{}", game.id)
}

fn act(action: &BoardAction, active: &mut ActiveContract, cx: &mut CommandContext) {
    let is_on_board = |node: Node| active.game.contract.board.nodes().has(node);
    match *action {
        BoardAction::Touch(node) if is_on_board(node) => active.touch(node, cx),
        BoardAction::Inspect(node) if is_on_board(node) => {
            active.cursor = node;
            cx.open(Pane::Node);
        }
        BoardAction::Take(action) => {
            active.message = None;
            active.take(action);
        }
        BoardAction::Press(command, stroke) => active.press(command, stroke, cx),
        BoardAction::Compare(snapshot) => active.tools.compare(snapshot),
        BoardAction::DropSnapshot(snapshot) if snapshot < active.notes.snapshots.len() => {
            active.notes.snapshots.remove(snapshot);
            active.tools.compared.clear();
        }
        BoardAction::Abandon if active.is_players_turn() => {
            let _ = active.game.play(territory::Action::Resign);
            cx.show_map();
        }
        BoardAction::AskAgain => active.opponent = Default::default(),
        _ => {}
    }
}
