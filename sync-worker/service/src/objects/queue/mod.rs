//! One mode's queue, for casual and ranked search. Pairing reads only a player's neighbours in an index by rating.

mod pairing;
mod posting;
mod waiter;

use throughline_protocol::api::ApiError;
use throughline_protocol::ids::{AccountId, GameCode};
use throughline_protocol::ladder::START_RATING;
use throughline_protocol::live::{ClientFrame, CloseReason, ServerFrame};
use throughline_rules::MODES;

use crate::error::Result;
use crate::event::context::EventContext;
use crate::event::message::FollowUp;
use crate::event::peer::{Peer, Role};
use crate::event::{Arrival, Event, outbox};
use crate::json::{read, write};
use crate::requests::players::{AccountChange, AccountNews};
use crate::requests::queue::{QueueRequest, Waiter};
use crate::requests::thinker::level_for;
use crate::sql::{Migrations, migrate, sql};

const MIGRATIONS: Migrations = &[
    &[
        "CREATE TABLE waiting (
        account TEXT PRIMARY KEY, socket TEXT NOT NULL UNIQUE, path TEXT NOT NULL, rating INTEGER NOT NULL,
        since INTEGER NOT NULL, due_at INTEGER NOT NULL, is_offered_bot INTEGER NOT NULL, player TEXT NOT NULL)",
        "CREATE INDEX waiting_by_rating ON waiting (path, rating)",
        "CREATE INDEX waiting_by_due ON waiting (due_at)",
        "CREATE TABLE pairings (account TEXT PRIMARY KEY, opponent TEXT NOT NULL, path TEXT, code TEXT, at INTEGER NOT NULL)",
        "CREATE INDEX pairings_by_time ON pairings (at)",
        outbox::TABLE,
    ],
    &["ALTER TABLE waiting ADD COLUMN blocked TEXT NOT NULL DEFAULT ''"],
    &[
        "ALTER TABLE waiting ADD COLUMN is_owed INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE pairings ADD COLUMN waited INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE pairings ADD COLUMN owed_until INTEGER NOT NULL DEFAULT 0",
    ],
    &[
        "ALTER TABLE waiting ADD COLUMN also TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE waiting ADD COLUMN is_away INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE waiting ADD COLUMN held_until INTEGER NOT NULL DEFAULT 0",
    ],
];
const MAX_WAITING: u64 = 2_000;
const MAX_STRANGERS: usize = 200;
const TICK_MS: u64 = 1_000;
const TRIES_A_TICK: u64 = 200;
/// How long the last opponent is remembered.
const MEMORY_MS: u64 = 3_600_000;
/// How long a place at the front is kept for a player whose opponent never began.
const OWED_MS: u64 = 60_000;

pub(super) fn handle_event(cx: &mut EventContext, event: Event<QueueRequest>) -> Result<String> {
    migrate(cx.database, MIGRATIONS)?;
    let mut answer = write(&())?;
    match event {
        Event::Opened => cx.limit_strangers(MAX_STRANGERS),
        Event::Admitted(peer, Some(arrival)) => join(cx, &peer, *arrival)?,
        Event::Frame(peer, ClientFrame::TakeBot) => take_bot(cx, &peer)?,
        Event::Frame(peer, ClientFrame::Away { is_away }) => {
            sql!(
                cx.database,
                "UPDATE waiting SET is_away = ? WHERE socket = ?",
                u64::from(is_away),
                &peer.id
            )?;
        }
        Event::Frame(peer, _) => {
            cx.disconnect(&peer.id, CloseReason::BadFrame);
            remove(cx, &peer.id)?;
        }
        Event::Left(peer) => remove(cx, &peer.id)?,
        Event::Tick => tick(cx)?,
        Event::Request(QueueRequest::Release { account, to }) => answer = write(&release(cx, &account, &to)?)?,
        Event::Request(QueueRequest::Introduce {
            guest,
            host,
            queue,
            mode,
        }) => pairing::introduce(cx, &guest, host, &queue, mode)?,
        Event::Request(QueueRequest::Meet { guest, host, mode }) => {
            answer = write(&pairing::meet(cx, &guest, &host, mode)?)?
        }
        Event::Delivered(FollowUp::Met { socket }, meeting) => pairing::follow_meeting(cx, &socket, read(&meeting)?)?,
        Event::Account(AccountNews::Amend { account, amendment }) => amend(cx, &account, &amendment)?,
        Event::Account(AccountNews::Block {
            account,
            tag,
            is_blocked,
        }) => {
            let put = "UPDATE waiting SET blocked = replace(blocked, ?, '') || ? WHERE account = ?";
            sql!(
                cx.database,
                put,
                &tag,
                &if is_blocked { format!(" {tag}") } else { String::new() },
                &account
            )?;
        }
        Event::Request(QueueRequest::Unpair { account, is_owed }) => unpair(cx, &account, is_owed)?,
        Event::Delivered(FollowUp::Opened { code, sockets }, _) => {
            for socket in sockets {
                cx.send(&socket, ServerFrame::Go { code: code.clone() });
            }
        }
        // A queue has no watchers, and asks for no other answer.
        Event::Admitted(_, None) | Event::Delivered(..) => return Err(ApiError::ServerFault),
    }
    if !sql!(cx.database, "SELECT 1 FROM waiting LIMIT 1")?.is_empty() {
        cx.wake_by(cx.now + TICK_MS);
    }
    posting::post(cx).map(|()| answer)
}

