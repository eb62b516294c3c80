//! A round robin: everybody meets everybody once, a round at a time.

use std::cmp::Reverse;

use throughline_protocol::tournament::Stage;

use super::state::{Meeting, Tournament};
use crate::error::Result;
use crate::event::context::EventContext;
use crate::requests::tournament::GameResult;

/// By the circle method, which lets each player open about half of their games. Of an odd number, one rests in each round.
fn schedule(players: usize) -> Vec<Vec<Meeting>> {
    let turning = players.next_multiple_of(2) - 1;
    let round = |round: usize| {
        let with_fixed = if round.is_multiple_of(2) {
            [round, turning]
        } else {
            [turning, round]
        };
        let others = (1..=turning / 2).map(|step| {
            let [one, other] = [round + step, round + turning - step].map(|place| place % turning);
            if step % 2 == 0 { [one, other] } else { [other, one] }
        });
        let pairs = [with_fixed]
            .into_iter()
            .chain(others)
            .filter(|pair| !pair.contains(&players));
        pairs
            .map(|pair| Meeting {
                sides: pair.map(Some),
                ..Meeting::default()
            })
            .collect()
    };
    (0..turning).map(round).collect()
}

impl Meeting {
    fn is_settled(&self) -> bool {
        self.winner.is_some() || self.draws > 0 || self.is_walkover
    }

    fn points_of(&self, player: usize) -> u8 {
        if self.winner == Some(player) { 2 } else { self.draws }
    }
}

impl Tournament {
    /// Begins it when its time has come, and opens each round when the last is over.
    pub(super) fn play_rounds(&mut self, cx: &mut EventContext) -> Result<()> {
        if self.summary.stage == Stage::Waiting {
            if cx.now < self.summary.starts_at {
                cx.wake_by(self.summary.starts_at);
            } else if self.entries.len() >= 2 {
                (self.rounds, self.summary.stage) = (schedule(self.entries.len()), Stage::Running);
            }
        }
        for round in 0..self.rounds.len() {
            for meeting in self.rounds[round]
                .clone()
                .iter()
                .filter(|meeting| !meeting.is_settled())
            {
                if let [Some(first), Some(second)] = meeting.sides
                    && self.board_of(first).is_none()
                {
                    self.call_to_board(cx, [first, second])?;
                }
            }
            if !self.rounds[round].iter().all(Meeting::is_settled) {
                return Ok(());
            }
        }
        if self.summary.stage == Stage::Running {
            (self.summary.stage, self.summary.ends_at) = (Stage::Over, cx.now);
        }
        Ok(())
    }

    fn call_to_board(&mut self, cx: &mut EventContext, players: [usize; 2]) -> Result<()> {
        let absentees = self.absentees(cx, &players)?;
        if absentees.is_empty() {
            return self.open_board(cx, players);
        }
        self.settle(
            players,
            players.into_iter().find(|player| !absentees.contains(player)),
            false,
        );
        Ok(())
    }

    pub(super) fn record_result(&mut self, players: [usize; 2], result: &GameResult) {
        self.settle(
            players,
            result.winner.map(|seat| players[seat.index()]),
            result.was_played,
        );
    }

    fn settle(&mut self, players: [usize; 2], winner: Option<usize>, was_played: bool) {
        let Some(meeting) = self
            .rounds
            .iter_mut()
            .flatten()
            .find(|meeting| meeting.sides == players.map(Some))
        else {
            return;
        };
        (meeting.winner, meeting.is_walkover) = (winner, !was_played);
        meeting.draws = u8::from(was_played && winner.is_none());
        for player in players {
            self.entries[player].sheet.push(meeting.points_of(player));
        }
    }

    /// By score, and then by the Sonneborn-Berger score: each game's points times its opponent's score. Equals share a rank.
    pub(super) fn round_robin_ranks(&self) -> Vec<(usize, usize)> {
        let merit = |player: usize| {
            let own = self
                .rounds
                .iter()
                .flatten()
                .filter(|meeting| meeting.sides.contains(&Some(player)));
            let weighed = own.flat_map(|meeting| {
                let opponent = meeting.sides.into_iter().flatten().find(|&side| side != player)?;
                Some(u32::from(meeting.points_of(player)) * self.entries[opponent].score())
            });
            Reverse((self.entries[player].score(), weighed.sum::<u32>()))
        };
        let merits = Vec::from_iter((0..self.entries.len()).map(merit));
        let rank = |player: usize| 1 + merits.iter().filter(|&&other| other < merits[player]).count();
        let mut ranks = Vec::from_iter((0..merits.len()).map(|player| (rank(player), player)));
        ranks.sort_unstable();
        ranks
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn everybody_meets_everybody_once_and_opens_about_half_of_their_games() {
        for players in 2..=16 {
            let rounds = schedule(players);
            for round in &rounds {
                assert_eq!(
                    BTreeSet::from_iter(round.iter().flat_map(|meeting| meeting.sides)).len(),
                    players / 2 * 2
                );
            }
            let meetings = rounds.concat();
            let pairs = BTreeSet::from_iter(meetings.iter().map(|meeting| BTreeSet::from(meeting.sides)));
            assert_eq!([meetings.len(), pairs.len()], [players * (players - 1) / 2; 2]);
            for player in 0..players {
                let openings = meetings
                    .iter()
                    .filter(|meeting| meeting.sides[0] == Some(player))
                    .count();
                assert!(
                    (2 * openings).abs_diff(players - 1) <= 1,
                    "{player} of {players} opens {openings}"
                );
            }
        }
    }
}
