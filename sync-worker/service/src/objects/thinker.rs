//! The server's searches: for the bots that stand in for an opponent, and for the referees. They run apart from the matches,
//! so that no move waits on one, and by nodes, since the platform's clock stands still while it computes.

use throughline_ai::{Level, Search};
use throughline_protocol::api::ApiError;
use throughline_rules::Game;

use crate::error::Result;
use crate::json::write;
use crate::requests::thinker::{Examined, ThinkerRequest};

const MOST_NODES: u64 = 100_000;

pub(crate) fn handle_request(request: ThinkerRequest) -> Result<String> {
    match request {
        ThinkerRequest::Move { game, level, seed } => write(&choose_move(&game, level, seed)?),
        ThinkerRequest::Examine {
            game,
            seat,
            from,
            mut findings,
        } => {
            let ply = findings.examine_next(&game, seat, from);
            write(&Examined { ply, findings })
        }
    }
}

fn choose_move(game: &Game, level: u8, seed: u64) -> Result<String> {
    let level = Level::numbered(level)
        .ok_or(ApiError::ServerFault)?
        .without_network()
        .suited_to(game.position());
    let level = Level {
        nodes: level.nodes.min(MOST_NODES),
        ..level
    };
    let mut search = Search::for_game(game, level, None, seed).ok_or(ApiError::ServerFault)?;
    search.advance(u64::MAX);
    Ok(game.word(search.answer()))
}