fn remove(cx: &EventContext, socket: &str) -> Result<()> {
    sql!(cx.database, "DELETE FROM waiting WHERE socket = ?", socket).map(drop)
}

fn release(cx: &mut EventContext, account: &AccountId, to: &str) -> Result<Option<GameCode>> {
    if let Some(waiter) = Waiter::find(cx, "account", account)? {
        cx.disconnect(&waiter.socket, CloseReason::Displaced);
        remove(cx, &waiter.socket)?;
    }
    // Somebody who comes back to the same search, while its match still waits, may only have missed the news of it.
    sql!(
        cx.database,
        "UPDATE pairings SET code = NULL WHERE account = ? AND path != ?",
        account,
        to
    )?;
    let recent = "SELECT code FROM pairings WHERE account = ? AND at > ?";
    Ok(sql!(cx.database, recent, account, cx.now - cx.settings.grace_ms)?
        .first()
        .and_then(|row| row.optional_text(0))
        .map(GameCode::from))
}

fn unpair(cx: &EventContext, account: &AccountId, is_owed: bool) -> Result<()> {
    let owed_until = if is_owed { cx.now + OWED_MS } else { 0 };
    sql!(
        cx.database,
        "UPDATE pairings SET code = NULL, owed_until = ? WHERE account = ?",
        owed_until,
        account
    )?;
    // Their new search may have come before the news.
    restore_place(cx, account)
}

/// Gives a search the time that the last one had waited, and the first claim on an opponent.
fn restore_place(cx: &EventContext, account: &AccountId) -> Result<()> {
    let restore = "UPDATE waiting SET is_owed = 1, since = since - pairings.waited FROM pairings
        WHERE waiting.account = ? AND NOT is_owed
        AND (pairings.account, pairings.path) = (waiting.account, waiting.path) AND owed_until > ?";
    sql!(cx.database, restore, account, cx.now).map(drop)
}

fn amend(cx: &mut EventContext, account: &AccountId, amendment: &AccountChange) -> Result<()> {
    let is_gone = matches!(amendment, AccountChange::Gone);
    if let Some(waiter) = Waiter::find(cx, "account", account)?.filter(|_| amendment.ends_play()) {
        cx.disconnect(&waiter.socket, amendment.close_reason());
        remove(cx, &waiter.socket)?;
    }
    if let Some(mut waiter) = Waiter::find(cx, "account", account)? {
        amendment.apply(&mut waiter.entrant);
        sql!(
            cx.database,
            "UPDATE waiting SET player = ? WHERE account = ?",
            &write(&waiter.entrant.player)?,
            account
        )?;
    }
    if is_gone {
        sql!(cx.database, "DELETE FROM pairings WHERE account = ?", account)?;
        sql!(
            cx.database,
            "UPDATE pairings SET opponent = '' WHERE opponent = ?",
            account
        )?;
    }
    Ok(())
}

