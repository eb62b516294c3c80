//! Readings of a game's course.

use crate::play::value;
use crate::{Action, Game, Moment, Nodes, Position, Side, Verb};

const MOST_SETBACKS: usize = 4;
const POSTURE_ROUNDS: u8 = 5;

fn percent(part: u32, whole: u32) -> u32 {
    (100 * part).checked_div(whole).unwrap_or(100)
}

/// The player's game, in figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    rounds: u32,
    actions: u32,
    /// Left unspent, beyond the one that carries over.
    idle: u32,
    /// Spent on contests that were never captured.
    lapsed: u32,
    fortifying: u32,
    rounds_cut_off: u32,
    /// Nodes lost without a brace, though one was allowed.
    unbraced: u32,
    /// The player's bridges at the end of each turn, and those of them still held after the reply.
    pub bridges: u32,
    pub bridges_held: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Supply,
    Idle,
    Lapsed,
    Walls,
    Bracing,
    /// Nothing stood out, so the lesson is the goal itself.
    Goal,
}

impl Analysis {
    pub fn of(game: &Game) -> Analysis {
        let board = &game.contract.board;
        let mut all = Analysis::default();
        let mut paid = vec![0; board.size() as usize];
        let mut bridges = Nodes::NONE;
        for moment @ Moment { action, before, after } in game.moments() {
            let cost = u32::from(moment.cost());
            match (moment.side(), action) {
                (Side::Player, Action::On(verb, node)) => {
                    all.actions += cost;
                    paid[node.index()] = cost;
                    all.fortifying += u32::from(verb == Verb::Fortify);
                }
                (Side::Player, Action::Wait) => {
                    let idle = u32::from(before.pool.saturating_sub(1));
                    all.actions += idle;
                    all.idle += idle;
                    all.lapsed += before.ripe.iter().map(|node| paid[node.index()]).sum::<u32>();
                    bridges = after.bridges(board, Side::Player);
                }
                (Side::Opponent, Action::On(Verb::Capture, node)) => {
                    let could_brace = before.supplied(Side::Player).has(node) && before.level(node) < crate::MAX_LEVEL;
                    all.unbraced += u32::from(could_brace && !before.braced.has(node));
                }
                (Side::Opponent, Action::Wait) => {
                    all.rounds += 1;
                    all.rounds_cut_off += u32::from(!after.cut_off(Side::Player).is_empty());
                    all.bridges += bridges.len();
                    all.bridges_held += (bridges & after.owned(Side::Player)).len();
                }
                _ => {}
            }
        }
        all
    }

    /// The percentage of actions that were neither left idle nor spent on a contest that lapsed.
    pub fn efficiency(&self) -> u32 {
        percent(self.actions - self.idle - self.lapsed, self.actions)
    }

    /// The percentage of rounds that ended with every node supplied.
    pub fn supply(&self) -> u32 {
        percent(self.rounds - self.rounds_cut_off, self.rounds)
    }

    /// The fault that most exceeds what a sound game has of it.
    pub fn lesson(&self) -> Lesson {
        let faults = [
            (Lesson::Supply, self.rounds_cut_off, self.rounds, 15),
            (Lesson::Idle, self.idle, self.actions, 10),
            (Lesson::Lapsed, self.lapsed, self.actions, 20),
            (Lesson::Walls, self.fortifying, self.actions, 45),
            (Lesson::Bracing, self.unbraced, self.rounds, 35),
        ];
        let excesses = faults.map(|(lesson, part, whole, usual)| (lesson, 100 * percent(part, whole.max(1)) / usual));
        let worst = excesses
            .into_iter()
            .filter(|&(_, excess)| excess >= 100)
            .max_by_key(|&(_, excess)| excess);
        worst.map_or(Lesson::Goal, |(lesson, _)| lesson)
    }
}

/// A round after which the player stood worse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setback {
    pub turn: u8,
    pub lost: Nodes,
    pub cut_off: Nodes,
    /// Neutral nodes that the opponent took.
    pub conceded: Nodes,
}

/// The rounds that cost most, in order of play.
pub fn setbacks(game: &Game) -> Vec<Setback> {
    let worth = |position: &Position| {
        let mut undecided = *position;
        undecided.outcome = None;
        value(&game.contract, &undecided, Side::Player)
    };
    let mut earlier = Position::start(&game.contract);
    let mut rounds = Vec::new();
    for Moment { before, after, .. } in game.moments().filter(Moment::ends_round) {
        let taken = after.owned(Side::Opponent) - earlier.owned(Side::Opponent);
        let setback = Setback {
            turn: before.turn,
            lost: taken & earlier.owned(Side::Player),
            cut_off: after.cut_off(Side::Player) - earlier.cut_off(Side::Player),
            conceded: taken - earlier.owned(Side::Player),
        };
        rounds.push((worth(&after) - worth(&earlier), setback));
        earlier = after;
    }
    let mut worst = Vec::new();
    while let Some(index) = (0..rounds.len())
        .min_by_key(|&index| rounds[index].0)
        .filter(|_| worst.len() < MOST_SETBACKS)
    {
        let (change, setback) = rounds.remove(index);
        if change >= 0 {
            break;
        }
        worst.insert(
            worst.partition_point(|other: &Setback| other.turn < setback.turn),
            setback,
        );
    }
    worst
}

/// What the opponent has lately been seen to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Posture {
    Unseen,
    Expanding,
    Entrenching,
    Attacking,
    Cutting,
}

impl Posture {
    /// The opponent's actions in the last few rounds.
    pub fn evidence(game: &Game) -> impl Iterator<Item = Moment> {
        let is_recent = |moment: &Moment| moment.before.turn + POSTURE_ROUNDS >= game.position().turn;
        game.moments()
            .filter(move |moment| moment.side() == Side::Opponent && moment.cost() > 0 && is_recent(moment))
    }

    pub fn of(game: &Game) -> Posture {
        let weighed = |moment: Moment| match moment.action.verb() {
            _ if moment.endangers_supply(&game.contract.board) || !moment.severed().is_empty() => (Posture::Cutting, 6),
            Some(Verb::Claim) => (Posture::Expanding, 2),
            Some(Verb::Fortify) => (Posture::Entrenching, 2),
            _ => (Posture::Attacking, 2),
        };
        let mut weights = [0; 5];
        for (posture, weight) in Posture::evidence(game).map(weighed) {
            weights[posture as usize] += weight;
        }
        let seen = [
            Posture::Expanding,
            Posture::Entrenching,
            Posture::Attacking,
            Posture::Cutting,
        ]
        .into_iter();
        let seen = seen.filter(|&posture| weights[posture as usize] > 0);
        seen.max_by_key(|&posture| weights[posture as usize])
            .unwrap_or(Posture::Unseen)
    }
}
