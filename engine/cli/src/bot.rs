//! A level with a budget, and the clock that stops it.

use throughline_ai::{Aids, Level, Search, SharedTable};
use throughline_rules::{Game, Style};

use crate::threads::Limits;

const MASTER: u8 = 6;

#[derive(Clone)]
pub struct Bot {
    pub level: u8,
    pub style: Option<Style>,
    /// Either this or a time replaces the level's own budget.
    pub nodes: Option<u64>,
    pub limits: Limits,
    pub aids: Aids,
}

pub struct Thought {
    /// The search whose answer is to be played.
    pub search: Search,
    /// Those of all threads.
    pub nodes: u64,
}

impl Bot {
    /// With its own budget, on one thread.
    pub fn new(level: u8, style: Option<Style>) -> Bot {
        Bot {
            level,
            style,
            nodes: None,
            limits: Limits { ms: None, threads: 1 },
            aids: Aids::default(),
        }
    }

    pub fn own_level(&self, game: &Game) -> Result<Level, String> {
        Ok(Level::numbered(self.level)
            .ok_or("there is no such level")?
            .suited_to(game.position()))
    }

    pub fn think(&self, game: &Game, seed: u64) -> Result<Thought, String> {
        self.think_until(game, seed, |_| false)
    }

    pub fn think_until(
        &self,
        game: &Game,
        seed: u64,
        is_stopped: impl FnMut(&Search) -> bool,
    ) -> Result<Thought, String> {
        let level = self.own_level(game)?;
        let nodes = self.nodes.or(self.limits.ms.map(|_| u64::MAX)).unwrap_or(level.nodes);
        // The other levels stop at a depth, and would gain nothing but noise.
        let threads = if self.level == MASTER { self.limits.threads } else { 1 };
        let limits = Limits { threads, ..self.limits };
        let mut aids = self.aids.clone();
        if threads > 1 {
            aids.table.get_or_insert_with(|| SharedTable::new(nodes, threads));
        }
        // The level's own budget is for each thread, since it is what perfect play in the solved games needs.
        let nodes = if self.nodes.is_some() {
            limits.share(nodes)
        } else {
            nodes
        };
        let start = |index: usize| {
            Search::aided(
                game,
                Level { nodes, ..level },
                self.style,
                seed.wrapping_add(index as u64),
                &aids,
            )
        };
        let searches = limits.run(game, start, Search::advance, is_stopped)?;
        let nodes = searches.iter().map(Search::nodes).sum();
        let search = searches
            .into_iter()
            .rev()
            .max_by_key(Search::authority)
            .ok_or("the game is over")?;
        Ok(Thought { search, nodes })
    }
}
