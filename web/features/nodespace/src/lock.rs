//! The screen of a chain's puzzle.

use throughline_core::ui::SheetView;
use throughline_core::{Context, Input, Message, Recipient, Redraw, Route, Screen, ScreenStatus, ScreenView};
use throughline_game::PuzzleAttempt;
use throughline_game::puzzle::{AttemptEvent, Phase, Task};
use throughline_game::view::board_rules_sheet;
use throughline_solo::puzzle::Pack;
use throughline_territory::chain::{HINT, MISTAKE, RIGHT_MOVE, SOLVED};

use crate::chain::Chain;
use crate::state::{SharedState, without_music};
use crate::view::{self, ViewContext};
use crate::{Address, Page};

/// Goes on from a solved puzzle: to the next, or to the next stage's intro.
#[derive(Debug, PartialEq)]
pub struct LeaveLock;

impl From<LeaveLock> for Input {
    fn from(action: LeaveLock) -> Input {
        Input::send(Recipient::Screen, action)
    }
}

pub(crate) struct LockScreen {
    pub nodespace: SharedState,
    pub address: Address,
    pub lock: Option<OpenLock>,
}

impl Screen for LockScreen {
    fn view(&self, cx: &Context) -> ScreenView {
        let cx = ViewContext {
            context: cx,
            nodespace: &self.nodespace.borrow(),
            address: &self.address,
        };
        let Some(puzzle) = self.lock.as_ref().and_then(|lock| view::lock(&cx, lock)) else {
            return view::page_at(&cx);
        };
        // The stylesheet recolours this art style for the puzzles.
        let root_attributes = vec![("data-scheme", "dark".to_owned()), ("data-style", "neon".to_owned())];
        ScreenView {
            root_attributes,
            ..puzzle.into()
        }
    }

    fn sheet(&self, cx: &Context) -> Option<SheetView> {
        board_rules_sheet(self.lock.as_ref()?.attempt.game.setup(), None, cx)
    }

    fn update(&mut self, message: &Message, cx: &mut Context) -> Redraw {
        let Some(lock) = &mut self.lock else { return Redraw::No };
        if message.read::<LeaveLock>().is_none() || lock.attempt.phase != Phase::Solved {
            return lock.attempt.update(message, cx);
        }
        let chain = self.nodespace.borrow().open_chain(&self.address, cx);
        if chain.is_none_or(|chain| chain.mapping.stage() != lock.stage) {
            cx.replace_route(Page::Chain.of(lock.chain));
        }
        self.lock = None;
        Redraw::Yes
    }

    fn tick(&mut self, cx: &mut Context) {
        let mut nodespace = self.nodespace.borrow_mut();
        nodespace.refresh(&self.address, cx);
        let chain = nodespace.open_chain(&self.address, cx);
        // Another tab or device may have gone further.
        let is_current =
            |lock: &OpenLock| chain.as_ref().and_then(Chain::current_puzzle) == Some((lock.stage, lock.index));
        let is_kept = |lock: &OpenLock| {
            self.address == Page::Lock.of(lock.chain) && (lock.attempt.phase == Phase::Solved || is_current(lock))
        };
        if !self.lock.as_ref().is_some_and(is_kept) {
            self.lock = chain.as_ref().and_then(|chain| OpenLock::of(chain, cx.content.get()?));
        }
        let Some(lock) = &mut self.lock else {
            return cx.replace_route(Page::Chain.of(&self.address.id));
        };
        lock.attempt.tick(false, &mut cx.step);
        if let Some(chain) = &chain
            && is_current(lock)
        {
            cx.store
                .record_solo_fact(chain.solo_fact(&lock.fresh_steps(chain)), &mut cx.step);
            nodespace.archive.refresh(cx);
        }
        if self.address.id.is_empty() {
            cx.replace_route(Page::Lock.of(lock.chain));
        }
    }

    fn stays(&mut self, _: &Route, cx: &mut Context) -> bool {
        self.address.follow(cx)
    }

    fn status(&self) -> ScreenStatus {
        without_music()
    }
}

/// The puzzle that is on the screen. Once solved, it stays until the player goes on.
pub(crate) struct OpenLock {
    pub chain: u64,
    pub stage: usize,
    pub index: usize,
    pub attempt: PuzzleAttempt,
}

impl OpenLock {
    fn of(chain: &Chain, pack: &Pack) -> Option<OpenLock> {
        let (stage, index) = chain.current_puzzle()?;
        let locks = chain.mapping.locks()?;
        let lock = locks.current()?;
        // With the id in the key, a second try at one offer has other puzzles.
        let mut attempt = PuzzleAttempt::new(Task::Puzzle(pack.plain(lock.moves, u64::from(lock.key) ^ chain.id())?));
        attempt.resume(locks.right_moves, locks.has_hint);
        Some(OpenLock {
            chain: chain.id(),
            stage,
            index,
            attempt,
        })
    }

    /// What has been done here that the chain lacks.
    fn fresh_steps(&mut self, chain: &Chain) -> String {
        let made = self.attempt.found() as usize + usize::from(matches!(self.attempt.phase, Phase::Replying(_)));
        let known = chain.mapping.locks().map_or(made, |locks| locks.right_moves);
        let events = self.attempt.events.drain(..).filter_map(|event| match event {
            AttemptEvent::Mistake => Some(MISTAKE),
            AttemptEvent::Hint => Some(HINT),
            AttemptEvent::Solved => Some(SOLVED),
            AttemptEvent::Reset => None,
        });
        (known..made).map(|_| RIGHT_MOVE).chain(events).collect()
    }
}
