//! Every contract's lines, from this device's saves and from the synced progress.
//!
//! A save in local storage follows each action. Each finished round is also a fact, a [`TextPiece`], and so reaches other devices.
//! Two devices that play on from one round make two lines, and both are kept.

use std::rc::Rc;

use indexmap::IndexMap;
use throughline_core::Context;
use throughline_core::summary::{CONTRACT_SAVES, DAMAGED_CONTRACTS};
use throughline_progress::{Career, SoloFact, TextPiece, hash};
use throughline_territory::career::Standing;
use throughline_territory::{Game, Kind, Offer, Side};

use crate::chain::Chain;
use crate::{Address, Page};

pub(crate) const NOTES: &str = "nodespace.notes.";

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub game: Game,
    text: String,
    /// The text without the round that is under way.
    settled: String,
    hash: u64,
}

impl Line {
    fn new(game: Game) -> Rc<Line> {
        let settled = game.settled().line();
        Rc::new(Line {
            text: game.line(),
            hash: hash(settled.as_bytes()),
            settled,
            game,
        })
    }

    /// Tells it from the contract's other lines. The contract's id alone is the key of its main line.
    pub fn key(&self) -> String {
        format!("{}-{:x}", self.game.id, self.hash)
    }

    /// A turn that was not ended could have been taken back, so it gives way to one that was.
    fn is_overtaken_by(&self, other: &Line) -> bool {
        let is_unended = self.game.position().mover == Side::Player;
        other.text != self.settled
            && other
                .text
                .starts_with(if is_unended { &self.settled } else { &self.text })
    }
}

#[derive(Default)]
pub(crate) struct Archive {
    pub standing: Standing,
    /// The latest contract first, and each contract's main line before its others.
    lines: Vec<Rc<Line>>,
    /// The ids of deleted branches. They stay among the lines, so that no id or number is given twice.
    deleted: Vec<u64>,
    /// By the text that they were read from, so that none is replayed twice.
    read: IndexMap<String, Option<Rc<Line>>>,
    /// By contract: the last text that this tab gave the store.
    sent: IndexMap<u64, String>,
    /// The revision of what is saved, and the store's era, when this was last made.
    made_from: Option<(u32, u32)>,
}

impl Archive {
    pub fn save(game: &Game, cx: &mut Context) {
        cx.store
            .local
            .set(&format!("{CONTRACT_SAVES}{}", game.id), Some(game.save()), &mut cx.step);
    }

    /// Reads what has changed, and gives the store whatever this device has played and it lacks.
    pub fn refresh(&mut self, cx: &mut Context) {
        match self.made_from {
            Some(old) if old == revision(cx) => return,
            Some((_, era)) if era != cx.store.era() => self.sent.clear(),
            _ => {}
        }
        let mut earlier = std::mem::take(&mut self.read);
        let mut read = |text: &str, is_save: bool| {
            let parse = || {
                if is_save {
                    Game::load(text)
                } else {
                    Game::from_line(text)
                }
                .ok()
                .map(Line::new)
            };
            let line = earlier.swap_remove(text).unwrap_or_else(parse);
            self.read.insert(text.to_owned(), line.clone());
            line
        };
        let texts = cx.store.overview.iter().flat_map(|overview| &overview.contracts);
        let mut lines = Vec::from_iter(texts.filter_map(|text| read(text, false)));
        let saves = cx.store.local.entries(CONTRACT_SAVES);
        let saves = Vec::from_iter(
            saves
                .iter()
                .map(|(key, text)| (key.clone(), text.clone(), read(text, true))),
        );
        self.standing = Standing::of(&cx.store.career);
        for (key, text, line) in saves {
            match line {
                Some(line) => self.file(line, &mut lines, cx),
                None => {
                    cx.store.local.set(
                        &format!("{DAMAGED_CONTRACTS}{:x}", hash(text.as_bytes())),
                        Some(text),
                        &mut cx.step,
                    );
                    cx.store.local.set(&key, None, &mut cx.step);
                }
            }
        }
        let rank = |line: &Line| {
            (
                line.game.id,
                line.game.is_won(),
                line.game.is_over(),
                !is_shelved(line, &cx.store.career),
                // So that every device has them in one order.
                line.hash,
            )
        };
        self.lines.clear();
        for line in lines {
            self.lines
                .insert(self.lines.partition_point(|other| rank(other) > rank(&line)), line);
        }
        let ids = self.lines.iter().map(|line| line.game.id);
        self.deleted = ids.filter(|&id| cx.store.career.is_branch_deleted(id)).collect();
        for chain in self.open_chains(&cx.store.career) {
            if let Some(settlement) = chain.mapping.settlement(&self.standing, cx.step.now.wall) {
                cx.store.record_solo_fact(SoloFact::Contract(settlement), &mut cx.step);
                self.standing = Standing::of(&cx.store.career);
            }
        }
        self.made_from = Some(revision(cx));
    }

