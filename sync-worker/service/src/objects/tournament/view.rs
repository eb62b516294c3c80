//! What each socket is shown.

use throughline_protocol::ids::AccountId;
use throughline_protocol::live::{Listed, MatchKind, ServerFrame};
use throughline_protocol::tournament::{Meeting, OwnEntry, Row, SHOWN_ROWS, Standings};

use super::state::{self, Tournament};
use crate::error::Result;
use crate::event::context::EventContext;
use crate::event::peer::{Peer, Role};
use crate::requests::players::disguise;

/// With more sockets than this, the standings go out at most once in this long.
const CROWD: (usize, u64) = (16, 1_000);

const SHOWN_GAMES: usize = 8;

impl Tournament {
    /// Each entry's rank and index, in order.
    pub(super) fn ranks(&self) -> Vec<(usize, usize)> {
        if self.is_arena() {
            return (1..).zip(self.arena_order()).collect();
        }
        if self.summary.is_round_robin {
            return self.round_robin_ranks();
        }
        let rank = |seed| self.beaten_in(seed).map_or(1, |round| self.rounds[round].len() + 1);
        let mut ranks = Vec::from_iter((0..self.entries.len()).map(|seed| (rank(seed), seed)));
        ranks.sort_unstable();
        ranks
    }

    pub(super) fn standings(
        &self,
        cx: &EventContext,
        ranks: &[(usize, usize)],
        viewer: Option<&AccountId>,
    ) -> Result<Standings> {
        let own = viewer.and_then(|account| self.index_of(account));
        let blockers = viewer.map_or(Ok(Vec::new()), |account| self.blockers_of(cx, account))?;
        let player = |index: usize| {
            let player = &self.entries[index].entrant.player;
            if blockers.contains(&index) {
                disguise(player)
            } else {
                player.clone()
            }
        };
        let row = |&(rank, index): &(usize, usize)| {
            let sheet = self.entries[index].sheet.clone();
            let is_on_streak = self.entries[index].is_on_streak();
            Row {
                rank,
                player: player(index),
                sheet,
                is_on_streak,
                is_own: Some(index) == own,
            }
        };
        let shown = ranks
            .iter()
            .enumerate()
            .filter(|&(place, &(_, index))| place < SHOWN_ROWS || Some(index) == own);
        let open_board = |index: usize| {
            self.board_of(index)
                .filter(|board| board.is_open && !board.players.iter().any(|index| blockers.contains(index)))
        };
        let meeting = |own: &state::Meeting| Meeting {
            players: own.sides.map(|side| side.map(player)),
            winner: own
                .winner
                .and_then(|winner| own.sides.iter().position(|&side| side == Some(winner))),
            draws: own.draws,
            is_walkover: own.is_walkover,
            game: own.sides[0]
                .filter(|_| own.winner.is_none())
                .and_then(open_board)
                .filter(|board| own.sides[1].is_some_and(|side| board.players.contains(&side)))
                .map(|board| board.code.clone()),
        };
        let boards = ranks
            .iter()
            .filter_map(|&(_, index)| open_board(index).filter(|board| board.players[0] == index));
        let games = boards
            .filter(|_| self.is_arena())
            .take(SHOWN_GAMES)
            .map(|board| Listed {
                code: board.code.clone(),
                mode: self.summary.mode.clone(),
                stakes: MatchKind::Tournament,
                players: board.players.map(player),
            });
        Ok(Standings {
            summary: self.summary.clone(),
            now: cx.now,
            rows: shown.map(|(_, ranked)| row(ranked)).collect(),
            own: own.map(|index| OwnEntry {
                is_out: self.entries[index].is_out || self.beaten_in(index).is_some(),
                is_host: index == 0 && self.summary.is_private(),
            }),
            rounds: self
                .rounds
                .iter()
                .map(|round| round.iter().map(meeting).collect())
                .collect(),
            games: games.collect(),
        })
    }

    pub(super) fn tell(&self, cx: &mut EventContext, ranks: &[(usize, usize)], peer: &Peer) -> Result<()> {
        let viewer = if let Role::Player(account) = &peer.role {
            Some(account)
        } else {
            None
        };
        cx.send(
            &peer.id,
            ServerFrame::Tournament(self.standings(cx, ranks, viewer)?.into()),
        );
        Ok(())
    }

    pub(super) fn tell_all(&mut self, cx: &mut EventContext, is_tick: bool) -> Result<()> {
        if !self.is_untold {
            return Ok(());
        }
        let peers = Vec::from_iter(cx.peers().into_iter().filter(Peer::is_admitted));
        self.is_untold = peers.len() > CROWD.0 && !is_tick;
        if self.is_untold {
            cx.wake_by(cx.now + CROWD.1);
            return Ok(());
        }
        let ranks = self.ranks();
        peers.iter().try_for_each(|peer| self.tell(cx, &ranks, peer))
    }
}
