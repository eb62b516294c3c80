//! Pay, reputation, what they unlock, and the contracts on offer. All of it is folded from settlements.

use throughline_progress::{Career, Close, Settlement};
use throughline_rules::Rng;

use crate::{Action, Game, Kind, Offer, Personality, Side, Topology};

pub const DOCTRINE_REPUTATION: u8 = 12;
pub const SCOUTING_REPUTATION: u8 = 15;
pub const SNAPSHOT_REPUTATION: u8 = 25;
const THREAT_REPUTATIONS: [u8; 5] = [0, 5, 15, 25, 25];
const MARATHON_REPUTATION: u8 = 50;
/// The reputations at which something opens.
pub const UNLOCKS: [u8; 5] = [
    THREAT_REPUTATIONS[1],
    DOCTRINE_REPUTATION,
    SCOUTING_REPUTATION,
    SNAPSHOT_REPUTATION,
    MARATHON_REPUTATION,
];
/// By the credits that unlock them.
pub const COLOURS: [(&str, u32); 5] = [
    ("amber", 0),
    ("green", 1_000),
    ("ice", 5_000),
    ("rose", 15_000),
    ("bone", 40_000),
];
pub const TITLES: [(&str, u32); 6] = [
    ("novice", 0),
    ("runner", 500),
    ("operator", 2_500),
    ("analyst", 10_000),
    ("architect", 25_000),
    ("ghost", 60_000),
];

const OFFERS: usize = 4;
const SPEED_BONUS: u32 = 200;
const UNBROKEN_BONUS: u32 = 50;
const CONSOLATION: u32 = 50;
const PUZZLE_STAGE_FEE: u32 = 600;

pub fn reputation_needed(kind: Kind, threat: u8) -> u8 {
    let for_threat = THREAT_REPUTATIONS[usize::from(threat) - 1];
    match kind {
        Kind::Marathon => MARATHON_REPUTATION,
        // Its threat rises by mistakes, and not by choice.
        Kind::Mapping => 15,
        Kind::Doctrine => for_threat.max(DOCTRINE_REPUTATION),
        _ => for_threat,
    }
}

