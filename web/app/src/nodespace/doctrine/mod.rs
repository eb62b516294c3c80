//! Doctrines in the app: the player's shelf of them, the editor, and the pilot that uses one on the board.

mod editor;
mod pilot;
mod runner;
mod shelf;
pub(crate) mod words;

use throughline_progress::Doctrine;
use throughline_protocol::store::Reply;
use throughline_territory::career::DOCTRINE_REPUTATION;
use throughline_territory::{Game, Kind, Side};

pub(crate) use editor::Editor;
pub use editor::{Blank, MAX_NAME_CHARS, Writing};
pub(crate) use pilot::{Choice, Orders, Pilot};
pub(crate) use runner::Answer;
pub(crate) use shelf::{Shelf, built_in, is_built_in};

use super::{Deck, Page, Place};
use crate::message::Step;
use crate::{App, Input, Route, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    New,
    /// These two by key.
    Copy(String),
    Choose(String),
    /// These two turn on and off.
    Advise,
    Paint,
    PlayTurn,
    Run,
    Pause,
    Rename(String),
    Write(Blank, Writing),
    GoToFault,
    Try,
    Delete,
}

impl From<Action> for Input {
    fn from(action: Action) -> Input {
        super::Action::Doctrine(action).into()
    }
}

impl Deck {
    pub(super) fn hear_for_doctrines(&mut self, input: &Input) {
        self.shelf.is_current &= !matches!(input, Input::Store(reply) if matches!(**reply, Reply::Overview(_)));
        let editors = self
            .editor
            .iter_mut()
            .flat_map(|editor| [&mut editor.check, &mut editor.trial]);
        let pilots = self
            .table
            .iter_mut()
            .flat_map(|table| [&mut table.pilot.advice, &mut table.pilot.play]);
        editors.chain(pilots).for_each(|runner| runner.hear(input));
    }
}

impl App {
    pub(crate) fn has_doctrines(&self) -> bool {
        self.deck.archive.standing.peak >= DOCTRINE_REPUTATION
    }

    /// The chosen doctrine, if the contract on the table allows it.
    pub(crate) fn doctrine_in_use(&self) -> Option<Doctrine> {
        let table = self
            .deck
            .table
            .as_ref()
            .filter(|table| self.has_doctrines() && table.game.contract.offer.kind != Kind::Training)?;
        self.deck
            .shelf
            .find(&Choice::read(&self.saving).key)
            .filter(|own| !(table.is_scripted() && is_built_in(&own.id)))
    }

    pub(super) fn orders(&self) -> Option<Orders> {
        Some(Orders::new(
            self.doctrine_in_use()?.source,
            &Choice::read(&self.saving),
            &self.deck.archive.standing,
        ))
    }

    /// The contract that waits for the editor, if the player is to move in it.
    pub(crate) fn waiting_game(&self, place: &Place) -> Option<&Game> {
        let lines = self
            .deck
            .archive
            .candidates(place.with.parse().ok()?, &self.saving.career);
        lines
            .first()
            .map(|line| &line.game)
            .filter(|game| game.position().mover == Side::Player)
    }

    pub(super) fn act_on_doctrine(&mut self, action: &Action, step: &mut Step) -> Option<()> {
        let choice = self.has_doctrines().then(|| Choice::read(&self.saving))?;
        match action {
            Action::New => {
                let name = t!("ns-doctrine-untitled", number = self.deck.shelf.own.len() + 1);
                let id = self.add_doctrine(name, String::new(), step);
                self.open_editor(&id, step);
            }
            Action::Copy(key) => {
                let Doctrine { name, source, .. } = self.deck.shelf.find(key)?;
                let id = self.add_doctrine(name, source, step);
                if self.deck.table.is_none() {
                    self.open_editor(&id, step);
                }
            }
            Action::Choose(key) => Choice {
                key: key.clone(),
                ..choice
            }
            .keep(&mut self.saving, step),
            Action::Advise => Choice {
                advises: !choice.advises,
                ..choice
            }
            .keep(&mut self.saving, step),
            Action::Paint => Choice {
                paints: !choice.paints,
                ..choice
            }
            .keep(&mut self.saving, step),
            Action::PlayTurn | Action::Run => self.deck.table.as_mut()?.pilot.start(*action == Action::Run),
            Action::Pause => self.deck.table.as_mut()?.pilot.pause(),
            Action::Delete => {
                let edit = self.deck.editor.take()?.deletion();
                self.deck.shelf.record(edit?, &mut self.saving, step);
                self.navigation.close_sheet(step);
            }
            _ => self.deck.editor.as_mut()?.act(action, step),
        }
        match (action, &mut self.deck.table) {
            (Action::Choose(_) | Action::Copy(_), Some(table)) => table.pilot = Pilot::default(),
            (Action::Paint | Action::PlayTurn | Action::Run, Some(_)) => self.navigation.close_sheet(step),
            _ => {}
        }
        Some(())
    }

