//! The little that other screens need to know of Nodespace and online play. It is read from what those two have stored,
//! so their code need not be loaded.

use serde::{Deserialize, Serialize};
use throughline_protocol::account::ClientError;
use throughline_protocol::api::ApiError;
use throughline_protocol::ids::{GameCode, PlayerTag};
use throughline_protocol::social::PushKind;
use throughline_territory::Game;

use crate::{Context, Effect, Preference, PushCommand, t, text};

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
/// Which of them it wants, once the player has changed that.
const PUSH_KINDS: &str = "online.push-kinds";
/// A [`NameSent`].
pub const NAME_SENT: &str = "online.name";

/// The name that this device last asked for others to see. It is not asked for again, so two devices cannot fight over it.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct NameSent {
    pub name: Option<String>,
    /// Registering takes a guest's name away.
    pub is_registered: bool,
    pub refusal: Option<ApiError>,
}

/// The profile's name, if the player lets others see it.
pub fn public_name(cx: &Context) -> Option<String> {
    let name = cx.preference(Preference::Name(0));
    (Preference::ShowName.is_on(&cx.store.profile) && !name.is_empty()).then(|| name.to_owned())
}

/// Why others do not see that name.
pub fn name_refusal(cx: &Context) -> Option<String> {
    let sent = cx
        .store
        .local
        .get_json::<NameSent>(NAME_SENT)
        .filter(|sent| sent.name == public_name(cx))?;
    let reason = match sent.refusal? {
        ApiError::Muted => t!("name-given"),
        error => text::client_error(ClientError::Refused(error)),
    };
    Some(t!("name-refused", reason = reason))
}

pub fn push_kinds(cx: &Context) -> Vec<PushKind> {
    cx.store
        .local
        .get_json(PUSH_KINDS)
        .unwrap_or_else(|| PushKind::USUAL.into())
}

pub fn set_push_kind(cx: &mut Context, kind: PushKind, is_wanted: bool) {
    let mut kinds = push_kinds(cx);
    kinds.retain(|&own| own != kind);
    kinds.extend(is_wanted.then_some(kind));
    cx.store.local.set_json(PUSH_KINDS, &kinds, &mut cx.step);
}

/// Whether a chain or a contract is under way, on any of the player's devices.
pub fn has_open_contract(cx: &Context) -> bool {
    let career = &cx.store.career;
    let saves = cx.store.local.entries(CONTRACT_SAVES);
    let contracts = saves.iter().filter_map(|(_, save)| Game::contract_in_save(save));
    let synced = cx.store.overview.iter().flat_map(|overview| &overview.contracts);
    let contracts = contracts.chain(synced.filter_map(|line| Game::contract_in_line(line)));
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
        NAME_SENT,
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