fn join(cx: &mut EventContext, peer: &Peer, arrival: Arrival) -> Result<()> {
    let Arrival {
        pass,
        strength,
        also,
        opponent,
        ..
    } = arrival;
    let entrant = pass.entrant;
    let blocked = pass.blocked.join(" ");
    if let Some(code) = release(cx, &entrant.account, &peer.path)? {
        cx.send(&peer.id, ServerFrame::Go { code });
        return Ok(());
    }
    if sql!(cx.database, "SELECT count(*) FROM waiting")?
        .first()
        .is_some_and(|row| row.number(0) >= MAX_WAITING)
    {
        cx.disconnect(&peer.id, CloseReason::Crowded);
        return Ok(());
    }
    cx.admit(peer, Role::Player(entrant.account.clone()));
    cx.send(&peer.id, ServerFrame::Searching);
    // What a client says of its own strength counts for nothing in ranked play.
    let rating = if peer.path.starts_with("ranked/") {
        entrant.player.rating.unwrap_or(START_RATING)
    } else {
        strength
    };
    let is_wanted = |key: &&str| {
        also.iter().any(|wanted| wanted == key) && peer.path.strip_prefix("casual/").is_some_and(|own| own != *key)
    };
    let also = Vec::from_iter(MODES.iter().map(|mode| mode.key).filter(is_wanted)).join(" ");
    let insert = "INSERT INTO waiting VALUES (?, ?, ?, ?, ?, 0, 0, ?, ?, 0, ?, 0, 0)";
    let player = write(&entrant.player)?;
    sql!(
        cx.database,
        insert,
        &entrant.account,
        &peer.id,
        &peer.path,
        u64::from(rating),
        cx.now,
        &player,
        &blocked,
        &also
    )?;
    restore_place(cx, &entrant.account)?;
    // Whoever has picked an opponent in the lobby gets that one, whatever their ratings.
    if let Some(tag) = opponent
        && let Some(other) = Waiter::find_free(cx, &tag)?
        && let Some(own) = Waiter::find(cx, "socket", &peer.id)?
        && own.can_meet(&other)
    {
        return pairing::pair(cx, &own, &other);
    }
    try_pairing(cx, &entrant.account)
}

fn tick(cx: &mut EventContext) -> Result<()> {
    cx.sweep().iter().try_for_each(|socket| remove(cx, socket))?;
    sql!(cx.database, "DELETE FROM pairings WHERE at < ?", cx.now - MEMORY_MS)?;
    let due = sql!(
        cx.database,
        "SELECT account FROM waiting WHERE due_at <= ? ORDER BY due_at LIMIT ?",
        cx.now,
        TRIES_A_TICK
    )?;
    due.iter().try_for_each(|row| try_pairing(cx, &row.id(0)))
}

fn try_pairing(cx: &mut EventContext, account: &AccountId) -> Result<()> {
    let Some(own) = Waiter::find(cx, "account", account)? else {
        return Ok(());
    };
    // A restart closes sockets without a word.
    if !cx.is_open(&own.socket) {
        return remove(cx, &own.socket);
    }
    if own.is_free(cx)
        && let Some(other) = pairing::best_match(cx, &own)?
    {
        return pairing::pair(cx, &own, &other);
    }
    let is_bot_due = !own.is_ranked() && cx.now >= own.since + cx.settings.backfill_ms;
    if is_bot_due && !own.is_offered_bot {
        cx.send(
            &own.socket,
            ServerFrame::BotOffer {
                level: level_for(own.rating),
            },
        );
    }
    let update = "UPDATE waiting SET due_at = ?, is_offered_bot = ? WHERE account = ?";
    sql!(cx.database, update, cx.now + TICK_MS, u64::from(is_bot_due), account).map(drop)
}

fn take_bot(cx: &mut EventContext, peer: &Peer) -> Result<()> {
    let Some(own) = Waiter::find(cx, "socket", &peer.id)?.filter(|own| own.is_offered_bot) else {
        return Ok(());
    };
    pairing::pair_with_bot(cx, &own)
}
