//! What all of Nodespace's screens share: the career's contracts and the doctrines.

use std::cell::RefCell;
use std::rc::Rc;

use throughline_core::{Context, Input, Message, Recipient, Redraw, ScreenStatus, t};
use throughline_progress::{Doctrine, RunLog, SoloFact};
use throughline_territory::career::DOCTRINE_REPUTATION;
use throughline_territory::{Contract, Game, Kind, Offer, Side};

use crate::archive::Archive;
use crate::board::active::ActiveContract;
use crate::chain::Chain;
use crate::doctrine::autopilot::{Choice, Program};
use crate::doctrine::labels as doctrine_labels;
use crate::doctrine::list::{DoctrineList, is_built_in};
use crate::doctrine::trial::Trial;
use crate::{Address, Page};

pub(crate) const MAX_BRANCH_NAME_CHARS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Accept(Offer),
    /// Plays on from a line, by its key, after so many of its actions.
    Branch(String, usize),
    /// These two are for a branch or a practice game, by its id. An empty name gives it its number back.
    NameBranch(u64, String),
    DeleteBranch(u64),
    /// Opens a contract of the trial in the study, by its number.
    StudyTrial(usize),
    RetryTrial,
    /// Of two devices' lines, the key of the one to play on with.
    Choose(String),
    Bookmark {
        contract: u64,
        turn: u8,
    },
    /// These two are for the chain that the address names.
    RunStage,
    AbandonChain,
}

impl From<Action> for Input {
    fn from(action: Action) -> Input {
        Input::send(Recipient::Screen, action)
    }
}

pub(crate) type SharedState = Rc<RefCell<Nodespace>>;

#[derive(Default)]
pub(crate) struct Nodespace {
    pub archive: Archive,
    /// The page's offers with their boards, which take a moment to generate.
    pub drafts: Vec<Contract>,
    pub doctrines: DoctrineList,
    /// The latest, which waits while the player looks at its losses.
    pub trial: Option<Trial>,
}

/// Nodespace has sounds of its own.
pub(crate) fn without_music() -> ScreenStatus {
    ScreenStatus {
        music: None,
        ..ScreenStatus::default()
    }
}

fn record_branch(id: u64, name: &str, is_deleted: bool, cx: &mut Context) {
    let at = cx
        .step
        .now
        .wall
        .max(cx.store.career.branch_name(id).0.saturating_add(1));
    let name = name.trim().chars().take(MAX_BRANCH_NAME_CHARS).collect();
    cx.store.record_solo_fact(
        SoloFact::Branch {
            id,
            is_deleted,
            at,
            name,
        },
        &mut cx.step,
    );
}

impl Nodespace {
    /// Takes in what has been saved or synced.
    pub fn refresh(&mut self, address: &Address, cx: &mut Context) {
        self.doctrines.refresh(cx);
        self.archive.refresh(cx);
        self.draft(address);
        if address.page == Page::Trial {
            self.run_trial(&address.id, cx);
        }
    }

    fn run_trial(&mut self, key: &str, cx: &mut Context) {
        let doctrine = self.doctrines.find(key).filter(|_| self.has_doctrines());
        if self.trial.as_ref().map(|trial| &trial.doctrine) != doctrine.as_ref() {
            self.trial = doctrine.map(Trial::new);
        }
        if let Some(trial) = &mut self.trial {
            trial.tick(&mut cx.step);
        }
    }

    pub fn update(&mut self, message: &Message, address: &Address, cx: &mut Context) -> Redraw {
        let Some(action) = message.read() else {
            return Redraw::No;
        };
        match *action {
            Action::Accept(offer) => self.accept(offer, address, cx),
            Action::Branch(ref key, ply) => self.branch(key, ply, cx),
            Action::NameBranch(id, ref name) => record_branch(id, name, false, cx),
            Action::DeleteBranch(id) => {
                record_branch(id, "", true, cx);
                cx.close_sheet();
            }
            Action::StudyTrial(number) => self.study_trial(number, cx),
            Action::Choose(ref key) => drop(self.archive.choose(key, cx)),
            Action::Bookmark { contract, turn } => {
                let (last, was_set) = cx.store.career.bookmark(contract, turn);
                let at = cx.step.now.wall.max(last.saturating_add(1));
                cx.store.record_solo_fact(
                    SoloFact::Bookmark {
                        contract,
                        turn,
                        at,
                        is_set: !was_set,
                    },
                    &mut cx.step,
                );
            }
            Action::RetryTrial => self.trial = None,
            Action::RunStage => self.run_stage(address, cx),
            Action::AbandonChain => self.abandon_chain(address, cx),
        }
        Redraw::Yes
    }

    /// The chain that the address names, while it is under way.
    pub fn open_chain(&self, address: &Address, cx: &Context) -> Option<Chain> {
        let mut open = self.archive.open_chains(&cx.store.career).into_iter();
        open.find(|chain| address.id.is_empty() || address.id.split('-').next() == Some(&chain.id().to_string()))
    }

