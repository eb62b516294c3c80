//! A climb through a branching map to a boss.

use throughline_progress::{RunLog, SoloFact, Verdict};
use throughline_rules::starts::add_handicap;
use throughline_rules::{Rng, Seat, Style};

use super::Relic;
use crate::Encounter;

/// The boss's floor comes after these.
pub const FLOORS: usize = 7;
pub const LANES: usize = 3;
const HEARTS: u32 = 3;
const OFFERED: usize = 3;
/// Of each floor's fights. An elite is a level higher.
const LEVELS: [u8; FLOORS + 1] = [1, 1, 2, 2, 2, 3, 3, 3];
/// The first two favour the opener too much for the higher floors. The boss plays only those that take every relic.
const GAMES: [&str; 9] = [
    "grid-6",
    "qubic",
    "connect-four",
    "gravity",
    "pente",
    "grid-9",
    "obstacles",
    "powers",
    "gomoku-13",
];
const GAMES_FROM: [usize; FLOORS + 1] = [0, 0, 0, 2, 2, 2, 2, 5];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    Fight,
    /// A harder fight, which yields a relic.
    Elite,
    Rest,
    Relic,
    Boss,
}

impl Room {
    pub fn word(self) -> &'static str {
        ["fight", "elite", "rest", "relic", "boss"][self as usize]
    }

    pub fn has_game(self) -> bool {
        !matches!(self, Room::Rest | Room::Relic)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub room: Room,
    pub game: &'static str,
    /// The lanes of the next floor that it leads to.
    pub exits: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    Picking(Vec<Relic>),
    /// Among these lanes of the next floor.
    Choosing(Vec<usize>),
    Fighting,
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub run_log: RunLog,
    /// By floor, then lane.
    pub map: Vec<Vec<Node>>,
    /// The lane entered on each floor so far.
    pub path: Vec<usize>,
    pub hearts: u32,
    pub most_hearts: u32,
    pub relics: Vec<Relic>,
    pub is_shielded: bool,
    pub phase: Phase,
}

fn draw_map(rng: &mut Rng) -> Vec<Vec<Node>> {
    use Room::*;
    let floors: [&[Room]; FLOORS + 1] = [
        &[Fight, Fight, Fight],
        &[Fight, Fight, Elite],
        &[Fight, Relic, Elite],
        &[Fight, Rest, Elite],
        &[Fight, Fight, Relic],
        &[Fight, Fight, Elite],
        &[Rest, Rest, Elite],
        &[Boss],
    ];
    let draw = |(floor, rooms): (usize, &[Room])| {
        let mut rooms = rooms.to_vec();
        let mut games = GAMES[GAMES_FROM[floor]..].to_vec();
        rng.shuffle(&mut rooms);
        rng.shuffle(&mut games);
        let mut exits = [0, 1, 2].map(|lane| vec![if floor + 1 < FLOORS { lane } else { 0 }]);
        // One path between each two neighbouring lanes, so that none cross.
        for left in (0..LANES - 1).filter(|_| floor + 1 < FLOORS) {
            let (from, to) = if rng.below(2) == 0 {
                (left, left + 1)
            } else {
                (left + 1, left)
            };
            exits[from].push(to);
        }
        rooms
            .into_iter()
            .zip(games)
            .zip(exits)
            .map(|((room, game), exits)| Node { room, game, exits })
            .collect()
    };
    floors.into_iter().enumerate().map(draw).collect()
}

impl Run {
    /// A step that makes no sense where it stands ends the replay.
    pub fn replay(run_log: &RunLog) -> Run {
        let mut run = Run {
            run_log: RunLog {
                began: run_log.began,
                steps: String::new(),
            },
            map: draw_map(&mut Rng::new(run_log.began)),
            path: Vec::new(),
            hearts: HEARTS,
            most_hearts: HEARTS,
            relics: Vec::new(),
            is_shielded: false,
            phase: Phase::Lost,
        };
        run.offer_relics();
        run_log.steps.chars().try_for_each(|step| run.take(step));
        run
    }

    /// The run log after a fight. A third draw running is written as a win, so that no room holds a run for ever.
    pub fn after_fight(run_log: &RunLog, verdict: Verdict) -> RunLog {
        let has_held_out = verdict == Verdict::Drawn && run_log.steps.ends_with("dd");
        run_log.then(super::step_of(if has_held_out { Verdict::Won } else { verdict }))
    }

    fn rng(&self) -> Rng {
        Rng::stream(self.run_log.began, 1 + self.run_log.steps.len() as u64)
    }

    fn has(&self, relic: Relic) -> bool {
        self.relics.contains(&relic)
    }

