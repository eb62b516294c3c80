//! A knockout bracket. Entries are known by their seeds, from 0.

use throughline_protocol::tournament::Stage;

use super::state::{Meeting, Tournament};
use crate::error::Result;
use crate::event::context::EventContext;
use crate::requests::tournament::GameResult;

/// The last goes to whoever moved second in it.
const MOST_DRAWS: u8 = 3;
/// Games to which neither came. After the last, the higher seed goes on.
const MOST_NO_SHOWS: u8 = 2;

/// The seeds down the first round, so that the highest get the byes and meet last.
fn seeding(places: usize) -> Vec<usize> {
    if places < 2 {
        vec![0]
    } else {
        seeding(places / 2)
            .into_iter()
            .flat_map(|seed| [seed, places - 1 - seed])
            .collect()
    }
}

impl Tournament {
    /// It shrinks to the fewest rounds that hold its players.
    pub(super) fn seed(&mut self) {
        let players = self.entries.len();
        let places = self.entries.len().next_power_of_two();
        self.rounds = (1..=places.ilog2())
            .map(|round| vec![Meeting::default(); places >> round])
            .collect();
        for (place, seed) in seeding(places).into_iter().enumerate() {
            self.rounds[0][place / 2].sides[place % 2] = (seed < players).then_some(seed);
        }
        self.summary.stage = Stage::Running;
    }

    pub(super) fn record_meeting(&mut self, players: [usize; 2], result: &GameResult) {
        let is_theirs = |meeting: &&mut Meeting| meeting.winner.is_none() && meeting.sides.contains(&Some(players[0]));
        let Some(meeting) = self.rounds.iter_mut().flatten().find(is_theirs) else {
            return;
        };
        meeting.winner = match result.winner {
            Some(seat) => Some(players[seat.index()]),
            None if result.was_played => {
                meeting.draws += 1;
                (meeting.draws >= MOST_DRAWS).then_some(players[1])
            }
            None => {
                meeting.no_shows += 1;
                players.into_iter().min().filter(|_| meeting.no_shows >= MOST_NO_SHOWS)
            }
        };
        meeting.is_walkover = meeting.winner.is_some() && !result.was_played;
    }

    /// Begins it when it is full, moves winners on, and opens each game that is due.
    pub(super) fn advance(&mut self, cx: &mut EventContext) -> Result<()> {
        if self.summary.stage == Stage::Waiting && self.summary.size.map(usize::from) == Some(self.entries.len()) {
            self.seed();
        }
        for round in 0..self.rounds.len() {
            for place in 0..self.rounds[round].len() {
                self.hold(cx, round, place)?;
                let winner = self.rounds[round][place].winner;
                match self.rounds.get_mut(round + 1) {
                    Some(next) => next[place / 2].sides[place % 2] = winner,
                    None if winner.is_some() && self.summary.stage != Stage::Over => {
                        self.summary.stage = Stage::Over;
                        self.summary.ends_at = cx.now;
                    }
                    None => {}
                }
            }
        }
        Ok(())
    }

    fn hold(&mut self, cx: &mut EventContext, round: usize, place: usize) -> Result<()> {
        let Meeting {
            sides, winner, draws, ..
        } = self.rounds[round][place];
        let mut known = Vec::from_iter(sides.into_iter().flatten());
        if winner.is_some() || round > 0 && known.len() < 2 || known.iter().any(|&seed| self.board_of(seed).is_some()) {
            return Ok(());
        }
        let absentees = self.absentees(cx, &known)?;
        let stays_away = |seed: usize| absentees.contains(&seed);
        known.sort_by_key(|&seed| (self.entries[seed].is_out, stays_away(seed), seed));
        match known[..] {
            // The higher seed opens, and a replay changes seats.
            [high, low] if !stays_away(low) => {
                self.open_board(cx, if draws % 2 == 0 { [high, low] } else { [low, high] })?
            }
            _ => {
                (self.rounds[round][place].winner, self.rounds[round][place].is_walkover) =
                    (known.first().copied(), true)
            }
        }
        Ok(())
    }

    /// The round in which the seed was beaten.
    pub(super) fn beaten_in(&self, seed: usize) -> Option<usize> {
        let is_loss = |meeting: &Meeting| {
            meeting.sides.contains(&Some(seed)) && meeting.winner.is_some_and(|winner| winner != seed)
        };
        self.summary
            .size
            .and(self.rounds.iter().position(|round| round.iter().any(is_loss)))
    }
}
