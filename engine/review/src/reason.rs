//! Why a move was a flaw, in its game's own terms. It is read off the lines that the review found, and claims no more.

use throughline_protocol::study::{Candidate, Evaluation, Finding};
use throughline_rules::notation::parse_move;
use throughline_rules::threats::standing_wins;
use throughline_rules::{Family, Game, Goal, Move, Position, Ultimate};

use crate::Tactic;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The reply does this.
    Allows(Tactic),
    /// The reply begins a forced line that comes to this.
    LeadsTo(Tactic),
    /// The better move does this.
    Misses(Tactic),
    /// The better move begins a forced line that comes to this.
    MissesLineTo(Tactic),
    /// The other side was threatening to win, and still does.
    Unblocked,
    Foul,
    /// Where a line loses: the move makes one.
    OwnLine,
    /// Likewise: the mover will have only moves that do.
    NoSafeMove,
    /// Falling marks: the other side wins in the cell just above.
    Underneath,
    /// Falling marks: once the other moves run out, the mover must play under a winning cell in this row, from 1.
    GivesAwayRow(u8),
    /// Ultimate: the other side may play in any board.
    FreeChoice,
    /// A threat that is answered, and gains nothing.
    IdleThreat,
    /// The other side takes the point that was better.
    KeyPoint,
    ForcedLoss,
    MissedWin,
    GivesGround,
}

/// Each move of a line, with the position before it.
fn steps(start: &Position, candidate: &Candidate) -> Vec<(Position, Move)> {
    let mut position = start.clone();
    let step = |word: &String| {
        let played = parse_move(position.board().shape(), word).ok()?;
        let before = position.clone();
        position.try_play(played).ok().map(|_| (before, played))
    };
    candidate.line.iter().map_while(step).collect()
}

/// The first of the winner's moves that decides the game.
fn finish(line: &[(Position, Move)]) -> Option<Tactic> {
    let winner = line.last()?.0.to_move();
    let own = line.iter().filter(|(before, _)| before.to_move() == winner);
    let mut tactics = own.filter_map(|(before, played)| Tactic::of(before, *played));
    tactics
        .find(|tactic| tactic.is_decisive())
        .filter(|&tactic| tactic != Tactic::Win)
}

/// The row of a win that comes because the loser had to play beneath it, under no threat.
fn row_by_zugzwang(line: &[(Position, Move)]) -> Option<u8> {
    let [.., (before, forced), (last, winning @ Move::Drop(column))] = line else {
        return None;
    };
    let cell = last
        .board()
        .landing(*column)
        .filter(|_| forced == winning && standing_wins(before).is_empty())?;
    Some(last.board().shape().coordinates(cell)[1] as u8 + 1)
}

impl Reason {
    /// `None` unless the finding is a flaw.
    pub fn of(game: &Game, finding: &Finding) -> Option<Reason> {
        let other = finding.other.as_ref().filter(|_| finding.is_flaw())?;
        let before = game.rewound(finding.ply);
        let [played, better] = [&finding.played, other].map(|candidate| steps(before.position(), candidate));
        let tactic = |step: Option<&(Position, Move)>| step.and_then(|(before, played)| Tactic::of(before, *played));
        let (own, reply, missed) = (tactic(played.first()), tactic(played.get(1)), tactic(better.first()));
        let (position, flawed) = played.first()?;
        // A search likes to play a spare threat first, which says nothing of the position.
        let is_telling = |tactic: &Tactic| !matches!(tactic, Tactic::Four | Tactic::Threat);
        Some(match (finding.played.worth, other.worth) {
            (Evaluation::Loss(_), _) => of_loss(&played, reply),
            (_, Evaluation::Win(_)) => match missed.filter(|tactic| tactic.is_decisive()) {
                Some(tactic) => Reason::Misses(tactic),
                None => finish(&better).map_or(Reason::MissedWin, Reason::MissesLineTo),
            },
            _ if let Some(tactic) = reply.filter(is_telling).filter(|_| own.is_none()) => Reason::Allows(tactic),
            _ if gives_free_choice(position, *flawed) && !gives_free_choice(position, better.first()?.1) => {
                Reason::FreeChoice
            }
            _ if own >= Some(Tactic::Four) && missed.is_none() => Reason::IdleThreat,
            _ if let Some(tactic) = missed.filter(is_telling).filter(|_| missed != own) => Reason::Misses(tactic),
            _ if played.get(1).map(|step| step.1) == Some(better.first()?.1) && !position.family().falls() => {
                Reason::KeyPoint
            }
            _ => Reason::GivesGround,
        })
    }

    /// With the word of its tactic, if it has one.
    pub fn words(self) -> (&'static str, Option<&'static str>) {
        let plain = match self {
            Reason::Allows(tactic) => return ("allows", Some(tactic.word())),
            Reason::LeadsTo(tactic) => return ("leads-to", Some(tactic.word())),
            Reason::Misses(tactic) => return ("misses", Some(tactic.word())),
            Reason::MissesLineTo(tactic) => return ("misses-line-to", Some(tactic.word())),
            Reason::Unblocked => "unblocked",
            Reason::Foul => "foul",
            Reason::OwnLine => "own-line",
            Reason::NoSafeMove => "no-safe-move",
            Reason::Underneath => "underneath",
            Reason::GivesAwayRow(row) if row % 2 == 1 => "odd-row",
            Reason::GivesAwayRow(_) => "even-row",
            Reason::FreeChoice => "free-choice",
            Reason::IdleThreat => "idle-threat",
            Reason::KeyPoint => "key-point",
            Reason::ForcedLoss => "forced-loss",
            Reason::MissedWin => "missed-win",
            Reason::GivesGround => "gives-ground",
        };
        (plain, None)
    }
}

/// `line` begins with the flawed move, and ends the game.
fn of_loss(line: &[(Position, Move)], reply: Option<Tactic>) -> Reason {
    let (position, flawed) = &line[0];
    let is_at_once = matches!(reply, Some(Tactic::Win | Tactic::WinByCaptures));
    match line {
        [_] if position.foul_by(*flawed).is_some() => Reason::Foul,
        [_] if position.goal() == Goal::AvoidLine => Reason::OwnLine,
        _ if position.goal() == Goal::AvoidLine => Reason::NoSafeMove,
        [_, (_, win)] if is_at_once && standing_wins(position).contains(win) => Reason::Unblocked,
        [_, (_, win)] if is_at_once && position.family() == Family::Falling && win == flawed => Reason::Underneath,
        _ if let Some(tactic) = reply.filter(|tactic| tactic.is_decisive()) => Reason::Allows(tactic),
        _ if let Some(row) = row_by_zugzwang(line) => Reason::GivesAwayRow(row),
        _ => finish(line).map_or(Reason::ForcedLoss, Reason::LeadsTo),
    }
}

fn gives_free_choice(position: &Position, played: Move) -> bool {
    let live_boards = |ultimate: &Ultimate| (0..9).filter(|&small| ultimate.is_live(small)).count();
    position.after(played).ultimate().map(live_boards) > Some(1)
}