    /// The room last entered.
    pub fn here(&self) -> Option<&Node> {
        self.path.last().map(|&lane| &self.map[self.path.len() - 1][lane])
    }

    /// A relic's place in the offer, a lane, or a game's result. `None`, and nothing changes, if it does not fit.
    pub fn take(&mut self, step: char) -> Option<()> {
        match (self.phase.clone(), step.to_digit(10).map(|choice| choice as usize)) {
            (Phase::Picking(offer), Some(choice)) => self.gain(*offer.get(choice)?),
            (Phase::Choosing(lanes), Some(lane)) if lanes.contains(&lane) => self.enter(lane),
            (Phase::Fighting, _) if step == 'w' || (step == 'd' && self.has(Relic::Truce)) => self.win(),
            (Phase::Fighting, _) if step == 'l' => self.lose(),
            (Phase::Fighting, _) if step == 'd' => {}
            _ => return None,
        }
        self.run_log.steps.push(step);
        Some(())
    }

    fn offer_relics(&mut self) {
        let mut offer = Vec::from_iter(Relic::ALL.into_iter().filter(|&relic| !self.has(relic)));
        Rng::stream(self.run_log.began, u64::MAX - self.relics.len() as u64).shuffle(&mut offer);
        offer.truncate(OFFERED);
        self.phase = Phase::Picking(offer);
    }

    fn gain(&mut self, relic: Relic) {
        self.relics.push(relic);
        self.is_shielded |= relic == Relic::Shield;
        if relic == Relic::Heart {
            self.most_hearts += 1;
            self.heal(1);
        }
        self.move_on();
    }

    fn heal(&mut self, hearts: u32) {
        self.hearts = (self.hearts + hearts).min(self.most_hearts);
    }

    fn move_on(&mut self) {
        let exits = self
            .here()
            .filter(|_| !self.has(Relic::Compass))
            .map(|node| node.exits.clone());
        self.phase = Phase::Choosing(exits.unwrap_or_else(|| (0..self.map[self.path.len()].len()).collect()));
    }

    fn enter(&mut self, lane: usize) {
        self.path.push(lane);
        match self.here().map(|node| node.room) {
            Some(Room::Relic) => self.offer_relics(),
            Some(Room::Rest) => {
                self.heal(if self.has(Relic::Kettle) { self.most_hearts } else { 1 });
                self.move_on();
            }
            _ => self.phase = Phase::Fighting,
        }
    }

    fn win(&mut self) {
        match self.here().map(|node| node.room) {
            Some(Room::Boss) => self.phase = Phase::Won,
            Some(Room::Elite) => {
                self.heal(self.has(Relic::Trophy).into());
                self.offer_relics();
            }
            _ => self.move_on(),
        }
    }

    /// The fight has to be played again.
    fn lose(&mut self) {
        self.hearts -= u32::from(!std::mem::take(&mut self.is_shielded));
        if self.hearts == 0 {
            self.phase = Phase::Lost;
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost)
    }

    /// The boss's counts as one.
    pub fn floors_cleared(&self) -> u32 {
        (self.path.len() - usize::from(matches!(self.phase, Phase::Fighting | Phase::Lost))) as u32
    }

    /// The game that a room would be, with the relics now held. The bot opens or, as an elite on a large board, starts with a mark.
    pub fn bout_in(&self, floor: usize, node: &Node) -> Encounter {
        let mut rng = self.rng();
        let is_elite = node.room != Room::Fight;
        let mut encounter = Encounter::new(
            super::set_up(node.game, &mut rng),
            LEVELS[floor] + u8::from(is_elite),
            rng.next_u64(),
        );
        match node.room {
            Room::Elite if encounter.setup.run > 4 => drop(add_handicap(&mut encounter.setup, Seat::Two, 1)),
            _ => encounter.setup.turn = Seat::Two,
        }
        encounter.style = is_elite.then(|| Style::ALL[1 + (self.run_log.began as u32 as usize % 5 + floor) % 5]);
        for relic in Relic::ALL.into_iter().filter(|&relic| self.has(relic)) {
            relic.change(&mut encounter, is_elite, &mut rng);
        }
        encounter
    }

    pub fn encounter(&self) -> Option<Encounter> {
        self.here()
            .filter(|_| self.phase == Phase::Fighting)
            .map(|node| self.bout_in(self.path.len() - 1, node))
    }

    pub fn solo_fact(&self) -> SoloFact {
        SoloFact::Run {
            floors: self.floors_cleared(),
            relics: self.relics.len() as u32,
            run_log: self.run_log.clone(),
        }
    }
}