fn share(whole: u32, part: u32, of: u32) -> u32 {
    (2 * whole * part + of) / (2 * of)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pay {
    pub fee: u32,
    /// For unused turns.
    pub speed: u32,
    /// In a Marathon, for the share of the board held at the end.
    pub territory: u32,
    /// For never having a node cut off.
    pub unbroken: u32,
    /// For a contract that a doctrine played.
    pub script: u32,
    /// For each of Mapping's two stages of puzzles, and for a sabotage with no mistake.
    pub stage: u32,
    pub flawless: u32,
    pub reputation: i32,
}

impl Pay {
    /// What a win is sure to bring.
    pub fn offered(Offer { kind, threat, .. }: Offer) -> Pay {
        let threat = u32::from(threat);
        let (fee, reputation) = match kind {
            Kind::Mapping => (1_200, 6),
            Kind::Control | Kind::Doctrine => (150 * threat, threat.max(2)),
            Kind::Encirclement => (200 * threat, threat),
            Kind::Severance => (220 * threat, threat),
            Kind::Marathon => (1_000, 10),
            Kind::Training => (100, 2),
        };
        let script = if kind == Kind::Doctrine { fee / 2 } else { 0 };
        let stage = if kind == Kind::Mapping { PUZZLE_STAGE_FEE } else { 0 };
        Pay {
            fee,
            script,
            stage,
            reputation: reputation as i32,
            ..Pay::default()
        }
    }

    pub fn earned(game: &Game) -> Pay {
        let contract = &game.contract;
        let position = game.position();
        let kind = game.contract.offer.kind;
        let limit = u32::from(contract.limit);
        let held = position.supplied(Side::Player).len();
        match close(game) {
            Close::Won => Pay {
                speed: if matches!(kind, Kind::Marathon | Kind::Mapping) {
                    0
                } else {
                    share(SPEED_BONUS, limit - u32::from(winning_turn(game)), limit)
                },
                territory: if kind == Kind::Marathon {
                    share(500, held, contract.board.size())
                } else {
                    0
                },
                unbroken: if is_unbroken(game) { UNBROKEN_BONUS } else { 0 },
                ..Pay::offered(contract.offer)
            },
            _ if kind == Kind::Training => Pay::default(),
            Close::Lost => Pay {
                fee: CONSOLATION,
                reputation: -2,
                ..Pay::default()
            },
            Close::Abandoned => Pay {
                reputation: -2,
                ..Pay::default()
            },
        }
    }

    pub fn credits(self) -> u32 {
        self.fee + self.speed + self.territory + self.unbroken + self.script + 2 * self.stage + self.flawless
    }
}

/// A concession pays as the contract would have if it had been played out.
fn winning_turn(game: &Game) -> u8 {
    let contract = &game.contract;
    let position = game.position();
    match game.actions().last() {
        Some(Action::Resign) if position.meets_goal(contract, Side::Player) => {
            position.earliest_win(contract, Side::Player).min(contract.limit)
        }
        Some(Action::Resign) => contract.limit,
        _ => position.turn,
    }
}

pub fn close(game: &Game) -> Close {
    match game.actions().last() {
        _ if game.is_won() => Close::Won,
        Some(Action::Resign) => Close::Abandoned,
        _ => Close::Lost,
    }
}

fn is_unbroken(game: &Game) -> bool {
    game.moments()
        .all(|moment| moment.after.cut_off(Side::Player).is_empty())
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// The oldest first.
    pub settlements: Vec<Settlement>,
    pub reputation: u8,
    /// The highest reputation ever held, which is what unlocks things.
    pub peak: u8,
    pub credits: u32,
}

fn moved(reputation: u8, change: i32) -> u8 {
    i32::from(reputation).saturating_add(change).clamp(0, 255) as u8
}

impl Standing {
    pub fn of(career: &Career) -> Standing {
        let mut settlements = Vec::from_iter(career.settlements());
        settlements.sort_unstable_by_key(|settlement| (settlement.at, settlement.id));
        let mut standing = Standing::default();
        let unpaid = Vec::from_iter(career.unpaid().map(|win| win.id));
        for settlement in settlements {
            let settlement = &if unpaid.contains(&settlement.id) {
                Settlement {
                    credits: 0,
                    reputation: 0,
                    ..settlement.clone()
                }
            } else {
                settlement.clone()
            };
            standing.reputation = moved(standing.reputation, settlement.reputation);
            standing.peak = standing.peak.max(standing.reputation).max(settlement.standing);
            standing.credits = standing.credits.saturating_add(settlement.credits);
            standing.settlements.push(settlement.clone());
        }
        standing
    }

    /// For a game that is over. It is dated after every other, even if another device's clock was ahead.
    pub fn settle(&self, game: &Game, now: u64) -> Settlement {
        let pay = Pay::earned(game);
        let contract = &game.contract;
        Settlement {
            id: game.id,
            close: close(game),
            credits: pay.credits(),
            reputation: pay.reputation,
            standing: moved(self.reputation, pay.reputation),
            at: now.max(self.settlements.last().map_or(0, |last| last.at.saturating_add(1))),
            kind: contract.offer.kind.word().to_owned(),
            threat: contract.offer.threat,
            topology: contract.board.topology.word().to_owned(),
            opponent: contract.personality.word().to_owned(),
            turns: game.position().turn,
            is_unbroken: is_unbroken(game),
        }
    }

    pub fn admits(&self, kind: Kind, threat: u8) -> bool {
        self.peak >= reputation_needed(kind, threat)
    }

    pub fn is_trained(&self) -> bool {
        self.settlements
            .iter()
            .any(|settlement| settlement.is_won() && settlement.kind == Kind::Training.word())
    }

    /// All but the guided contract, whose result is scripted.
    pub fn played(&self) -> impl DoubleEndedIterator<Item = &Settlement> + Clone {
        self.settlements
            .iter()
            .filter(|settlement| settlement.kind != Kind::Training.word())
    }

    /// Wins, and contracts played.
    pub fn record_against(&self, personality: Personality) -> (usize, usize) {
        let met = self
            .played()
            .filter(|settlement| settlement.opponent == personality.word());
        (
            met.clone().filter(|settlement| settlement.is_won()).count(),
            met.count(),
        )
    }

    pub fn title(&self) -> &'static str {
        TITLES
            .into_iter()
            .rfind(|&(_, credits)| credits <= self.credits)
            .map_or("", |(title, _)| title)
    }

    /// The easiest first. Each open kind is there, with one of them at the highest open threat.
    pub fn offers(&self) -> Vec<Offer> {
        let mut rng = Rng::stream(self.settlements.len() as u64, self.reputation.into());
        let open = |kind: Kind| Vec::from_iter(kind.threats().filter(|&threat| self.admits(kind, threat)));
        let mut kinds = Vec::from_iter(Kind::OFFERED.into_iter().filter(|&kind| !open(kind).is_empty()));
        rng.shuffle(&mut kinds);
        let mut offers: Vec<Offer> = Vec::new();
        let face = |offer: &Offer| (offer.threat, offer.kind as u8, offer.topology() as u8);
        for &kind in kinds.iter().cycle().take(8 * OFFERS) {
            let threats = open(kind);
            let threat = if offers.is_empty() {
                threats.last()
            } else {
                rng.pick(&threats)
            };
            let offer = Offer {
                kind,
                threat: threat.copied().unwrap_or(1),
                seed: rng.next_u32().into(),
            };
            offers.extend(
                (offers.len() < OFFERS && offers.iter().all(|other| face(other) != face(&offer))).then_some(offer),
            );
        }
        offers.sort_unstable_by_key(face);
        offers
    }

    /// Until threat 3 opens: threat 1 on each kind of board that has not been won on, and that the offers lack it on.
    pub fn first_boards(&self) -> Vec<Offer> {
        let offers = self.offers();
        let is_wanted = |topology: &Topology| {
            !self.admits(Kind::Control, 3)
                && !self
                    .played()
                    .any(|past| past.is_won() && past.topology == topology.word())
                && !offers
                    .iter()
                    .any(|offer| offer.threat == 1 && offer.topology() == *topology)
        };
        let easiest = (1_000 * self.settlements.len() as u64..).map(|seed| Offer {
            kind: Kind::Control,
            threat: 1,
            seed,
        });
        let on = |topology: Topology| easiest.clone().find(|offer| offer.topology() == topology);
        Topology::ALL.into_iter().filter(is_wanted).filter_map(on).collect()
    }

    /// A Custom Doctrine contract at the highest open threat up to 3, and a Mapping.
    pub fn special_offers(&self) -> Vec<Offer> {
        let mut rng = Rng::stream(self.settlements.len() as u64, u64::MAX);
        let offer = |kind: Kind| {
            let threat = kind
                .threats()
                .rfind(|&threat| threat <= 3 && self.admits(kind, threat))?;
            Some(Offer {
                kind,
                threat,
                seed: rng.next_u32().into(),
            })
        };
        Kind::SPECIAL.into_iter().filter_map(offer).collect()
    }

    /// The easiest closed contract of each kind.
    pub fn locked(&self) -> impl Iterator<Item = (Kind, u8)> {
        let first = |kind: Kind| Some((kind, kind.threats().find(|&threat| !self.admits(kind, threat))?));
        let closed = Kind::SPECIAL
            .into_iter()
            .filter(|&kind| !self.admits(kind, *kind.threats().start()));
        Kind::OFFERED.into_iter().chain(closed).filter_map(first)
    }

    /// After two defeats running, the easiest offer. Otherwise the easiest of a sort not yet won, or else the hardest.
    pub fn suggestion(&self) -> Option<Offer> {
        let is_struggling = self
            .played()
            .rev()
            .take(2)
            .filter(|settlement| !settlement.is_won())
            .count()
            == 2;
        let is_new = |offer: &&Offer| {
            !self
                .played()
                .any(|past| past.is_won() && past.kind == offer.kind.word() && past.threat >= offer.threat)
        };
        let offers = self.offers();
        offers
            .iter()
            .find(|offer| is_struggling || is_new(offer))
            .or(offers.last())
            .copied()
    }
}