    pub fn has_doctrines(&self) -> bool {
        self.archive.standing.peak >= DOCTRINE_REPUTATION
    }

    /// The chosen doctrine, if the contract allows it.
    pub fn doctrine_in_use(&self, active: &ActiveContract, cx: &Context) -> Option<Doctrine> {
        if !self.has_doctrines() || active.game.contract.offer.kind == Kind::Training {
            return None;
        }
        let chosen = self.doctrines.find(&Choice::read(cx).key)?;
        if active.is_scripted() && is_built_in(&chosen.id) {
            None
        } else {
            Some(chosen)
        }
    }

    pub fn program_in_use(&self, active: &ActiveContract, cx: &Context) -> Option<Program> {
        Some(Program::new(
            self.doctrine_in_use(active, cx)?.source,
            &Choice::read(cx),
            &self.archive.standing,
        ))
    }

    /// The contract that waits for the editor, if the player is to move in it.
    pub fn waiting_game<'a>(&'a self, address: &Address, cx: &'a Context) -> Option<&'a Game> {
        let lines = self.archive.candidates(address.with.parse().ok()?, &cx.store.career);
        let game = &lines.first()?.game;
        (game.position().mover == Side::Player).then_some(game)
    }

    fn accept(&self, offer: Offer, from: &Address, cx: &mut Context) {
        let standing = &self.archive.standing;
        if !standing.admits(offer.kind, offer.threat) || self.archive.blocking(offer.kind, &cx.store.career).is_some() {
            return;
        }
        let id = self.archive.new_id(cx.step.now.wall, &cx.store.career);
        let page = if offer.kind == Kind::Mapping {
            let chain = Chain::replay(
                offer.seed,
                RunLog {
                    began: id,
                    steps: String::new(),
                },
                None,
            );
            cx.store.record_solo_fact(chain.solo_fact(""), &mut cx.step);
            Page::Chain
        } else {
            let mut game = Game::new(id, offer.contract());
            // The guided contract pays once. After that it is practice.
            if offer.kind == Kind::Training && standing.is_trained() {
                game.origin = Some(id);
            }
            Archive::save(&game, cx);
            Page::Board
        };
        // Back from there leads to the contracts, and not to a briefing that has been accepted.
        if from.page == Page::Briefing {
            cx.replace_route(page.of(id));
        } else {
            cx.go(page.of(id));
        }
    }

    fn branch(&self, key: &str, ply: usize, cx: &mut Context) {
        let Some(line) = self.archive.find(key) else { return };
        let mut game = line.game.rewound(ply);
        game.origin = game.origin.or(Some(game.id));
        game.id = self.archive.new_id(cx.step.now.wall, &cx.store.career);
        Archive::save(&game, cx);
        cx.go(Page::Board.of(game.id));
    }

    /// It is kept as a practice game, so that it can be branched from and is there after a reload.
    fn study_trial(&self, number: usize, cx: &mut Context) {
        let Some((trial, game)) = self
            .trial
            .as_ref()
            .and_then(|trial| Some((trial, trial.games.get(number)?)))
        else {
            return;
        };
        let mut kept = self.archive.lines().map(|line| &line.game);
        let same = kept
            .find(|kept| kept.origin.is_some() && kept.contract == game.contract && kept.actions() == game.actions());
        if let Some(same) = same {
            return cx.go(Page::Study.of(same.id));
        }
        let mut practice = game.clone();
        practice.id = self.archive.new_id(cx.step.now.wall, &cx.store.career);
        practice.origin = Some(practice.id);
        Archive::save(&practice, cx);
        let name = t!(
            "ns-trial-line",
            name = doctrine_labels::name(&trial.doctrine),
            number = number + 1
        );
        record_branch(practice.id, &name, false, cx);
        cx.go(Page::Study.of(practice.id));
    }

    fn run_stage(&self, address: &Address, cx: &mut Context) {
        let Some(chain) = self.open_chain(address, cx) else {
            return;
        };
        let page = if chain.mapping.locks().is_some() {
            Page::Lock
        } else {
            Page::Board
        };
        if page == Page::Board && chain.game().is_none() {
            Archive::save(&Game::new(chain.id(), chain.offer().contract()), cx);
        }
        cx.replace_route(page.of(chain.id()));
    }

    fn abandon_chain(&self, address: &Address, cx: &mut Context) {
        let Some(chain) = self.open_chain(address, cx) else {
            return;
        };
        let settlement = chain
            .mapping
            .abandonment(chain.id(), &self.archive.standing, cx.step.now.wall);
        cx.store.record_solo_fact(SoloFact::Contract(settlement), &mut cx.step);
        cx.close_sheet();
    }

    fn draft(&mut self, address: &Address) {
        let standing = &self.archive.standing;
        let wanted = match address.page {
            Page::Contracts => [
                vec![Offer::TRAINING],
                standing.first_boards(),
                standing.offers(),
                standing.special_offers(),
            ]
            .concat(),
            Page::Briefing if !address.id.is_empty() => Vec::from_iter(Offer::read(&address.id).map(Offer::as_offered)),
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
