//! One mode's queue, for casual and ranked search. Pairing reads only a player's neighbours in an index by rating.

use throughline_protocol::api::ApiError;
use throughline_protocol::ids::{AccountId, GameCode};
use throughline_protocol::ladder::START_RATING;
use throughline_protocol::live::{
    ClientFrame, CloseReason, MatchKind, Player, ServerFrame, Timing, public_setup, searchable,
};
use throughline_rules::clock::Pace;

use crate::error::Result;
use crate::event::context::EventContext;
use crate::event::message::FollowUp;
use crate::event::peer::{Peer, Role};
use crate::event::{Arrival, Event, outbox};
use crate::json::{read, write};
use crate::requests::game_match::{MatchRequest, Opening};
use crate::requests::players::{AccountChange, AccountNews, Entrant};
use crate::requests::queue::QueueRequest;
use crate::requests::thinker::level_for;
use crate::sql::{Migrations, Row, migrate, sql};
use crate::stub::Stub;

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
];

const COLUMNS: &str = "account, socket, path, rating, since, is_offered_bot, player, blocked, is_owed";
const MAX_WAITING: u64 = 2_000;
const MAX_STRANGERS: usize = 200;
const TICK_MS: u64 = 1_000;
const TRIES_A_TICK: u64 = 200;
/// How many players are looked at on each side of a rating.
const NEIGHBOURS: u64 = 3;
/// The gap in rating that is accepted at once, and what each second of waiting adds.
const FIRST_GAP: u64 = 100;
const GAP_A_SECOND: u64 = 25;
/// How long the last opponent is remembered.
const MEMORY_MS: u64 = 3_600_000;
/// How long a place at the front is kept for a player whose opponent never began.
const OWED_MS: u64 = 60_000;

struct Waiter {
    entrant: Entrant,
    socket: String,
    /// `casual/MODE` or `ranked/MODE`.
    path: String,
    rating: u64,
    since: u64,
    is_offered_bot: bool,
    /// The tags of those whom they have blocked, with spaces between.
    blocked: String,
    /// Whether their last pairing came to nothing, through no fault of theirs.
    is_owed: bool,
}

impl Waiter {
    fn read(row: &Row) -> Result<Waiter> {
        let entrant = Entrant {
            account: row.id(0),
            player: read(&row.text(6))?,
        };
        Ok(Waiter {
            entrant,
            socket: row.text(1),
            path: row.text(2),
            rating: row.number(3),
            since: row.number(4),
            is_offered_bot: row.number(5) > 0,
            blocked: row.text(7),
            is_owed: row.number(8) > 0,
        })
    }

    fn find(cx: &EventContext, column: &str, value: &str) -> Result<Option<Waiter>> {
        sql!(
            cx.database,
            &format!("SELECT {COLUMNS} FROM waiting WHERE {column} = ?"),
            value
        )?
        .first()
        .map(Waiter::read)
        .transpose()
    }

    fn has_blocked(&self, other: &Waiter) -> bool {
        self.blocked.contains(other.entrant.player.tag.as_str())
    }

    fn is_ranked(&self) -> bool {
        self.path.starts_with("ranked/")
    }
}