    /// It becomes the chosen one.
    fn add_doctrine(&mut self, name: String, source: String, step: &mut Step) -> String {
        let stamp = self.stamp(step);
        self.deck.shelf.add(stamp, name, source, &mut self.saving, step);
        Choice {
            key: stamp.to_string(),
            ..Choice::read(&self.saving)
        }
        .keep(&mut self.saving, step);
        stamp.to_string()
    }

    /// A number that is later than the last, and that no other device will come to.
    fn stamp(&mut self, step: &Step) -> u64 {
        let shelf = &mut self.deck.shelf;
        shelf.last_stamp = (step.now.wall * 1_000 + u64::from(self.rng.below(1_000))).max(shelf.last_stamp + 1);
        shelf.last_stamp
    }

    fn open_editor(&mut self, key: &str, step: &mut Step) {
        let with = match &self.navigation.route {
            Route::Nodespace(
                Place {
                    page: Page::Board, id, ..
                }
                | Place {
                    page: Page::Doctrines,
                    with: id,
                    ..
                },
            ) => id.clone(),
            _ => String::new(),
        };
        self.go(
            Route::Nodespace(Place {
                with,
                ..Page::Doctrines.of(key)
            }),
            None,
            step,
        );
    }

    /// Saves what has been typed when that is due, or the editor is being left. Then takes in what the store has merged.
    pub(super) fn keep_edits(&mut self, is_visible: bool, step: &mut Step) {
        let Deck { editor, shelf, .. } = &mut self.deck;
        let shown = match &self.navigation.route {
            Route::Nodespace(Place {
                page: Page::Doctrines,
                id,
                ..
            }) => Some(id),
            _ => None,
        };
        let is_left = editor.as_ref().is_some_and(|editor| shown != Some(&editor.saved.id));
        if let Some(edit) = editor
            .as_mut()
            .and_then(|editor| editor.due_edit(is_left || !is_visible, step))
        {
            shelf.record(edit, &mut self.saving, step);
        }
        if matches!(self.navigation.route, Route::Nodespace(_)) {
            shelf.refresh(&self.saving);
        }
        editor.take_if(|editor| is_left || !editor.follow(shelf.find(&editor.saved.id)));
    }

    pub(super) fn settle_editor(&mut self, place: &Place, step: &mut Step) {
        if self.deck.editor.is_none() && place.page == Page::Doctrines && self.has_doctrines() {
            self.deck.editor = self
                .deck
                .shelf
                .find(&place.id)
                .map(|doctrine| Editor::new(doctrine, self.stamp(step)));
        }
        match &self.deck.editor {
            Some(editor) => self.deck.shelf.last_opened.clone_from(&editor.saved.id),
            // It has been deleted. Any other that is missing may be yet to sync, so its address stays.
            None if place.page == Page::Doctrines
                && !place.id.is_empty()
                && place.id == self.deck.shelf.last_opened =>
            {
                self.navigation.revise(
                    Route::Nodespace(Place {
                        id: String::new(),
                        ..place.clone()
                    }),
                    step,
                );
            }
            None => {}
        }
        let line = self.waiting_game(place).map(Game::line);
        if let Some(editor) = &mut self.deck.editor {
            editor.drive(line, &mut self.rng, step);
        }
    }
}
