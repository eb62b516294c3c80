//! Nodespace, the territory game: its career, and the contract that is on the board.

pub mod analyst;
pub(crate) mod archive;
pub(crate) mod chain;
pub(crate) mod command;
pub mod doctrine;
pub(crate) mod notes;
mod place;
mod rival;
pub(crate) mod table;
mod tools;
pub(crate) mod words;

use throughline_progress::Deed;
pub use throughline_territory::Node;
use throughline_territory::{self as territory, Contract, Game, Kind, Offer};

pub use command::{Command, Stroke};
pub use place::{Page, Pane, Place};

use self::archive::{Archive, NOTES};
use self::chain::OpenLock;
use self::doctrine::{Editor, Shelf};
use self::notes::Notes;
use self::table::{Reach, Table};
use crate::message::Step;
use crate::sound::deck::Voices;
use crate::{App, Input, Preference, Route};

/// Between the steps of the opponent's turn.
const PACE_MS: u64 = 700;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Accept(Offer),
    /// Plays on from a line, by its key, after so many of its actions.
    Branch(String, usize),
    /// Of two devices' lines, the key of the one to play on with.
    Choose(String),
    Bookmark {
        contract: u64,
        turn: u8,
    },
    Touch(Node),
    /// Selects a node and shows its details.
    Inspect(Node),
    Take(territory::Action),
    Press(Command, Stroke),
    Compare(usize),
    DropSnapshot(usize),
    Abandon,
    AskAgain,
    /// From a stage's intro.
    RunStage,
    LeaveLock,
    Doctrine(doctrine::Action),
}

impl From<Action> for Input {
    fn from(action: Action) -> Input {
        Input::Nodespace(action)
    }
}

#[derive(Default)]
pub(crate) struct Deck {
    pub archive: Archive,
    /// Present while the route is a board with one line to play.
    pub table: Option<Table>,
    /// The page's offers with their boards, which take a moment to generate.
    pub drafts: Vec<Contract>,
    /// Present while the route is a chain's puzzle.
    pub lock: Option<OpenLock>,
    pub shelf: Shelf,
    /// Present while the route is a doctrine.
    pub editor: Option<Editor>,
    voices: Voices,
}

impl App {
    /// Sees every input, before the rest of the app does.
    pub(crate) fn hear_deck(&mut self, input: &Input, step: &mut Step) {
        self.deck.hear_for_doctrines(input);
        match (input, &mut self.deck.table) {
            (Input::Nodespace(action), _) => drop(self.act_on_deck(action, step)),
            (Input::Bot(reply), Some(table)) => table.rival.hear(reply),
            (Input::BotCrashed, Some(table)) => table.rival.lose_worker(),
            _ => {}
        }
    }

    fn act_on_deck(&mut self, action: &Action, step: &mut Step) -> Option<()> {
        let (archive, career) = (&self.deck.archive, &self.saving.career);
        let id = archive.new_id(step.now.wall, career);
        let game = match *action {
            Action::Accept(offer) => {
                let is_open =
                    archive.standing.admits(offer.kind, offer.threat) && archive.blocking(offer.kind, career).is_none();
                if is_open && offer.kind == Kind::Mapping {
                    self.begin_chain(id, offer, step);
                    self.enter_contract(Page::Chain.of(id), step);
                    return Some(());
                }
                let mut game = Game::new(id, is_open.then(|| offer.contract())?);
                // The guided contract pays once. After that it is practice.
                game.origin = (offer.kind == Kind::Training && archive.standing.is_trained()).then_some(id);
                game
            }
            Action::Branch(ref key, ply) => {
                let mut game = archive.find(key)?.game.rewound(ply);
                (game.origin, game.id) = (game.origin.or(Some(game.id)), id);
                game
            }
            Action::Choose(ref key) => return archive.choose(key, &mut self.saving, step),
            Action::Bookmark { contract, turn } => {
                let (last, was_set) = career.bookmark(contract, turn);
                let at = step.now.wall.max(last.saturating_add(1));
                self.saving.record_deed(
                    Deed::Bookmark {
                        contract,
                        turn,
                        at,
                        is_set: !was_set,
                    },
                    step,
                );
                return Some(());
            }
            Action::RunStage => return self.run_stage(step),
            Action::LeaveLock => return self.leave_lock(step),
            Action::Abandon if self.deck.table.is_none() => {
                return self.open_chain().map(|chain| self.abandon_chain(&chain, step));
            }
            Action::Doctrine(ref action) => return self.act_on_doctrine(action, step),
            _ => return self.at_table(step, |table, reach, _| act_at_table(action, table, reach)),
        };
        Archive::save(&game, &mut self.saving, step);
        self.enter_contract(Page::Board.of(id), step);
        Some(())
    }

    /// Back from there leads to the contracts, and not to a briefing that has been accepted.
    fn enter_contract(&mut self, place: Place, step: &mut Step) {
        match &self.navigation.route {
            Route::Nodespace(Place {
                page: Page::Briefing, ..
            }) => self.navigation.revise(Route::Nodespace(place), step),
            _ => self.go(Route::Nodespace(place), None, step),
        }
    }