pub(super) fn handle_event(cx: &mut EventContext, event: Event<QueueRequest>) -> Result<String> {
    migrate(cx.database, MIGRATIONS)?;
    let mut busy_in = None;
    match event {
        Event::Opened => cx.limit_strangers(MAX_STRANGERS),
        Event::Admitted(peer, Some(arrival)) => join(cx, &peer, *arrival)?,
        Event::Frame(peer, ClientFrame::TakeBot) => take_bot(cx, &peer)?,
        Event::Frame(peer, _) => {
            cx.disconnect(&peer.id, CloseReason::BadFrame);
            remove(cx, &peer.id)?;
        }
        Event::Left(peer) => remove(cx, &peer.id)?,
        Event::Tick => tick(cx)?,
        Event::Request(QueueRequest::Release { account, to }) => busy_in = release(cx, &account, &to)?,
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
    write(&busy_in)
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

fn join(cx: &mut EventContext, peer: &Peer, Arrival { pass, strength, .. }: Arrival) -> Result<()> {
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
    let insert = "INSERT INTO waiting VALUES (?, ?, ?, ?, ?, 0, 0, ?, ?, 0)";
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
        &blocked
    )?;
    restore_place(cx, &entrant.account)?;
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
    if cx.is_awake(&own.socket)
        && let Some(other) = best_match(cx, &own)?
    {
        return pair(cx, &own, Some(&other));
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

/// Of those that fit, one who is owed a game, or else the closest in rating. The last opponent is taken only if nobody else fits.
fn best_match(cx: &EventContext, own: &Waiter) -> Result<Option<Waiter>> {
    let mut fitting = Vec::new();
    for (side, order) in [(">=", "ASC"), ("<", "DESC")] {
        let near = format!(
            "SELECT {COLUMNS} FROM waiting WHERE path = ? AND rating {side} ? AND account != ? ORDER BY rating {order} LIMIT ?"
        );
        for row in sql!(
            cx.database,
            &near,
            &own.path,
            own.rating,
            &own.entrant.account,
            NEIGHBOURS
        )? {
            let other = Waiter::read(&row)?;
            let waited_s = cx.now.saturating_sub(own.since.min(other.since)) / 1_000;
            let fits = own.rating.abs_diff(other.rating) <= FIRST_GAP + GAP_A_SECOND * waited_s
                && !own.has_blocked(&other)
                && !other.has_blocked(own)
                && cx.is_awake(&other.socket);
            fitting.extend(fits.then_some(other));
        }
    }
    let last = sql!(
        cx.database,
        "SELECT opponent FROM pairings WHERE account = ?",
        &own.entrant.account
    )?;
    let last = last.first().map(|row| row.id(0));
    Ok(fitting.into_iter().min_by_key(|other| {
        (
            Some(&other.entrant.account) == last.as_ref(),
            !other.is_owed,
            own.rating.abs_diff(other.rating),
            other.since,
        )
    }))
}

fn take_bot(cx: &mut EventContext, peer: &Peer) -> Result<()> {
    let Some(own) = Waiter::find(cx, "socket", &peer.id)?.filter(|own| own.is_offered_bot) else {
        return Ok(());
    };
    pair(cx, &own, None)
}

/// With no `other`, the opponent is a bot.
fn pair(cx: &mut EventContext, own: &Waiter, other: Option<&Waiter>) -> Result<()> {
    let mode = own
        .path
        .split_once('/')
        .and_then(|(_, key)| searchable(key, own.is_ranked()))
        .ok_or(ApiError::ServerFault)?;
    let code: GameCode = cx.new_code(3);
    let bot = Player {
        bot: Some(level_for(own.rating)),
        ..Player::default()
    };
    let opponent = other.map_or(
        Entrant {
            account: AccountId::default(),
            player: bot,
        },
        |other| other.entrant.clone(),
    );
    for (one, opponent) in [(own, &opponent)]
        .into_iter()
        .chain(other.map(|other| (other, &own.entrant)))
    {
        let account = &one.entrant.account;
        let waited = cx.now.saturating_sub(one.since);
        sql!(cx.database, "DELETE FROM waiting WHERE account = ?", account)?;
        let put = "INSERT OR REPLACE INTO pairings VALUES (?, ?, ?, ?, ?, ?, 0)";
        sql!(
            cx.database,
            put,
            account,
            &opponent.account,
            &own.path,
            &code,
            cx.now,
            waited
        )?;
    }
    let stakes = if own.is_ranked() {
        MatchKind::Ranked
    } else {
        MatchKind::Casual
    };
    let (setup, timing) = (
        public_setup(mode, own.is_ranked()).to_string(),
        Timing::of(mode, Pace::Standard),
    );
    let opening = Opening::new(
        code.clone(),
        stakes,
        setup,
        Some(timing),
        vec![own.entrant.clone(), opponent],
    );
    let sockets = [own].into_iter().chain(other).map(|one| one.socket.clone()).collect();
    cx.post(
        Stub::named(&code),
        &MatchRequest::Open(opening.into()),
        Some(FollowUp::Opened { code, sockets }),
        0,
    )
}
