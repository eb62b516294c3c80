//! A game as one line of text, and as a save: that line and its checksum.
//!
//! `ns2 ID ORIGIN OFFER OPPONENT LIMIT FROM TOPOLOGY SIZE POINTS EDGES CHECKS BRACE :ACTIONS`. The actions come last, one
//! character each, so playing on only ever lengthens the line.
//!
//! `ns1` has no `CHECKS` or `BRACE`. Whatever it can hold is written in it, since synced rounds are joined by the hash of the
//! line before them, and so a contract's line must never change.

use std::fmt::{self, Write};

use throughline_progress::hash;

use crate::board::{Point, REACH};
use crate::nodes::MAX_NODES;
use crate::{Action, Board, Contract, Game, HOLDING_CHECKS, Kind, Node, Offer, Personality, Topology};

pub const MAX_SAVE_BYTES: usize = 4_000;
const VERSIONS: [&str; 2] = ["ns1", "ns2"];
const MAX_BRACE: u8 = 9;
const MAX_TURNS: u8 = 200;
const SIGNS: [(char, Action); 3] = [('?', Action::Scout), ('.', Action::Wait), ('!', Action::Resign)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    TooLong,
    Checksum,
    /// It may be from a later release.
    Version,
    Terms,
    /// The action with this number, from 1, is against the rules.
    Action(usize),
}

impl fmt::Display for SaveError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            SaveError::TooLong => write!(formatter, "a save is at most {MAX_SAVE_BYTES} bytes"),
            SaveError::Checksum => formatter.write_str("the checksum does not match"),
            SaveError::Version => write!(formatter, "a save begins with {}", VERSIONS.join(" or ")),
            SaveError::Terms => formatter.write_str("the contract's terms or board cannot be read"),
            SaveError::Action(number) => write!(formatter, "action {number} is against the rules"),
        }
    }
}

fn checked_line(save: &str) -> Result<&str, SaveError> {
    match save.rsplit_once(" #") {
        _ if save.len() > MAX_SAVE_BYTES => Err(SaveError::TooLong),
        Some((line, sum)) if sum == format!("{:016x}", hash(line.as_bytes())) => Ok(line),
        _ => Err(SaveError::Checksum),
    }
}

/// The checks and the brace of a line in `ns1`.
fn implied_rules(kind: Kind) -> [u8; 2] {
    [
        if matches!(kind, Kind::Severance | Kind::Training) {
            1
        } else {
            3
        },
        1,
    ]
}

impl Game {
    pub fn line(&self) -> String {
        let Contract {
            offer,
            personality,
            limit,
            from,
            checks,
            board,
        } = &self.contract;
        let opponent = personality.word();
        let topology = board.topology.word();
        let size = board.size();
        let id = self.id;
        let origin = self.origin.unwrap_or(0);
        let has_own_rules = [*checks, board.brace] != implied_rules(offer.kind);
        let version = VERSIONS[usize::from(has_own_rules)];
        let mut line = format!("{version} {id:016x} {origin:x} {offer} {opponent} {limit} {from} {topology} {size} ");
        for (x, y) in board
            .nodes()
            .iter()
            .take(size as usize / 2)
            .map(|node| board.point(node))
        {
            let _ = write!(line, "{x},{y};");
        }
        line.push(' ');
        // Mirrors go without saying.
        let edges = board
            .edges()
            .filter(|&(one, other)| (one, other) <= (board.mirror(other), board.mirror(one)));
        line.extend(edges.flat_map(|(one, other)| [one.code(), other.code()]));
        if has_own_rules {
            let _ = write!(line, " {checks} {}", board.brace);
        }
        line.push_str(" :");
        line.extend(self.actions().iter().filter_map(|&action| match action {
            Action::On(_, node) => Some(node.code()),
            _ => SIGNS.into_iter().find(|&(_, own)| own == action).map(|(sign, _)| sign),
        }));
        line
    }

