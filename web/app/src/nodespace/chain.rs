//! A contract of several stages, and its puzzle at hand. All that is done in it is a deed, so it can be resumed anywhere.

use throughline_progress::{Deed, Trail};
use throughline_solo::puzzle::Pack;
use throughline_territory::chain::{HINT, MISTAKE, RIGHT_MOVE, SOLVED};
use throughline_territory::mapping::Mapping;
use throughline_territory::{Game, Offer};

use super::archive::Archive;
use super::{Page, Place};
use crate::message::Step;
use crate::solo::drill::{Beat, Drill, News, Task};
use crate::{App, Route};

pub(crate) struct Chain {
    seed: u64,
    trail: Trail,
    pub mapping: Mapping,
}

impl Chain {
    pub fn replay(seed: u64, trail: Trail, game: Option<&Game>) -> Chain {
        Chain {
            mapping: Mapping::replay(seed, &trail.steps, game),
            seed,
            trail,
        }
    }

    /// Its middle stage's game has the same.
    pub fn id(&self) -> u64 {
        self.trail.began
    }

    /// The middle stage's terms, as they stand.
    pub fn offer(&self) -> Offer {
        self.mapping
            .territory()
            .map_or_else(|| self.mapping.first.offer(), |stage| stage.offer)
    }

    pub fn game(&self) -> Option<&Game> {
        self.mapping.territory()?.game.as_ref()
    }

    /// With these further steps.
    fn deed(&self, more: &str) -> Deed {
        let trail = Trail {
            began: self.id(),
            steps: self.trail.steps.clone() + more,
        };
        let (solved, steps) = (trail.steps.matches(SOLVED).count() as u32, trail.steps.len() as u32);
        Deed::Chain {
            solved,
            steps,
            seed: self.seed,
            trail,
        }
    }

    /// The stage, and the puzzle at hand in it.
    fn spot(&self) -> Option<(usize, usize)> {
        self.mapping
            .locks()
            .filter(|locks| locks.current().is_some())
            .map(|locks| (self.mapping.stage(), locks.solved))
    }
}

/// The puzzle that is on the screen. Once solved, it stays until the player goes on.
pub(crate) struct OpenLock {
    pub chain: u64,
    pub stage: usize,
    pub index: usize,
    pub drill: Drill,
}

impl OpenLock {
    fn of(chain: &Chain, pack: &Pack) -> Option<OpenLock> {
        let ((stage, index), locks) = (chain.spot()?, chain.mapping.locks()?);
        let lock = locks.current()?;
        // With the id in the key, a second try at one offer has other puzzles.
        let mut drill = Drill::new(Task::Puzzle(pack.plain(lock.moves, u64::from(lock.key) ^ chain.id())?));
        drill.resume(locks.right_moves, locks.has_hint);
        Some(OpenLock {
            chain: chain.id(),
            stage,
            index,
            drill,
        })
    }

    /// What has been done here that the chain lacks.
    fn fresh_steps(&mut self, chain: &Chain) -> String {
        let made = self.drill.found() as usize + usize::from(matches!(self.drill.beat, Beat::Replying(_)));
        let known = chain.mapping.locks().map_or(made, |locks| locks.right_moves);
        let news = self.drill.news.drain(..).filter_map(|news| match news {
            News::Mistake => Some(MISTAKE),
            News::Hint => Some(HINT),
            News::Solved => Some(SOLVED),
            News::Reset => None,
        });
        (known..made).map(|_| RIGHT_MOVE).chain(news).collect()
    }
}

impl App {
    pub(super) fn begin_chain(&mut self, id: u64, offer: Offer, step: &mut Step) {
        let chain = Chain::replay(
            offer.seed,
            Trail {
                began: id,
                steps: String::new(),
            },
            None,
        );
        self.saving.record_deed(chain.deed(""), step);
    }

    /// The chain that the address names, while it is under way.
    pub(crate) fn open_chain(&self) -> Option<Chain> {
        let Route::Nodespace(Place { id, .. }) = &self.navigation.route else {
            return None;
        };
        let mut open = self.deck.archive.open_chains(&self.saving.career).into_iter();
        open.find(|chain| id.is_empty() || id.split('-').next() == Some(&chain.id().to_string()))
    }

    pub(super) fn run_stage(&mut self, step: &mut Step) -> Option<()> {
        let chain = self.open_chain()?;
        let page = if chain.mapping.locks().is_some() {
            Page::Lock
        } else {
            Page::Board
        };
        if page == Page::Board && chain.game().is_none() {
            Archive::save(&Game::new(chain.id(), chain.offer().contract()), &mut self.saving, step);
        }
        self.navigation.revise(Route::Nodespace(page.of(chain.id())), step);
        Some(())
    }

    /// Goes on from a solved puzzle: to the next, or to the next stage's intro.
    pub(super) fn leave_lock(&mut self, step: &mut Step) -> Option<()> {
        let lock = self.deck.lock.take_if(|lock| lock.drill.beat == Beat::Solved)?;
        if self
            .open_chain()
            .is_none_or(|chain| chain.mapping.stage() != lock.stage)
        {
            self.navigation
                .revise(Route::Nodespace(Page::Chain.of(lock.chain)), step);
        }
        Some(())
    }

    pub(super) fn abandon_chain(&mut self, chain: &Chain, step: &mut Step) {
        let settlement = chain
            .mapping
            .abandonment(chain.id(), &self.deck.archive.standing, step.now.wall);
        self.saving.record_deed(Deed::Contract(settlement), step);
        self.navigation.close_sheet(step);
    }

    pub(super) fn settle_lock(&mut self, place: &Place, step: &mut Step) {
        let mut kept = self.deck.lock.take().filter(|lock| *place == Page::Lock.of(lock.chain));
        if place.page != Page::Lock {
            return;
        }
        let chain = self.open_chain();
        // Another tab or device may have gone further.
        let at_hand = |lock: &OpenLock| {
            chain
                .as_ref()
                .filter(|chain| chain.spot() == Some((lock.stage, lock.index)))
        };
        kept.take_if(|lock| lock.drill.beat != Beat::Solved && at_hand(lock).is_none());
        let opened = || OpenLock::of(chain.as_ref()?, self.solo.library.pack.as_ref()?);
        let Some(mut lock) = kept.or_else(opened) else {
            return self
                .navigation
                .revise(Route::Nodespace(Page::Chain.of(&place.id)), step);
        };
        lock.drill.tick(false, step);
        self.cues.append(&mut lock.drill.cues);
        if let Some(chain) = at_hand(&lock) {
            self.saving.record_deed(chain.deed(&lock.fresh_steps(chain)), step);
            self.deck.archive.refresh(&mut self.saving, step);
        }
        if place.id.is_empty() {
            self.navigation
                .revise(Route::Nodespace(Page::Lock.of(lock.chain)), step);
        }
        self.deck.lock = Some(lock);
    }
}