    /// Saves whatever `change` does to the game or its notes.
    fn at_table(
        &mut self,
        step: &mut Step,
        change: impl FnOnce(&mut Table, &mut Reach, &mut throughline_rules::Rng),
    ) -> Option<()> {
        let table = self.deck.table.as_mut()?;
        let (actions, notes) = (table.game.actions().to_vec(), table.notes.clone());
        change(
            table,
            &mut Reach {
                standing: &self.deck.archive.standing,
                navigation: &mut self.navigation,
                step,
            },
            &mut self.rng,
        );
        if table.game.actions() != actions {
            Archive::save(&table.game, &mut self.saving, step);
            self.deck.voices.hear(&table.game, actions.len());
        }
        if table.notes != notes {
            self.saving
                .keep_for_deck(&format!("{NOTES}{}", table.game.id), Some(table.notes.write()), step);
        }
        self.cues
            .extend(std::mem::take(&mut table.was_refused).then_some(crate::sound::Cue::Refused));
        Some(())
    }

    pub(crate) fn settle_deck(&mut self, is_visible: bool, step: &mut Step) {
        self.keep_edits(is_visible, step);
        let place = match &self.navigation.route {
            Route::Nodespace(place) if self.is_solo_ready() => place.clone(),
            // A change of language waits for its words, and the table waits with it.
            Route::Nodespace(_) => return,
            _ => return (self.deck.table, self.deck.lock) = (None, None),
        };
        self.deck.archive.refresh(&mut self.saving, step);
        self.deck.draft(&place);
        self.lay_table(&place, step);
        self.settle_lock(&place, step);
        self.settle_editor(&place, step);
        if is_visible {
            let pace_ms = if Preference::Graphics.of(&self.saving.profile) == "low" {
                0
            } else {
                PACE_MS
            };
            let orders = self.orders();
            self.at_table(step, |table, reach, rng| {
                table.drive(orders.as_ref(), pace_ms, rng, reach)
            });
            self.deck.archive.refresh(&mut self.saving, step);
        }
        let game = self.deck.table.as_ref().map(|table| &table.game).filter(|_| is_visible);
        self.deck.voices.drive(game, &self.saving.profile, step);
    }

    /// Puts the address's contract on the table, as it now stands here, in another tab or on another device.
    fn lay_table(&mut self, place: &Place, step: &mut Step) {
        let (archive, career) = (&self.deck.archive, &self.saving.career);
        let open = archive.open(career).next().filter(|_| place.id.is_empty());
        let main = open
            .or(archive.find(&place.id).map(|line| &line.game))
            .filter(|_| place.page == Page::Board);
        let playable = main.and_then(|main| match archive.candidates(main.id, career)[..] {
            [only] => Some(&only.game),
            [] => Some(main).filter(|main| main.is_over()),
            _ => None,
        });
        let Some(game) = playable else {
            return self.deck.table = None;
        };
        match &mut self.deck.table {
            Some(table) if table.game.id == game.id => table.game.clone_from(game),
            table => {
                let notes = self
                    .saving
                    .deck
                    .get(&format!("{NOTES}{}", game.id))
                    .map(|text| Notes::read(text));
                *table = Some(Table::new(game.clone(), notes.unwrap_or_default()));
            }
        }
        if place.id.is_empty() {
            self.navigation.revise(Route::Nodespace(Page::Board.of(game.id)), step);
        }
    }
}

fn act_at_table(action: &Action, table: &mut Table, reach: &mut Reach) {
    let is_on_board = |node: Node| table.game.contract.board.nodes().has(node);
    match *action {
        Action::Touch(node) if is_on_board(node) => table.touch(node, reach),
        Action::Inspect(node) if is_on_board(node) => {
            table.cursor = node;
            reach.open(Pane::Node);
        }
        Action::Take(action) => {
            table.message = None;
            table.take(action);
        }
        Action::Press(command, stroke) => table.press(command, stroke, reach),
        Action::Compare(snapshot) => table.tools.compare(snapshot),
        Action::DropSnapshot(snapshot) if snapshot < table.notes.snapshots.len() => {
            table.notes.snapshots.remove(snapshot);
            table.tools.compared.clear();
        }
        Action::Abandon if table.is_players_turn() => {
            let _ = table.game.play(territory::Action::Resign);
            reach.show_map();
        }
        Action::AskAgain => table.rival = Default::default(),
        _ => {}
    }
}

impl Deck {
    fn draft(&mut self, place: &Place) {
        let standing = &self.archive.standing;
        let wanted = match place.page {
            Page::Contracts => [vec![Offer::TRAINING], standing.offers(), standing.special_offers()].concat(),
            Page::Briefing if !place.id.is_empty() => Vec::from_iter(Offer::read(&place.id).map(Offer::as_offered)),
            Page::Briefing | Page::Summary => Vec::from_iter(standing.suggestion()),
            _ => return,
        };
        let drafted = |offer: Offer| self.drafts.iter().find(|draft| draft.offer == offer).cloned();
        self.drafts = wanted
            .into_iter()
            .map(|offer| drafted(offer).unwrap_or_else(|| offer.contract()))
            .collect();
    }
}