    /// Puts one of this device's saves among the lines.
    fn file(&mut self, own: Rc<Line>, lines: &mut Vec<Rc<Line>>, cx: &mut Context) {
        let (id, game) = (own.game.id, &own.game);
        let stored = || {
            lines
                .iter()
                .filter(|line| line.game.id == id)
                .map(|line| line.settled.as_str())
        };
        let is_stored = stored().any(|text| text.starts_with(&own.settled));
        if let Some(text_piece) =
            TextPiece::completing(&own.settled, stored().chain(self.sent.get(&id).map(String::as_str)))
        {
            cx.store.record(text_piece.entry(), &mut cx.step);
            self.sent.insert(id, own.settled.clone());
        }
        // A chain goes on after the game that it holds is won.
        let is_last_stage = game.contract.offer.kind != Kind::Mapping || !game.is_won();
        if game.is_over() && is_last_stage && game.origin.is_none() && cx.store.career.settlement(id).is_none() {
            cx.store.record_solo_fact(
                SoloFact::Contract(self.standing.settle(game, cx.step.now.wall)),
                &mut cx.step,
            );
            self.standing = Standing::of(&cx.store.career);
        }
        let career = &cx.store.career;
        if is_stored && (game.is_over() || career.settlement(id).is_some() || career.is_branch_deleted(id)) {
            for kind in [CONTRACT_SAVES, NOTES] {
                cx.store.local.set(&format!("{kind}{id}"), None, &mut cx.step);
            }
        } else if !lines.iter().any(|line| own.is_overtaken_by(line)) {
            lines.retain(|line| !own.text.starts_with(&line.text));
            lines.push(own);
        }
    }

    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        let all = self.lines.iter().map(|line| &**line);
        all.filter(|line| !self.deleted.contains(&line.game.id))
    }

    fn first_of_each(&self) -> impl Iterator<Item = &Line> {
        let by_id = self.lines.chunk_by(|one, other| one.game.id == other.game.id);
        by_id.map(|all| &*all[0])
    }

    /// One for each contract and each branch.
    pub fn main_lines(&self) -> impl Iterator<Item = &Line> {
        self.first_of_each()
            .filter(|line| !self.deleted.contains(&line.game.id))
    }

    /// Among its contract's branches, from 1.
    pub fn branch_number(&self, branch: &Game) -> usize {
        let games = self.first_of_each().map(|line| &line.game);
        games
            .filter(|other| other.origin == branch.origin && other.origin != Some(other.id) && other.id <= branch.id)
            .count()
    }

    pub fn find(&self, key: &str) -> Option<&Line> {
        let (id, hash) = key.split_once('-').map_or((key, None), |(id, hash)| (id, Some(hash)));
        let id = id.parse::<u64>().ok()?;
        let hash = hash.map(|hash| u64::from_str_radix(hash, 16)).transpose().ok()?;
        self.lines()
            .find(|line| line.game.id == id && hash.is_none_or(|hash| hash == line.hash))
    }

    /// The lines of a contract that can be played on. If there are several, the player has to choose.
    pub fn candidates<'a>(&'a self, id: u64, career: &'a Career) -> Vec<&'a Line> {
        let mut own = Vec::from_iter(self.lines().filter(|line| line.game.id == id));
        let is_closed = career.settlement(id).is_some() || own.iter().any(|line| line.game.is_over());
        own.retain(|line| !is_closed && !is_shelved(line, career));
        own
    }

    /// Accepted and unfinished. Branches and practice are not among them.
    pub fn open<'a>(&'a self, career: &'a Career) -> impl Iterator<Item = &'a Game> {
        let games = self.main_lines().map(|line| &line.game);
        games.filter(|game| game.origin.is_none() && !game.is_over() && career.settlement(game.id).is_none())
    }

    /// By its id, or by the key of one of its lines.
    pub fn chain(&self, key: &str, career: &Career) -> Option<Chain> {
        let id = key.split('-').next()?;
        let (seed, run_log) = career.chains().find(|(_, run_log)| id.parse() == Ok(run_log.began))?;
        Some(Chain::replay(
            seed,
            run_log.clone(),
            self.find(id).map(|line| &line.game),
        ))
    }

    pub fn open_chains(&self, career: &Career) -> Vec<Chain> {
        let ids = career
            .chains()
            .map(|(_, run_log)| run_log.began)
            .filter(|&id| career.settlement(id).is_none());
        ids.filter_map(|id| self.chain(&id.to_string(), career)).collect()
    }

    /// The open contract that has to be finished before one of this kind is accepted, and where it goes on. A Marathon has a slot
    /// of its own, and so has a chain.
    pub fn blocking(&self, kind: Kind, career: &Career) -> Option<(Offer, Address)> {
        if kind == Kind::Mapping {
            return self
                .open_chains(career)
                .first()
                .map(|chain| (chain.offer(), Page::Chain.of(chain.id())));
        }
        let slot = |kind: Kind| matches!(kind, Kind::Marathon | Kind::Training | Kind::Mapping).then_some(kind);
        let game = self
            .open(career)
            .find(|game| slot(game.contract.offer.kind) == slot(kind))?;
        Some((game.contract.offer, Page::Board.of(game.id)))
    }

    /// Later than every other, even if another device's clock was ahead.
    pub fn new_id(&self, now: u64, career: &Career) -> u64 {
        let taken = self
            .lines
            .first()
            .map(|latest| latest.game.id)
            .into_iter()
            .chain(career.chains().map(|(_, run_log)| run_log.began));
        taken.fold(now, |id, taken| id.max(taken.saturating_add(1)))
    }

    /// Plays on with one line, and sets the contract's others aside.
    pub fn choose(&self, key: &str, cx: &mut Context) -> Option<()> {
        let chosen = self.find(key)?;
        let contract = chosen.game.id;
        let others = self
            .lines()
            .filter(|line| line.game.id == contract && line.hash != chosen.hash);
        let at = cx
            .step
            .now
            .wall
            .max(cx.store.career.choice(contract).0.saturating_add(1));
        cx.store.record_solo_fact(
            SoloFact::Choice {
                contract,
                at,
                shelved: others.map(|line| line.hash).collect(),
            },
            &mut cx.step,
        );
        Archive::save(&chosen.game, cx);
        Some(())
    }
}

fn revision(cx: &Context) -> (u32, u32) {
    (cx.store.revision(), cx.store.era())
}

fn is_shelved(line: &Line, career: &Career) -> bool {
    career.choice(line.game.id).1.contains(&line.hash)
}