    pub fn from_line(line: &str) -> Result<Game, SaveError> {
        if line.len() > MAX_SAVE_BYTES {
            return Err(SaveError::TooLong);
        }
        let (version, rest) = line
            .split_once(' ')
            .filter(|(version, _)| VERSIONS.contains(version))
            .ok_or(SaveError::Version)?;
        let (terms, signs) = rest.split_once(" :").ok_or(SaveError::Terms)?;
        let mut game = read_terms(terms, version == VERSIONS[1]).ok_or(SaveError::Terms)?;
        for (sign, number) in signs.chars().zip(1..) {
            let on_node = Node::from_letter(sign).map(|node| Action::On(game.position().verb_for(node), node));
            let action = on_node.or(SIGNS
                .into_iter()
                .find(|&(own, _)| own == sign)
                .map(|(_, action)| action));
            action
                .and_then(|action| game.play(action).ok())
                .ok_or(SaveError::Action(number))?;
        }
        Ok(game)
    }

    pub fn save(&self) -> String {
        let line = self.line();
        format!("{line} #{:016x}", hash(line.as_bytes()))
    }

    pub fn load(save: &str) -> Result<Game, SaveError> {
        Game::from_line(checked_line(save)?)
    }

    /// The id of the contract in a line, unless it is a branch or practice. Nothing is replayed to find it.
    pub fn contract_in_line(line: &str) -> Option<u64> {
        let mut words = line.split(' ');
        match [words.next()?, words.next()?, words.next()?] {
            [version, id, "0"] if VERSIONS.contains(&version) => u64::from_str_radix(id, 16).ok(),
            _ => None,
        }
    }

    /// The same for a sound save.
    pub fn contract_in_save(save: &str) -> Option<u64> {
        Game::contract_in_line(checked_line(save).ok()?)
    }
}

fn read_terms(terms: &str, has_own_rules: bool) -> Option<Game> {
    let words = Vec::from_iter(terms.split(' '));
    let (&[id, origin, offer, opponent, limit, from, topology, size, points, edges], rules) =
        words.split_first_chunk()?;
    let offer = Offer::read(offer)?;
    let up_to = |text: &str, most: u8| text.parse().ok().filter(|number| (1..=most).contains(number));
    let [checks, brace] = match (rules, has_own_rules) {
        ([], false) => implied_rules(offer.kind),
        ([checks, brace], true) => [up_to(checks, HOLDING_CHECKS)?, up_to(brace, MAX_BRACE)?],
        _ => return None,
    };
    let mut topologies = Topology::ALL.into_iter().chain([Topology::Mapping]);
    let mut board = read_board(
        topologies.find(|own| own.word() == topology)?,
        size.parse().ok()?,
        points,
        edges,
    )?;
    board.brace = brace;
    let contract = Contract {
        offer,
        personality: Personality::ALL.into_iter().find(|own| own.word() == opponent)?,
        limit: up_to(limit, MAX_TURNS)?,
        from: from.parse().ok()?,
        checks,
        board,
    };
    let mut game = Game::new(u64::from_str_radix(id, 16).ok()?, contract);
    game.origin = Some(u64::from_str_radix(origin, 16).ok()?).filter(|&origin| origin > 0);
    Some(game)
}

pub(crate) fn read_board(topology: Topology, size: usize, points: &str, edges: &str) -> Option<Board> {
    let read_point = |point: &str| -> Option<Point> {
        let (x, y) = point.split_once(',')?;
        let within = |text: &str, reach: i32| text.parse().ok().filter(|value| (-reach..=reach).contains(value));
        within(x, REACH.0).zip(within(y, REACH.1))
    };
    let half: Vec<Point> = points.split_terminator(';').map(read_point).collect::<Option<_>>()?;
    ((4..=MAX_NODES).contains(&size) && half.len() == size / 2).then_some(())?;
    let mut board = Board::unlinked(topology, &half, size % 2 == 1);
    let node = |letter: char| Node::from_letter(letter).filter(|node| node.index() < size);
    for pair in edges.chars().map(node).collect::<Option<Vec<Node>>>()?.chunks(2) {
        board.link(pair[0], *pair.get(1).filter(|&&other| other != pair[0])?);
    }
    Some(board)
}
