//! The little that other screens need to know of Nodespace and online play. It is read from what those two have stored,
//! so their code need not be loaded.

use serde::Deserialize;
use throughline_protocol::ids::{GameCode, PlayerTag};
use throughline_territory::Game;

use crate::{Context, Effect, PushCommand};

/// These three begin keys of local storage.
pub const NODESPACE_KEYS: &str = "nodespace.";
pub const CONTRACT_SAVES: &str = "nodespace.save.";
pub const DAMAGED_CONTRACTS: &str = "nodespace.damaged.";

/// The account's ratings, as last seen.
pub const ONLINE_RECORD: &str = "online.record";
/// The code of the player's game in progress, with when that mark lapses.
pub const LIVE_GAME: &str = "online.live";
/// Likewise, a room that waits for its guest.
pub const WAITING_ROOM: &str = "online.room";
pub const INBOX: &str = "online.inbox";
/// The codes of the finished games in the inbox that have joined the history.
pub const RECORDED_GAMES: &str = "online.recorded";
/// Moves by mail that wait to be sent.
pub const MAIL_QUEUE: &str = "online.queue";
/// The code of the last game in which one came too late.
pub const LATE_MOVE: &str = "online.late";
/// Kept while this device wants pushes.
pub const WANTS_PUSH: &str = "online.push";

/// Whether a chain is under way, or a contract that this device has played in.
pub fn has_open_contract(cx: &Context) -> bool {
    let career = &cx.store.career;
    let saves = cx.store.local.entries(CONTRACT_SAVES);
    let contracts = saves.iter().filter_map(|(_, save)| Game::contract_in_save(save));
    let chains = career.chains().map(|(_, run_log)| run_log.began);
    contracts.chain(chains).any(|id| career.settlement(id).is_none())
}

/// The code of the player's online game, if one is going on in any tab. Hints and analysis are off meanwhile.
pub fn live_game(cx: &Context) -> Option<GameCode> {
    marked_game(cx, LIVE_GAME)
}

pub fn waiting_room(cx: &Context) -> Option<GameCode> {
    marked_game(cx, WAITING_ROOM)
}

fn marked_game(cx: &Context, key: &str) -> Option<GameCode> {
    let (code, until): (GameCode, u64) = cx.store.local.get_json(key)?;
    (cx.step.now.wall < until).then_some(code)
}

/// The tags of opponents who have deleted their accounts.
pub fn deleted_opponents(cx: &Context) -> Vec<PlayerTag> {
    #[derive(Deserialize)]
    struct Record {
        former: Vec<PlayerTag>,
    }
    cx.store
        .local
        .get_json::<Record>(ONLINE_RECORD)
        .map(|record| record.former)
        .unwrap_or_default()
}

/// Whether the inbox has to be watched, or a move sent, whatever screen is open.
pub fn uses_online_play(cx: &Context) -> bool {
    cx.store.is_signed_in() && [INBOX, MAIL_QUEUE].iter().any(|key| cx.store.local.has(key))
}

/// Ratings never merge, so the last account's are not the next one's.
pub fn forget_online_account(cx: &mut Context) {
    stop_pushes(cx);
    for key in [
        ONLINE_RECORD,
        LIVE_GAME,
        WAITING_ROOM,
        INBOX,
        RECORDED_GAMES,
        MAIL_QUEUE,
        LATE_MOVE,
    ] {
        cx.store.local.set(key, None, &mut cx.step);
    }
}

/// If the server is not told, it finds the subscription dead.
pub fn stop_pushes(cx: &mut Context) {
    if cx.store.local.has(WANTS_PUSH) {
        cx.store.local.set(WANTS_PUSH, None, &mut cx.step);
        cx.step.emit(Effect::Push(PushCommand::Unsubscribe));
    }
}
